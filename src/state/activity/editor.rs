//! A puzzle being typed in or looked over.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold::{CellSet, Coord, Digit, Grid};
use ninefold_scanner::Reading;

use crate::game::{Origin, Position, Writing};
use crate::protocol::{Paragraph, Request, Verdict};
use crate::save::Change;
use crate::state::feedback::{Feedback, Tone};
use crate::state::opening::Wanted;
use crate::state::requests::{Owner, Requests};
use crate::state::selection::Selection;
use crate::text::{self, tr};

/// Something done to open the editor, or within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Opens the editor on the draft.
    TypeIn,
    /// Opens it on the game's puzzle and position.
    EditGivens,
    /// Opens it on the puzzle at this place in the collection.
    Pick(usize),
    /// Leaves a cell blank, and goes on to the next.
    Skip,
    /// Empties the board.
    Clear,
    /// Changes whether digits are typed as givens or as the player's own.
    ToggleOwn,
    /// Makes the selected givens the player's own digits, and the reverse.
    Switch,
    /// Makes this one of the corrections on offer.
    Fix(usize),
    /// Shows which givens are redundant.
    ShowRedundant,
    /// Plays the puzzle.
    Play,
}

/// What the editor's board holds. A cell with a given has no writing.
#[derive(Clone, PartialEq)]
struct Sheet {
    givens: [Option<Digit>; 81],
    progress: Position,
}

pub struct Editor {
    /// Every state of the board, for undo.
    sheets: Vec<Sheet>,
    shown: usize,
    title: String,
    /// A sentence on other puzzles of the same file, or nothing.
    warning: String,
    /// Where the first sheet came from, or `None` for typing, which is kept until it is played.
    origin: Option<Origin>,
    types_own: bool,
    verdict: Verdict,
    /// The picture that it was read from, in four bytes a pixel.
    picture: Option<Rc<[u8]>>,
    /// The cells that were hard to read there, until the player writes in them.
    unsure: CellSet,
}

impl Editor {
    pub fn new(link: &Link, origin: Origin, title: String, warning: String) -> Self {
        let sheet =
            Sheet { givens: *link.grid.givens().values(), progress: Position::from_link(link) };
        let (sheets, origin, verdict) = (vec![sheet], Some(origin), Verdict::default());
        Self {
            sheets,
            shown: 0,
            title,
            warning,
            origin,
            types_own: false,
            verdict,
            picture: None,
            unsure: CellSet::EMPTY,
        }
    }

    pub fn of_picture(reading: Reading) -> Self {
        let link = Link::parse(&reading.link).unwrap_or_else(|_| Link::new(Grid::default()));
        let editor = Self::new(&link, Origin::Brought, tr!("editor.read"), String::new());
        Self { picture: Some(reading.pixels.into()), unsure: reading.unsure, ..editor }
    }

    /// Version 1 kept a draft as its givens alone.
    pub fn draft(text: &str) -> Self {
        let link =
            Link::parse(text).unwrap_or_else(|_| Link::new(text.parse().unwrap_or_default()));
        Self {
            origin: None,
            ..Self::new(&link, Origin::Brought, tr!("editor.title"), String::new())
        }
    }

    /// The givens with the player's own digits.
    pub fn grid(&self) -> Grid {
        self.sheet().progress.grid(&self.givens())
    }

    /// A cell's given, and what else was written there.
    pub fn content(&self, cell: Coord) -> (Option<Digit>, Writing) {
        (self.sheet().givens[cell.index()], self.sheet().progress[cell])
    }

    pub fn unsure(&self) -> CellSet {
        self.unsure
    }

    pub fn picture(&self) -> Option<&Rc<[u8]>> {
        self.picture.as_ref()
    }

    pub fn types_own(&self) -> bool {
        self.types_own
    }

