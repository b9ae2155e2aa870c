//! Givens that a puzzle can do without. Entries and eliminations play no part.

use crate::{CellSet, Coord, Grid, Puzzle, solve};

impl Puzzle {
    /// The givens that could each be taken out alone, with one solution left.
    pub fn redundant_givens(&self) -> CellSet {
        let givens = self.grid().givens();
        Coord::all().filter(|&cell| without(&givens, cell).is_some()).collect()
    }

    /// Whether it has no given to spare.
    pub fn is_minimal(&self) -> bool {
        self.redundant_givens().is_empty()
    }

    /// A minimal puzzle with the same solution, made by taking out spare givens in reading order.
    /// Another order might leave fewer. A puzzle that needs its entries or eliminations to have
    /// one solution comes back as it is.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let puzzle = Puzzle::new(&grid.parse()?)?;
    /// assert!(!puzzle.is_minimal() && puzzle.minimized().is_minimal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn minimized(&self) -> Self {
        let spare = |givens: Grid, cell| without(&givens, cell).unwrap_or(givens);
        Self::new(&Coord::all().fold(self.grid().givens(), spare)).unwrap_or_else(|_| self.clone())
    }
}

/// The grid less the given in this cell, if there is one and one solution remains.
fn without(givens: &Grid, cell: Coord) -> Option<Grid> {
    let mut values = *givens.values();
    values[cell.index()].take()?;
    Some(Grid::from_givens(values)).filter(|fewer| solve::count(fewer, 2) == 1)
}
