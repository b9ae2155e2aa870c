//! Which way up the grid is. Only its digits can tell.

use crate::ink::Ink;
use crate::network::{Network, Patch, Reading, SIDE};

/// How many cells are asked.
const SAMPLE: usize = 24;
/// A further turn must score this much better, so a grid that reads as well either way stays as it is.
const MARGIN: f32 = 1.0;

/// The number of clockwise quarter turns that set the digits upright.
pub fn quarter_turns(network: &Network, inks: &[Ink]) -> usize {
    let mut patches: Vec<Patch> = inks.iter().map(|ink| ink.patch).collect();
    patches.sort_by(|a, b| middle_ink(b).total_cmp(&middle_ink(a)));
    patches.truncate(SAMPLE);

    let mut best = (0, f32::MIN);
    for turns in 0..4 {
        // The floor keeps one odd cell from outvoting the rest.
        let vote = |cell: &Reading| cell.upright.max(0.01).ln();
        let score: f32 = network.classify(&patches).iter().map(vote).sum();
        if score > best.1 + MARGIN {
            best = (turns, score);
        }
        // No score is above 0.
        if best.1 + MARGIN >= 0.0 {
            break;
        }
        patches = patches.iter().map(turned).collect();
    }
    best.0
}

/// Digits cross the middle of a cell, and most notes do not.
fn middle_ink(patch: &Patch) -> f32 {
    let middle = SIDE / 4..SIDE * 3 / 4;
    patch
        .chunks(SIDE)
        .take(middle.end)
        .skip(middle.start)
        .flat_map(|row| &row[middle.clone()])
        .sum()
}

fn turned(patch: &Patch) -> Patch {
    std::array::from_fn(|at| patch[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE])
}
