//! Where the marks in a cell are, apart from whatever frames it.

use glam::UVec2;
use image::{GrayImage, Luma};
use itertools::iproduct;

use crate::blobs::{Blob, blobs};
use crate::ink::nth_largest;
use crate::straighten::CELL;

pub const WIDTH: f32 = CELL as f32;
/// Ink differs from its paper by at least this many levels.
const FAINTEST: f32 = 22.0;
/// A stroke ends where its ink falls to this share of the strongest in the cell.
const OUTLINE: f32 = 0.32;
/// A hairline stands out by this share from both of its sides.
const HAIRLINE: f32 = 0.07;
/// Ink of this share holds the pieces of a digit together, over at most so many pixels. A stroke that
/// fades for a short way is too wide to stand out as a hairline.
const BRIDGE: f32 = 0.12;
const LONGEST_BRIDGE: u32 = 5;
/// Even a note in a corner comes nearer to the middle than this. The pieces of a faint, round outline
/// do not.
const RIM: f32 = 0.44 * WIDTH;

pub struct Outlines {
    pub blobs: Vec<Blob>,
    /// How near to the middle any ink comes, in pixels.
    pub nearest: f32,
    /// The same for what is too large for a digit.
    nearest_frame: f32,
}

impl Outlines {
    /// Goes by how far each pixel is from the paper. Lines may be bolder than the ink, so its strength
    /// is measured again once they are known.
    pub fn find(depths: &[f32]) -> Self {
        let mut outlines = Self { blobs: Vec::new(), nearest: WIDTH, nearest_frame: WIDTH };
        let (mut unframed, mut last_peak) = (depths.to_vec(), f32::MAX);
        for _ in 0..3 {
            let peak = nth_largest(pixels(within(3)).map(|at| unframed[index(at)]), 4);
            if peak < FAINTEST || peak > 0.9 * last_peak {
                break;
            }
            last_peak = peak;
            outlines.trace(depths, peak, &mut unframed);
        }
        // One dash could be a note of a 1.
        if outlines.blobs.iter().filter(|blob| is_dash(blob)).count() > 1 {
            outlines.blobs.retain(|blob| !is_dash(blob));
        }
        outlines
    }

    /// Whether an arrow, a line or a frame comes far enough in to have merged with a digit or a note.
    pub fn is_crossed(&self) -> bool {
        self.nearest_frame < 0.37 * WIDTH
    }

    /// Finds the marks whose ink has this strength, and wipes the frames from `unframed`.
    fn trace(&mut self, depths: &[f32], peak: f32, unframed: &mut [f32]) {
        let (found, labels) = blobs(&inked(depths, peak));
        let (_, bridged) = blobs(&deeper_than(depths, BRIDGE * peak));
        let marked = labels.enumerate_pixels().filter(|(.., label)| label[0] > 0);
        let marked = marked.map(|(x, y, label)| (UVec2::new(x, y), label[0] as usize - 1));
        let mut nearest = vec![WIDTH; found.len()];
        // A patch of hairlines alone is noise or texture, and belongs to no stroke.
        let mut strokes = vec![None; found.len()];
        for (at, blob) in marked.clone() {
            if depths[index(at)] > OUTLINE * peak {
                strokes[blob] = Some(bridged[at.into()][0]);
            }
            nearest[blob] = nearest[blob].min((at.as_vec2() + 0.5 - WIDTH / 2.0).length());
        }
        self.nearest = nearest.iter().copied().fold(WIDTH, f32::min);
        let is_frame = |blob: usize| nearest[blob] > RIM || is_frame(&found[blob]);
        for (at, blob) in marked.filter(|&(_, blob)| is_frame(blob)) {
            self.nearest_frame = self.nearest_frame.min(nearest[blob]);
            pixels(padded(Blob { first: at, last: at })).for_each(|at| unframed[index(at)] = 0.0);
        }
        let marks = (0..found.len()).filter(|&blob| !is_frame(blob));
        self.blobs = rejoined(marks.filter_map(|blob| Some((strokes[blob]?, found[blob]))));
        self.blobs.retain(|it| it.size().max_element() > 2.0);
    }
}

