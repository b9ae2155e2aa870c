//! One digit, confined by some units to as many others: intersections and fish.

use super::subsets::confined;
use crate::UnitKind::{self, Column, Row, Subgrid};
use crate::logic::Step;
use crate::logic::Technique::{self, *};
use crate::logic::board::{Board, Slots, cell_at, choose, members, seen_by_all};
use crate::logic::candidates::Candidates;
use crate::logic::reason::{Fish, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::{CellSet, Digit, Unit};

pub fn pointing(board: &Board, sink: &mut Sink) -> Flow {
    intersections(board, sink, [(Subgrid, Column), (Subgrid, Row)], Pointing, 26)
}

pub fn claiming(board: &Board, sink: &mut Sink) -> Flow {
    intersections(board, sink, [(Column, Subgrid), (Row, Subgrid)], Claiming, 28)
}

fn intersections(
    board: &Board,
    sink: &mut Sink,
    kinds: [(UnitKind, UnitKind); 2],
    technique: Technique,
    tenths: u8,
) -> Flow {
    for (base_kind, cover_kind) in kinds {
        let thirds: [Slots; 3] =
            if cover_kind == Column { [0o111, 0o222, 0o444] } else { [0o007, 0o070, 0o700] };
        for (base, third) in base_kind.units().flat_map(|base| thirds.map(|third| (base, third))) {
            for digit in Digit::all() {
                let slots = board.slots(base, digit);
                if slots & !third != 0 || slots.count_ones() < 2 {
                    continue;
                }
                let cover = cell_at(base, slots.ilog2() as usize).unit(cover_kind);
                let targets = board.places_in(cover, digit) - base.cells();
                if !targets.is_empty() {
                    let fish =
                        Fish { digit, base: vec![base], cover: vec![cover], fins: CellSet::EMPTY };
                    let removed = Candidates::of(digit, targets);
                    sink.offer(0, Step::removing(technique, tenths, removed, Reason::Fish(fish)))?;
                }
            }
        }
    }
    GO_ON
}

pub fn basic<const SIZE: usize>(board: &Board, sink: &mut Sink) -> Flow {
    let (technique, tenths) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][SIZE - 2];
    fish(board, sink, SIZE, false, technique, tenths)
}

/// Sashimi fish too: a base line may have just one place within the cover.
pub fn finned<const SIZE: usize>(board: &Board, sink: &mut Sink) -> Flow {
    let (technique, tenths) =
        [(FinnedXWing, 43), (FinnedSwordfish, 57), (FinnedJellyfish, 61)][SIZE - 2];
    fish(board, sink, SIZE, true, technique, tenths)
}

fn fish(
    board: &Board,
    sink: &mut Sink,
    size: usize,
    finned: bool,
    technique: Technique,
    tenths: u8,
) -> Flow {
    // Fins lie in one subgrid, which a cover line must cross, so they add at most two lines.
    let spare = if finned { 2 } else { 0 };
    for (base_kind, cover_kind) in [(Column, Row), (Row, Column)] {
        for digit in Digit::all() {
            let options = std::array::from_fn(|index| board.slots(line(base_kind, index), digit));
            for (base, crossed) in confined(options, size, spare) {
                let body = board.places(digit) & cells_in(base_kind, base);
                for cover in choose(crossed, size) {
                    let fins = body - cells_in(cover_kind, cover);
                    let targets = (board.places(digit) - body)
                        & cells_in(cover_kind, cover)
                        & seen_by_all(fins);
                    let anchored = members(base).all(|index| options[index] & cover != 0);
                    if anchored && fins.is_empty() != finned && !targets.is_empty() {
                        let (base, cover) =
                            (lines(base_kind, base).collect(), lines(cover_kind, cover).collect());
                        let reason = Reason::Fish(Fish { digit, base, cover, fins });
                        let removed = Candidates::of(digit, targets);
                        sink.offer(fins.len(), Step::removing(technique, tenths, removed, reason))?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn line(kind: UnitKind, index: usize) -> Unit {
    Unit::from_index(kind as usize * 9 + index)
}

fn lines(kind: UnitKind, slots: Slots) -> impl Iterator<Item = Unit> {
    members(slots).map(move |index| line(kind, index))
}

fn cells_in(kind: UnitKind, slots: Slots) -> CellSet {
    lines(kind, slots).fold(CellSet::EMPTY, |cells, line| cells | line.cells())
}
