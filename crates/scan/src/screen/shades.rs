//! Telling which digits have the shade that a theme gives its givens, even under a highlight.
//!
//! A highlight covers a cell's peers, all of one digit, or the clashes, so it can only be where no
//! plain shade shows. Most are translucent: the papers under them keep their differences, a little reduced.

use glam::Vec3;
use itertools::{Itertools, iproduct};
use ninefold::{CellSet, Coord, check};

use super::looks::{LEAN, Looks, PAPER, PLAIN, around};

/// How much of a difference shows through a highlight, in the steps that are tried. It can be more
/// than all of it, where the highlight hides a texture.
const CLEARNESS: [f32; 10] = [0.55, 0.62, 0.7, 0.78, 0.86, 0.95, 1.05, 1.15, 1.27, 1.4];
/// The standard deviation of a paper's color, in levels. Papers within twice this are one color.
const NOISE: f32 = 1.4;
/// How many times likelier a color is if a highlight explains it exactly than if something else drew it.
const MATCH: f32 = 30_000.0;
/// The log of the odds at which several cells of one color are settled.
const ENOUGH: f32 = 3.0;

/// For each digit, the log of the odds that it has a shade. Those that are `shaded` show it, and those
/// that are `lit` have a paper that no empty cell has.
pub fn evidence(looks: &Looks, shaded: CellSet, lit: CellSet) -> [f32; 81] {
    let selected = may_be_selected(shaded);
    let digits = looks.digits().iter().map(|cell| looks.like_digit(cell)).unique();
    let highlights = std::iter::once(looks.clashing() - shaded)
        .chain(digits.filter(|&cells| (cells & shaded).is_empty()))
        .chain([selected.iter().flat_map(|cell| cell.peers() - shaded).collect()])
        .collect_vec();
    let bare = !shaded - highlights.iter().copied().flatten().collect::<CellSet>();
    let board = Board::new(looks, shaded, bare);

    // The first highlights are drawn over the later ones.
    let (mut odds, mut settled, mut hidden) = ([0.0; 81], CellSet::EMPTY, CellSet::EMPTY);
    for highlight in highlights {
        hidden |= board.hidden(highlight - settled - hidden);
        for (cells, found) in board.beneath(highlight - settled) {
            cells.iter().for_each(|cell| odds[cell.index()] += found);
            if found.abs() > ENOUGH {
                settled |= cells;
            }
        }
    }
    for cell in looks.digits() {
        let is_like = |cells: CellSet, reach: f32| {
            let others = (cells - CellSet::only(cell)).iter();
            others.map(|it| looks.at(it).paper).any(|it| it.distance(looks.at(cell).paper) < reach)
        };
        // The selected cell has a paper of its own, which may hide the shade or match any other.
        let is_alone =
            !is_like(!shaded, 2.0 * NOISE) || selected.contains(cell) && !is_like(bare, PAPER);
        let may_be_hidden = hidden.contains(cell) || is_alone && (lit | selected).contains(cell);
        odds[cell.index()] = match odds[cell.index()] {
            // A gradient may reach the shade.
            _ if shaded.contains(cell) && is_like(around(cell) & bare, 1.5 * PAPER) => LEAN,
            _ if shaded.contains(cell) => PLAIN,
            _ if bare.contains(cell) && is_like(bare, 2.0 * PAPER) => -PLAIN,
            odds if may_be_hidden => odds.clamp(-ENOUGH, ENOUGH),
            _ if !lit.contains(cell) => -PLAIN,
            odds if odds.abs() > ENOUGH => PLAIN * odds.signum(),
            odds => odds,
        };
    }
    odds
}

/// The cells that have no plain shade in their row or column, unless it is their own.
fn may_be_selected(shaded: CellSet) -> CellSet {
    let is_in_line =
        |a: Coord, b: Coord| a != b && (a.row() == b.row() || a.column() == b.column());
    Coord::all().filter(|&cell| !shaded.iter().any(|it| is_in_line(cell, it))).collect()
}

