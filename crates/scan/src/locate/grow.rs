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
    for _ in 0..2 {
        mesh.0.iter_mut().for_each(|row| line::snap(view, row, reach));
        mesh = mesh.turned();
    }
    mesh.turned().turned()
}

/// The share of the mesh's sides that the picture has a line for.
pub fn support(view: &View, mesh: &Mesh) -> f32 {
    share_ruled(view, mesh.sides(), enough(view, mesh))
}

/// Adds rows and columns, the clearest first, up to `limit` of each. Each needs this `support`.
pub fn grow(view: &View, mut mesh: Mesh, limit: usize, support: f32) -> Mesh {
    loop {
        let enough = enough(view, &mesh);
        let turns = std::iter::successors(Some(mesh.clone()), |mesh| Some(mesh.turned())).take(4);
        let clearest = turns
            .filter(|mesh| mesh.rows() < limit)
            .filter_map(|mesh| with_next_row(view, mesh, enough))
            .max_by(|(_, a), (_, b)| a.total_cmp(b));
        match clearest {
            Some((larger, clarity)) if clarity >= support => mesh = fit(view, larger, NEAR),
            _ => return mesh,
        }
    }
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
