//! Play without sight: reading the board aloud, and jumping across it.

use ninefold::{CellSet, Coord, Digit, Grid, UnitKind, check};

use super::feedback::{Feedback, Tone};
use super::selection::Selection;
use crate::text::{self, tr};

/// A question about the board, or a jump across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadAction {
    /// Reads the cursor's row, column or subgrid.
    Unit(UnitKind),
    /// Asks for a digit, and says where it is.
    FindDigit,
    /// Says how many cells are empty.
    CellsLeft,
    /// Jumps to the next empty cell.
    NextEmpty,
    /// Jumps to the first cell of the next subgrid.
    NextSubgrid,
    /// Jumps to the next digit that repeats.
    NextRepeat,
    /// Jumps to the next cell of the open hint, the failed check or the filter.
    NextMarked,
    /// Asks for a row and a column, and jumps there.
    GoTo,
}

/// What the next digit is for, in place of being written.
#[derive(Clone, Copy)]
enum Question {
    Digit,
    Row,
    Column(Digit),
}

#[derive(Default)]
pub struct Aloud {
    question: Option<Question>,
    /// The marked cells as they were at the last jump, and how many jumps have been made among them.
    round: (Vec<Coord>, usize),
}

impl Aloud {
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn drop_question(&mut self) {
        self.question = None;
    }

    /// `marked` is in the order in which its cells matter.
    pub fn act(
        &mut self,
        action: ReadAction,
        grid: &Grid,
        marked: Vec<Coord>,
        selection: &mut Selection,
        feedback: &mut Feedback,
    ) {
        let cursor = selection.cursor();
        let after = |cells: CellSet| cells.iter().find(|&cell| cell > cursor).or(cells.first());
        let found = match action {
            ReadAction::Unit(kind) => Err(text::unit(grid, cursor.unit(kind))),
            ReadAction::CellsLeft => Err(tr!("aloud.left", count = grid.empty_cells().len())),
            ReadAction::FindDigit => Err(self.ask(Question::Digit)),
            ReadAction::GoTo => Err(self.ask(Question::Row)),
            ReadAction::NextEmpty => after(grid.empty_cells()).ok_or_else(|| tr!("aloud.no-empty")),
            ReadAction::NextSubgrid => {
                let next = UnitKind::Subgrid.units().cycle().nth(cursor.subgrid().number().into());
                Ok(next.and_then(|unit| unit.cells().first()).unwrap_or(cursor))
            }
            ReadAction::NextRepeat => {
                let repeats = check::clashes(grid).into_iter().flat_map(|clash| clash.cells);
                after(repeats.collect()).ok_or_else(|| tr!("aloud.no-repeat"))
            }
            ReadAction::NextMarked => self.next_of(marked).ok_or_else(|| tr!("aloud.no-marked")),
        };
        match found {
            Ok(cell) => jump(cell, selection, feedback),
            Err(text) => feedback.say(Tone::Plain, &text),
        }
    }

    pub fn answer(
        &mut self,
        digit: Digit,
        grid: &Grid,
        selection: &mut Selection,
        feedback: &mut Feedback,
    ) {
        match self.question.take() {
            Some(Question::Digit) => feedback.say(Tone::Plain, &text::places(grid, digit)),
            Some(Question::Row) => feedback.say(Tone::Plain, &self.ask(Question::Column(digit))),
            Some(Question::Column(row)) => {
                feedback.say(Tone::Plain, "");
                jump(
                    Coord::at(row.get(), digit.get()).unwrap_or(Coord::FIRST),
                    selection,
                    feedback,
                );
            }
            None => {}
        }
    }

    fn ask(&mut self, question: Question) -> String {
        self.question = Some(question);
        match question {
            Question::Digit => tr!("aloud.which-digit"),
            Question::Row => tr!("aloud.which-row"),
            Question::Column(row) => tr!("aloud.which-column", row = row),
        }
    }

    fn next_of(&mut self, marked: Vec<Coord>) -> Option<Coord> {
        let jumps = if self.round.0 == marked { self.round.1 } else { 0 };
        let cell = *marked.get(jumps.checked_rem(marked.len())?)?;
        self.round = (marked, jumps + 1);
        Some(cell)
    }
}

/// A screen reader reads the cell that gets the focus, so only a jump that goes nowhere needs words.
fn jump(cell: Coord, selection: &mut Selection, feedback: &mut Feedback) {
    if cell == selection.cursor() {
        feedback.announce(tr!("aloud.here", cell = text::cell(cell)));
    }
    selection.go_to(cell);
}
