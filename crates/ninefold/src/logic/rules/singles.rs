//! A cell with one digit left, or a digit with one cell left.

use crate::logic::board::{Board, cell_at, scan_order};
use crate::logic::candidates::within;
use crate::logic::reason::Reason;
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{Candidate, Digit, UnitKind};

pub fn full_house(board: &Board, sink: &mut Sink) -> Flow {
    for unit in scan_order() {
        if let Some(cell) = (board.empty() & unit.cells()).single() {
            for last in within(cell, board.digits(cell)) {
                sink.offer(
                    0,
                    Step::placing(Technique::FullHouse, 10, last, Reason::OnlyPlace(unit)),
                )?;
            }
        }
    }
    GO_ON
}

pub fn hidden(board: &Board, sink: &mut Sink) -> Flow {
    for unit in scan_order() {
        let tenths = if unit.kind() == UnitKind::Subgrid { 12 } else { 15 };
        for digit in Digit::all() {
            let slots = board.slots(unit, digit);
            if slots.is_power_of_two() {
                let only = Candidate { cell: cell_at(unit, slots.ilog2() as usize), digit };
                let reason = Reason::OnlyPlace(unit);
                sink.offer(0, Step::placing(Technique::HiddenSingle, tenths, only, reason))?;
            }
        }
    }
    GO_ON
}

pub fn naked(board: &Board, sink: &mut Sink) -> Flow {
    for cell in board.empty() {
        if let Some(digit) = board.digits(cell).single() {
            let only = Candidate { cell, digit };
            sink.offer(0, Step::placing(Technique::NakedSingle, 23, only, Reason::OnlyDigit))?;
        }
    }
    GO_ON
}
