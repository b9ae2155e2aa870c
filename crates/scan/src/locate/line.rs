//! Finding a ruled line near where one is expected.

use glam::Vec2;

use super::view::View;

/// Distances across a line are counted in steps, this many to the side of a cell.
const STEPS: f32 = 36.0;
/// The paper is looked for this many steps to each side of a line.
const FLANK: usize = 5;
/// How many steps one side of a cell may stray from the rest of its line.
const BEND: usize = 2;
/// A side is looked at in three parts and counts as its faintest, so a digit's stroke is no line.
const PARTS: [[f32; 3]; 3] = [[0.14, 0.22, 0.3], [0.42, 0.5, 0.58], [0.7, 0.78, 0.86]];

/// How much darker than the paper the side of a cell is, here or very near.
pub fn strength(view: &View, from: Vec2, to: Vec2) -> f32 {
    if !view.contains(from.lerp(to, 0.4)) || !view.contains(from.lerp(to, 0.6)) {
        return 0.0;
    }
    profile(view, from, to, BEND).into_iter().fold(0.0, f32::max)
}

/// Moves a row of cell corners sideways onto the line that lies within `reach` steps of them.
pub fn snap(view: &View, points: &mut [Vec2], reach: usize) {
    let sides: Vec<_> = points.windows(2).map(|ends| (ends[0], ends[1])).collect();
    let profiles: Vec<_> = sides.iter().map(|&(from, to)| profile(view, from, to, reach)).collect();
    // The square root lets many faint sides outvote one bold one.
    let vote = |at: usize| profiles.iter().map(|profile| profile[at].sqrt()).sum();
    let shared = best(0, 2 * reach, reach, vote);

    let mut moves = vec![(Vec2::ZERO, 0.0); points.len()];
    for (index, (profile, &(from, to))) in profiles.iter().zip(&sides).enumerate() {
        let (first, last) = (shared.saturating_sub(BEND), (shared + BEND).min(2 * reach));
        let at = best(first, last, shared, |at| profile[at]);
        let weight = profile[at].sqrt() + 0.01;
        for (sum, total) in &mut moves[index..index + 2] {
            *sum += step(from, to) * (at as f32 - reach as f32) * weight;
            *total += weight;
        }
    }
    for (point, (sum, total)) in points.iter_mut().zip(moves) {
        *point += sum / total;
    }
}

/// The place with the highest score, where a place loses a little for being far from `expected`.
fn best(first: usize, last: usize, expected: usize, score: impl Fn(usize) -> f32) -> usize {
    let score = |at: usize| (score(at) + 0.1) * (1.0 - 0.03 * at.abs_diff(expected) as f32);
    (first..=last).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(expected)
}

fn step(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).perp() / STEPS
}

/// The strength of a line along this side at each offset from `-reach` to `reach` steps.
fn profile(view: &View, from: Vec2, to: Vec2, reach: usize) -> Vec<f32> {
    let step = step(from, to);
    let span = (reach + FLANK) as i32;
    let mut profile = vec![f32::MAX; 2 * reach + 1];
    for part in PARTS {
        let points = part.map(|share| from.lerp(to, share));
        let level = |offset: i32| {
            points.iter().map(|&point| view.level(point + step * offset as f32)).sum::<f32>() / 3.0
        };
        let levels: Vec<f32> = (-span..=span).map(level).collect();
        for (strength, around) in profile.iter_mut().zip(levels.windows(2 * FLANK + 1)) {
            let lightest = |flank: &[f32]| flank.iter().copied().fold(0.0, f32::max);
            let paper = lightest(&around[..FLANK]).min(lightest(&around[FLANK + 1..]));
            *strength = strength.min(paper - around[FLANK]).max(0.0);
        }
    }
    profile
}
