//! Solving by search. It reads a grid's digits, givens and entries alike. Only [`iter`] also keeps
//! to its eliminations.
//!
//! It uses AVX2 where the processor has it, and simd128 in WebAssembly that is built with that
//! target feature. The solutions, and their order, are the same everywhere.

mod board;
mod guess;
mod propagate;
mod search;
mod vector;

use std::fmt;
use std::iter::FusedIterator;

use crate::{Coord, Grid};
use board::{Board, Values};
use search::{Search, Walk};
use vector::Baseline;

/// How a grid can be completed. In each solution, the cells that were empty are entries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "boxing would allocate for every puzzle")]
pub enum Solutions {
    /// In no way.
    None,
    /// In exactly this way.
    One(Grid),
    /// In these two ways, and perhaps more.
    Several(Grid, Grid),
}

/// Finds up to two solutions.
///
/// ```
/// use ninefold::solve::{self, Solutions};
///
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let Solutions::One(solution) = solve::solutions(&grid.parse()?) else { panic!() };
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solutions(grid: &Grid) -> Solutions {
    let mut found = [[None; 81]; 2];
    match vector::run(Search { start: grid.values(), limit: 2, found: &mut found }) {
        0 => Solutions::None,
        1 => Solutions::One(filled(grid, &found[0])),
        _ => Solutions::Several(filled(grid, &found[0]), filled(grid, &found[1])),
    }
}

/// Counts solutions, and stops at `limit`. It visits each one, so the time grows with the count.
///
/// ```
/// use ninefold::{Grid, solve};
///
/// assert_eq!(solve::count(&Grid::default(), 1000), 1000);
/// ```
pub fn count(grid: &Grid, limit: u64) -> u64 {
    vector::run(Search { start: grid.values(), limit, found: &mut [] })
}

/// Every solution that keeps to the grid's eliminations, each found when it is asked for.
///
/// With no eliminations, the first two are those of [`solutions`]. That and [`count`] are faster,
/// as this does not use AVX2.
///
/// ```
/// use ninefold::{Grid, solve};
///
/// assert!(solve::iter(&Grid::default()).take(5).all(|solution| solution.is_solved()));
/// ```
pub fn iter(grid: &Grid) -> Iter {
    Iter { grid: grid.clone(), walk: Walk::new(Board::from_candidates(grid)) }
}

/// The solutions of a grid, from [`iter`]. In each, the cells that were empty are entries.
#[derive(Clone)]
#[must_use = "it searches only when it is iterated"]
pub struct Iter {
    grid: Grid,
    walk: Walk<Baseline>,
}

impl Iterator for Iter {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.walk.next_solution().map(|solved| filled(&self.grid, &solved.values()))
    }
}

impl FusedIterator for Iter {}

impl fmt::Debug for Iter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Iter").field("grid", &self.grid).finish_non_exhaustive()
    }
}

fn filled(grid: &Grid, solution: &Values) -> Grid {
    let mut grid = grid.clone();
    for (cell, value) in Coord::all().zip(solution) {
        if let Some(digit) = *value {
            grid.place(cell, digit);
        }
    }
    grid
}
