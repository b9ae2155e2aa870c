//! Digits that are nearly as low as notes: an old-style 1 or 2, or any in a hand-drawn font.

use ninefold::{CellSet, Coord};

use super::looks::HUE;
use super::marks::Mark;
use super::middles::LEAST_FIGURE;
use super::notes;
use super::sighting::Sighting;
use crate::ink::median;

/// The digits that hang from the line of the tops of 1 and 2.
const HANGING: [u8; 5] = [3, 4, 5, 7, 9];

impl Sighting<'_> {
    /// The cells with a 1 or a 2.
    pub fn figures(&self) -> CellSet {
        self.those(|_, reading| reading.digit().is_some_and(|digit| digit.get() <= 2))
    }

    /// Those of them that are low, but seem to be no notes. The second set may be notes after all: they
    /// are in a second font, and no higher than the lone notes of other digits.
    pub fn low_figures(&self) -> (CellSet, CellSet) {
        let (throughout, level) = (self.low_throughout(), self.level_with_hanging());
        let note = self.usual_size((self.small() & self.read()) - self.figures());
        let above_notes = self.higher_than(note.map_or(0.0, |size| 1.1 * size.y));
        (throughout | level, level - throughout - above_notes)
    }

    /// Whether the 1s and 2s in the ink that is nearest to a small one's are clearly higher. The entries
    /// may have old-style figures, though the givens have not.
    pub fn is_below_its_font(&self, small: &Mark) -> bool {
        let distance = |mark: &Mark| mark.look.ink.distance(small.look.ink);
        let nearest = self.marks(self.read() - self.small()).map(distance).fold(f32::MAX, f32::min);
        let figures = self.marks(self.figures() - self.small());
        let alike = figures.filter(|mark| distance(mark) < nearest + 3.0 * HUE);
        alike.map(|mark| mark.size.y).reduce(f32::min).is_some_and(|it| small.size.y < 0.8 * it)
    }

    /// The digits of a hand-drawn font that are lower than the rest wherever they stand. If they were
    /// lone notes, the grid would lack that digit altogether.
    pub fn uneven(&self) -> CellSet {
        let Some(full) = self.usual_size(self.full()) else { return CellSet::EMPTY };
        let high =
            self.read() & self.higher_than(f32::max(0.62 * full.y, 1.15 * self.note_height()));
        let is_level = |&cell: &Coord| {
            let alike = self.like_digit(cell) & high;
            let highest = self.sizes(alike).map(|size| size.y).fold(0.0, f32::max);
            alike.len() > 2 && alike.is_subset(self.higher_than(0.85 * highest))
        };
        let alone = self.full() | self.short() | self.small();
        ((high & alone) - self.higher_than(0.9 * full.y)).iter().filter(is_level).collect()
    }

    /// Lone notes would stand among other notes, and among higher digits of their value.
    fn low_throughout(&self) -> CellSet {
        let figures = self.figures();
        let Some(full) = self.usual_size(self.full() - figures) else { return CellSet::EMPTY };
        let low = (self.short() | self.small()) & self.higher_than(LEAST_FIGURE * full.y);
        let has_notes = self.has_notes() || !low.is_subset(figures);
        let may_be_note = |&cell: &Coord| {
            let higher =
                self.middles[cell.index()].mark().map(|it| self.higher_than(1.15 * it.size.y));
            has_notes
                && higher.is_some_and(|it| !(it & self.like_digit(cell) & self.full()).is_empty())
        };
        let low: CellSet = (low & figures).iter().filter(|cell| !may_be_note(cell)).collect();
        let usual = self.usual_size(low).filter(|_| low.len() > 2);
        // Those that are lower still are notes after all.
        usual.map_or(CellSet::EMPTY, |usual| low & self.higher_than(0.8 * usual.y))
    }

    /// This tells even if the givens and the entries have two fonts, and only one is old-style.
    fn level_with_hanging(&self) -> CellSet {
        let hanging = self.those(|_, reading| {
            reading.best() > 0.99 && reading.digit().is_some_and(|it| HANGING.contains(&it.get()))
        });
        let hanging = self.marks(hanging - self.small());
        let is_level = |mark| hanging.clone().any(|it| hangs_from(it, mark));
        // A lone note may stand at that level by chance.
        let above_notes = self.higher_than(1.1 * self.note_height());
        let low = (self.short() | self.small()) & self.figures() & above_notes;
        let level = low.iter().filter(|&it| self.marks(CellSet::only(it)).any(is_level)).collect();
        // A clash may have painted some in another ink.
        let is_as_high = |&cell: &Coord| {
            let usual = self.usual_size(self.like_digit(cell) & level);
            usual.is_some_and(|usual| self.higher_than(0.85 * usual.y).contains(cell))
        };
        low.iter().filter(is_as_high).collect()
    }

    /// It is 0 in a grid without notes.
    pub fn note_height(&self) -> f32 {
        median(notes::heights(self.noted())).filter(|_| self.has_notes()).unwrap_or(0.0)
    }
}

/// Whether a higher digit has the top, the strokes and the ink of a low one.
fn hangs_from(high: &Mark, low: &Mark) -> bool {
    let top = |mark: &Mark| mark.offset.y - mark.size.y / 2.0;
    (0.55..0.85).contains(&(low.size.y / high.size.y))
        && (top(low) - top(high)).abs() < 0.1 * high.size.y
        && low.look.weight > 0.9 * high.look.weight
        && low.look.ink.distance(high.look.ink) < 2.0 * HUE
}
