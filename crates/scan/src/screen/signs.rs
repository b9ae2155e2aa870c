//! The ways in which a screen's looks can part its givens from its entries.
//!
//! The givens have one ink, and perhaps strokes or a shade of their own. A digit in another look is
//! an entry, unless the program may have painted it: for a clash, or for being selected. Then only
//! the signs that the paint has left can tell.

use itertools::{Itertools, iproduct};
use ninefold::{CellSet, Coord};

use super::looks::{LEAN, Looks, PLAIN};
use super::shades;
use super::strokes::{Strokes, strokes};

/// What the picture says if the givens have one particular look.
pub struct Sorting {
    /// The digits that are plainly givens.
    pub givens: CellSet,
    /// Those that may be either.
    pub open: CellSet,
    /// For each of those, the log of the odds that it is a given.
    pub leanings: [f32; 81],
    /// How many signs the look has beside its ink.
    pub signs: usize,
}

/// What the givens may look like.
#[derive(Clone, Copy)]
struct Theory {
    ink: CellSet,
    /// The log of the odds that a digit has the strokes of a given.
    strokes: Option<Strokes>,
    is_shaded: bool,
}

struct Signs<'a> {
    looks: &'a Looks,
    /// The digits of each ink that is more than paint.
    inks: Vec<CellSet>,
    shaded: CellSet,
    /// The log of the odds that each digit has that shade.
    by_shade: [f32; 81],
    /// The digits whose ink may be hidden.
    painted: CellSet,
    /// Those of them that are likely entries, since the program leaves the givens of a clash unpainted.
    faulted: CellSet,
}

pub fn sortings(looks: &Looks) -> Vec<Sorting> {
    let signs = Signs::new(looks);
    signs.theories().map(|theory| signs.sort(&theory)).collect()
}

impl<'a> Signs<'a> {
    fn new(looks: &'a Looks) -> Self {
        let (inks, (shaded, lit)) = (looks.inks(), looks.shaded_and_lit());
        let clashing = looks.clashing();
        let mut painted = lit | clashing;
        // The selected digit may have a paint of its own wherever it stands.
        let shared = inks.iter().filter(|&&ink| !looks.is_one_digit(ink - painted));
        // So may a thin digit that fell between pixels. Only two kinds need an ink.
        let are_kinds_known = shared.clone().count() > 1;
        let shared = shared.copied().flatten().collect::<CellSet>() - painted;
        let is_apart = |&cell: &Coord| {
            let alike = if are_kinds_known { CellSet::only(cell) } else { looks.like_digit(cell) };
            (alike & shared).is_empty()
        };
        painted |= looks.digits().iter().filter(is_apart).collect::<CellSet>();
        // The paint on both sides of a clash may also mark a mistake that repeats nothing.
        let warnings = inks.iter().filter(|&&ink| 2 * looks.clashing_among(ink).len() > ink.len());
        painted |= warnings.copied().flatten().collect::<CellSet>();
        let (paints, inks): (Vec<_>, Vec<_>) =
            inks.into_iter().partition(|ink| ink.is_subset(painted));
        let unpainted: CellSet = inks.iter().copied().flatten().collect();
        let spares_some = |paint: &CellSet| {
            let rivals = |cell: Coord| cell.peers() & looks.like_digit(cell);
            paint.len() > 1
                && paint.is_subset(clashing)
                && paint.iter().any(|it| !(rivals(it) & unpainted).is_empty())
        };
        let faulted = paints.into_iter().filter(spares_some).flatten().collect();
        let by_shade =
            if shaded.is_empty() { [0.0; 81] } else { shades::evidence(looks, shaded, lit) };
        Self { looks, inks, shaded, by_shade, painted, faulted }
    }

    fn theories(&self) -> impl Iterator<Item = Theory> {
        self.inks.iter().filter(|ink| ink.len() >= 10).flat_map(|&ink| {
            let heavy = strokes(self.looks, ink);
            let light = heavy.map(|strokes| strokes.map(|odds| -odds));
            let shades = [false, true].into_iter().take(1 + usize::from(!self.shaded.is_empty()));
            iproduct!([heavy, light, None].into_iter().dedup(), shades)
                .map(move |(strokes, is_shaded)| Theory { ink, strokes, is_shaded })
        })
    }

