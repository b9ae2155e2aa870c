//! Singles, told from the digits on the board wherever those are enough.

use super::sentence::{Term, say};
use super::{Account, Passage, group};
use crate::drawing::Drawing;
use crate::logic::board::{Board, seen_by_any, units_of};
use crate::logic::candidates::Candidates;
use crate::{Candidate, CellSet, Coord, Digit, DigitSet, Unit};

pub(super) fn only_digit(Candidate { cell, digit }: Candidate, board: &Board) -> Account {
    let holder = |other| (board.filled_with(other) & cell.peers()).first();
    let others = !DigitSet::only(digit);
    let seen: DigitSet = others.iter().filter(|&other| holder(other).is_some()).collect();
    let holders = seen.iter().filter_map(holder).collect();
    let mut sentences = vec![say!("naked-single")];
    if !seen.is_empty() {
        sentences.push(say!("naked-single-seen", digits = Term::Digits(seen, holders)));
    }
    if seen != others {
        sentences.push(say!("naked-single-earlier", digits = others - seen));
    }
    let mut drawing = Drawing { units: units_of(cell).to_vec(), ..Drawing::default() };
    group(&mut drawing, holders);
    Account {
        region: vec![cell.subgrid()],
        idea: say!("naked-single-idea", unit = cell.subgrid(), digit),
        reason: Passage { sentences, drawing },
        parts: Vec::new(),
        cells: if seen == others { CellSet::EMPTY } else { CellSet::only(cell) },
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
    let (idea, opening) = if others.is_empty() {
        (say!("full-house-idea", unit, digit), say!("full-house", unit, digit))
    } else {
        (say!("hidden-single-idea", unit, digit), say!("hidden-single", unit, digit))
    };
    let mut sentences = vec![opening];
    if !blockers.is_empty() {
        let (blockers, all) = (Candidates::of(digit, blockers), ruled_out.is_empty());
        sentences.push(say!("hidden-single-blockers", blockers, all));
    }
    if !ruled_out.is_empty() {
        sentences.push(say!("hidden-single-earlier", digit, cells = ruled_out));
    }
    let beam = |blocker: Coord| {
        let blocked = |unit: &Unit| (unit.cells() & others).len();
        units_of(blocker).into_iter().max_by_key(blocked)
    };
    let cover_units = blockers.iter().filter_map(beam).collect();
    let mut drawing = Drawing { units: vec![unit], cover_units, ..Drawing::default() };
    group(&mut drawing, blockers);
    Account {
        region: vec![unit],
        idea,
        reason: Passage { sentences, drawing },
        parts: Vec::new(),
        cells: if ruled_out.is_empty() { ruled_out } else { ruled_out | CellSet::only(cell) },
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
