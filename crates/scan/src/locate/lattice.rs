//! Finding the grid on a screen by its digits alone. Whatever a program draws between them, they are
//! marks of one size that stand in nine even rows and columns.

use std::array::from_fn;
use std::ops::Range;

use glam::{Mat3, Vec2, Vec3};
use image::imageops::{FilterType, resize};
use image::{GrayImage, RgbImage};
use itertools::{Itertools, iproduct};

use crate::blobs::{Blob, blobs};
use crate::ink::median;
use crate::mesh::Mesh;
use crate::straighten::CELL;

/// Neighbors that differ by more than this many levels are the outline of something.
const EDGE: u8 = 20;
/// On a screen at least this share of the pixels are just like their neighbors.
const FLAT: f32 = 0.35;
/// More of a row of pixels than this is an outline along a line, even a dashed one, and less among notes.
const LINE: f32 = 0.35;
/// Fewer marks than this are no puzzle, even with a few digits lost.
const FEWEST: usize = 14;
/// The most that a cell is wide, as a multiple of the height of a digit, and of a tile or a ring.
const WIDEST_CELL: f32 = 5.0;
const WIDEST_TILE: f32 = 2.0;
/// What a mark counts for if it may be a crossing, of which a grid has twice as many as it has givens.
const CROSSINGS: f32 = 0.4;
/// The further space between subgrids, as a share of a cell.
const GAPS: [f32; 7] = [0.0, 0.03, 0.07, 0.11, 0.16, 0.22, 0.3];
/// These bound the work: the places that are tried as a row, the sets of nine that are kept for
/// each axis, and the grids that are given out.
const PEAKS: usize = 40;
const AXES: usize = 12;
const GRIDS: usize = 8;

/// The middles of nine rows or of nine columns.
#[derive(Clone, Copy)]
struct Axis {
    middles: [f32; 9],
    pitch: f32,
}

impl Axis {
    /// The one of the nine that a place is at the middle of.
    fn slot(&self, place: f32) -> Option<usize> {
        self.middles.iter().position(|middle| (place - middle).abs() < 0.17 * self.pitch)
    }

    /// Whether a place is on a line between two of the nine.
    fn is_between(&self, place: f32) -> bool {
        self.borders().iter().any(|border| (place - border).abs() < 0.1 * self.pitch)
    }

    fn borders(&self) -> [f32; 10] {
        from_fn(|line| match line {
            0 => self.middles[0] - self.pitch / 2.0,
            9 => self.middles[8] + self.pitch / 2.0,
            _ => self.middles[line - 1].midpoint(self.middles[line]),
        })
    }

    fn contains(&self, place: f32) -> bool {
        (self.middles[0] - self.pitch / 2.0..self.middles[8] + self.pitch / 2.0).contains(&place)
    }

    /// The start, the pitch and the gap that fit best, by least squares. The present middles count
    /// too, since a row or a column may have no marks.
    fn fitted(&self, places: impl Iterator<Item = f32>) -> Self {
        let terms = |slot: usize| Vec3::new(1.0, slot as f32, (slot / 3) as f32);
        let (mut squares, mut sums) = (Mat3::ZERO, Vec3::ZERO);
        for place in places.chain(self.middles) {
            let Some(terms) = self.slot(place).map(terms) else { continue };
            squares += Mat3::from_cols(terms * terms.x, terms * terms.y, terms * terms.z);
            sums += terms * place;
        }
        let fit = squares.inverse() * sums;
        Self { middles: from_fn(|slot| fit.dot(terms(slot))), pitch: fit.y }
    }

    /// The pixels that the nine cover, in a picture of this length.
    fn pixels(&self, length: u32) -> Vec<u32> {
        let starts = self.middles.map(|middle| (middle - self.pitch / 2.0).round() as i64);
        let pixels = iproduct!(starts, 0..self.pitch.round() as i64);
        pixels.map(|(start, step)| (start + step).clamp(0, i64::from(length) - 1) as u32).collect()
    }

    fn is_like(&self, other: &Self) -> bool {
        [0, 8].iter().all(|&end| (self.middles[end] - other.middles[end]).abs() < 0.3 * self.pitch)
    }
}

