//! What the components are given to show.

use std::rc::Rc;

use ninefold::{CellSet, Coord, Digit, DigitSet, check};

use super::State;
use crate::game::{Day, Game};
use crate::save::{Setting, Settings};
use crate::state::activity::Activity;
use crate::state::dialog::OpenDialog;
use crate::state::effect::Now;
use crate::state::feedback::{Marks, Message};
use crate::state::notices::Notice;
use crate::state::selection::Mode;
use crate::state::stock::Worker;
use crate::state::tools::Tool;

/// All that is needed to draw one cell. It is small and comparable, so that a keystroke redraws
/// only the cells that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Which cell it is.
    pub cell: Coord,
    /// Its given or its entry.
    pub digit: Option<Digit>,
    /// Its corner notes, unless a digit hides them.
    pub corner: DigitSet,
    /// Its center notes, likewise.
    pub center: DigitSet,
    /// Whether the notes are a list of candidates.
    pub listed: bool,
    /// Its color.
    pub color: Option<Digit>,
    /// Whether the digit is a given.
    pub given: bool,
    /// Whether it is selected.
    pub selected: bool,
    /// Whether it has the board's tab stop.
    pub cursor: bool,
    /// Whether its digit repeats in a unit.
    pub repeated: bool,
    /// Whether its digit differs from the solution.
    pub wrong: bool,
    /// Whether the message points to it.
    pub pointed: bool,
    /// Whether it is hidden by a pause.
    pub hidden: bool,
    /// Whether its label is brief.
    pub brief: bool,
}

/// What is shaded behind the cells. It moves with the selection, and so is kept out of their views.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    /// The selected cell's row, column and subgrid.
    pub peers: CellSet,
    /// The selected digit.
    pub digit: Option<Digit>,
    /// The cells that hold it.
    pub holding: CellSet,
    /// Those that have it among their corner notes, and no center notes.
    pub in_corner: CellSet,
    /// The others that have it as a note.
    pub noted: CellSet,
}

/// What a key says of its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    /// So many are still to be placed.
    Count(usize),
    /// Nine or more are placed, but not all rightly.
    Repeated,
}

/// What the board is being used for, which decides the buttons beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// The player's game.
    Playing,
    /// The same, while a hint or a win is read in full, so that a small screen gives it the keypad's room.
    Reading,
    /// A lesson or a list of steps, which takes no digits.
    Watching,
    /// An exercise.
    Practicing,
    /// The editor, and whether digits are typed as the player's own.
    Editing(bool),
}

impl Use {
    /// Whether the board shows the player's own game.
    pub fn is_game(self) -> bool {
        matches!(self, Self::Playing | Self::Reading)
    }
}

impl State {
    /// Whether the first game has been opened.
    pub fn is_ready(&self) -> bool {
        self.ready_since.is_some()
    }

    /// Whether the player is waiting for the worker or for storage.
    pub fn is_busy(&self) -> bool {
        self.requests.is_busy()
    }

    /// The player's game, which tours and the editor leave alone.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the page is part of another, and shows only a board, its keys and the checks.
    pub fn is_embedded(&self) -> bool {
        self.address
            .split(['?', '&'])
            .skip(1)
            .any(|parameter| parameter.split('=').next() == Some("embed"))
    }

    /// Whether the tools for experts are shown.
    pub fn has_expert_tools(&self) -> bool {
        self.settings.has(Setting::MoreTools) && self.settings.has(Setting::ExpertTools)
    }

    /// The tool that has the digit keys.
    pub fn tool(&self) -> Option<Tool> {
        self.tools.tool().filter(|_| self.activity.is_game())
    }

    /// The digits in the filter, and whether it asks for cells with two candidates.
    pub fn filter(&self) -> (DigitSet, bool) {
        (self.tools.filter(), self.tools.wants_pairs())
    }

    /// What can change with nothing done but the passing of time and the saving of moves.
    pub fn routine_view(&self) -> (Option<u32>, Day, Vec<Notice>) {
        (self.clock(), self.now().day, self.notices())
    }

    /// The time of the latest event.
    pub fn now(&self) -> Now {
        self.session.now()
    }

    /// Whether time counts.
    pub fn clock_runs(&self) -> bool {
        let is_watching = self.is_ready() && self.is_visible && self.dialog.is_none();
        is_watching && self.activity.is_game() && !self.game().paused && self.game().is_timed()
    }

    /// The seconds that the clock shows, if it is shown.
    pub fn clock(&self) -> Option<u32> {
        let game = self.game();
        let finish = game.finish.filter(|_| game.is_played_out());
        let seconds = finish.map_or(game.millis / 1000, |finish| finish.seconds);
        self.settings.has(Setting::ShowClock).then_some(seconds)
    }

    /// What the board is being used for.
    pub fn board_use(&self) -> Use {
        match &self.activity {
            Activity::Hint(hint) if hint.is_being_read() => Use::Reading,
            Activity::Play if self.is_won() && self.selection.cells().is_empty() => Use::Reading,
            Activity::Play | Activity::Offer(_) | Activity::Hint(_) => Use::Playing,
            Activity::Tour(tour) if tour.question().is_some() => Use::Practicing,
            Activity::Tour(_) | Activity::Steps(_) => Use::Watching,
            Activity::Editor(editor) => Use::Editing(editor.types_own()),
        }
    }

