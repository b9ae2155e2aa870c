//! Arguments that count cells, digits and units.

use super::{Flaw, Proved, common_rivals, require};
use crate::logic::board::{Board, cells_of};
use crate::logic::candidates::{Candidates, each};
use crate::logic::reason::{Fish, Subset};
use crate::{Candidate, Digit, Unit};

pub(super) fn only_digits(board: &Board) -> Proved {
    let only = |cell| Some(Candidate { cell, digit: board.digits(cell).single()? });
    Proved::placing(board.empty().iter().filter_map(only).collect())
}

pub(super) fn only_places(unit: Unit, board: &Board) -> Proved {
    let only = |digit| Some(Candidate { cell: board.places_in(unit, digit).single()?, digit });
    Proved::placing(Digit::all().filter_map(only).collect())
}

pub(super) fn subset(subset: &Subset, board: &Board) -> Result<Proved, Flaw> {
    let &Subset { unit, cells, digits, hidden } = subset;
    require(cells.is_subset(unit.cells() & board.empty()), "a cell is filled or outside the unit")?;
    require(cells.len() == digits.len(), "there are not as many cells as digits")?;
    let digits_elsewhere = board.among(digits, unit.cells() - cells);
    let other_digits = board.among(!digits, cells);
    if hidden {
        require(digits.is_subset(board.digits_in(cells)), "a digit has no place in the cells")?;
        require(digits_elsewhere.is_empty(), "a digit has another place in the unit")?;
        Ok(Proved::removing(other_digits))
    } else {
        require(other_digits.is_empty(), "a cell has another candidate")?;
        Ok(Proved::removing(digits_elsewhere))
    }
}

pub(super) fn fish(fish: &Fish, board: &Board) -> Result<Proved, Flaw> {
    let &Fish { digit, ref base, ref cover, fins } = fish;
    require(base.len() == cover.len(), "there are not as many cover units as base units")?;
    require(cells_of(base).len() == 9 * base.len(), "base units overlap")?;
    let open = |&unit: &Unit| !board.places_in(unit, digit).is_empty();
    require(base.iter().all(open), "a base unit has no place for the digit")?;
    let body = board.places(digit) & cells_of(base);
    require(
        body.is_subset(cells_of(cover) | fins),
        "a place in the base is neither covered nor a fin",
    )?;
    let covered = Candidates::of(digit, cells_of(cover) - cells_of(base));
    Ok(Proved::removing(covered & common_rivals(each(digit, fins))))
}
