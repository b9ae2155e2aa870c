//! Reading a grid on a screen, where each digit and each note is a clean mark of its own.

mod digits;
mod font;
mod kinds;
mod looks;
mod marks;
mod middles;
mod notes;
mod outlines;
mod signs;
mod strokes;

use std::array::from_fn;

use image::RgbImage;
use itertools::Itertools;
use ninefold::{CellSet, Puzzle};

use crate::network::{Network, Reading};
use crate::{Scan, settle};
use digits::{MOST_LONE_NOTES, Sighting};
use font::{Font, has_handwriting};
pub use kinds::is_symmetric;
use looks::{Looks, Shown};
use marks::Cell;
use middles::{Middle, classify, middles};

/// If more of the doubtful marks are not the solution's digits, the font is beyond the reader, and
/// others were lost with no doubt at all.
const MOST_MISSES: usize = 4;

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
    let middles = middles(&cells)?;
    let seen = classify(network, square, &middles);
    if is_handwritten(network, &middles, &seen) {
        return None;
    }
    let sighting = Sighting { cells: &cells, middles: &middles, seen: &seen };
    let (weighed, unsure) = sighting.weigh();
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
    settled.unsure |= unsure | font::disputed(&weighed, &first);
    let is_exact = strokes::are_exact(&looks);
    let notes = notes::read(network, &font, &cells, &settled.grid);
    let (puzzle, empty) = (Puzzle::new(&settled.grid.givens()).ok(), settled.grid.empty_cells());
    let has_entries = (looks.digits() - kinds.givens - kinds.undecided - unsure).len() > 2;
    let are_notes = (is_exact || has_entries) && sighting.are_small_ones_notes(has_entries);
    // A small mark alone at the middle may be handwriting, a given that is missing, or an entry.
    let is_marked = |cell: &Cell| cell.blobs().len() < 3 && cell.central().is_some();
    let suspects: CellSet = match are_notes && puzzle.is_some() {
        // If it reads as no note, it may still be a piece of a digit.
        true => sighting.small().iter().filter(|at| notes[at.index()].is_empty()).collect(),
        false => empty.iter().filter(|at| is_marked(&cells[at.index()])).collect(),
    };
    if let Some(puzzle) = &puzzle {
        settled.unsure |= font::unfamiliar(&marks, &settled.grid, puzzle.solution());
    }
    let is_missed = |it: &Puzzle, at| settled.grid.value(at) != it.solution().value(at);
    let misses = |it: Puzzle| settled.unsure.iter().filter(|&at| is_missed(&it, at)).count();
    // The givens themselves may be among so many marks that were left out.
    let is_lost =
        puzzle.map(misses) > Some(MOST_MISSES) || (suspects & empty).len() > MOST_LONE_NOTES;
    settled.unsure |= if is_lost { CellSet::ALL } else { suspects & empty };
    Some(Screen { scan: Scan::new(settled, notes, shown), is_exact })
}

fn is_handwritten(network: &Network, middles: &[Middle], seen: &[Reading; 81]) -> bool {
    let digits = middles.iter().zip(seen);
    let digits = digits.filter(|(it, seen)| seen.has_digit() && !matches!(it, Middle::Small(_)));
    let patches = digits.filter_map(|(it, _)| Some(it.mark()?.patch)).collect_vec();
    let marks = patches.iter().zip(network.classify(&patches));
    has_handwriting(marks.filter(|(_, seen)| seen.has_digit() && seen.written_odds() > 0.0))
}
