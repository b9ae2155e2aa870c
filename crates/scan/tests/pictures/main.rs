//! Pictures that are drawn and distorted here, and then read.

mod camera;
mod draw;
mod photos;
mod refusals;
mod screens;

use ninefold::{Coord, Digit, Grid};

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
    let mut grid = puzzle();
    for &(index, digit) in entries {
        grid.place(cell(index), Digit::new(digit).unwrap());
    }
    grid
}
