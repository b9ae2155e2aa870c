//! A puzzle being typed in or looked over.

use ninefold::link::Link;
use ninefold::{CellSet, Coord, Digit, Grid, Puzzle};

use crate::game::{Edit, History, Position, Writing};
use crate::protocol::{Paragraph, Request};
use crate::save::Change;
use crate::state::feedback::{Feedback, Tone};
use crate::state::requests::{Owner, Requests};
use crate::state::selection::Selection;
use crate::text::tr;

/// Something done to open the editor, or within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Opens the editor on the draft.
    TypeIn,
    /// Opens it on the game's puzzle.
    EditGivens,
    /// Opens it on the puzzle at this place in the collection.
    Pick(usize),
    /// Leaves a cell blank, and goes on to the next.
    Skip,
    /// Empties the board.
    Clear,
    /// Plays the puzzle.
    Play,
}

pub struct Editor {
    /// The givens-to-be, as entries on an empty grid, which gives them undo.
    history: History,
    /// The entries and notes that came with them.
    progress: Position,
    title: String,
    /// A sentence on other puzzles of the same file, or nothing.
    warning: String,
    /// Whether this is the player's typing, which is kept until it is played.
    is_draft: bool,
}

impl Editor {
    pub fn new(link: &Link, title: String, warning: String) -> Self {
        let start =
            Position::default().edited(&Grid::default(), &[Edit::Complete(&link.grid.givens())]);
        let mut history = History::default();
        history.push(&start, None);
        Self { history, progress: Position::from_link(link), title, warning, is_draft: false }
    }

    pub fn draft(givens: Grid) -> Self {
        Self { is_draft: true, ..Self::new(&Link::new(givens), tr!("editor.title"), String::new()) }
    }

    pub fn givens(&self) -> Grid {
        Grid::from_givens(*self.history.position().grid(&Grid::default()).values())
    }

    /// A cell's given, and what else was written there.
    pub fn content(&self, cell: Coord) -> (Option<Digit>, Writing) {
        (self.history.position()[cell].digit, self.progress[cell])
    }

    /// A puzzle is typed as a text is: a digit in a blank cell moves the cursor on. One typed over
    /// another is a correction, and does not.
    pub fn type_digit(&mut self, digit: Digit, selection: &mut Selection, requests: &mut Requests) {
        let is_new = self.is_blank(selection);
        self.edit(Edit::Place { cells: selection.cells(), digit, clear_notes: false }, requests);
        if is_new {
            selection.step(1);
        }
    }

    /// In a blank cell, this erases the one before, which is the digit just typed.
    pub fn erase(&mut self, selection: &mut Selection, requests: &mut Requests) {
        if self.is_blank(selection) {
            selection.step(-1);
        }
        self.edit(Edit::Erase(selection.cells()), requests);
    }

    pub fn skip(&mut self, selection: &mut Selection, requests: &mut Requests) {
        self.edit(Edit::Erase(selection.cells()), requests);
        selection.step(1);
    }

    pub fn edit(&mut self, edit: Edit, requests: &mut Requests) {
        let next = self.history.position().edited(&Grid::default(), &[edit]);
        if self.history.push(&next, None) {
            self.changed(requests);
        }
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, step: fn(&mut History) -> bool, requests: &mut Requests) {
        if step(&mut self.history) {
            self.changed(requests);
        }
    }

    pub fn ask_for_verdict(&self, requests: &mut Requests) {
        requests.cancel(Owner::Editor);
        requests.ask(Owner::Editor, Request::Judge(self.givens().to_string()));
    }

    pub fn show_verdict(&self, verdict: &str, cells: CellSet, feedback: &mut Feedback) {
        let tone = if Puzzle::new(&self.givens()).is_ok() { Tone::Good } else { Tone::Plain };
        let paragraphs = Paragraph::from_lines(&format!("{verdict}\n{}", self.warning));
        feedback.point_to(cells);
        feedback.show(tone, self.title.clone(), paragraphs);
    }

    /// The givens and what is written beside them, if they are a puzzle. If not, the player is told.
    pub fn finish(
        &self,
        feedback: &mut Feedback,
        requests: &mut Requests,
    ) -> Option<(Grid, Position)> {
        let (givens, mut progress) = (self.givens(), self.progress.clone());
        if let Err(error) = Puzzle::new(&givens) {
            requests.cancel(Owner::Editor);
            feedback.report_flaw(error, &tr!("editor.mend-first"));
            return None;
        }
        (!givens.empty_cells()).iter().for_each(|cell| progress[cell] = Writing::default());
        if self.is_draft {
            requests.keep(Change::Draft(String::new()));
        }
        Some((givens, progress))
    }

    fn is_blank(&self, selection: &Selection) -> bool {
        selection.cells().single().is_some_and(|cell| self.content(cell).0.is_none())
    }

    fn changed(&self, requests: &mut Requests) {
        if self.is_draft {
            requests.keep(Change::Draft(self.givens().to_string()));
        }
        self.ask_for_verdict(requests);
    }
}
