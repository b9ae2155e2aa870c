//! The candidates of all 81 cells, in nine vectors.
//!
//! A vector has a lane for each subgrid, and the board has a vector for each position in a
//! subgrid. These are the cells of two of the vectors, marked with their lanes:
//!
//! ```text
//!      position 0                  position 5
//!     0 . . | 1 . . | 2 . .       . . . | . . . | . . .
//!     . . . | . . . | . . .       . . 0 | . . 1 | . . 2
//!     . . . | . . . | . . .       . . . | . . . | . . .
//!     ------+-------+------       ------+-------+------
//!     3 . . | 4 . . | 5 . .       . . . | . . . | . . .
//!     . . . | . . . | . . .       . . 3 | . . 4 | . . 5
//!     . . . | . . . | . . .       . . . | . . . | . . .
//!     ------+-------+------       ------+-------+------
//!     6 . . | 7 . . | 8 . .       . . . | . . . | . . .
//!     . . . | . . . | . . .       . . 6 | . . 7 | . . 8
//!     . . . | . . . | . . .       . . . | . . . | . . .
//! ```
//!
//! So the cells of a subgrid meet without any shuffle, in all nine subgrids at once.

use super::vector::{FULL, Vector};
use crate::{Coord, Digit, Grid};

/// Each cell's digit, in reading order.
pub type Values = [Option<Digit>; 81];

/// Where a cell is on a [`Board`].
#[derive(Clone, Copy)]
pub struct Slot {
    pub subgrid: usize,
    pub position: usize,
}

impl Slot {
    /// Slots are numbered subgrid by subgrid, from 0 to 80.
    #[inline(always)]
    pub const fn new(index: usize) -> Self {
        Self { subgrid: index / 9, position: index % 9 }
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.subgrid * 9 + self.position
    }

    #[inline(always)]
    pub const fn row(self) -> usize {
        self.subgrid / 3 * 3 + self.position / 3
    }

    #[inline(always)]
    pub const fn column(self) -> usize {
        self.subgrid % 3 * 3 + self.position % 3
    }

    /// The cell's index in reading order.
    #[inline(always)]
    const fn cell(self) -> usize {
        self.row() * 9 + self.column()
    }
}

/// Bit `d - 1` of a lane says that digit `d` could go there. A filled cell has just one bit.
#[derive(Clone, Copy)]
pub struct Board<V>(pub [V; 9]);

impl<V: Vector> Board<V> {
    /// A board whose empty cells have every candidate.
    #[inline(always)]
    pub fn new(values: &Values) -> Self {
        let mut board = Self([V::splat(0); 9]);
        for (position, cells) in board.0.iter_mut().enumerate() {
            let mut lanes = [0; 9];
            for (subgrid, lane) in lanes.iter_mut().enumerate() {
                let value = values[Slot { subgrid, position }.cell()];
                *lane = CANDIDATES[usize::from(value.map_or(0, Digit::get))];
            }
            *cells = V::from_lanes(lanes);
        }
        board
    }

    /// A board whose empty cells have the candidates that they have in the grid.
    pub fn from_candidates(grid: &Grid) -> Self {
        let mut board = Self::new(grid.values());
        for (position, cells) in board.0.iter_mut().enumerate() {
            let eliminated = std::array::from_fn(|subgrid| {
                let cell = Coord::from_index(Slot { subgrid, position }.cell());
                if grid.value(cell).is_some() { 0 } else { grid.eliminated(cell).bits() }
            });
            *cells = cells.without(V::from_lanes(eliminated));
        }
        board
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub fn values(&self) -> Values {
        let mut values = [None; 81];
        for (position, cells) in self.0.iter().enumerate() {
            for (subgrid, lane) in cells.lanes().into_iter().enumerate() {
                values[Slot { subgrid, position }.cell()] =
                    Digit::new(lane.trailing_zeros() as u8 + 1);
            }
        }
        values
    }

    /// Keeps only a cell's lowest candidate, and returns the board that keeps its others.
    #[inline(always)]
    pub fn split(&mut self, slot: Slot) -> Self {
        let cells = self.0[slot.position];
        let cell = cells & V::full_lane(slot.subgrid);
        let higher = cell.without_lowest();
        let mut rest = *self;
        rest.0[slot.position] = cells.without(cell) | higher;
        self.0[slot.position] = cells.without(higher);
        rest
    }
}

/// A cell's candidates by its value, with 0 for none. A look-up, as a branch would be mispredicted.
const CANDIDATES: [u16; 10] = [FULL, 1, 2, 4, 8, 16, 32, 64, 128, 256];
