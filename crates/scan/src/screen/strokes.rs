//! Parting the digits of one ink into heavy and light ones.
//!
//! A screen draws a digit alike wherever it stands, so two that differ at all in their mass are of
//! two kinds. Only a digit that is all of one kind must be compared with other digits.

use itertools::Itertools;
use ninefold::{CellSet, Coord};

use super::looks::Looks;
use super::marks::depth;
use crate::ink::median;

/// The least difference, as a log, between the masses of two kinds: if several digits show it, and
/// if only one does. Some programs draw one digit 8% heavier where it falls between two pixels.
const STEP: f32 = 0.09;
const LONE_STEP: f32 = 0.14;
/// The standard deviation, as a log, of the widths of the strokes of one font's digits.
const SPREAD: f32 = 0.06;
/// On a screen, most digits have a twin whose mass is this near, as a log. In print, few do.
const EXACT: f32 = 0.015;

/// For each cell, the log of the odds that its digit is the heavy kind. It is infinite where
/// the same digit shows both kinds.
pub type Strokes = [f32; 81];

/// Whether the digits repeat as exactly as a screen draws them.
pub fn are_exact(looks: &Looks) -> bool {
    let Some(ink) = looks.ink(looks.digits()) else { return false };
    let mass = |cell: Coord| {
        let shown = looks.at(cell);
        Some((shown.look?.mass / depth(ink - shown.paper).max(1.0)).ln())
    };
    let nearest = looks.digits().iter().filter_map(|cell| {
        let others = looks.like_digit(cell) - CellSet::only(cell);
        others.iter().filter_map(|other| Some((mass(other)? - mass(cell)?).abs())).reduce(f32::min)
    });
    median(nearest).is_some_and(|step| step < EXACT)
}

/// `None` means that the digits of this ink are of one kind. They are if there is a second ink, and
/// then only a highlight has made some thin strokes differ.
pub fn strokes(looks: &Looks, cells: CellSet) -> Option<Strokes> {
    let ink = looks.ink(cells)?;
    let (mut masses, mut widths) = ([0.0; 81], [0.0; 81]);
    for cell in cells {
        let (look, paper) = (looks.at(cell).look?, looks.at(cell).paper);
        let contrast = depth(ink - paper).max(1.0);
        masses[cell.index()] = (look.mass / contrast).ln();
        // A stroke that is spread over two pixels is as much fainter as it is wider.
        widths[cell.index()] = (look.weight * depth(look.ink - paper) / contrast + 0.1).ln();
    }
    let width = |cells: CellSet| median(cells.iter().map(|cell| widths[cell.index()]));

    let by_digit = cells.iter().map(|cell| looks.like_digit(cell) & cells).unique().collect_vec();
    let steps = by_digit.iter().flat_map(|&alike| steps(alike, &masses));
    let noise = median(steps.map(|(step, _)| step))?;
    let splits = |least: f32| {
        let splits = by_digit.iter().filter_map(|&it| split(it, &masses, least.max(6.0 * noise)));
        splits.collect_vec()
    };
    let mass = |cells: CellSet| median(cells.iter().map(|cell| masses[cell.index()]));
    let splits = match splits(STEP) {
        found if found.len() < 2 => splits(LONE_STEP),
        found if found.len() == 2 => found,
        // There are surely two kinds, but a bold 7 may be hardly heavier than a plain one.
        found => {
            let steps =
                found.iter().filter_map(|&(light, heavy)| Some(mass(heavy)? - mass(light)?));
            splits(STEP.min(0.3 * median(steps)?))
        }
    };
    let light: CellSet = splits.iter().flat_map(|&(light, _)| light).collect();
    let heavy: CellSet = splits.iter().flat_map(|&(_, heavy)| heavy).collect();
    // A few digits in another ink may be mistakes that are painted.
    let others = looks.digits() - cells - looks.clashing();
    let has_second_ink = others.len() >= light.len()
        && others.iter().unique_by(|&cell| looks.at(cell).digit).count() > 2;
    let (low, high) = width(light).zip(width(heavy)).filter(|_| !has_second_ink)?;

    let mut strokes = [0.0; 81];
    for alike in by_digit {
        let by_width = (width(alike)? - low.midpoint(high)) * (high - low) / SPREAD.powi(2);
        alike.iter().for_each(|cell| strokes[cell.index()] = by_width);
    }
    light.iter().for_each(|cell| strokes[cell.index()] = f32::NEG_INFINITY);
    heavy.iter().for_each(|cell| strokes[cell.index()] = f32::INFINITY);
    Some(strokes)
}

/// From the lightest cell up, how much heavier the next one is, and its mass.
fn steps(cells: CellSet, masses: &[f32; 81]) -> impl Iterator<Item = (f32, f32)> {
    let masses = cells.iter().map(|cell| masses[cell.index()]).sorted_by(f32::total_cmp);
    masses.tuple_windows().map(|(low, high)| (high - low, high))
}

/// The light and the heavy cells, if the widest step between them is wide enough.
fn split(cells: CellSet, masses: &[f32; 81], least: f32) -> Option<(CellSet, CellSet)> {
    let (step, high) = steps(cells, masses).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let light: CellSet = cells.iter().filter(|cell: &Coord| masses[cell.index()] < high).collect();
    (step > least).then_some((light, cells - light))
}
