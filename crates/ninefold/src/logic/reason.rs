//! Why a step holds, as data: one variant for each shape of argument.

use crate::{CellSet, Digit, DigitSet, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The placed digit is its cell's only candidate.
    OnlyDigit,
    /// The placed digit has no other place in this unit.
    OnlyPlace(Unit),
    Subset(Subset),
    Fish(Fish),
}

/// As many cells as digits, in one unit, that belong to each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Whether the digits have no other cells; otherwise the cells have no other digits.
    pub hidden: bool,
}

/// In the base units, a digit lies within as many cover units, or else on a fin.
/// Pointing and claiming are fish with one base unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub base: Vec<Unit>,
    pub cover: Vec<Unit>,
    pub fins: CellSet,
}