    fn sort(&self, theory: &Theory) -> Sorting {
        let digits = self.looks.digits();
        let those = |test: &dyn Fn(Coord) -> bool| {
            digits.iter().filter(|&it| test(it)).collect::<CellSet>()
        };
        let unshaded = those(&|cell| self.by_shade[cell.index()] <= -PLAIN);
        let by_type = |cell| self.by_ink(cell, theory).min(self.by_stroke(cell, theory));
        let typed_apart = those(&|cell| by_type(cell) <= -PLAIN);
        let is_only_shade = theory.is_shaded && typed_apart.len() <= (unshaded - typed_apart).len();
        let evidence = |cell: Coord| match by_type(cell) {
            odds if odds <= -PLAIN || !theory.is_shaded => odds,
            // The ink of a given says nothing if the entries have it too.
            odds if is_only_shade || odds < PLAIN => self.by_shade[cell.index()],
            // The two signs disagree.
            _ if unshaded.contains(cell) => -LEAN,
            odds => odds,
        };
        let (givens, entries) =
            (those(&|it| evidence(it) >= PLAIN), those(&|it| evidence(it) <= -PLAIN));
        let mut leanings = [0.0; 81];
        digits.iter().for_each(|cell| leanings[cell.index()] = evidence(cell));
        for cell in digits & self.painted {
            leanings[cell.index()] += self.by_weight(cell, givens, entries).unwrap_or(0.0);
        }
        let open = digits - givens - entries;
        let plainly = |sign: f32| open & those(&|cell| sign * leanings[cell.index()] >= PLAIN);
        let signs = usize::from(theory.strokes.is_some()) + usize::from(theory.is_shaded);
        Sorting {
            givens: givens | plainly(1.0),
            open: open - plainly(1.0) - plainly(-1.0),
            leanings,
            signs,
        }
    }

    fn by_ink(&self, cell: Coord, theory: &Theory) -> f32 {
        let distance =
            |ink: CellSet| Some(self.looks.ink_distance(cell, self.looks.ink(ink - self.painted)?));
        let others =
            self.inks.iter().filter(|&&ink| ink != theory.ink).filter_map(|&it| distance(it));
        let (own, other) =
            (distance(theory.ink).unwrap_or(f32::MAX), others.fold(f32::MAX, f32::min));
        let (near, far, sign) = if own < other { (own, other, 1.0) } else { (other, own, -1.0) };
        let reach = if self.painted.contains(cell) { 2.2 } else { f32::MAX };
        match near {
            _ if self.faulted.contains(cell) => -2.0 * LEAN,
            _ if self.painted.contains(cell) && self.looks.is_reversed(cell) => 0.0,
            _ if near >= reach || !self.inks.iter().any(|ink| ink.contains(cell)) => 0.0,
            _ if near < 0.5 * far => sign * PLAIN,
            _ => sign * LEAN,
        }
    }

    fn by_stroke(&self, cell: Coord, theory: &Theory) -> f32 {
        // On a shade, a thin stroke may seem lighter than it is.
        let is_shaded = theory.is_shaded && self.by_shade[cell.index()] >= PLAIN;
        let Some(strokes) = theory.strokes.filter(|_| theory.ink.contains(cell) && !is_shaded)
        else {
            return PLAIN;
        };
        // Where all of a digit are of one kind, each makes it likelier that this is the commoner kind.
        let count = |sign: f32| {
            strokes.iter().filter(|&&it| it * sign == f32::INFINITY).count() as f32 + 0.5
        };
        let alike = self.looks.like_digit(cell);
        let prior = 2.0 + alike.len() as f32 * (count(1.0) / count(-1.0)).ln();
        match strokes[cell.index()] + if alike.is_subset(theory.ink) { prior } else { 0.0 } {
            // The strokes may differ only by their papers, so they cannot speak for a hidden shade.
            _ if theory.is_shaded && self.painted.contains(cell) => 0.0,
            odds if odds.abs() > 5.0 => PLAIN * odds.signum(),
            odds => odds,
        }
    }

    /// Paint leaves a digit's weight, which tells if the givens and the entries differ in that.
    fn by_weight(&self, cell: Coord, givens: CellSet, entries: CellSet) -> Option<f32> {
        let (looks, alike) = (self.looks, self.looks.like_digit(cell) - CellSet::only(cell));
        let step = looks.bolder_by(givens, entries).filter(|step| step.abs() > 0.2)?;
        let between = |cells: CellSet| {
            let below_givens = looks.weight(givens & cells).map(|given| given - step / 2.0);
            below_givens.or(looks.weight(entries & cells).map(|entry| entry + step / 2.0))
        };
        let middle = between(alike).or_else(|| between(CellSet::ALL))?;
        let share = (looks.weight(CellSet::only(cell))? - middle) / step;
        // The kind that seems bolder may only be colored, like the paint: compression widens both.
        let is_bold = step > 0.0 && looks.is_as_plain(givens, entries);
        let weight = if is_bold && share.abs() > 0.25 { PLAIN } else { LEAN };
        Some(weight * share.signum())
    }
}