    pub fn is_from_collection(&self) -> bool {
        matches!(self.origin, Some(Origin::Collected(..)))
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn act(
        &mut self,
        action: EditorAction,
        selection: &mut Selection,
        feedback: &mut Feedback,
        requests: &mut Requests,
    ) {
        match action {
            EditorAction::Skip => {
                // Among the player's own digits, a given is only passed over.
                let kept =
                    if self.types_own { !self.givens().empty_cells() } else { CellSet::EMPTY };
                self.write(selection.cells() - kept, None, requests);
                selection.step(1);
            }
            EditorAction::Clear => {
                self.push(Sheet { givens: [None; 81], progress: Position::default() }, requests);
                self.types_own = false;
                selection.go_to(Coord::FIRST);
            }
            EditorAction::ToggleOwn => {
                self.types_own ^= true;
                feedback.announce(tr!(if self.types_own { "tool.own" } else { "editor.givens" }));
            }
            EditorAction::Switch => {
                let (mut sheet, grid) = (self.sheet().clone(), self.grid());
                for cell in selection.cells() {
                    sheet.write(cell, grid.value(cell), grid.is_given(cell));
                }
                self.push(sheet, requests);
            }
            EditorAction::Fix(index) => {
                let Some(Ok(fixed)) = self.verdict.fixes.get(index).map(|fix| fix.parse::<Grid>())
                else {
                    return;
                };
                let mut sheet = self.sheet().clone();
                for cell in Coord::all().filter(|&cell| fixed.value(cell) != self.content(cell).0) {
                    sheet.write(cell, fixed.value(cell), false);
                }
                self.push(sheet, requests);
            }
            EditorAction::ShowRedundant => self.show_redundant(feedback),
            EditorAction::TypeIn
            | EditorAction::EditGivens
            | EditorAction::Pick(_)
            | EditorAction::Play => {}
        }
    }

    /// A puzzle is typed as a text is: a given in a blank cell moves the cursor on. One typed over
    /// another is a correction, and does not; nor do the player's own digits, which are scattered.
    pub fn type_digit(&mut self, digit: Digit, selection: &mut Selection, requests: &mut Requests) {
        let moves_on = self.is_blank(selection) && !self.types_own;
        self.write(selection.cells(), Some(digit), requests);
        if moves_on {
            selection.step(1);
        }
    }

    /// In a blank cell, this erases the one before, which is the given just typed.
    pub fn erase(&mut self, selection: &mut Selection, requests: &mut Requests) {
        if self.is_blank(selection) && !self.types_own {
            selection.step(-1);
        }
        self.write(selection.cells(), None, requests);
    }

    /// Goes so many changes forward, or back.
    pub fn travel(&mut self, by: isize, requests: &mut Requests) {
        if let Some(shown) = self.shown.checked_add_signed(by).filter(|&to| to < self.sheets.len())
        {
            self.shown = shown;
            self.changed(requests);
        }
    }

    pub fn ask_for_verdict(&self, requests: &mut Requests) {
        requests.cancel(Owner::Editor);
        requests.ask(Owner::Editor, Request::Judge(self.link().to_string()));
    }

    /// Drops what was said in another language.
    pub fn reword(&mut self, requests: &mut Requests) {
        (self.title, self.warning) = (tr!("editor.title"), String::new());
        self.ask_for_verdict(requests);
    }

    pub fn take_verdict(&mut self, verdict: Verdict, feedback: &mut Feedback) {
        let tone = if verdict.redundant.is_some() { Tone::Good } else { Tone::Plain };
        let check = self.picture.as_ref().map(|_| match self.unsure {
            CellSet::EMPTY => Paragraph::about(self.unsure, tr!("picture.check")),
            cells => {
                Paragraph::about(cells, tr!("picture.unsure", cells = text::some_cells(cells)))
            }
        });
        feedback.point_to(verdict.cells | self.unsure);
        feedback.show(
            tone,
            self.title.clone(),
            check.into_iter().chain(verdict.paragraphs.clone()).collect(),
        );
        feedback.add(&self.warning);
        self.verdict = verdict;
    }

    /// The game to open, if the givens are a puzzle. If not, the player is told.
    pub fn finish(&self, feedback: &mut Feedback, requests: &mut Requests) -> Option<Wanted> {
        let Sheet { givens, progress } = self.sheet();
        if let Err(error) = progress.puzzle(&self.givens()) {
            requests.cancel(Owner::Editor);
            feedback.report_flaw(error, &tr!("editor.mend-first"));
            self.verdict
                .paragraphs
                .iter()
                .skip(1)
                .for_each(|fix| feedback.add_paragraph(fix.clone()));
            return None;
        }
        if self.origin.is_none() {
            requests.keep(Change::Draft(String::new()));
        }
        let origin = self.origin.filter(|_| *givens == self.sheets[0].givens);
        Some(Wanted::Brought(
            self.givens(),
            Box::new(progress.clone()),
            origin.unwrap_or(Origin::Brought),
        ))
    }

    fn sheet(&self) -> &Sheet {
        &self.sheets[self.shown]
    }

    fn givens(&self) -> Grid {
        Grid::from_givens(self.sheet().givens)
    }

    fn link(&self) -> Link {
        self.sheet().progress.to_link(&self.givens())
    }

    fn is_blank(&self, selection: &Selection) -> bool {
        selection.cells().single().is_some_and(|cell| self.grid().value(cell).is_none())
    }

    fn show_redundant(&self, feedback: &mut Feedback) {
        let cells = self.verdict.redundant.unwrap_or_default();
        let text = match cells.len() {
            0 => tr!("editor.minimal"),
            count => tr!("editor.redundant-at", count = count, cells = text::some_cells(cells)),
        };
        feedback.point_to(cells);
        feedback.show(Tone::Plain, self.title.clone(), Paragraph::from_lines(&text));
    }

    fn write(&mut self, cells: CellSet, digit: Option<Digit>, requests: &mut Requests) {
        let mut sheet = self.sheet().clone();
        cells.iter().for_each(|cell| sheet.write(cell, digit, self.types_own));
        if !(self.unsure & cells).is_empty() {
            self.unsure -= cells;
            self.ask_for_verdict(requests);
        }
        self.push(sheet, requests);
    }

    fn push(&mut self, sheet: Sheet, requests: &mut Requests) {
        if sheet != *self.sheet() {
            self.sheets.truncate(self.shown + 1);
            self.sheets.push(sheet);
            self.travel(1, requests);
        }
    }

    fn changed(&mut self, requests: &mut Requests) {
        // They were for another board.
        self.verdict.fixes.clear();
        if self.origin.is_none() {
            let link = self.link();
            let is_blank = link.grid.empty_cells() == CellSet::ALL;
            requests.keep(Change::Draft(if is_blank { String::new() } else { link.to_string() }));
        }
        self.ask_for_verdict(requests);
    }
}

impl Sheet {
    fn write(&mut self, cell: Coord, digit: Option<Digit>, is_own: bool) {
        let given = digit.filter(|_| !is_own);
        self.givens[cell.index()] = given;
        match given {
            Some(_) => self.progress[cell] = Writing::default(),
            None => self.progress[cell].digit = digit,
        }
    }
}