/// The columns and the rows of a grid on a screen.
pub struct Lattice(Axis, Axis);

impl Lattice {
    pub fn mesh(&self) -> Mesh {
        let row = |y| self.0.borders().map(|x| Vec2::new(x, y)).to_vec();
        Mesh(self.1.borders().map(row).to_vec())
    }

    /// With its rows between the lines, if it has any: digits may hang low, and some lower than others.
    fn on_lines(self, outlines: &GrayImage) -> Self {
        let Self(columns, rows) = self;
        let (xs, reach) = (columns.pixels(outlines.width()), 0.3 * rows.pitch);
        let is_line = |&y: &u32| {
            let outlined = xs.iter().filter(|&&x| outlines[(x, y)][0] > 0);
            outlined.count() as f32 > LINE * xs.len() as f32
        };
        let shift = |border: f32| {
            let near = (border - reach) as u32..outlines.height().min((border + reach) as u32);
            let (first, last) = near.filter(is_line).minmax().into_option()?;
            Some((first + last) as f32 / 2.0 - border)
        };
        let shifts = rows.borders().map(shift);
        let usual = median(shifts.into_iter().flatten()).unwrap_or(0.0);
        let shifts = shifts.map(|shift| shift.unwrap_or(usual));
        let middles = from_fn(|row| rows.middles[row] + shifts[row].midpoint(shifts[row + 1]));
        Self(columns, Axis { middles, ..rows }.fitted(std::iter::empty()))
    }

    /// The straightened grid without the gaps between its subgrids, so that all cells are alike.
    pub fn cells(&self, picture: &RgbImage) -> RgbImage {
        let (xs, ys) = (self.0.pixels(picture.width()), self.1.pixels(picture.height()));
        let pixel = |x: u32, y: u32| picture[(xs[x as usize], ys[y as usize])];
        let cells = RgbImage::from_fn(xs.len() as u32, ys.len() as u32, pixel);
        resize(&cells, 9 * CELL, 9 * CELL, FilterType::Triangle)
    }
}

