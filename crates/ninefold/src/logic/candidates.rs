//! A set of candidates.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Candidate, CellSet, Coord, Digit, DigitSet};

/// For each digit, a set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Candidates([CellSet; 9]);

impl Candidates {
    /// One digit in each of these cells.
    pub fn of(digit: Digit, cells: CellSet) -> Self {
        Self::product(DigitSet::only(digit), cells)
    }

    /// Each of these digits in each of these cells.
    pub fn product(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::default();
        for digit in digits {
            set.0[digit.index()] = cells;
        }
        set
    }

    pub fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].remove(candidate.cell);
    }

    /// The digits of its members.
    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.cells(digit).is_empty()).collect()
    }

    /// The cells of its members.
    pub fn all_cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// The members, by digit and then by cell.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| each(digit, self.cells(digit)))
    }

    fn zip(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, BitAnd::bitand)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, BitOr::bitor)
    }
}

impl BitOrAssign for Candidates {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

/// One digit in each of these cells.
pub(crate) fn each(digit: Digit, cells: CellSet) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate { cell, digit })
}

/// Each of these digits in one cell.
pub(crate) fn within(cell: Coord, digits: DigitSet) -> impl Iterator<Item = Candidate> + Clone {
    digits.iter().map(move |digit| Candidate { cell, digit })
}
