//! Finding a ruled line near where one is expected.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::view::View;

/// Distances across a line are counted in steps, this many to the side of a cell.
const STEPS: f32 = 36.0;
/// The paper is looked for this many steps to each side of a line.
const FLANK: usize = 5;
/// How many steps a corner may stray from the rest of its line.
const BEND: usize = 3;
/// How many steps a line may be from a side, and still count as that side.
const SLACK: usize = 2;
/// A side is looked at in three parts and counts as its faintest, so a digit's stroke is no line.
const PARTS: [[f32; 3]; 3] = [[0.14, 0.22, 0.3], [0.42, 0.5, 0.58], [0.7, 0.78, 0.86]];

/// How much darker than the paper the side of a cell is, here or very near.
pub fn strength(view: &View, from: Vec2, to: Vec2) -> f32 {
    if !view.contains(from.lerp(to, 0.4)) || !view.contains(from.lerp(to, 0.6)) {
        return 0.0;
    }
    let side = Side::look(view, from, to, SLACK);
    (0..=2 * SLACK).map(|at| side.strength(at)).fold(0.0, f32::max)
}

/// Moves a row of cell corners sideways onto the line that lies within `reach` steps of them.
pub fn snap(view: &View, corners: &mut [Vec2], reach: usize) {
    let sides: Vec<_> =
        corners.windows(2).map(|ends| Side::look(view, ends[0], ends[1], reach)).collect();
    // The square root lets many faint sides outvote one bold one.
    let vote = |at: usize| sides.iter().map(|side| side.strength(at).sqrt()).sum();
    let shared = best(0..=2 * reach, reach, vote);

    for (index, corner) in corners.iter_mut().enumerate() {
        let before = index.checked_sub(1).map(|index| &sides[index].parts[2]);
        let after = sides.get(index).map(|side| &side.parts[0]);
        let near = shared.saturating_sub(BEND)..=(shared + BEND).min(2 * reach);
        let at = best(near, shared, |at| before.iter().chain(&after).map(|part| part[at]).sum());
        *corner += sides[index.min(sides.len() - 1)].step * (at as f32 - reach as f32);
    }
}

/// The place with the highest score, where a place loses a little for being far from `expected`.
fn best(places: RangeInclusive<usize>, expected: usize, score: impl Fn(usize) -> f32) -> usize {
    let score = |at: usize| (score(at) + 1.0) * (1.0 - 0.03 * at.abs_diff(expected) as f32);
    places.max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(expected)
}

/// The picture around the side of a cell.
struct Side {
    /// One step across the side.
    step: Vec2,
    /// For each part, the strength of a line at each offset from `-reach` to `reach` steps.
    parts: [Vec<f32>; 3],
}

impl Side {
    fn look(view: &View, from: Vec2, to: Vec2, reach: usize) -> Self {
        let step = (to - from).perp() / STEPS;
        let span = (reach + FLANK) as i32;
        let parts = PARTS.map(|part| {
            let points = part.map(|share| from.lerp(to, share));
            let level = |offset: i32| points.map(|point| view.level(point + step * offset as f32));
            let levels: Vec<f32> =
                (-span..=span).map(|offset| level(offset).iter().sum::<f32>() / 3.0).collect();
            levels.windows(2 * FLANK + 1).map(dip).collect()
        });
        Self { step, parts }
    }

    fn strength(&self, at: usize) -> f32 {
        self.parts.iter().map(|part| part[at]).fold(f32::MAX, f32::min)
    }
}

/// How far the middle level lies below the paper on both of its sides.
fn dip(levels: &[f32]) -> f32 {
    // Both flanks go at once, which also spares WebAssembly a call for each `f32::max`.
    let flanks = (0..FLANK).map(|at| Vec2::new(levels[at], levels[FLANK + 1 + at]));
    let middle = levels[FLANK];
    flanks.fold(Vec2::splat(middle), Vec2::max).min_element() - middle
}
