//! What the components are given to show.

use std::rc::Rc;

use ninefold::{CellSet, Coord, Digit, DigitSet, check};

use super::State;
use crate::game::Game;
use crate::save::{Setting, Settings};
use crate::state::activity::Activity;
use crate::state::dialog::OpenDialog;
use crate::state::effect::Now;
use crate::state::feedback::{Marks, Message};
use crate::state::notices::Notice;
use crate::state::selection::Mode;
use crate::state::stock::Worker;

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
    /// The highlighted digit, if the cell holds it as its digit or as a note.
    pub lit: Option<Digit>,
    /// Whether its digit repeats in a unit.
    pub repeated: bool,
    /// Whether its digit differs from the solution.
    pub wrong: bool,
    /// Whether the message points to it.
    pub pointed: bool,
    /// Whether it is hidden by a pause.
    pub hidden: bool,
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
    /// The same, while a hint is read in full, so that a small screen gives it the keypad's room.
    Reading,
    /// A lesson or a walkthrough, which takes no digits.
    Watching,
    /// An exercise.
    Practicing,
    /// The editor.
    Editing,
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
    pub fn settings(&self) -> Settings {
        self.settings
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
            Activity::Play | Activity::Offer(_) | Activity::Hint(_) => Use::Playing,
            Activity::Tour(tour) if tour.question().is_some() => Use::Practicing,
            Activity::Tour(_) => Use::Watching,
            Activity::Editor(_) => Use::Editing,
        }
    }

    /// What the message box says.
    pub fn message(&self) -> &Rc<Message> {
        self.feedback.message()
    }

    /// What only a screen reader is told: the changes that others can see.
    pub fn announcement(&self) -> &str {
        self.feedback.announcement()
    }

    /// What is marked on the board.
    pub fn marks(&self) -> &Marks {
        self.feedback.marks()
    }

    /// The lasting things that the player should know of.
    pub fn notices(&self) -> Vec<Notice> {
        self.notices.list(self.stock.worker() != Worker::Failed)
    }

    /// The open dialog.
    pub fn dialog(&self) -> Option<&OpenDialog> {
        self.dialog.as_ref()
    }

    /// Whether the last file held several puzzles.
    pub fn has_collection(&self) -> bool {
        self.collection.puzzles.len() > 1
    }

    /// The pages being printed, as HTML.
    pub fn sheets(&self) -> Option<&Rc<str>> {
        self.sheets.as_ref()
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

    /// The cell whose row, column and subgrid are shaded.
    pub fn shaded(&self) -> Option<Coord> {
        self.selection.cells().single().filter(|_| self.highlights(Setting::HighlightUnits))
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
        let content = |cell| self.activity.content(self.game(), cell);
        let hidden = self.game().paused && self.activity.is_game();
        let repeated = self.marks().repeated | self.repeats();
        let marks_mistakes = self.activity.is_game() && self.settings.has(Setting::MarkMistakes);
        let wrong = if marks_mistakes { self.session.mistakes() } else { CellSet::EMPTY };
        let selected = self.selection.cells().single().map(content);
        let lit = self.brush().or(selected.and_then(|(given, writing)| given.or(writing.digit)));
        let lit = lit.filter(|_| self.highlights(Setting::HighlightDigit));
        let view = |cell: Coord| {
            let (given, writing) = content(cell);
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
                lit: lit.filter(|&lit| digit == Some(lit) || notes.notes().contains(lit)),
                repeated: repeated.contains(cell) && !hidden,
                wrong: wrong.contains(cell) && !hidden,
                pointed: self.marks().pointed.contains(cell),
                hidden,
            }
        };
        Coord::all().map(view).collect()
    }

    /// Highlights would compete with a drawing.
    fn highlights(&self, setting: Setting) -> bool {
        self.settings.has(setting) && self.overlay().is_empty()
    }

    fn repeats(&self) -> CellSet {
        let grid = match &self.activity {
            _ if !self.settings.has(Setting::MarkRepeats) => return CellSet::EMPTY,
            Activity::Tour(_) => return CellSet::EMPTY,
            Activity::Editor(editor) => editor.givens(),
            _ => self.game().grid(),
        };
        check::clashes(&grid).into_iter().flat_map(|clash| clash.cells).collect()
    }
}
