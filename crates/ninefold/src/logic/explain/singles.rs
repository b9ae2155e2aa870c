//! Singles, told from the digits on the board wherever those are enough.

use super::Account;
use super::words::{a, capital, cells};
use crate::drawing::Drawing;
use crate::logic::board::{Board, seen_by_any, units_of};
use crate::prose::list;
use crate::{Candidate, CellSet, Coord, Digit, DigitSet, Unit};

pub(super) fn only_digit(Candidate { cell, digit }: Candidate, board: &Board) -> Account {
    let holder = |other| (board.filled_with(other) & cell.peers()).first();
    let others = !DigitSet::only(digit);
    let seen: DigitSet = others.iter().filter(|&other| holder(other).is_some()).collect();
    let mut why = format!("Only {digit} fits in {cell}.");
    if !seen.is_empty() {
        why += &format!(" Its row, column and subgrid already hold {}.", list(seen));
    }
    if seen != others {
        why += &format!(" Earlier steps ruled out {}.", list(others - seen));
    }
    Account {
        region: vec![cell.subgrid()],
        idea: format!("one cell in {} can hold nothing but {digit}.", cell.subgrid()),
        why,
        drawing: Drawing {
            units: units_of(cell).to_vec(),
            groups: group(seen.iter().filter_map(holder).collect()),
            ..Drawing::default()
        },
        cells: if seen == others { CellSet::EMPTY } else { CellSet::only(cell) },
        ..Account::default()
    }
}

pub(super) fn only_place(
    Candidate { cell, digit }: Candidate,
    unit: Unit,
    board: &Board,
) -> Account {
    let others = (board.empty() & unit.cells()) - CellSet::only(cell);
    let blockers = blockers(digit, others, board);
    let ruled_out = others - seen_by_any(blockers);
    let (idea, why) = if others.is_empty() {
        let why = format!(
            "{} has one empty cell, and every digit but {digit}.",
            capital(unit.to_string())
        );
        (format!("{unit} lacks only {}.", a(digit)), why)
    } else {
        let mut why = format!("{} needs {}.", capital(unit.to_string()), a(digit));
        if !blockers.is_empty() {
            let (plural, verb) = if blockers.len() == 1 { ("", "rules") } else { ("s", "rule") };
            let most = if ruled_out.is_empty() {
                "every empty cell there but one"
            } else {
                "some of its cells"
            };
            why += &format!(" The {digit}{plural} in {} {verb} out {most}.", cells(blockers));
        }
        if !ruled_out.is_empty() {
            why += &format!(
                " Earlier steps removed {digit} from {}. One cell is left.",
                cells(ruled_out)
            );
        }
        (format!("{digit} fits in only one cell of {unit}."), why)
    };
    let beam = |blocker: Coord| {
        let blocked = |unit: &Unit| (unit.cells() & others).len();
        units_of(blocker).into_iter().max_by_key(blocked)
    };
    Account {
        region: vec![unit],
        idea,
        why,
        drawing: Drawing {
            units: vec![unit],
            cover_units: blockers.iter().filter_map(beam).collect(),
            groups: group(blockers),
            ..Drawing::default()
        },
        cells: if ruled_out.is_empty() { ruled_out } else { ruled_out | CellSet::only(cell) },
        ..Account::default()
    }
}

/// Few cells that hold `digit` and between them rule it out of as many of `cells` as can be.
fn blockers(digit: Digit, mut cells: CellSet, board: &Board) -> CellSet {
    let mut chosen = CellSet::EMPTY;
    let holders = board.filled_with(digit);
    while let Some(best) =
        (holders & seen_by_any(cells)).iter().max_by_key(|holder| (holder.peers() & cells).len())
    {
        chosen.insert(best);
        cells -= best.peers();
    }
    chosen
}

fn group(cells: CellSet) -> Vec<CellSet> {
    if cells.is_empty() { Vec::new() } else { vec![cells] }
}
