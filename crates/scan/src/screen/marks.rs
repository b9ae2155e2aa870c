//! The marks in a cell: their shapes for the network, and how they are drawn.

use std::ops::Range;

use glam::{FloatExt, UVec2, Vec2, Vec3};
use image::{Rgb, RgbImage};
use itertools::Itertools;
use ninefold::Coord;

use super::outlines::{Outlines, WIDTH, index, padded, pixels, within};
use crate::blobs::Blob;
use crate::ink::{LUMA, median, nth_largest, typical};
use crate::network::{Patch, SIDE};
use crate::straighten::CELL;

/// How high a mark is made for the network, as a share of its patch.
const PATCH_HEIGHT: f32 = 0.56;
/// For the network, a font is stretched until its digits' width is such a share of their height.
const ASPECTS: Range<f32> = 0.55..1.4;

/// How a digit is drawn, whatever it says.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ink: Vec3,
    /// The mean width of the strokes, in pixels.
    pub weight: f32,
    /// All its ink, in levels times pixels. This is the same however the digit falls on the pixels.
    pub mass: f32,
}

pub struct Mark {
    /// From the middle of the cell.
    pub offset: Vec2,
    pub size: Vec2,
    /// The mark alone, at the size that the network knows best.
    pub patch: Patch,
    pub look: Look,
}

pub struct Cell {
    colors: Vec<Vec3>,
    /// How far each pixel is from the paper.
    depths: Vec<f32>,
    pub paper: Vec3,
    pub outlines: Outlines,
    /// By how much its marks are widened, or under 1 narrowed.
    widening: f32,
}

/// The cells of a straightened grid.
pub fn cells(square: &RgbImage) -> Vec<Cell> {
    let mut cells = Coord::all().map(|cell| Cell::cut(square, cell)).collect_vec();
    // A puzzle has at least 17 digits, so most of the highest marks are some.
    let sizes = cells.iter().filter_map(|cell| Some(cell.highest()?.size()));
    let digits = sizes.k_largest_by(17, |a, b| a.y.total_cmp(&b.y));
    let aspect = median(digits.map(|size| size.x / size.y)).unwrap_or(1.0);
    let widening = aspect.clamp(ASPECTS.start, ASPECTS.end) / aspect;
    cells.iter_mut().for_each(|cell| cell.widening = widening);
    cells
}

impl Cell {
    fn cut(square: &RgbImage, cell: Coord) -> Self {
        let corner = UVec2::new(cell.index() as u32 % 9, cell.index() as u32 / 9) * CELL;
        let color = |at: UVec2| {
            let Rgb(levels) = square[(corner + at).into()];
            Vec3::from(levels.map(f32::from))
        };
        let colors = pixels(within(0)).map(color).collect_vec();
        // A heavy digit covers most of the middle.
        let around = ring(0.25..0.42).map(|at| colors[index(at)]).collect_vec();
        let paper = typical(around.iter().copied()).expect("it has pixels");
        let depths = colors.iter().map(|&color| depth(color - paper)).collect_vec();
        let outlines = Outlines::find(&depths);
        let mut cell = Self { colors, depths, paper, outlines, widening: 1.0 };
        cell.paper = cell.bare_paper().unwrap_or(paper);
        cell
    }

    pub fn blobs(&self) -> &[Blob] {
        &self.outlines.blobs
    }

    /// Compression smears a digit's color over the paper beside it.
    fn bare_paper(&self) -> Option<Vec3> {
        let is_bare = |at: &UVec2| {
            let is_near = |it: &Blob| (at + 3).cmpge(it.first).all() && at.cmple(it.last + 3).all();
            !self.blobs().iter().any(is_near)
        };
        let bare = ring(0.0..0.4).filter(is_bare).map(|at| self.colors[index(at)]).collect_vec();
        typical(bare.iter().copied()).filter(|_| bare.len() > 100)
    }

