//! Telling digits from notes, by each mark's size and shape beside those of the others.

use glam::Vec2;
use ninefold::{CellSet, Coord};

use super::font::are_alike;
use super::kinds::MOST_GIVENS;
use super::looks::HUE;
use super::marks::{Cell, Mark};
use super::middles::Middle;
use super::outlines::WIDTH;
use super::sighting::Sighting;
use crate::ink::typical;
use crate::network::Reading;

/// Hardly a game has more cells with just one note, so more short marks are digits in a smaller font.
const MOST_LONE_NOTES: usize = 16;
/// Few programs draw a note higher than this share of a digit.
const USUAL_NOTE: f32 = 0.55;
/// Two inks are one if they lie within this angle, as seen from their papers. Small strokes are
/// fainter, but keep their direction.
const TINT: f32 = 0.2;

impl Sighting<'_> {
    /// The reading of each cell, and the cells where there may be a digit or none.
    pub fn weigh(&self) -> ([Reading; 81], CellSet) {
        let ((low, doubtful), uneven) = (self.low_figures(), self.uneven());
        let second_font = self.second_font(low | uneven);
        let (read, figures) = (self.read(), self.figures());
        let full = self.full() & read & !figures;
        let heights = self.sizes(full).chain(second_font.and_then(|it| self.usual_size(it)));
        let lowest = heights.map(|size| size.y).fold(f32::MAX, f32::min);
        let usual = self.usual_size(full).unwrap_or(Vec2::splat(WIDTH));
        // Low marks that are all one digit may be the note whose place is the middle.
        let lower = full - self.higher_than(0.8 * usual.y);
        let may_be_note =
            |cell| lower.contains(cell) && self.values(lower) == 1 && self.has_notes();

        let (wide, runs, broken) = (self.wide(), self.runs(), self.broken());
        let is_surely_note = |cell: Coord, small: &Mark| {
            // What is left of a broken digit is low, but hardly narrower.
            let is_piece = read.contains(cell) && small.size.x > 0.9 * usual.x;
            let may_be_figure = figures.contains(cell) && low.is_empty();
            !is_piece
                && self.is_like_notes(cell, small)
                && (!may_be_figure || self.is_below_its_font(small))
        };
        let (mut readings, mut unclear) = (*self.seen, self.dwarfed());
        for (cell, &reading) in Coord::all().zip(self.seen) {
            let (reading, is_sure) = match &self.middles[cell.index()] {
                _ if low.contains(cell) => (reading, !doubtful.contains(cell)),
                _ if uneven.contains(cell) => (reading, true),
                _ if runs.contains(cell) => (Reading::EMPTY, true),
                Middle::Digit(_) if reading.empty > 0.9 => (Reading::EMPTY, false),
                Middle::Digit(_) => {
                    (reading.weighted(|_| 1.0), reading.has_digit() && !may_be_note(cell))
                }
                Middle::Pieces(mark) if reading.empty < 0.005 => {
                    (reading, !wide.contains(cell) && self.has_twin(cell, mark))
                }
                Middle::Pieces(_) if broken.contains(cell) => (reading, false),
                Middle::Pieces(_) => (Reading::EMPTY, reading.empty > 0.5),
                Middle::Crossed => (reading, reading.empty > 0.99),
                Middle::Short(mark) => (
                    reading,
                    second_font.is_some() || mark.size.y > 0.85 * lowest && !self.has_notes(),
                ),
                Middle::Small(mark) if mark.size.y > 0.8 * lowest => {
                    (reading, second_font.is_some() && mark.size.y > USUAL_NOTE * usual.y)
                }
                Middle::Small(mark) => (Reading::EMPTY, is_surely_note(cell, mark)),
                Middle::NoDigit => (reading, true),
            };
            readings[cell.index()] = reading;
            if !is_sure {
                unclear.insert(cell);
            }
        }
        (readings, unclear)
    }

    /// The marks that are far lower than their own digit elsewhere, unless they are enough for a second
    /// font. In an uneven font, the note of a high digit is as high as other digits.
    fn dwarfed(&self) -> CellSet {
        let is_dwarfed = |&cell: &Coord| {
            let higher = |size: Vec2| self.higher_than(1.3 * size.y) & self.like_digit(cell);
            self.sizes(CellSet::only(cell)).any(|size| !higher(size).is_empty())
        };
        let cells =
            ((self.full() & self.read()) | self.broken()).iter().filter(is_dwarfed).collect();
        if self.values(cells) <= 2 { cells } else { CellSet::EMPTY }
    }

    /// The short marks, apart from the `low` figures, if they are too many for notes. Early in a game
    /// few cells are down to one note, so a few in an ink of their own are enough, if no cell has several.
    fn second_font(&self, low: CellSet) -> Option<CellSet> {
        let (has_notes, short) = (self.has_notes(), self.short() - low);
        let ink = |cells| typical(self.marks(cells).map(|mark| mark.look.ink));
        let are_entries = !has_notes
            && self.full().len() <= MOST_GIVENS
            && self.values(short) > 2
            && ink(short).zip(ink(self.full())).is_some_and(|(a, b)| a.distance(b) > 3.0 * HUE);
        let short = if has_notes { short } else { short | (self.small() - low) };
        (are_entries || short.len() > MOST_LONE_NOTES).then_some(short)
    }

    /// The lone marks at the middle, which may be handwriting, a given that is missing, or an entry.
    /// Even among notes, one that is not `noted` may be a piece of a digit.
    pub fn left_out(&self, noted: CellSet, has_entries: bool) -> CellSet {
        let lone = (self.marked() - self.small()) | (self.small() - self.runs());
        if self.are_small_ones_notes(has_entries) { lone - noted } else { lone }
    }

    /// Whether other notes, or full-sized entries, show that a lone small mark at the middle is a note,
    /// and no entry in a small font. Where each note has its own place, only one digit's is the middle.
    fn are_small_ones_notes(&self, has_entries: bool) -> bool {
        // Notes that touch are one mark, but it is at the middle.
        let (lone, several): (Vec<_>, Vec<_>) =
            self.noted().partition(|cell| cell.blobs().len() == 1 && !cell.has_central());
        // A digit that has lost a hairline is still over half as high, and few digits of a font do.
        let height = self.usual_size(self.full()).map_or(WIDTH, |size| size.y);
        let are_low = (self.small() & self.higher_than(USUAL_NOTE * height)).is_empty();
        let values = self.values(self.small() & self.read());
        // One may be the sign of the selected cell.
        match lone.len() {
            0 | 1 => {
                has_entries && (are_low || values > 2) || 4 * several.len() > self.small().len()
            }
            _ => values <= 1,
        }
    }

    /// Entries in a small font are nearly as low as notes, but a little higher or in another color.
    fn is_like_notes(&self, cell: Coord, small: &Mark) -> bool {
        let tint = |cell: &Cell, mark: &Mark| (mark.look.ink - cell.paper).normalize_or_zero();
        let mut notes =
            self.noted().filter_map(|it| Some(tint(it, &it.mark(*it.blobs().first()?))));
        let own = tint(&self.cells[cell.index()], small);
        let is_as_low = small.size.y < 1.1 * self.note_height() + 1.0;
        !self.has_notes() || is_as_low && notes.any(|note| note.distance(own) < TINT)
    }

    /// A digit breaks alike wherever it stands, but notes resemble one only by chance.
    fn has_twin(&self, cell: Coord, mark: &Mark) -> bool {
        let others = self.like_digit(cell) - self.small() - CellSet::only(cell);
        self.marks(others).any(|it| are_alike(&mark.patch, &it.patch))
    }
}
