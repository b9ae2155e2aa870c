//! Solving by search. It reads a grid's digits, givens and entries alike, and ignores eliminations.
//!
//! It uses AVX2 where the processor has it, and simd128 in WebAssembly that is built with that
//! target feature. The solutions, and their order, are the same everywhere.

mod board;
mod guess;
mod propagate;
mod search;
mod vector;

use crate::{Coord, Grid};
use board::Values;
use search::Search;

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

fn filled(grid: &Grid, solution: &Values) -> Grid {
    let mut grid = grid.clone();
    for (cell, value) in Coord::all().zip(solution) {
        if let Some(digit) = *value {
            grid.place(cell, digit);
        }
    }
    grid
}