    /// Whether something of this height stands apart from a mark.
    pub fn has_beside(&self, mark: &Mark, height: f32) -> bool {
        let is_apart = |blob: &Blob| {
            (blob.middle() - WIDTH / 2.0 - mark.offset).abs().cmpgt(mark.size / 2.0).any()
        };
        self.blobs().iter().any(|it| is_apart(it) && (0.75..1.3).contains(&(it.size().y / height)))
    }

    /// All that is near the middle, as one mark.
    pub fn pieces(&self) -> Option<Mark> {
        let is_near =
            |blob: &&Blob| (blob.middle() - WIDTH / 2.0).abs().max_element() < WIDTH / 3.0;
        Some(self.mark(self.blobs().iter().filter(is_near).copied().reduce(Blob::joined)?))
    }

    fn highest(&self) -> Option<Blob> {
        let is_near =
            |blob: &&Blob| (blob.middle() - WIDTH / 2.0).abs().max_element() < WIDTH / 5.0;
        self.blobs().iter().filter(is_near).max_by_key(|it| it.last.y - it.first.y).copied()
    }

    pub fn has_central(&self) -> bool {
        self.highest().is_some()
    }

    /// The highest mark near the middle, with any pieces that have broken off it.
    pub fn central(&self) -> Option<Mark> {
        let highest = self.highest()?;
        let touches = |blob: &&Blob| blob.is_within(2, &highest);
        let is_piece = |blob: &&Blob| blob.size().max_element() < 0.7 * highest.size().y;
        let pieces = self.blobs().iter().filter(touches).filter(is_piece);
        Some(self.mark(pieces.copied().fold(highest, Blob::joined)))
    }

    pub fn mark(&self, blob: Blob) -> Mark {
        let area = padded(blob);
        let count = pixels(area).count();
        let peak =
            nth_largest(pixels(area).map(|at| self.depths[index(at)]), 1 + count / 25).max(1.0);
        let cover = |at: UVec2| match at.cmpge(area.first).all() && at.cmple(area.last).all() {
            true => (self.depths[index(at)] / peak).min(1.0),
            false => 0.0,
        };
        // A thin stroke takes on its paper's hue, and lends the paper its own. The sum keeps both.
        let sum: Vec3 = pixels(padded(area)).map(|at| self.colors[index(at)] - self.paper).sum();
        let mass = depth(sum).max(1.0);
        let ink = self.paper + sum * peak / mass;

        // A stroke has two edges, so its width is twice its area over the length of its outline.
        let edge = |at| {
            Vec2::new(cover(at + UVec2::X), cover(at + UVec2::Y)).distance(Vec2::splat(cover(at)))
        };
        let weight = 2.0 * pixels(area).map(cover).sum::<f32>()
            / pixels(area).map(edge).sum::<f32>().max(1.0);

        let scale = blob.size().y / (PATCH_HEIGHT * SIDE as f32) / Vec2::new(self.widening, 1.0);
        let level = |point: Vec2| {
            let point = (point - 0.5).max(Vec2::ZERO);
            let (at, rest) = (point.as_uvec2(), point.fract());
            let along = |at| cover(at).lerp(cover(at + UVec2::X), rest.x);
            along(at).lerp(along(at + UVec2::Y), rest.y)
        };
        let patch = std::array::from_fn(|at| {
            let place = Vec2::new((at % SIDE) as f32, (at / SIDE) as f32) - SIDE as f32 / 2.0;
            let quarters = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(Vec2::from);
            quarters.iter().map(|part| level(blob.middle() + (place + part) * scale)).sum::<f32>()
                / 4.0
        });
        let look = Look { ink, weight, mass };
        Mark { offset: blob.middle() - WIDTH / 2.0, size: blob.size(), patch, look }
    }
}

/// The pixels that are so far from the middle, as a share of the width, since a tile may be round.
fn ring(radii: Range<f32>) -> impl Iterator<Item = UVec2> {
    pixels(within(0)).filter(move |at| radii.contains(&(at.as_vec2() / WIDTH - 0.5).length()))
}

/// How plain a difference in color is. Compression smears color far more than lightness.
pub fn depth(step: Vec3) -> f32 {
    let lightness = step.dot(LUMA);
    Vec2::new(lightness, 0.4 * (step - lightness).length()).length()
}
