//! The grid, cut out of the picture and made square.

use glam::Vec2;
use image::{RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use crate::mesh::Mesh;

/// The side of a cell in the straightened picture, in pixels.
pub const CELL: u32 = 64;

pub fn straighten(picture: &RgbImage, mesh: &Mesh) -> RgbImage {
    // Large cells are sampled more finely and then shrunk, or thin strokes would fall between.
    let (cell, interpolation) = if mesh.cell_width() > 1.7 * CELL as f32 {
        (2 * CELL, Interpolation::Nearest)
    } else {
        (CELL, Interpolation::Bilinear)
    };
    let source = |x: f32, y: f32| (mesh.point((Vec2::new(x, y) + 0.5) / cell as f32) - 0.5).into();
    let mut square = RgbImage::new(9 * cell, 9 * cell);
    warp_into_with(picture, source, interpolation, Border::Replicate, &mut square);
    if cell == CELL { square } else { imageops::thumbnail(&square, 9 * CELL, 9 * CELL) }
}
