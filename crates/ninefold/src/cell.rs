use crate::{Coord, Digit, DigitSet};

/// What one cell of a [`Grid`](crate::Grid) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cell {
    /// A digit that is part of the puzzle.
    Given(Digit),
    /// A digit that was placed while solving.
    Entry(Digit),
    /// No digit yet, and the digits that could still go here.
    Empty(DigitSet),
}

impl Cell {
    /// The digit, given or entered.
    pub const fn value(self) -> Option<Digit> {
        match self {
            Self::Given(digit) | Self::Entry(digit) => Some(digit),
            Self::Empty(_) => None,
        }
    }

    /// The digits that could still go here: none, once the cell is filled.
    pub const fn candidates(self) -> DigitSet {
        match self {
            Self::Given(_) | Self::Entry(_) => DigitSet::EMPTY,
            Self::Empty(candidates) => candidates,
        }
    }
}

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// Where it would go.
    pub cell: Coord,
    /// What would go there.
    pub digit: Digit,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_a_value_or_candidates() {
        let five = Digit::new(5).unwrap();
        for filled in [Cell::Given(five), Cell::Entry(five)] {
            assert_eq!((filled.value(), filled.candidates()), (Some(five), DigitSet::EMPTY));
        }
        let empty = Cell::Empty(DigitSet::only(five));
        assert_eq!((empty.value(), empty.candidates().single()), (None, Some(five)));
    }
}
