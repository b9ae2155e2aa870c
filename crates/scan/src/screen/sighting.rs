//! The marks at the middles of the cells, as sets of each size and digit.

use glam::Vec2;
use itertools::Itertools;
use ninefold::{CellSet, Coord};

use super::marks::{Cell, Mark};
use super::middles::Middle;
use super::notes;
use crate::ink::median;
use crate::network::Reading;

/// The cells of a grid, what stands at their middles, and what the networks make of that.
pub struct Sighting<'a> {
    pub cells: &'a [Cell],
    pub middles: &'a [Middle],
    pub seen: &'a [Reading; 81],
}

impl Sighting<'_> {
    pub fn has_notes(&self) -> bool {
        self.noted().count() > 1
    }

    /// The cells that plainly have notes.
    pub fn noted(&self) -> impl Iterator<Item = &Cell> {
        let others = self.those(|middle, _| matches!(middle, Middle::NoDigit | Middle::Pieces(_)));
        let others = (others - self.broken()) | self.runs();
        let others = others.iter().map(|cell| &self.cells[cell.index()]);
        others.filter(|&cell| notes::heights([cell].into_iter()).count() > 0)
    }

    /// The cells whose pieces read as one digit.
    pub fn broken(&self) -> CellSet {
        self.those(|middle, reading| matches!(middle, Middle::Pieces(_)) && reading.best() > 0.9)
    }

    /// The cells whose mark is several notes that touch.
    pub fn runs(&self) -> CellSet {
        self.wide() & self.those(|_, reading| reading.empty > 0.99)
    }

    /// The cells whose mark is wider for its height than a digit.
    pub fn wide(&self) -> CellSet {
        let usual = self.usual_size(self.full() & self.read()).unwrap_or(Vec2::ONE);
        let widest = f32::max(0.8, 1.3 * usual.x / usual.y);
        self.those(|middle, _| middle.mark().is_some_and(|it| it.size.x > widest * it.size.y))
    }

    pub fn full(&self) -> CellSet {
        self.those(|middle, _| matches!(middle, Middle::Digit(_)))
    }

    pub fn short(&self) -> CellSet {
        self.those(|middle, _| matches!(middle, Middle::Short(_)))
    }

    pub fn small(&self) -> CellSet {
        self.those(|middle, _| matches!(middle, Middle::Small(_)))
    }

    /// The cells with a mark at the middle, and hardly another unless the grid has no notes.
    pub fn marked(&self) -> CellSet {
        let most = if self.has_notes() { 2 } else { usize::MAX };
        let is_marked = |cell: &Cell| cell.blobs().len() <= most && cell.has_central();
        Coord::all().filter(|at| is_marked(&self.cells[at.index()])).collect()
    }

    pub fn higher_than(&self, height: f32) -> CellSet {
        self.those(|middle, _| middle.mark().is_some_and(|mark| mark.size.y > height))
    }

    /// The cells in which a network sees one digit, of whatever size.
    pub fn read(&self) -> CellSet {
        self.those(|_, reading| reading.has_digit())
    }

    /// How many different digits these cells have.
    pub fn values(&self, cells: CellSet) -> usize {
        cells.iter().unique_by(|cell| self.seen[cell.index()].digit()).count()
    }

    pub fn like_digit(&self, cell: Coord) -> CellSet {
        self.those(|_, reading| reading.digit() == self.seen[cell.index()].digit())
    }

    pub fn those(&self, test: impl Fn(&Middle, &Reading) -> bool) -> CellSet {
        Coord::all().filter(|it| test(&self.middles[it.index()], &self.seen[it.index()])).collect()
    }

    pub fn marks(&self, cells: CellSet) -> impl Iterator<Item = &Mark> + Clone {
        cells.iter().filter_map(|cell| self.middles[cell.index()].mark())
    }

    pub fn sizes(&self, cells: CellSet) -> impl Iterator<Item = Vec2> {
        self.marks(cells).map(|mark| mark.size)
    }

    pub fn usual_size(&self, cells: CellSet) -> Option<Vec2> {
        let side = |axis: usize| median(self.sizes(cells).map(|size| size[axis]));
        Some(Vec2::new(side(0)?, side(1)?))
    }
}
