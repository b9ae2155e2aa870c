//! The small digits in the empty cells.

use glam::UVec2;
use itertools::{Itertools, iproduct};
use ninefold::{Coord, Digit, DigitSet, Grid};

use super::font::Font;
use super::marks::{Cell, Mark};
use super::outlines::WIDTH;
use crate::blobs::Blob;
use crate::ink::median;
use crate::network::{Network, Reading};
use crate::settle::Settled;

/// A note less likely than this is unsure. Where the notes lack the solution's digit, more is asked.
const SURE: f32 = 0.8;
const VERY_SURE: f32 = 0.99;
/// How many times likelier a note is in its own place, where the notes have places.
const IN_PLACE: f32 = 300.0;
/// How many times likelier a note is if no peer holds its digit.
const CANDIDATE: f32 = 50.0;
/// In pixels. Three rows of notes fit in a cell.
pub const HEIGHTS: std::ops::Range<f32> = 5.0..0.38 * WIDTH;

struct Note {
    mark: Mark,
    reading: Reading,
}

/// The notes of each cell. A cell with one that is unsure gets none, as the rest would seem to rule
/// that digit out.
pub fn read(network: &Network, font: &Font, cells: &[Cell], settled: &Settled) -> [DigitSet; 81] {
    let grid = &settled.grid;
    let mut notes = [DigitSet::EMPTY; 81];
    let empty = grid.empty_cells().iter().map(|at| (at, &cells[at.index()]));
    let Some(height) = median(heights(empty.clone().map(|(_, cell)| cell))) else { return notes };
    let found =
        empty.filter_map(|(at, cell)| Some((at, find(network, font, cell, height)?))).collect_vec();

    // Most programs keep each digit in its place on a phone's keypad, or on a calculator's.
    let all = found.iter().flat_map(|(_, notes)| notes).collect_vec();
    let in_place = |rising| {
        all.iter().filter(|it| it.reading.digit() == Some(place(&it.mark, rising))).count()
    };
    let layout = [false, true].into_iter().find(|&rising| 10 * in_place(rising) > 7 * all.len());

    for (at, found) in &found {
        let odds = |note: &Note, digit: Digit| {
            let is_placed = layout.is_some_and(|rising| place(&note.mark, rising) == digit);
            let prior = if is_placed { IN_PLACE } else { 1.0 }
                * if is_open(grid, *at, digit) { CANDIDATE } else { 1.0 };
            prior * note.reading.of(digit)
        };
        let digits = choose(found, odds, SURE).unwrap_or_default();
        if settled.answer(*at).is_some_and(|right| digits.contains(right))
            || choose(found, odds, VERY_SURE).is_some()
        {
            notes[at.index()] = digits;
        }
    }
    notes
}

/// The heights of the marks in these cells, but for specks and lines.
pub fn heights<'a>(cells: impl Iterator<Item = &'a Cell>) -> impl Iterator<Item = f32> {
    let heights = cells.flat_map(Cell::blobs).map(|blob| blob.size().y);
    heights.filter(|it| HEIGHTS.contains(it))
}

/// The notes of a cell, unless it has a mark that may hide one. Notes may touch, so a high mark is
/// cut into rows, and a wide one into as many as read best.
fn find(network: &Network, font: &Font, cell: &Cell, height: f32) -> Option<Vec<Note>> {
    let rows = |blob: Blob| (blob.size().y / height + 0.2).max(1.0) as u32;
    let blobs = mended(cell.blobs(), height).into_iter().filter(|it| it.size().y > 0.4 * height);
    let blobs = blobs.flat_map(|blob| parts(blob, UVec2::new(1, rows(blob)))).collect_vec();
    if cell.outlines.is_crossed()
        || blobs.iter().any(|it| !(0.6..1.5).contains(&(it.size().y / height)))
    {
        return None;
    }
    let cut = |blob: Blob, count: u32| {
        let marks = parts(blob, UVec2::new(count, 1)).map(|part| cell.mark(part)).collect_vec();
        let readings = network.classify_marks(&marks.iter().map(|mark| mark.patch).collect_vec());
        let notes = marks.into_iter().zip(readings);
        notes
            .map(|(mark, reading)| Note { reading: font.reread(&mark.patch, reading), mark })
            .collect_vec()
    };
    let best_cut = |blob: Blob| {
        let widths = blob.size().x / (font.aspect * height + 1.0);
        let score = |notes: &Vec<Note>| {
            let clarity: f32 = notes.iter().map(|note| note.reading.best().ln()).sum();
            clarity - 8.0 * (notes.len() as f32 / widths).ln().powi(2)
        };
        let counts = [widths - 0.25, widths + 0.25].map(|it| it.round().max(1.0) as u32);
        let cuts = counts.into_iter().dedup().map(|count| cut(blob, count));
        cuts.max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or_default()
    };
    Some(blobs.into_iter().flat_map(best_cut).collect())
}

/// Joins each piece that has broken off a note to the one that it stands above or below.
fn mended(blobs: &[Blob], height: f32) -> Vec<Blob> {
    let mut whole: Vec<Blob> = Vec::new();
    for &piece in blobs.iter().sorted_by(|a, b| b.size().y.total_cmp(&a.size().y)) {
        let fits = |it: &&mut Blob| {
            let size = it.joined(piece).size();
            size.y < 1.25 * height && size.x < it.size().x + 0.7 * piece.size().x
        };
        match whole.iter_mut().filter(|_| piece.size().y < 0.75 * height).find(fits) {
            Some(note) => *note = note.joined(piece),
            None => whole.push(piece),
        }
    }
    whole
}

/// Cuts a mark evenly into so many columns and rows.
fn parts(blob: Blob, counts: UVec2) -> impl Iterator<Item = Blob> {
    let corner = move |part: UVec2| blob.first + (blob.last + 1 - blob.first) * part / counts;
    let parts = iproduct!(0..counts.x, 0..counts.y).map(UVec2::from);
    parts.map(move |part| Blob { first: corner(part), last: corner(part + 1) - 1 })
}

/// A digit for every note, if each is likely enough. No two are alike, so the clearest choose first.
fn choose(notes: &[Note], odds: impl Fn(&Note, Digit) -> f32, least: f32) -> Option<DigitSet> {
    let mut notes = notes.iter().sorted_by(|a, b| b.reading.best().total_cmp(&a.reading.best()));
    notes.try_fold(DigitSet::EMPTY, |taken, note| {
        let total: f32 = (!taken).iter().map(|digit| odds(note, digit)).sum();
        let digit = (!taken).iter().find(|&digit| odds(note, digit) > least * total)?;
        (note.reading.of(digit) > 1e-4).then_some(taken | DigitSet::only(digit))
    })
}

fn is_open(grid: &Grid, cell: Coord, digit: Digit) -> bool {
    cell.peers().iter().all(|peer| grid.value(peer) != Some(digit))
}

/// The digit whose place a mark is in, if 1 is at the top left, or else `rising` from the bottom left.
fn place(mark: &Mark, rising: bool) -> Digit {
    let third = |offset: f32| u8::from(offset > -0.13 * WIDTH) + u8::from(offset > 0.13 * WIDTH);
    let row = third(if rising { -mark.offset.y } else { mark.offset.y });
    Digit::new(3 * row + third(mark.offset.x) + 1).expect("there are nine places")
}
