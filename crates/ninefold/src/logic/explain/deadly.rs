//! Uniqueness: the pattern that must not come about, and the ways out of it.

use super::words::{self, SHARES, any_of, cells, series};
use super::{Account, mark};
use crate::drawing::{Drawing, Role};
use crate::logic::board::{Board, cells_of};
use crate::logic::candidates::{Candidates, within};
use crate::logic::reason::{Deadly, Escape};
use crate::logic::{Step, Technique};
use crate::prose::{list, number};
use crate::{CellSet, Coord, DigitSet, Unit};

pub(super) fn deadly(Deadly { pattern, escape }: &Deadly, step: &Step, board: &Board) -> Account {
    let all: CellSet = pattern.iter().map(|&(cell, _)| cell).collect();
    let extras = |&(cell, pair): &(Coord, DigitSet)| within(cell, board.digits(cell) - pair);
    let extras: Candidates = pattern.iter().flat_map(extras).collect();
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let is_grave = matches!(step.technique, Technique::BugPlusOne | Technique::Bug);
    let mut drawing =
        Drawing { groups: vec![if is_grave { roof } else { all }], ..Drawing::default() };
    let (idea, danger) = if is_grave {
        grave(extras, roof)
    } else {
        mark(&mut drawing, board.among(pattern[0].1, all).iter(), Role::Pattern);
        swap(all, pattern[0].1, board)
    };
    mark(&mut drawing, extras.iter(), Role::Contrast);
    match escape {
        Escape::Direct => {}
        &Escape::Subset { unit, cells } => {
            drawing.cover_units = vec![unit];
            mark(&mut drawing, board.among(DigitSet::ALL, cells).iter(), Role::Contrast);
        }
        Escape::Confined { units, .. } => drawing.cover_units.clone_from(units),
    }
    let mut region: Vec<Unit> = drawing.groups[0].iter().map(Coord::subgrid).collect();
    region.sort();
    region.dedup();
    let why = format!("{danger} {}", way_out(escape, extras, roof, step, board));
    Account {
        region,
        idea,
        why,
        cells: all | cells_of(&drawing.cover_units),
        drawing,
        ..Account::default()
    }
}

/// The idea of a rectangle or a loop, and its danger.
fn swap(all: CellSet, pair: DigitSet, board: &Board) -> (String, String) {
    let (count, both) = (number(all.len()), list(pair));
    let entries = if all.is_subset(board.empty()) { "" } else { " None of them is a given." };
    (
        format!("{count} cells come close to holding only {both}, in a way that could be swapped."),
        format!(
            "Take the {count} cells in {}.{entries} If they held only {both}, the two digits could \
             swap places and give a second solution. The puzzle has just one, so one of these cells \
             holds another digit.",
            cells(all)
        ),
    )
}

/// The idea of a BUG, and its danger.
fn grave(extras: Candidates, roof: CellSet) -> (String, String) {
    let digits =
        |cell| extras.iter().filter(move |extra| extra.cell == cell).map(|extra| extra.digit);
    let named =
        series(roof.iter().map(|cell| format!("{} in {cell}", list(digits(cell)))).collect());
    (
        format!("all the empty cells but {} have just two candidates.", number(roof.len())),
        format!(
            "Leave out the {named}. Then every empty cell has two candidates, and every missing digit \
             has two places in its row, column and subgrid. Any solution of such a grid has a \
             twin, with the other digit in every cell. The puzzle has just one, so something left out \
             is true."
        ),
    )
}

fn way_out(
    escape: &Escape,
    extras: Candidates,
    roof: CellSet,
    step: &Step,
    board: &Board,
) -> String {
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let (options, place) = (any_of(digits), cells(roof));
    match escape {
        Escape::Direct if roof.len() == 1 => format!("That can only be {options} in {place}."),
        Escape::Direct => {
            format!(
                "That can only be {options}, in one of {place}. No cell that {SHARES} all of those can be {options}."
            )
        }
        &Escape::Subset { unit, cells: others } => format!(
            "That means {options} in one of {place}. Together with {}, this uses up {} in {unit}.",
            cells(others),
            list(digits | board.digits_in(others))
        ),
        &Escape::Confined { digit, ref units } => {
            let removed = step.eliminations[0];
            let forced = (board.places(digit) & cells_of(units)) - CellSet::only(removed.cell);
            let forced =
                if removed.digit == digit { forced - removed.cell.peers() } else { forced };
            let mirror = if step.eliminations.len() > 1 {
                " The same goes the other way round."
            } else {
                ""
            };
            format!(
                "But in {}, the digit {digit} fits only in these cells. If {} were {}, {} would be {digit}, and \
                 no cell would be left for that other digit.{mirror}",
                words::units(units),
                removed.cell,
                removed.digit,
                cells(forced)
            )
        }
    }
}
