use std::fmt;

use crate::{CellSet, Unit, UnitKind};

/// Where a cell is. It displays as players read it: `row 1, column 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Coord(u8);

impl Coord {
    /// The top left cell.
    pub const FIRST: Self = Self(0);

    /// The cell with this index in reading order, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in this row and column, if both are from 1 to 9.
    #[inline]
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// The 81 cells in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The index in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that holds this cell.
    #[inline]
    pub const fn row(self) -> Unit {
        Unit::from_index(self.index() / 9)
    }

    /// The column that holds this cell.
    #[inline]
    pub const fn column(self) -> Unit {
        Unit::from_index(9 + self.index() % 9)
    }

    /// The subgrid that holds this cell.
    #[inline]
    pub const fn subgrid(self) -> Unit {
        Unit::from_index(18 + self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// The unit of this kind that holds this cell.
    #[inline]
    pub const fn unit(self, kind: UnitKind) -> Unit {
        match kind {
            UnitKind::Row => self.row(),
            UnitKind::Column => self.column(),
            UnitKind::Subgrid => self.subgrid(),
        }
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Coord::from_index(index);
        let seen = cell.row().cells().bits()
            | cell.column().cells().bits()
            | cell.subgrid().cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.row(), self.column())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_and_columns_count_from_one() {
        assert_eq!(Coord::at(1, 1), Some(Coord::FIRST));
        assert_eq!(Coord::at(2, 7).unwrap().to_string(), "row 2, column 7");
        assert_eq!([Coord::at(0, 1), Coord::at(1, 10), Coord::new(81)], [None; 3]);
    }

    #[test]
    fn peers_share_a_unit() {
        for (a, b) in Coord::all().flat_map(|a| Coord::all().map(move |b| (a, b))) {
            let share = UnitKind::ALL.iter().any(|&kind| a.unit(kind) == b.unit(kind));
            assert_eq!(a.peers().contains(b), share && a != b);
        }
    }
}
