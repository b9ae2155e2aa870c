//! Aligned exclusion: trying every way to fill two or three cells against the cells they all see.

use crate::logic::board::{Board, seen_by_all};
use crate::logic::candidates::{Candidates, within};
use crate::logic::reason::{Exclusion, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{Candidate, CellSet, Coord, DigitSet};

/// The ratings of a pair and of a triple, in tenths.
const PAIR_TENTHS: u8 = 62;
const TRIPLE_TENTHS: u8 = 75;

pub fn any(board: &Board, sink: &mut Sink) -> Flow {
    if let Some(goal) = sink.goal() {
        return including(board, sink, goal.candidate.cell);
    }
    pair(board, sink)?;
    triple(board, sink)
}

pub fn pair(board: &Board, sink: &mut Sink) -> Flow {
    let small = board.pairs();
    bases(board, small).try_for_each(|[a, b]| offer(board, sink, &[a, b], small, PAIR_TENTHS))
}

pub fn triple(board: &Board, sink: &mut Sink) -> Flow {
    let small = small_cells(board);
    for [a, b] in bases(board, small) {
        // As in Sudoku Explainer, the third cell is a small one that a first cell sees.
        for c in (small & (a.peers() | b.peers())) - CellSet::from_iter([a, b]) {
            offer(board, sink, &[a, b, c], small, TRIPLE_TENTHS)?;
        }
    }
    GO_ON
}

/// Every pair and triple that has this cell, and not only those that Sudoku Explainer tries.
fn including(board: &Board, sink: &mut Sink, a: Coord) -> Flow {
    let (others, small) = ((board.empty() - CellSet::only(a)).iter(), small_cells(board));
    for b in others.clone() {
        offer(board, sink, &[a, b], board.pairs(), PAIR_TENTHS)?;
    }
    for b in others.clone() {
        for c in others.clone().filter(|&c| b < c) {
            offer(board, sink, &[a, b, c], small, TRIPLE_TENTHS)?;
        }
    }
    GO_ON
}

/// The cells that three others could leave with no candidate.
fn small_cells(board: &Board) -> CellSet {
    board.empty().iter().filter(|&cell| matches!(board.digits(cell).len(), 2 | 3)).collect()
}

/// The pairs of empty cells that both see two or more of the `small` cells.
fn bases(board: &Board, small: CellSet) -> impl Iterator<Item = [Coord; 2]> {
    let empty = board.empty().iter();
    empty
        .clone()
        .flat_map(move |b| empty.clone().take_while(move |&a| a < b).map(move |a| [a, b]))
        .filter(move |[a, b]| (small & a.peers() & b.peers()).len() >= 2)
}

fn offer(board: &Board, sink: &mut Sink, base: &[Coord], small: CellSet, tenths: u8) -> Flow {
    let cells: CellSet = base.iter().copied().collect();
    let digits = board.digits_in(cells);
    let witnesses =
        (small & seen_by_all(cells)).iter().filter(|&cell| board.digits(cell).is_subset(digits));
    let witnesses: CellSet = witnesses.collect();
    // With one witness it is a subset or a wing, and is told better as that.
    if witnesses.len() < if sink.goal().is_some() { 1 } else { 2 } {
        return GO_ON;
    }
    sink.budget.spend(20)?;
    let mut possible = Candidates::default();
    fill(board, base, witnesses, &mut Vec::new(), &mut possible);
    let reason = Reason::Exclusion(Exclusion { cells, witnesses });
    sink.offer(
        0,
        Step::removing(
            Technique::AlignedExclusion,
            tenths,
            board.among(digits, cells) - possible,
            reason,
        ),
    )
}

/// Adds to `possible` each way to fill `rest`, after `chosen`, that leaves every witness a digit.
fn fill(
    board: &Board,
    rest: &[Coord],
    witnesses: CellSet,
    chosen: &mut Vec<Candidate>,
    possible: &mut Candidates,
) {
    let Some((&cell, rest)) = rest.split_first() else {
        let used: DigitSet = chosen.iter().map(|choice| choice.digit).collect();
        if !witnesses.iter().any(|witness| board.digits(witness).is_subset(used)) {
            chosen.iter().for_each(|&choice| possible.insert(choice));
        }
        return;
    };
    let taken = chosen
        .iter()
        .filter(|choice| cell.peers().contains(choice.cell))
        .map(|choice| choice.digit);
    for choice in within(cell, board.digits(cell) - taken.collect()) {
        chosen.push(choice);
        fill(board, rest, witnesses, chosen, possible);
        chosen.pop();
    }
}
