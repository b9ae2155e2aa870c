//! Sets of candidates, for searches that share no code with the solver's.

use ninefold::logic::Conclusion;
use ninefold::{Candidate, CellSet, Coord, Digit, DigitSet, Grid};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks([CellSet; 9]);

impl Marks {
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    pub fn of(grid: &Grid) -> Self {
        let mut marks = Self::default();
        for cell in Coord::all() {
            grid.cell(cell)
                .candidates()
                .iter()
                .for_each(|digit| marks.insert(Candidate { cell, digit }));
        }
        marks
    }

    /// Each of these digits in each of these cells.
    pub fn product(digits: DigitSet, cells: CellSet) -> Self {
        let mut marks = Self::default();
        digits.iter().for_each(|digit| marks.0[index(digit)] = cells);
        marks
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(Candidate { cell, digit }: Candidate) -> Self {
        let mut rivals = Self([CellSet::only(cell); 9]);
        rivals.0[index(digit)] = cell.peers();
        rivals
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[index(digit)]
    }

    pub fn digits(&self, cells: CellSet) -> DigitSet {
        Digit::all().filter(|&digit| !(self.places(digit) & cells).is_empty()).collect()
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[index(candidate.digit)].insert(candidate.cell);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        let places =
            move |digit| self.places(digit).iter().map(move |cell| Candidate { cell, digit });
        Digit::all().flat_map(places)
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] - other.0[at]))
    }
}

impl From<Candidate> for Marks {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::product(DigitSet::only(digit), CellSet::only(cell))
    }
}

fn index(digit: Digit) -> usize {
    usize::from(digit.get() - 1)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Moves {
    pub placed: Marks,
    pub removed: Marks,
}

impl Moves {
    pub const ALL: Self = Self { placed: Marks::ALL, removed: Marks::ALL };

    pub fn place(&mut self, candidate: Candidate) {
        self.placed.insert(candidate);
        self.removed = self.removed.or(Marks::rivals(candidate));
    }

    pub fn has(&self, conclusion: Conclusion) -> bool {
        match conclusion {
            Conclusion::Place(candidate) => self.placed.has(candidate),
            Conclusion::Remove(candidate) => self.removed.has(candidate),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self { placed: self.placed.or(other.placed), removed: self.removed.or(other.removed) }
    }

    pub fn common(self, other: Self) -> Self {
        Self { placed: self.placed.and(other.placed), removed: self.removed.and(other.removed) }
    }
}
