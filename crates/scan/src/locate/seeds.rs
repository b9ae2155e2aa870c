//! Patches of paper that lines close in on four sides. Any of them may be a cell.

use glam::Vec2;
use image::Luma;
use imageproc::filter::box_filter;
use imageproc::map::map_pixels2;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::view::{CELL_WIDTHS, View};
use crate::mesh::Mesh;

/// Meshes of one cell, the largest first.
pub fn seeds(view: &View) -> Vec<Mesh> {
    let paper = map_pixels2(&view.gray, &box_filter(&view.gray, 5, 5), |Luma([level]), mean| {
        Luma([u8::from(level.saturating_add(1) >= mean.0[0])])
    });
    let labels = connected_components(&paper, Connectivity::Four, Luma([0]));

    let largest = CELL_WIDTHS.end.powi(2) as usize;
    let count = labels.iter().max().map_or(0, |&label| label as usize);
    let mut patches = vec![Vec::new(); count];
    for (x, y, &Luma([label])) in labels.enumerate_pixels().filter(|(.., label)| label.0[0] > 0) {
        let patch = &mut patches[label as usize - 1];
        if patch.len() < largest {
            patch.push(Vec2::new(x as f32, y as f32) + 0.5);
        }
    }
    patches.retain(|patch| (70..largest).contains(&patch.len()));
    patches.sort_by_key(|patch| std::cmp::Reverse(patch.len()));
    patches.iter().filter_map(|patch| as_cell(patch)).collect()
}

fn as_cell(patch: &[Vec2]) -> Option<Mesh> {
    let furthest = |measure: &dyn Fn(Vec2) -> f32| {
        patch.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = patch.iter().sum::<Vec2>() / patch.len() as f32;
    let a = furthest(&|point| point.distance_squared(middle))?;
    let c = furthest(&|point| point.distance_squared(a))?;
    let b = furthest(&|point| point.perp_dot(c - a))?;
    let d = furthest(&|point| point.perp_dot(a - c))?;

    // The corners of the cell lie in the middle of the lines, a little outside the patch.
    let [a, b, c, d] = [a, b, c, d].map(|at| at + (at - middle).normalize_or_zero() * 3.5);
    let lengths = [b - a, c - b, d - c, a - d].map(Vec2::length);
    let is_even = (0..4).all(|i| {
        lengths[i] < 1.25 * lengths[(i + 2) % 4] && lengths[i] < 1.8 * lengths[(i + 1) % 4]
    });
    let cell = Mesh(vec![vec![a, b], vec![d, c]]);
    let is_filled = (0.4..1.0).contains(&(patch.len() as f32 / cell.area()));
    (is_even && is_filled && CELL_WIDTHS.contains(&cell.cell_width())).then_some(cell)
}
