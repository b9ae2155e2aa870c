//! Sorting a screen's digits by how they look: their ink and their paper.

use glam::Vec3;
use itertools::Itertools;
use ninefold::{CellSet, Coord, Digit, Grid, Unit, UnitKind, check};

use super::marks::Look;
use crate::ink::{chroma, median, typical};

/// Two inks are one if they are this many levels apart, or if one is only this share fainter, as a
/// thin stroke is where it falls between two pixels.
pub const HUE: f32 = 13.0;
const FADE: f32 = 0.18;
/// One or two digits must stand this many times as far from the others to have an ink of their own.
const OUTLIER: f32 = 2.2;
/// Two papers are one if they are this many levels apart.
pub const PAPER: f32 = 4.0;

/// Evidence, as log-odds, that settles a digit's kind, and evidence that only leans.
pub const PLAIN: f32 = 10.0;
pub const LEAN: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Shown {
    pub digit: Option<Digit>,
    pub paper: Vec3,
    /// A digit has none if it could not be parted from what crosses it.
    pub look: Option<Look>,
}

/// The cells of a grid, in reading order.
pub struct Looks(pub [Shown; 81]);

impl Looks {
    pub fn at(&self, cell: Coord) -> &Shown {
        &self.0[cell.index()]
    }

    pub fn digits(&self) -> CellSet {
        Coord::all().filter(|&cell| self.at(cell).digit.is_some()).collect()
    }

    /// The grid that has the digits of these cells for its givens.
    pub fn grid(&self, givens: CellSet) -> Grid {
        let mut values = [None; 81];
        givens.iter().for_each(|cell| values[cell.index()] = self.at(cell).digit);
        Grid::from_givens(values)
    }

    /// The digits that a peer repeats.
    pub fn clashing(&self) -> CellSet {
        self.clashing_among(self.digits())
    }

    pub fn clashing_among(&self, cells: CellSet) -> CellSet {
        check::clashes(&self.grid(cells)).iter().flat_map(|clash| clash.cells).collect()
    }

    pub fn ink(&self, cells: CellSet) -> Option<Vec3> {
        typical(cells.iter().filter_map(|cell| Some(self.at(cell).look?.ink)))
    }

    /// How far from gray their ink is.
    pub fn tint(&self, cells: CellSet) -> Option<f32> {
        self.ink(cells).map(|ink| chroma(ink).length())
    }

    /// Whether some digits are no more colorful than others. Compression widens colored strokes.
    pub fn is_as_plain(&self, cells: CellSet, others: CellSet) -> bool {
        self.tint(cells) < self.tint(others).map(|tint| tint + HUE)
    }

    pub fn paper(&self, cells: CellSet) -> Option<Vec3> {
        typical(cells.iter().map(|cell| self.at(cell).paper))
    }

    /// The log of the typical width of their strokes.
    pub fn weight(&self, cells: CellSet) -> Option<f32> {
        median(cells.iter().filter_map(|cell| Some((self.at(cell).look?.weight + 0.1).ln())))
    }

    /// By how much, as a log, the strokes of some digits are wider than those of others. A font's 1
    /// may be bolder than its 8, so like is compared with like.
    pub fn bolder_by(&self, cells: CellSet, others: CellSet) -> Option<f32> {
        let step = |alike| Some(self.weight(cells & alike)? - self.weight(others & alike)?);
        median(cells.iter().map(|cell| self.like_digit(cell)).unique().filter_map(step))
    }

    pub fn is_one_digit(&self, cells: CellSet) -> bool {
        cells.iter().map(|cell| self.at(cell).digit).all_equal()
    }

    pub fn like_digit(&self, cell: Coord) -> CellSet {
        Coord::all().filter(|&other| self.at(other).digit == self.at(cell).digit).collect()
    }

    pub fn like_paper(&self, cell: Coord) -> CellSet {
        let paper = self.at(cell).paper;
        Coord::all().filter(|&other| self.at(other).paper.distance(paper) < PAPER).collect()
    }

    /// The digits of each ink.
    pub fn inks(&self) -> Vec<CellSet> {
        let drawn = Coord::all().filter(|&cell| self.at(cell).look.is_some()).collect_vec();
        let distance = |a: Coord, b: Coord| {
            let ink = |cell: Coord| Some(self.at(cell).look?.ink);
            Some(self.ink_distance(a, ink(b)?).midpoint(self.ink_distance(b, ink(a)?)))
        };
        let pairs = drawn.iter().tuple_combinations();
        let pairs = pairs.filter_map(|(&a, &b)| Some((distance(a, b)?, a, b)));
        let mut inks = drawn.iter().copied().map(CellSet::only).collect_vec();
        for (distance, a, b) in pairs.sorted_by(|x, y| x.0.total_cmp(&y.0)) {
            let (ends, rest): (Vec<CellSet>, _) =
                inks.iter().partition(|it| it.contains(a) || it.contains(b));
            if let [one, other] = ends[..]
                && distance < if one.len().min(other.len()) <= 2 { OUTLIER } else { 1.0 }
            {
                inks = [rest, vec![one | other]].concat();
            }
        }
        inks
    }

