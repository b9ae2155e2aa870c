//! Reading a grid on a screen, where each digit and each note is a clean mark of its own.

mod font;
mod kinds;
mod looks;
mod marks;
mod middles;
mod notes;
mod signs;
mod strokes;

use image::RgbImage;
use itertools::Itertools;
use ninefold::{CellSet, Puzzle};

use crate::network::{Network, Reading};
use crate::{Scan, ink, settle};
use font::{Font, has_handwriting};
pub use kinds::is_symmetric;
use looks::{Looks, Shown};
use marks::Cell;
use middles::{Middle, are_small_ones_notes, classify, middles, weigh};

/// If more of the doubtful marks are not the solution's digits, the font is beyond the reader, and
/// others were lost with no doubt at all.
const MOST_MISSES: usize = 5;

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
    let is_digit = |(middle, seen): &(&Middle, &Reading)| {
        seen.has_digit() && !matches!(middle, Middle::Small(_))
    };
    let digits = middles.iter().zip(&seen).filter(is_digit);
    let patches = digits.filter_map(|(it, _)| Some(it.mark()?.patch)).collect_vec();
    let marks = patches.iter().zip(network.classify(&patches));
    if has_handwriting(marks.filter(|(_, seen)| seen.has_digit() && seen.written_odds() > 0.0)) {
        return None;
    }
    let (first, unsure) = weigh(&middles, &seen);
    let mark = |at: usize| middles[at].mark().filter(|_| first[at].has_digit());
    // Notes are any digits, so this goes by all of them, and not only the highest.
    let aspect = ink::median((0..81).filter_map(mark).map(|mark| mark.size.x / mark.size.y))?;
    let font = Font::learn((0..81).filter_map(|at| Some((&mark(at)?.patch, first[at]))), aspect);
    let reread = |at| mark(at).map_or(first[at], |mark| font.reread(&mark.patch, first[at]));
    let readings: [Reading; 81] = std::array::from_fn(reread);

    let looks = Looks(std::array::from_fn(|at| Shown {
        digit: readings[at].digit(),
        paper: cells[at].paper,
        look: mark(at).map(|mark| mark.look),
    }));
    let kinds = kinds::tell(&looks);
    let mut settled = settle::on_screen(&readings, kinds.givens, kinds.undecided);
    settled.unsure |= unsure;
    let is_exact = strokes::are_exact(&looks);
    let puzzle = Puzzle::new(&settled.grid.givens());
    if !is_exact || puzzle.is_err() || !are_small_ones_notes(&cells, &middles, &seen) {
        // A small mark alone at the middle may be handwriting, a given that is missing, or an entry.
        let is_marked = |cell: &Cell| cell.blobs.len() < 3 && cell.central().is_some();
        let empty = settled.grid.empty_cells().iter();
        settled.unsure |= empty.filter(|at| is_marked(&cells[at.index()])).collect::<CellSet>();
    }
    let is_missed = |it: &Puzzle, at| settled.grid.value(at) != it.solution().value(at);
    let doubts = unsure | settled.unsure & !settled.grid.empty_cells();
    if puzzle.is_ok_and(|it| doubts.iter().filter(|&at| is_missed(&it, at)).count() > MOST_MISSES) {
        settled.unsure = CellSet::ALL;
    }
    let notes = notes::read(network, &font, &cells, &settled.grid);
    Some(Screen { scan: Scan::new(settled, notes, shown), is_exact })
}