/// The pixels of strokes, and of hairlines that are clear of the cell's borders and of its grain.
fn inked(depths: &[f32], peak: f32) -> GrayImage {
    let (depth, inner) = (|at: UVec2| depths[index(at)], pixels(within(10)));
    let rise = |at, step| depth(at) - depth(at - step).max(depth(at + step));
    let ridge = |at| rise(at, 2 * UVec2::X).max(rise(at, 2 * UVec2::Y));
    let faint = inner.clone().map(|at| if depth(at) > OUTLINE * peak { 0.0 } else { ridge(at) });
    let least = (HAIRLINE * peak).max(2.5 * nth_largest(faint, 150)).max(FAINTEST / 3.0);
    let mut mask = deeper_than(depths, OUTLINE * peak);
    inner.filter(|&at| ridge(at) > least).for_each(|at| mask[at.into()] = Luma([1]));
    mask
}

fn deeper_than(depths: &[f32], least: f32) -> GrayImage {
    let mask = depths.iter().map(|&depth| u8::from(depth > least)).collect();
    GrayImage::from_raw(CELL, CELL, mask).expect("it fits")
}

/// Joins the pieces of each numbered stroke, unless they would be too wide for one digit.
fn rejoined(pieces: impl Iterator<Item = (u32, Blob)>) -> Vec<Blob> {
    let mut whole: Vec<(u32, Blob)> = Vec::new();
    for (stroke, mut piece) in pieces {
        let fits = |piece: Blob, &(own, other): &(u32, Blob)| {
            let size = other.joined(piece).size();
            own == stroke && other.is_within(LONGEST_BRIDGE, &piece) && size.x < 0.8 * size.y
        };
        while let Some(at) = whole.iter().position(|other| fits(piece, other)) {
            piece = piece.joined(whole.swap_remove(at).1);
        }
        whole.push((stroke, piece));
    }
    whole.into_iter().map(|(_, blob)| blob).collect()
}

/// Whether it is a line, a ring, or the corner that a round tile leaves.
fn is_frame(blob: &Blob) -> bool {
    let at_edge = blob.first.cmpeq(UVec2::ZERO) | blob.last.cmpeq(UVec2::splat(CELL - 1));
    let (size, offset) = (blob.size() / WIDTH, (blob.middle() / WIDTH - 0.5).abs());
    // A digit may be wider than any bar.
    let widest = if size.y > 0.4 { 0.9 } else { 0.8 };
    let is_line = size.max_element() > 0.4 && size.min_element() < 0.15;
    size.y > 0.86
        || size.x > widest
        || size.min_element() > 0.72
        || at_edge.all()
        || offset.max_element() > if is_line { 0.35 } else { 0.42 }
}

/// Whether it may be a piece of a broken line.
fn is_dash(blob: &Blob) -> bool {
    blob.size().min_element() < 0.06 * WIDTH
        && (blob.middle() / WIDTH - 0.5).abs().max_element() > 0.35
}

/// The whole cell, less a margin.
pub fn within(margin: u32) -> Blob {
    Blob { first: UVec2::splat(margin), last: UVec2::splat(CELL - 1 - margin) }
}

pub fn padded(blob: Blob) -> Blob {
    let last = (blob.last + 1).min(UVec2::splat(CELL - 1));
    Blob { first: blob.first.saturating_sub(UVec2::ONE), last }
}

pub fn pixels(Blob { first, last }: Blob) -> impl Iterator<Item = UVec2> + Clone {
    iproduct!(first.y..=last.y, first.x..=last.x).map(|(y, x)| UVec2::new(x, y))
}

pub fn index(at: UVec2) -> usize {
    (at.y * CELL + at.x) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sizes of the marks in a cell with a stem of 4×24 pixels, and faint ink where `is_faint`.
    fn sizes(is_faint: impl Fn(UVec2) -> bool) -> Vec<[f32; 2]> {
        let is_stem = |at: UVec2| (34..38).contains(&at.x) && (20..44).contains(&at.y);
        let depth = |at| if is_stem(at) { 200.0 } else { 20.0 * f32::from(is_faint(at)) };
        let depths: Vec<f32> = pixels(within(0)).map(depth).collect();
        Outlines::find(&depths).blobs.iter().map(|blob| blob.size().to_array()).collect()
    }

    #[test]
    fn a_hairline_belongs_to_the_stroke_that_it_touches() {
        assert_eq!(sizes(|at| at.y == 36 && (24..34).contains(&at.x)), [[14.0, 24.0]]);
    }

    #[test]
    fn a_hairline_alone_is_no_mark_and_neither_is_a_texture() {
        assert_eq!(sizes(|at| at.y == 36 && (14..24).contains(&at.x)), [[4.0, 24.0]]);
        assert_eq!(sizes(|at| (at.x + at.y) % 6 == 0), [[4.0, 24.0]]);
    }
}