    /// What the message box says.
    pub fn message(&self) -> &Rc<Message> {
        self.feedback.message()
    }

    /// What only a screen reader is told: the changes that others can see. It is numbered, so that
    /// the same words can be said again.
    pub fn announcement(&self) -> &(u32, String) {
        self.feedback.announcement()
    }

    /// What is marked on the board.
    pub fn marks(&self) -> &Marks {
        self.feedback.marks()
    }

    /// The lasting things that the player should know of.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.notices.list(self.stock.worker() != Worker::Failed);
        notices.retain(|_| !self.is_embedded());
        notices
    }

    /// The open dialog.
    pub fn dialog(&self) -> Option<&OpenDialog> {
        self.dialog.as_ref()
    }

    /// What digits do.
    pub fn mode(&self) -> Mode {
        if self.activity.is_game() { self.selection.mode() } else { Mode::Digit }
    }

    /// The digit that tapping a cell enters.
    pub fn brush(&self) -> Option<Digit> {
        self.selection.brush()
    }

    /// The cell with the board's one tab stop.
    pub fn cursor(&self) -> Coord {
        self.selection.cursor()
    }

    /// Changes each time that the cursor's cell should take the focus.
    pub fn focus_requests(&self) -> u32 {
        self.selection.focus_requests()
    }

    /// The SVG to lay over the board, or nothing.
    pub fn overlay(&self) -> &str {
        self.activity.frame().map_or("", |frame| &frame.overlay)
    }

    /// What is shaded behind the cells. Nothing is, while it would compete with a drawing.
    pub fn highlights(&self, cells: &[CellView]) -> Highlights {
        let is_on = |setting| {
            self.settings.has(setting) && self.overlay().is_empty() && !self.tools.is_in_use()
        };
        let single = self.selection.cells().single();
        let digit = self.brush().or(single.and_then(|cell| cells[cell.index()].digit));
        let digit = digit.filter(|_| is_on(Setting::HighlightDigit));
        let peers = single.filter(|_| is_on(Setting::HighlightUnits)).map(Coord::peers);
        let mut lit =
            Highlights { peers: peers.unwrap_or_default(), digit, ..Highlights::default() };
        for (view, digit) in cells.iter().filter_map(|view| Some((view, digit?))) {
            if view.digit == Some(digit) {
                lit.holding.insert(view.cell);
            } else if view.corner.contains(digit) && view.center.is_empty() {
                lit.in_corner.insert(view.cell);
            } else if (view.corner | view.center).contains(digit) {
                lit.noted.insert(view.cell);
            }
        }
        lit
    }

    /// For each digit, how many are still to be placed; unless the keypad should not say.
    pub fn left(&self) -> Option<[Left; 9]> {
        let grid = self.game().grid();
        let mut left = [Left::Count(9); 9];
        for digit in Digit::all() {
            let cells: CellSet =
                Coord::all().filter(|&cell| grid.value(cell) == Some(digit)).collect();
            let repeats = cells.iter().any(|cell| !(cell.peers() & cells).is_empty());
            left[digit.index()] = match 9_usize.saturating_sub(cells.len()) {
                0 if repeats => Left::Repeated,
                count => Left::Count(count),
            };
        }
        (self.activity.is_game() && self.settings.has(Setting::CountDigits)).then_some(left)
    }

    /// The 81 cells, in reading order.
    pub fn cell_views(&self) -> Vec<CellView> {
        let hidden = self.game().paused && self.activity.is_game();
        let repeated = self.marks().repeated | self.repeats();
        let marks_mistakes = self.activity.is_game() && self.settings.has(Setting::MarkMistakes);
        let wrong = if marks_mistakes { self.session.mistakes() } else { CellSet::EMPTY };
        let view = |cell: Coord| {
            let (given, writing) = self.activity.content(self.game(), cell);
            let digit = given.or(writing.digit);
            let notes = if digit.is_some() { Default::default() } else { writing };
            CellView {
                cell,
                digit,
                corner: notes.corner.shown,
                center: notes.center.shown,
                listed: notes.listed,
                color: writing.color,
                given: given.is_some(),
                selected: self.selection.cells().contains(cell),
                cursor: self.selection.cursor() == cell,
                repeated: repeated.contains(cell) && !hidden,
                wrong: wrong.contains(cell) && !hidden,
                pointed: self.marks().pointed.contains(cell),
                hidden,
                brief: self.settings.has(Setting::BriefLabels),
            }
        };
        Coord::all().map(view).collect()
    }

    fn is_won(&self) -> bool {
        self.game().is_played_out() && self.game().grid().is_solved()
    }

    fn repeats(&self) -> CellSet {
        let grid = match &self.activity {
            _ if !self.settings.has(Setting::MarkRepeats) => return CellSet::EMPTY,
            Activity::Tour(_) => return CellSet::EMPTY,
            Activity::Editor(editor) => editor.grid(),
            _ => self.game().grid(),
        };
        check::clashes(&grid).into_iter().flat_map(|clash| clash.cells).collect()
    }
}
