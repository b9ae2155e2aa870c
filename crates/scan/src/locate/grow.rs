//! Growing a mesh from one cell, a row at a time, for as long as the picture has lines for it.

use glam::Vec2;

use super::line;
use super::view::View;
use crate::mesh::Mesh;

/// How many steps from its expected place a new line is looked for, and a known one.
const FAR: usize = 8;
pub const NEAR: usize = 3;

/// A line must be this many levels darker than the paper to count in full.
const FAINTEST: f32 = 1.5;

/// Moves every line of the mesh onto the nearest one in the picture.
pub fn fit(view: &View, mut mesh: Mesh, reach: usize) -> Mesh {
    // Starting from smooth lines each time, a corner that a note has drawn aside can come back.
    for _ in 0..2 {
        mesh.0.iter_mut().for_each(|row| smooth(row));
        mesh = mesh.turned();
    }
    for _ in 0..2 {
        mesh.0.iter_mut().for_each(|row| line::snap(view, row, reach));
        mesh = mesh.turned();
    }
    mesh
}

/// Moves corners onto the nearest polynomial, by least squares: a cubic, if there are enough.
fn smooth(corners: &mut [Vec2]) {
    let middle = (corners.len() - 1) as f32 / 2.0;
    let places = (0..corners.len()).map(|index| index as f32 - middle);
    let mut curve = vec![Vec2::ZERO; corners.len()];
    // Each term is made orthogonal to the earlier ones, so that it can be fitted on its own.
    let mut terms: Vec<Vec<f32>> = Vec::new();
    for degree in 0..=(1 + corners.len() as i32 / 4).min(3) {
        let mut term: Vec<f32> = places.clone().map(|place| place.powi(degree)).collect();
        for earlier in &terms {
            let share = dot(&term, earlier) / dot(earlier, earlier);
            term.iter_mut().zip(earlier).for_each(|(value, earlier)| *value -= share * earlier);
        }
        let sum: Vec2 = corners.iter().zip(&term).map(|(corner, value)| corner * value).sum();
        let factor = sum / dot(&term, &term);
        curve.iter_mut().zip(&term).for_each(|(point, value)| *point += factor * value);
        terms.push(term);
    }
    corners.copy_from_slice(&curve);
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The share of the mesh's sides that the picture has a line for.
pub fn support(view: &View, mesh: &Mesh) -> f32 {
    share_ruled(view, mesh.sides(), enough(view, mesh))
}

/// Adds rows and columns, the clearest first, up to `limit` of each. Each needs this `support`.
pub fn grow(view: &View, mut mesh: Mesh, limit: usize, support: f32) -> Mesh {
    loop {
        let clearest = |enough: f32| {
            let turns = std::iter::successors(Some(mesh.clone()), |mesh| Some(mesh.turned()));
            (turns.take(4).filter(|mesh| mesh.rows() < limit))
                .filter_map(|mesh| with_next_row(view, mesh, enough))
                .max_by(|(_, a), (_, b)| a.total_cmp(b))
                .filter(|&(_, clarity)| clarity >= support)
        };
        let enough = enough(view, &mesh);
        // A highlight can nearly hide a row's lines, so fainter ones will do to finish a grid.
        let is_nearly_whole = mesh.cells() >= limit * (limit - 3);
        match clearest(enough).or_else(|| is_nearly_whole.then(|| clearest(enough / 4.0))?) {
            Some((larger, _)) => mesh = fit(view, larger, NEAR),
            None => return mesh,
        }
    }
}

/// Grows each edge of a 9×9 mesh afresh, and keeps what fits better. A crease can lead a line astray
/// while it is short, but seldom once it has its whole length to go by.
pub fn mend(view: &View, mut mesh: Mesh) -> Mesh {
    for _ in 0..4 {
        let shortened = Mesh(mesh.0[..7].to_vec());
        let regrown = (0..3).try_fold(shortened, |mesh, _| {
            let (larger, _) = with_next_row(view, mesh, FAINTEST)?;
            Some(fit(view, larger, NEAR))
        });
        let is_better = |regrown: &Mesh| support(view, regrown) > support(view, &mesh) + 0.005;
        mesh = regrown.filter(is_better).unwrap_or(mesh).turned();
    }
    mesh
}

/// The mesh with one more row at the bottom, and how well the picture bears it out.
fn with_next_row(view: &View, mut mesh: Mesh, enough: f32) -> Option<(Mesh, f32)> {
    let [.., before, last] = &mesh.0[..] else { return None };
    let mut next: Vec<Vec2> = last.iter().zip(before).map(|(&a, &b)| 2.0 * a - b).collect();
    line::snap(view, &mut next, FAR);

    let down = share_ruled(view, last.iter().copied().zip(next.iter().copied()), enough);
    let across = share_ruled(view, next.windows(2).map(|ends| (ends[0], ends[1])), enough);
    // A grid may have no border, or have it cut off, so the line across counts for less.
    let clarity = 0.75 * down + 0.25 * across;
    // Among rows that are equally clear the longest wins, which keeps the mesh nearly square.
    let length = 0.001 * next.len() as f32;
    mesh.0.push(next);
    Some((mesh, clarity + length))
}

/// The strength at which a line counts in full: half that of the mesh's thin lines.
fn enough(view: &View, mesh: &Mesh) -> f32 {
    let mut strengths: Vec<_> = mesh.sides().map(|(a, b)| line::strength(view, a, b)).collect();
    strengths.sort_by(f32::total_cmp);
    (strengths[strengths.len() / 3] / 2.0).max(FAINTEST)
}

fn share_ruled(view: &View, sides: impl Iterator<Item = (Vec2, Vec2)>, enough: f32) -> f32 {
    let (sum, count) = sides.fold((0.0, 0.0), |(sum, count), (from, to)| {
        (sum + (line::strength(view, from, to) / enough).min(1.0), count + 1.0)
    });
    sum / count
}
