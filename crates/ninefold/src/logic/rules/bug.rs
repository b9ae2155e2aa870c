//! The bivalue universal grave: but for a few extras, every empty cell has two candidates and
//! every digit two places in a unit.

use super::deadly::Pattern;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::{Candidate, Coord, Digit, DigitSet, Unit};

/// The extras are in one cell.
pub fn plus_one(board: &Board, sink: &mut Sink) -> Flow {
    let pattern = grave(board).map(|cells| Pattern::new(board, Technique::BugPlusOne, 56, cells));
    pattern
        .filter(|pattern| pattern.roof.len() == 1)
        .map_or(GO_ON, |pattern| pattern.offer_all(sink))
}

pub fn plus_several(board: &Board, sink: &mut Sink) -> Flow {
    let pattern = grave(board).map(|cells| Pattern::new(board, Technique::Bug, 57, cells));
    pattern
        .filter(|pattern| pattern.roof.len() > 1)
        .map_or(GO_ON, |pattern| pattern.offer_all(sink))
}

/// Every empty cell with its two digits, if taking out the extras leaves a grave.
fn grave(board: &Board) -> Option<Vec<(Coord, DigitSet)>> {
    let crowded = board.empty() - board.pairs();
    let uneven =
        |board: &Board, unit, digit| !matches!(board.slots(unit, digit).count_ones(), 0 | 2);
    let all = || Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)));
    let mut rest = board.clone();
    for (unit, digit) in all().filter(|&(unit, digit)| uneven(board, unit, digit)) {
        // Where two crowded cells share the blame, another unit tells them apart.
        if let Some(cell) = (board.places_in(unit, digit) & crowded).single() {
            rest.eliminate(Candidate { cell, digit });
        }
    }
    let is_grave = rest.pairs() == rest.empty()
        && (rest.empty() & rest.clues()).is_empty()
        && !all().any(|(unit, digit)| uneven(&rest, unit, digit));
    is_grave.then(|| rest.empty().iter().map(|cell| (cell, rest.digits(cell))).collect())
}
