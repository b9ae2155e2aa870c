//! Pictures that are drawn and distorted here, and then read.

mod camera;
mod doubts;
mod draw;
mod kinds;
mod notes;
mod photos;
mod refusals;
mod screens;
mod shades;

use ninefold::{Coord, Digit, Grid, Puzzle};

const SAMPLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle() -> Grid {
    SAMPLE.parse().unwrap()
}

fn cell(index: usize) -> Coord {
    Coord::new(index).unwrap()
}

/// The sample with these digits entered, each after the index of its cell.
fn position(entries: &[(usize, u8)]) -> Grid {
    with_entries(puzzle(), entries)
}

fn with_entries(mut grid: Grid, entries: &[(usize, u8)]) -> Grid {
    for &(index, digit) in entries {
        grid.place(cell(index), Digit::new(digit).unwrap());
    }
    grid
}

/// The 5 repeats a given, and the 9 is wrong without a repeat.
fn played() -> Grid {
    position(&[(2, 4), (3, 6), (8, 5), (40, 5), (78, 1), (28, 2), (63, 2), (52, 9)])
}

/// A game whose 33 givens have no symmetry, with the right entries that `is_entered` picks.
fn lopsided(mut is_entered: impl FnMut(Coord, Digit) -> bool) -> Grid {
    let mut grid: Grid = SAMPLE.replacen("53..7.", "534678", 1).parse().unwrap();
    let solution = Puzzle::new(&grid).unwrap().solution().clone();
    for cell in grid.empty_cells() {
        let digit = solution.value(cell).unwrap();
        if is_entered(cell, digit) {
            grid.place(cell, digit);
        }
    }
    grid
}

/// Its 44 entries make a puzzle too.
fn late_game() -> Grid {
    let mut is_entered = (0..).map(|count| count % 12 != 0);
    lopsided(|_, _| is_entered.next().unwrap())
}
