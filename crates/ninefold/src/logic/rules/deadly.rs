//! What follows from a deadly pattern, whether a rectangle, a loop or a BUG: types 1 to 5.

use crate::logic::board::{Board, cell_at, cells_at, choose, shared_units};
use crate::logic::candidates::Candidates;
use crate::logic::reason::{Deadly, Escape, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{Candidate, CellSet, Coord, Digit, DigitSet, Unit};

pub struct Pattern<'a> {
    board: &'a Board,
    technique: Technique,
    tenths: u8,
    /// Each cell with its two digits.
    cells: Vec<(Coord, DigitSet)>,
    /// The cells that have extras.
    pub roof: CellSet,
    /// The digits of the extras.
    extras: DigitSet,
}

impl<'a> Pattern<'a> {
    pub fn new(
        board: &'a Board,
        technique: Technique,
        tenths: u8,
        cells: Vec<(Coord, DigitSet)>,
    ) -> Self {
        let (mut roof, mut extras) = (CellSet::EMPTY, DigitSet::EMPTY);
        for &(cell, pair) in
            cells.iter().filter(|&&(cell, pair)| !board.digits(cell).is_subset(pair))
        {
            roof.insert(cell);
            extras |= board.digits(cell) - pair;
        }
        Self { board, technique, tenths, cells, roof, extras }
    }

    pub fn offer_all(&self, sink: &mut Sink) -> Flow {
        self.offer_direct(sink)?;
        if self.roof.len() > 1 {
            for unit in shared_units(self.roof) {
                self.offer_subsets(sink, unit)?;
                self.offer_confined(sink, unit)?;
            }
        }
        GO_ON
    }

    /// Type 1: the extras are in one cell. Types 2 and 5: they are of one digit.
    pub fn offer_direct(&self, sink: &mut Sink) -> Flow {
        match (self.roof.single(), self.extras.single()) {
            (Some(cell), Some(digit)) if self.technique == Technique::BugPlusOne => {
                let placed = Candidate { cell, digit };
                sink.offer(
                    0,
                    Step::placing(self.technique, self.tenths, placed, self.reason(Escape::Direct)),
                )
            }
            (Some(_), _) => {
                self.offer(sink, 1, 0, self.board.among(!self.extras, self.roof), Escape::Direct)
            }
            (None, Some(digit)) => {
                let removed = Candidates::of(digit, self.board.targets(digit, self.roof));
                self.offer(sink, 2, 0, removed, Escape::Direct)
            }
            (None, None) => GO_ON,
        }
    }

    /// Type 3: the extras make a naked subset with other cells of their unit.
    fn offer_subsets(&self, sink: &mut Sink, unit: Unit) -> Flow {
        let open = self.board.empty() & unit.cells();
        let others = (0..9).filter(|&slot| (open - self.roof).contains(cell_at(unit, slot)));
        let others = others.fold(0, |slots, slot| slots | 1 << slot);
        for size in self.extras.len().max(2)..=(open - self.roof).len() {
            for cells in choose(others, size - 1).map(|slots| cells_at(unit, slots)) {
                let digits = self.board.digits_in(cells) | self.extras;
                if digits.len() == size && self.extras.len() > 1 {
                    // A large naked subset of a loop is rated as the hidden subset beside it.
                    let hidden = 2 * size > open.len() && self.technique != Technique::Bug;
                    let harder = if hidden { open.len() - size - 2 } else { size - 1 };
                    let removed = self.board.among(digits, open - self.roof - cells);
                    self.offer(sink, 3, harder as u8, removed, Escape::Subset { unit, cells })?;
                }
            }
        }
        GO_ON
    }

    /// Type 4: one of the pattern's digits has no place in a unit but the two cells with extras.
    fn offer_confined(&self, sink: &mut Sink, unit: Unit) -> Flow {
        let roof = || self.cells.iter().filter(|(cell, _)| self.roof.contains(*cell));
        for digit in roof().fold(DigitSet::ALL, |shared, &(_, pair)| shared & pair) {
            if self.roof.len() == 2 && self.board.places_in(unit, digit) == self.roof {
                let partners = |&(cell, pair): &(Coord, DigitSet)| {
                    self.board.among(pair - DigitSet::only(digit), CellSet::only(cell)).iter()
                };
                self.offer_with_units(
                    sink,
                    roof().flat_map(partners).collect(),
                    digit,
                    vec![unit],
                )?;
            }
        }
        GO_ON
    }

    /// Offers removals that rest on a digit being confined to the pattern in some units.
    pub fn offer_with_units(
        &self,
        sink: &mut Sink,
        removed: Candidates,
        digit: Digit,
        units: Vec<Unit>,
    ) -> Flow {
        self.offer(sink, 3 + units.len(), 0, removed, Escape::Confined { digit, units })
    }

    fn offer(
        &self,
        sink: &mut Sink,
        kind: usize,
        harder: u8,
        removed: Candidates,
        escape: Escape,
    ) -> Flow {
        if removed.is_empty() {
            return GO_ON;
        }
        // A pattern is harder to see when some of its own candidates are already gone.
        let faded = self.cells.iter().any(|&(cell, pair)| !pair.is_subset(self.board.digits(cell)));
        let tenths = self.tenths + harder;
        let cost = usize::from(faded) * 1000 + usize::from(tenths) * 10 + kind;
        sink.offer(cost, Step::removing(self.technique, tenths, removed, self.reason(escape)))
    }

    fn reason(&self, escape: Escape) -> Reason {
        Reason::Deadly(Deadly { pattern: self.cells.clone(), escape })
    }
}
