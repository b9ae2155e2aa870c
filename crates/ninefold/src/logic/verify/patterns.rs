//! Arguments that count cells, digits and units.

use super::{Flaw, Proved, common_rivals, require, rivals};
use crate::logic::board::{Board, cells_of, shared_units};
use crate::logic::candidates::{Candidates, each, within};
use crate::logic::reason::{Crossing, Exclusion, Fish, Subset};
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
        require(digits.iter().all(|digit| board.needs(unit, digit)), "a digit is already placed")?;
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
    require(base.iter().all(|&unit| board.needs(unit, digit)), "the digit is already placed")?;
    let body = board.places(digit) & cells_of(base);
    require(
        body.is_subset(cells_of(cover) | fins),
        "a place in the base is neither covered nor a fin",
    )?;
    let covered = Candidates::of(digit, cells_of(cover) - cells_of(base));
    Ok(Proved::removing(covered & common_rivals(each(digit, fins))))
}

pub(super) fn crossing(crossing: &Crossing, board: &Board) -> Result<Proved, Flaw> {
    let &Crossing { line, subgrid, cells } = crossing;
    require(
        cells.is_subset(board.empty() & cells_of(&[line, subgrid])),
        "a cell is filled or outside both units",
    )?;
    // Each share is a digit's places in one unit, and so fills one cell at the most.
    let mut shares = Vec::new();
    for digit in board.digits_in(cells) {
        let places = board.places(digit) & cells;
        match shared_units(places).next() {
            Some(_) => shares.push(each(digit, places)),
            None => shares.extend([line, subgrid].map(|unit| each(digit, places & unit.cells()))),
        }
    }
    require(shares.len() <= cells.len(), "the cells can be filled without one of the digits")?;
    Ok(Proved::removing(
        shares
            .into_iter()
            .map(common_rivals)
            .fold(Candidates::default(), |all, rivals| all | rivals),
    ))
}

pub(super) fn exclusion(exclusion: &Exclusion, board: &Board) -> Result<Proved, Flaw> {
    let &Exclusion { cells, witnesses } = exclusion;
    require((cells | witnesses).is_subset(board.empty()), "a cell is filled")?;
    // Each way to fill the cells, as the candidates that it leaves.
    let mut ways = vec![board.candidates()];
    for cell in cells {
        let choose = |left: Candidates| {
            let choices =
                within(cell, board.digits(cell)).filter(move |&choice| left.contains(choice));
            choices.map(move |choice| left - rivals(choice))
        };
        ways = ways.into_iter().flat_map(choose).collect();
    }
    let survives = |left: &Candidates, cell| {
        within(cell, board.digits(cell)).any(|candidate| left.contains(candidate))
    };
    ways.retain(|left| witnesses.iter().all(|witness| survives(left, witness)));
    Ok(Proved::removing(ways.into_iter().fold(board.candidates(), |removed, left| removed - left)))
}