    /// How far a digit is from an ink, as a multiple of the most that one ink may vary by.
    pub fn ink_distance(&self, cell: Coord, ink: Vec3) -> f32 {
        let Shown { look: Some(look), paper, .. } = *self.at(cell) else { return f32::MAX };
        let (step, contrast) = (look.ink - ink, look.ink.midpoint(ink) - paper);
        let fade = step.dot(contrast.normalize_or_zero());
        let hue = step.distance(fade * contrast.normalize_or_zero());
        (hue / HUE).hypot(fade / (FADE * contrast.length()).max(HUE))
    }

    /// Whether a digit is light on dark where most are dark on light, or the other way round.
    pub fn is_reversed(&self, cell: Coord) -> bool {
        let contrast = |cells| Some(self.ink(cells)? - self.paper(cells)?);
        let contrasts = contrast(CellSet::only(cell)).zip(contrast(self.digits()));
        contrasts.is_some_and(|(own, usual)| own.dot(usual) < 0.0)
    }

    /// The digits on a paper that no empty cell has: those that a theme shades, and those that a
    /// highlight has lit.
    pub fn shaded_and_lit(&self) -> (CellSet, CellSet) {
        let digits = self.digits();
        // Compression tints the paper around a digit a little.
        let is_tinted = |alike: CellSet| {
            let papers = self.paper(alike).zip(self.paper(!digits));
            papers.is_none_or(|(paper, page)| paper.distance(page) > 1.5 * PAPER)
        };
        // The selected cell may be empty, and happen to match the shade.
        let is_shade = |alike: CellSet| {
            alike.len() > 5
                && (alike - digits).len() <= alike.len() / 14
                && !self.may_be_lit(alike)
                && is_tinted(alike)
        };
        let shades = digits.iter().map(|cell| (cell, self.like_paper(cell)));
        let shades = shades.filter(|&(_, alike)| is_shade(alike)).collect_vec();
        // On an uneven board, a few entries may share a tint that no empty cell has.
        let most = shades.iter().map(|(_, alike)| alike.len()).max().unwrap_or(0);
        let shaded = shades.iter().filter(|(_, alike)| 2 * alike.len() > most);
        let shaded: CellSet = shaded.map(|&(cell, _)| cell).collect();
        let shaded = if shaded.len() >= 10 { shaded } else { self.faintly_shaded() };
        let filled = digits.iter().filter(|&cell| self.like_paper(cell).is_subset(digits));
        (shaded, filled.collect::<CellSet>() - shaded)
    }

    /// Many digits whose papers are exactly alike, and like no empty cell's, however near a texture or
    /// a gradient comes.
    fn faintly_shaded(&self) -> CellSet {
        let digits = self.digits();
        let same =
            |cell| Coord::all().filter(|&it| self.at(it).paper == self.at(cell).paper).collect();
        let shades = digits.iter().map(same).filter(|it: &CellSet| it.is_subset(digits));
        shades.max_by_key(|it| it.len()).filter(|it| it.len() >= 15).unwrap_or_default()
    }

    /// Whether a shade parts these supposed givens in a few subgrids, and is the tint of the others.
    pub fn hides_shade(&self, givens: CellSet) -> bool {
        let (digits, empty) = (self.digits(), !self.digits());
        let subgrids = || UnitKind::Subgrid.units().map(Unit::cells);
        let mut tints = empty.iter().map(|cell| self.like_paper(cell)).unique();
        tints.any(|tint| {
            let is_plain = |&it: &CellSet| !it.is_subset(digits) && (it & tint).is_subset(digits);
            let plain: CellSet = subgrids().filter(is_plain).flatten().collect();
            // A gradient has no step between the two.
            let step = |cell: Coord| {
                let beside = (around(cell) & plain & empty).iter().map(|it| self.at(it).paper);
                beside.map(|it| it.distance(self.at(cell).paper)).reduce(f32::min)
            };
            let is_bare = |cell: Coord| !(self.like_paper(cell) & plain).is_subset(digits);
            subgrids().any(|it| (it & tint).len() > 6)
                && (plain & tint).len() > 3
                && median((plain & tint).iter().filter_map(step)) > Some(3.0 * PAPER)
                && !self.may_be_lit(plain & tint)
                && (plain & givens).iter().any(is_bare)
        })
    }

    /// Whether one highlight could cover these cells.
    fn may_be_lit(&self, cells: CellSet) -> bool {
        self.is_one_digit(cells) || Coord::all().any(|cell| cells.is_subset(cell.peers()))
    }
}

/// The cells that touch this one, at a side or a corner.
pub fn around(cell: Coord) -> CellSet {
    let is_near = |a: Unit, b: Unit| a.number().abs_diff(b.number()) <= 1;
    let touches = |it: &Coord| is_near(it.row(), cell.row()) && is_near(it.column(), cell.column());
    Coord::all().filter(touches).collect::<CellSet>() - CellSet::only(cell)
}