/// The likeliest grids, the best first.
pub fn lattices(picture: &RgbImage) -> Vec<Lattice> {
    let outlines = steps(picture).map(|step| u8::from(step > EDGE)).collect();
    let outlines = GrayImage::from_raw(picture.width(), picture.height(), outlines);
    let outlines = outlines.expect("it fits");
    let (mut marks, _) = blobs(&outlines);
    // The dashes of a line are narrower than nearly any digit.
    marks.retain(|mark| {
        mark.size().y >= 7.0 && (0.2..2.5).contains(&(mark.size().x / mark.size().y))
    });
    let mut found = Vec::new();
    for height in std::iter::successors(Some(8.0_f32), |height| Some(height * 1.2)).take(19) {
        let alike = marks.iter().filter(|mark| (0.8..1.25).contains(&(mark.size().y / height)));
        // Square marks that are too small for tiles are likelier the crossings of broken lines than digits.
        let aspect = median(alike.clone().map(|mark| mark.size().x / mark.size().y));
        let are_square = aspect.is_some_and(|it| (0.95..1.05).contains(&it));
        let weight =
            |pitch| if are_square && pitch > WIDEST_TILE * height { CROSSINGS } else { 1.0 };
        let (places, pitches) =
            (alike.map(Blob::middle).collect_vec(), height..WIDEST_CELL * height);
        if places.len() >= FEWEST {
            let columns =
                axes(places.iter().map(|place| place.x), picture.width(), height, &pitches);
            let rows = axes(places.iter().map(|place| place.y), picture.height(), height, &pitches);
            found.extend(iproduct!(columns, rows).filter_map(|(x, y)| {
                let score = weight(x.pitch) * score(&x, &y, &places)?;
                let inside = places.iter().filter(|it| x.slot(it.x).and(y.slot(it.y)).is_some());
                let (xs, ys) = (inside.clone().map(|it| it.x), inside.map(|it| it.y));
                Some((score, x.fitted(xs), y.fitted(ys)))
            }));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = found.first().map_or(0.0, |&(score, ..)| score);
    let mut distinct: Vec<Lattice> = Vec::new();
    for (_, x, y) in found.into_iter().filter(|&(score, ..)| score > best / 2.0) {
        if distinct.len() < GRIDS && !distinct.iter().any(|it| it.0.is_like(&x) && it.1.is_like(&y))
        {
            distinct.push(Lattice(x, y));
        }
    }
    distinct.into_iter().map(|lattice| lattice.on_lines(&outlines)).collect()
}

/// Whether it has too little grain for a photo.
pub fn is_flat(picture: &RgbImage) -> bool {
    steps(picture).filter(|&step| step == 0).count() as f32 > FLAT * picture.pixels().len() as f32
}

/// How far each pixel is from the one before it or the one above.
fn steps(picture: &RgbImage) -> impl Iterator<Item = u8> {
    let (pixels, width) = (picture.as_chunks::<3>().0, picture.width() as usize);
    let step = |a: &[u8; 3], b: &[u8; 3]| (0..3).map(|at| a[at].abs_diff(b[at])).fold(0, u8::max);
    (0..pixels.len()).map(move |at| match at > width {
        true => step(&pixels[at], &pixels[at - 1]).max(step(&pixels[at], &pixels[at - width])),
        false => 0,
    })
}

/// The sets of nine that the most places lie on. The first or the last of the nine may have none.
fn axes(
    places: impl Iterator<Item = f32>,
    length: u32,
    height: f32,
    pitches: &Range<f32>,
) -> Vec<Axis> {
    let (mut crowd, reach) = (vec![0.0_f32; length as usize], 0.25 * height);
    for place in places {
        for at in (place - reach) as usize..crowd.len().min((place + reach) as usize + 1) {
            crowd[at] += (1.0 - ((at as f32 + 0.5 - place) / reach).powi(2)).max(0.0);
        }
    }
    let peaks = (1..crowd.len().saturating_sub(1))
        .filter(|&at| crowd[at - 1] < crowd[at] && crowd[at] >= crowd[at + 1]);
    let peaks = peaks.k_largest_by(PEAKS, |&a, &b| crowd[a].total_cmp(&crowd[b])).sorted();
    let ends = peaks.map(|at| at as f32 + 0.5).collect_vec();
    let mut scored = Vec::new();
    for (&from, &to) in ends.iter().tuple_combinations() {
        for (first, last, gap) in iproduct!([0, 1], [7, 8], GAPS) {
            let offset = |slot: usize| slot as f32 + (slot / 3) as f32 * gap;
            let pitch = (to - from) / (offset(last) - offset(first));
            let middles = from_fn(|slot| from + (offset(slot) - offset(first)) * pitch);
            let is_inside = middles[0] > 0.3 * pitch && middles[8] < length as f32 - 0.3 * pitch;
            if is_inside && pitches.contains(&pitch) {
                // The square root lets many rows outvote one crowded line of text.
                let votes: f32 = middles.iter().map(|&at| crowd[at as usize].sqrt()).sum();
                scored.push((votes, Axis { middles, pitch }));
            }
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut axes: Vec<Axis> = Vec::new();
    for (_, axis) in scored {
        if axes.len() < AXES && !axes.iter().any(|known| known.is_like(&axis)) {
            axes.push(axis);
        }
    }
    axes
}

/// How good a grid is, if nearly all the marks in it are at the middles of its cells. Its size counts
/// too, as notes make small grids of their own.
fn score(x: &Axis, y: &Axis, places: &[Vec2]) -> Option<f32> {
    let inside = places.iter().filter(|place| x.contains(place.x) && y.contains(place.y));
    // Broken lines leave a mark where they cross.
    let inside = inside.filter(|place| !(x.is_between(place.x) && y.is_between(place.y)));
    let cells = inside.map(|place| x.slot(place.x).zip(y.slot(place.y))).collect_vec();
    let filled = cells.iter().flatten().fold(0_u128, |set, (x, y)| set | 1 << (9 * y + x));
    let (filled, strays) =
        (filled.count_ones() as usize, cells.iter().filter(|it| it.is_none()).count());
    let is_grid = (0.7..1.4).contains(&(x.pitch / y.pitch)) && filled >= FEWEST.max(2 * strays);
    is_grid.then(|| (filled - strays) as f32 * x.pitch.min(y.pitch))
}