/// The papers where nothing is highlighted.
struct Board<'a> {
    looks: &'a Looks,
    shades: Vec<Vec3>,
    bare: Vec<Vec3>,
    /// The odds that a digit is a given.
    prior: f64,
}

impl<'a> Board<'a> {
    fn new(looks: &'a Looks, shaded: CellSet, bare: CellSet) -> Self {
        let colors = |cells| by_color(looks, cells).into_iter().map(|(color, _)| color).collect();
        let prior = shaded.len() as f64 / ((bare & looks.digits()).len() as f64 + 0.5);
        Self { looks, shades: colors(shaded), bare: colors(bare), prior }
    }

    /// For the cells of each color, the log of the odds that the shade is beneath. This weighs every
    /// highlight that would make one of the colors from one of the papers.
    fn beneath(&self, highlight: CellSet) -> Vec<(CellSet, f32)> {
        let colors = by_color(self.looks, highlight);
        let priors = colors.iter().map(|&(_, cells)| self.prior(cells)).collect_vec();
        let papers = [&self.shades, &self.bare].map(|all| all.iter().map(|&it| (it, all.len())));
        let mut totals = vec![[f64::MIN_POSITIVE; 2]; colors.len()];
        for (&(top, _), (under, rivals), clearness) in
            iproduct!(&colors, papers.into_iter().flatten(), CLEARNESS)
        {
            let lit = |paper: Vec3| top + clearness * (paper - under);
            let fits = colors.iter().zip(&priors).map(|(&(color, _), prior)| {
                // A digit may lack givens by chance, and have no highlight.
                let entry = fit(color, &self.bare, lit) + fit(color, &self.bare, |paper| paper);
                [prior * (1.0 + fit(color, &self.shades, lit)), 1.0 + entry]
            });
            let fits = fits.collect_vec();
            let weight =
                fits.iter().map(|[given, entry]| given + entry).product::<f64>() / rivals as f64;
            for (total, [given, entry]) in totals.iter_mut().zip(fits) {
                total[0] += weight * given / (given + entry);
                total[1] += weight * entry / (given + entry);
            }
        }
        let odds = totals.into_iter().map(|[given, entry]| (given.ln() - entry.ln()) as f32);
        colors.into_iter().map(|(_, cells)| cells).zip(odds).collect()
    }

    /// The cells that a highlight has tinted, if it may be opaque: all but the selected have one color.
    fn hidden(&self, highlight: CellSet) -> CellSet {
        let is_tint = |color: Vec3| self.bare.iter().all(|it| it.distance(color) > 2.0 * NOISE);
        let tinted: CellSet =
            highlight.iter().filter(|&it| is_tint(self.looks.at(it).paper)).collect();
        let is_even =
            by_color(self.looks, tinted).iter().any(|(_, it)| it.len() + 1 >= tinted.len());
        if is_even { tinted } else { CellSet::EMPTY }
    }

    /// The odds that, if one of these cells is a given, the rest are too, against the same for entries.
    fn prior(&self, cells: CellSet) -> f64 {
        let is_possible = cells.is_subset(self.looks.digits())
            && check::clashes(&self.looks.grid(cells)).is_empty();
        if is_possible { self.prior.powi(cells.len() as i32 - 1) } else { 0.0 }
    }
}

/// How many times likelier a color is if one of these papers was drawn so.
fn fit(color: Vec3, papers: &[Vec3], drawn: impl Fn(Vec3) -> Vec3) -> f64 {
    let fits = papers.iter().map(|&it| (-0.5 * (drawn(it).distance(color) / NOISE).powi(2)).exp());
    f64::from(MATCH * fits.sum::<f32>() / papers.len().max(1) as f32)
}

/// The cells whose paper has each color.
fn by_color(looks: &Looks, cells: CellSet) -> Vec<(Vec3, CellSet)> {
    let mut groups: Vec<(Vec3, CellSet)> = Vec::new();
    for cell in cells {
        let paper = looks.at(cell).paper;
        match groups.iter_mut().find(|(known, _)| known.distance(paper) < 2.0 * NOISE) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((paper, CellSet::only(cell))),
        }
    }
    groups
}
