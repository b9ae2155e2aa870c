//! Reading a grid on a screen, where each digit and each note is a clean mark of its own.

mod digits;
mod figures;
mod font;
mod kinds;
mod looks;
mod marks;
mod middles;
mod notes;
mod outlines;
mod shades;
mod sighting;
mod signs;
mod strokes;

use std::array::from_fn;
use std::cell::LazyCell;

use image::RgbImage;
use itertools::Itertools;
use ninefold::{CellSet, Coord};

use crate::network::{Network, Reading};
use crate::settle::{self, Settled};
use crate::{Scan, ink};
use font::{Font, has_handwriting};
pub use kinds::is_symmetric;
use looks::{Looks, Shown};
use middles::{Middle, classify, inked, middles};
use sighting::Sighting;

/// If more of the doubtful marks are not the solution's digits, others were lost with no doubt at all.
const MOST_MISSES: usize = 4;
/// Where more digits or more kinds are in doubt, there is often a fault that raised no doubt.
const MOST_DOUBTS: usize = 6;

/// A grid, read as if it were on a screen.
pub struct Screen {
    pub scan: Scan,
    /// Whether it surely is. If not, it may be print, with handwriting that was taken for notes.
    pub is_exact: bool,
}

/// Reads a straightened grid, unless it has handwriting or too few digits. A person is `shown`
/// the same grid with all its lines and gaps.
pub fn read(network: &Network, square: &RgbImage, shown: RgbImage) -> Option<Screen> {
    let cells = marks::cells(square);
    let middles = middles(network, &cells)?;
    let inks = LazyCell::new(|| ink::separate(square));
    let whole = |at: usize| network.classify(&[inks[at].patch])[0];
    let seen = classify(network, &middles, whole);
    if is_handwritten(network, &middles, &seen) {
        return None;
    }
    let sighting = Sighting { cells: &cells, middles: &middles, seen: &seen };
    let (weighed, unclear) = sighting.weigh();
    let marks = from_fn(|at| middles[at].mark().filter(|_| weighed[at].has_digit()));
    let first = font::told_apart(&marks, &weighed);
    let font = Font::learn(&marks, &first)?;
    let readings: [Reading; 81] =
        from_fn(|at| marks[at].map_or(first[at], |mark| font.reread(&mark.patch, first[at])));

    let looks = Looks(from_fn(|at| Shown {
        digit: readings[at].digit(),
        paper: cells[at].paper,
        look: marks[at].map(|mark| mark.look),
    }));
    let kinds = kinds::tell(&looks);
    let mut settled = settle::on_screen(&readings, kinds.givens, kinds.undecided);
    let is_exact = strokes::are_exact(&looks);
    let notes = notes::read(network, &font, &cells, &settled);

    let has_entries = (looks.digits() - kinds.givens - kinds.undecided - unclear).len() > 2;
    let may_have_notes = settled.puzzle.is_some() && (is_exact || has_entries);
    let noted = Coord::all().filter(|at| may_have_notes && !notes[at.index()].is_empty()).collect();
    let left_out = sighting.left_out(noted, has_entries) & settled.grid.empty_cells();
    let blank = settled.grid.empty_cells().iter().filter(|at| notes[at.index()].is_empty());
    // A digit that is drawn in dots or fine lines falls apart when it is cut out.
    let may_hide_digit = |at: &Coord| settled.puzzle.is_none() || whole(at.index()).has_digit();
    let overlooked: CellSet =
        (inked(&cells) & blank.collect()).iter().filter(may_hide_digit).collect();
    // Notes may line up like the pieces of a digit, which is then seldom the right one.
    let wrong = if sighting.has_notes() { settled.mistakes() } else { CellSet::EMPTY };
    settled.unclear |= unclear
        | overlooked
        | (wrong & sighting.broken())
        | font::disputed(&weighed, settled.grid.values())
        | font::may_be_absent(&weighed, &settled.grid)
        | font::unfamiliar(&marks, &settled.grid, settled.mistakes());
    // The rules chose among the digits of a clash, but a given may have been missing.
    if !((unclear & settled.grid.empty_cells()) | left_out).is_empty() {
        settled.undecided |= looks.clashing() & kinds.open;
    }
    // The selected digit may be painted wherever it stands, which says nothing against the rest.
    let is_vague = settled.undecided.len() > MOST_DOUBTS && !looks.is_one_digit(settled.undecided);
    if is_vague || may_be_swapped(&looks, kinds.givens, &settled) {
        settled.undecided = looks.digits();
    }
    settled.unclear |= if is_lost(&settled, left_out) { CellSet::ALL } else { left_out };
    Some(Screen { scan: Scan::new(settled, notes, shown), is_exact })
}

/// Whether the entries may be the givens, which made no puzzle only because some were misread.
fn may_be_swapped(looks: &Looks, givens: CellSet, settled: &Settled) -> bool {
    let (misread, mut mended) = (settled.mistakes() & settled.unclear, Looks(looks.0));
    if misread.is_empty() {
        return false;
    }
    misread.iter().for_each(|cell| mended.0[cell.index()].digit = settled.answer(cell));
    let kinds = kinds::tell(&mended);
    2 * ((givens & kinds.givens) - kinds.undecided).len() < givens.len()
}

/// Whether the font is beyond the reader, so that no cell can be trusted.
fn is_lost(settled: &Settled, left_out: CellSet) -> bool {
    let misses = settled.unclear & (settled.mistakes() | settled.grid.empty_cells());
    (settled.unclear | left_out).len() > MOST_DOUBTS
        || settled.puzzle.is_some() && misses.len() > MOST_MISSES
}

fn is_handwritten(network: &Network, middles: &[Middle], seen: &[Reading; 81]) -> bool {
    let digits = middles.iter().zip(seen);
    let digits = digits.filter(|(it, seen)| seen.has_digit() && !matches!(it, Middle::Small(_)));
    let patches = digits.filter_map(|(it, _)| Some(it.mark()?.patch)).collect_vec();
    let marks = patches.iter().zip(network.classify(&patches));
    has_handwriting(marks.filter(|(_, seen)| seen.has_digit() && seen.written_odds() > 0.0))
}
