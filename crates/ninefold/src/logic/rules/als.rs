//! Almost locked sets, two at a time or around a stem. Longer chains of them are in `chains`.

use std::ops::RangeInclusive;

use super::links::{conclude, through};
use crate::logic::board::{Board, scan_order};
use crate::logic::candidates::Candidates;
use crate::logic::reason::{Blossom, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{CellSet, Coord, Digit, DigitSet, UnitKind};

/// Cells of one unit with one more digit than cells.
pub(super) struct Als {
    pub cells: CellSet,
    digits: DigitSet,
    /// For each digit, the places that it leaves if the set holds it.
    targets: [CellSet; 9],
}

impl Als {
    fn targets(&self, digit: Digit) -> CellSet {
        self.targets[digit.index()]
    }

    /// The digits that can carry a chain on: those with a target, and those of a lone cell.
    pub fn useful_digits(&self) -> DigitSet {
        let useful = |&digit: &Digit| self.digits.len() == 2 || !self.targets(digit).is_empty();
        self.digits.iter().filter(useful).collect()
    }

    /// The digits that cannot be in both sets.
    fn exclusive_with(&self, other: &Self, board: &Board) -> DigitSet {
        let exclusive =
            |&digit: &Digit| (other.cells & board.places(digit)).is_subset(self.targets(digit));
        (self.digits & other.digits).iter().filter(exclusive).collect()
    }
}

/// The sets of these sizes, smallest first.
pub(super) fn sets(board: &Board, sizes: RangeInclusive<usize>) -> Vec<Als> {
    let mut sets = Vec::new();
    for unit in scan_order() {
        let mut subsets = vec![(CellSet::EMPTY, DigitSet::EMPTY)];
        for cell in board.empty() & unit.cells() {
            for index in 0..subsets.len() {
                let (cells, digits) =
                    (subsets[index].0 | CellSet::only(cell), subsets[index].1 | board.digits(cell));
                if digits.len() > sizes.end() + 1 {
                    continue;
                }
                subsets.push((cells, digits));
                let met_before =
                    || unit.kind() != UnitKind::Subgrid && cells.is_subset(cell.subgrid().cells());
                if digits.len() == cells.len() + 1 && sizes.contains(&cells.len()) && !met_before()
                {
                    let mut targets = [CellSet::EMPTY; 9];
                    for digit in digits {
                        targets[digit.index()] = board.targets(digit, board.places(digit) & cells);
                    }
                    sets.push(Als { cells, digits, targets });
                }
            }
        }
    }
    sets.sort_by_key(|set| set.digits.len());
    sets
}

pub fn xz(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sets(board, 1..=8);
    for (index, a) in sets.iter().enumerate() {
        sink.budget.spend(index / 4)?;
        for b in &sets[..index] {
            let size = a.digits.len() + b.digits.len();
            if sink.wants(size) {
                linked(board, b, a, Technique::AlsXz, 70, &mut |step| sink.offer(size, step))?;
            }
        }
    }
    GO_ON
}

/// The WXYZ-Wing and its larger sizes.
pub fn any_wing(board: &Board, sink: &mut Sink) -> Flow {
    wings(board, sink, 3..=6)
}

pub fn wing<const SIZE: usize>(board: &Board, sink: &mut Sink) -> Flow {
    wings(board, sink, SIZE..=SIZE)
}

/// A cell with two candidates and a set: the lowest rating first, then the most eliminations.
fn wings(board: &Board, sink: &mut Sink, sizes: RangeInclusive<usize>) -> Flow {
    let pairs = sets(board, 1..=1);
    for set in sets(board, sizes) {
        sink.budget.spend(20)?;
        let largest = set.cells.iter().map(|cell| board.digits(cell).len()).max();
        let tenths = match (set.cells.len(), largest) {
            (3, Some(3)) => 56,
            (3, _) => 55,
            (4, Some(5)) => 62,
            (4, Some(3)) => 64,
            (4, _) => 63,
            (5, _) => 66,
            _ => 75,
        };
        for pair in pairs
            .iter()
            .filter(|pair| pair.digits.is_subset(set.digits) && !pair.cells.is_subset(set.cells))
        {
            linked(board, pair, &set, Technique::WxyzWing, tenths, &mut |step| {
                sink.offer(usize::from(tenths) * 100 - step.eliminations().len(), step)
            })?;
        }
    }
    GO_ON
}

/// The steps of two sets that cannot both have one digit, so that one of them has another.
fn linked(
    board: &Board,
    a: &Als,
    b: &Als,
    technique: Technique,
    tenths: u8,
    offer: &mut dyn FnMut(Step) -> Flow,
) -> Flow {
    let exclusive = a.exclusive_with(b, board);
    let Some(key) = exclusive.first() else { return GO_ON };
    // A second exclusive digit closes a loop, whose conclusion takes in all the others.
    let ends = if exclusive.len() > 1 { exclusive } else { a.digits & b.digits };
    for digit in ends - DigitSet::only(key) {
        if exclusive.len() > 1 || !(a.targets(digit) & b.targets(digit)).is_empty() {
            let links =
                vec![through(board, a.cells, digit, key), through(board, b.cells, key, digit)];
            offer(conclude(board, technique, tenths, links))?;
        }
    }
    GO_ON
}

pub fn death_blossom(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sets(board, 1..=8);
    for stem in board.empty().iter().filter(|&stem| board.digits(stem).len() > 1) {
        sink.budget.spend(sets.len())?;
        let near = |key| (key, sets.iter().filter(|set| set.targets(key).contains(stem)).collect());
        let choices: Vec<(Digit, Vec<&Als>)> = board.digits(stem).iter().map(near).collect();
        for digit in !board.digits(stem) {
            let reach = |(_, sets): &(Digit, Vec<&Als>)| {
                sets.iter().fold(CellSet::EMPTY, |reach, set| reach | set.targets(digit))
            };
            for target in choices.iter().map(reach).fold(CellSet::ALL, |all, reach| all & reach) {
                offer_blossom(sink, stem, digit, target, &choices)?;
            }
        }
    }
    GO_ON
}

/// Offers the blossom with the smallest petals that take `digit` from `target`.
fn offer_blossom(
    sink: &mut Sink,
    stem: Coord,
    digit: Digit,
    target: Coord,
    choices: &[(Digit, Vec<&Als>)],
) -> Flow {
    let (mut petals, mut targets) = (Vec::new(), CellSet::ALL);
    for (key, sets) in choices {
        let Some(petal) = sets.iter().find(|set| set.targets(digit).contains(target)) else {
            return GO_ON;
        };
        petals.push((*key, petal.cells));
        targets &= petal.targets(digit);
    }
    let size = petals.iter().map(|(_, cells)| cells.len() + 1).sum();
    let reason = Reason::Blossom(Blossom { stem, digit, petals });
    sink.offer(
        size,
        Step::removing(Technique::DeathBlossom, 82, Candidates::of(digit, targets), reason),
    )
}
