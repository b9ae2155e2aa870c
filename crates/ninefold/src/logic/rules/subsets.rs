//! Pairs, triples and quads.

use crate::logic::Step;
use crate::logic::Technique::*;
use crate::logic::board::{Board, Slots, cell_at, cells_at, choose, members, scan_order};
use crate::logic::reason::{Reason, Subset};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::{Digit, DigitSet};

pub fn naked<const SIZE: usize>(board: &Board, sink: &mut Sink) -> Flow {
    let (technique, tenths) = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)][SIZE - 2];
    for unit in scan_order() {
        let options = std::array::from_fn(|slot| board.digits(cell_at(unit, slot)).bits());
        for (slots, digits) in confined(options, SIZE, 0) {
            let (cells, digits) = (cells_at(unit, slots), DigitSet::from_bits(digits));
            let removed = board.among(digits, unit.cells() - cells);
            let reason = Reason::Subset(Subset { unit, cells, digits, hidden: false });
            sink.offer(0, Step::removing(technique, tenths, removed, reason))?;
        }
    }
    GO_ON
}

pub fn hidden<const SIZE: usize>(board: &Board, sink: &mut Sink) -> Flow {
    let (technique, tenths) = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)][SIZE - 2];
    for unit in scan_order() {
        let options = std::array::from_fn(|index| board.slots(unit, Digit::from_index(index)));
        for (digits, slots) in confined(options, SIZE, 0) {
            let (cells, digits) = (cells_at(unit, slots), DigitSet::from_bits(digits));
            let reason = Reason::Subset(Subset { unit, cells, digits, hidden: true });
            sink.offer(0, Step::removing(technique, tenths, board.among(!digits, cells), reason))?;
        }
    }
    GO_ON
}

/// Each choice of `size` of nine things that have `size` options between them, or up to `spare`
/// more, with those options. A thing with one option is a single, and is left out.
pub(super) fn confined(
    options: [Slots; 9],
    size: usize,
    spare: usize,
) -> impl Iterator<Item = (Slots, Slots)> {
    let count = |slots: Slots| slots.count_ones() as usize;
    let few = (0..9).filter(|&index| (2..=size + spare).contains(&count(options[index])));
    choose(few.fold(0, |few, index| few | 1 << index), size)
        .map(move |chosen| (chosen, members(chosen).fold(0, |all, index| all | options[index])))
        .filter(move |&(_, all)| (size..=size + spare).contains(&count(all)))
}
