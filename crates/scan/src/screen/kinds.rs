//! Telling givens from entries on a screen, by the looks and the rules together: the givens are the
//! digits of one look that make a puzzle.

use std::f32::consts::LN_2;

use itertools::Itertools;
use ninefold::{CellSet, Coord, Puzzle, solve};

use super::looks::{HUE, Looks};
use super::signs::{Sorting, sortings};
use super::strokes::strokes;
use crate::ink::chroma;

/// Few puzzles have more givens, so this many digits in one look, beside few others, may hide entries.
pub const MOST_GIVENS: usize = 45;
/// Every choice among this many open digits is tried.
const MOST_OPEN: usize = 13;
/// The log of the odds, a hundred to one, at which the rules and the colors tell givens from entries.
const DECISIVE: f32 = 4.6;
/// The log of the odds, nine to one, that of a gray ink and a colored one the givens have the gray.
const GRAY: f32 = 2.2;
/// Strokes that are wider by this, as a log, are a bolder type.
const BOLDER: f32 = 0.1;

/// Where it takes a row and a column.
type Symmetry = fn(usize, usize) -> (usize, usize);

/// Half a turn, and the four reflections.
const SYMMETRIES: [Symmetry; 5] = [
    |row, column| (8 - row, 8 - column),
    |row, column| (row, 8 - column),
    |row, column| (8 - row, column),
    |row, column| (column, row),
    |row, column| (8 - column, 8 - row),
];

pub struct Kinds {
    /// The best guess.
    pub givens: CellSet,
    /// The digits that neither the picture nor the rules settle.
    pub undecided: CellSet,
    /// The digits that the picture alone does not settle.
    pub open: CellSet,
}

pub fn tell(looks: &Looks) -> Kinds {
    let digits = looks.digits();
    let scored = sortings(looks).into_iter().filter_map(|sorting| {
        let kinds = by_the_rules(looks, &sorting);
        let score = score(looks, kinds.givens)? + 5.0 * sorting.signs as f32;
        Some((score, kinds, sorting.givens | sorting.open))
    });
    let scored = scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).collect_vec();
    let Some(&(_, Kinds { givens, mut undecided, open }, pool)) = scored.first() else {
        return Kinds { givens: digits, undecided: digits, open: digits };
    };
    // The other digits may be the givens though they seem to have several looks.
    let opposite = Sorting { givens: digits - pool, open, leanings: [0.0; 81], signs: 0 };
    let others = scored.iter().map(|(_, it, _)| it.givens);
    let others = others.chain([by_the_rules(looks, &opposite).givens]);
    if let Some(rival) = rival(looks, givens, pool, others) {
        let is_plainer = plainness(looks, rival) > plainness(looks, givens);
        return Kinds { givens: if is_plainer { rival } else { givens }, undecided: digits, open };
    }
    // A new puzzle with a misprint: the clash explains both its lack of a solution and of symmetry.
    let is_one_look = givens == digits && (undecided | unlike(looks, givens)).is_empty();
    if is_one_look && digits.len() <= MOST_GIVENS && !looks.clashing().is_empty() {
        return Kinds { givens, undecided: beyond_core(looks, givens) - looks.clashing(), open };
    }
    // If few digits look like entries, more may hide among the givens, and their mistakes too.
    if (digits - givens).len() < givens.len() / 6 {
        let is_likely = givens.len() > MOST_GIVENS
            || solutions(looks, givens) == 0
            || looks.hides_shade(givens);
        undecided |= if is_likely { digits } else { beyond_core(looks, givens) };
    }
    undecided |= unlike(looks, givens) | (spoilers(givens) & digits);
    Kinds { givens, undecided, open }
}

/// The digits whose looks cast doubt on these givens.
fn unlike(looks: &Looks, givens: CellSet) -> CellSet {
    let ink = looks.inks().into_iter().max_by_key(|&ink| (ink & givens).len()).unwrap_or_default();
    let odd_givens = unshaded(looks, givens).unwrap_or_else(|| light(looks, ink, givens));
    // A highlight or a lost hairline can make all of one digit seem lighter.
    odd_givens | if looks.is_one_digit(ink - givens) { ink - givens } else { CellSet::EMPTY }
}

/// The givens that lack a shade, if most have one.
fn unshaded(looks: &Looks, givens: CellSet) -> Option<CellSet> {
    let (shaded, lit) = looks.shaded_and_lit();
    let is_sign = shaded.is_subset(givens) && 2 * shaded.len() > (givens - lit).len();
    is_sign.then_some(givens - shaded - lit)
}

/// The givens whose strokes are lighter than others in their ink. If most are, all digits are in doubt.
fn light(looks: &Looks, ink: CellSet, givens: CellSet) -> CellSet {
    let (strokes, givens) = (strokes(looks, ink).unwrap_or([0.0; 81]), givens & ink);
    let light: CellSet = givens.iter().filter(|cell| strokes[cell.index()] < 0.0).collect();
    let heavy: CellSet = ink.iter().filter(|cell| strokes[cell.index()] == f32::INFINITY).collect();
    match heavy.first() {
        _ if 2 * light.len() < givens.len() => light,
        // If most were entries, more than one digit would show both kinds.
        Some(cell) if looks.is_one_digit(heavy) => looks.like_digit(cell),
        _ => looks.digits(),
    }
}

/// Another set of digits that may be the givens: late in a game, the entries may make a puzzle too.
fn rival(
    looks: &Looks,
    givens: CellSet,
    pool: CellSet,
    others: impl Iterator<Item = CellSet>,
) -> Option<CellSet> {
    let rest = looks.digits() - givens;
    // If the plainer digits lack one value altogether, it may be selected, and painted like the entries.
    let values = givens.iter().map(|cell| looks.like_digit(cell)).unique();
    let repainted = values.filter(|it| it.is_subset(givens)).map(|it| rest | it);
    let repainted = repainted.filter(|&it| plainness(looks, it) > plainness(looks, givens));
    let mut others =
        others.chain([rest]).chain(repainted).filter(|&it| 2 * (it & givens).len() < givens.len());
    others.find(|&it| solutions(looks, it) == 1 && !outranks(looks, givens, pool, it))
}

/// Of two sets of digits that each make a puzzle, whether the first is surely the givens. It was
/// chosen from a `pool`. Color alone cannot tell, since programs tint or dim either kind.
fn outranks(looks: &Looks, givens: CellSet, pool: CellSet, rival: CellSet) -> bool {
    if is_symmetric(givens) != is_symmetric(rival) {
        return is_symmetric(givens);
    }
    let (shaded, _) = looks.shaded_and_lit();
    let is_shaded = |cells: CellSet| 2 * (cells & shaded).len() > cells.len();
    let is_bolder = looks.bolder_by(givens, rival) > Some(BOLDER);
    let is_grayer = looks.tint(givens).map(|tint| tint + 2.0 * HUE) < looks.tint(rival);
    let color = if is_grayer { GRAY } else { 0.0 };
    is_shaded(givens) && !is_shaded(rival)
        || is_bolder && looks.is_as_plain(givens, rival)
        || surprise(pool) - surprise(rival) + color > DECISIVE
}

/// The log of the odds against so many cells of a solution making a puzzle by chance. The curve
/// is fitted to random sets: one in 3,000 does with 26 cells, one in 85 with 30, and one in 6 with 36.
fn surprise(cells: CellSet) -> f32 {
    8.0 * (0.148 * (26.0 - cells.len() as f32)).exp()
}

/// The rules count most. Then comes whatever parts the digits more finely, since the givens with
/// right entries make a puzzle too. Last, givens are usually symmetric, plain, strong and bold.
fn score(looks: &Looks, givens: CellSet) -> Option<f32> {
    let count = givens.len() as f32;
    let rules = match solutions(looks, givens) {
        // The fewer they are, the less likely it is that they make a puzzle by chance.
        1 => 30.0 + 0.7 * (45.0 - count).max(0.0),
        _ => 0.0,
    };
    let symmetry = if is_symmetric(givens) { 18.0 } else { 0.0 };
    let plainness = plainness(looks, givens).filter(|_| givens.len() >= 8)?;
    Some(rules + symmetry + plainness + 3.0 * count.min(22.0))
}

/// How gray, strong and bold these digits are.
fn plainness(looks: &Looks, cells: CellSet) -> Option<f32> {
    let (ink, paper) = (looks.ink(cells)?, looks.paper(CellSet::ALL)?);
    Some(0.02 * ink.distance(paper) - 0.05 * chroma(ink).length() + 12.0 * looks.weight(cells)?)
}

/// Chooses among the open digits. One is settled if all the choices that make a puzzle agree on it.
fn by_the_rules(looks: &Looks, &Sorting { givens, open, ref leanings, .. }: &Sorting) -> Kinds {
    let choices = open.iter().powerset().take(if open.len() <= MOST_OPEN { usize::MAX } else { 0 });
    let choices = choices.map(|chosen| givens | chosen.into_iter().collect());
    let mut choices = choices.filter(|&choice| solutions(looks, choice) == 1).collect_vec();
    if choices.iter().any(|&choice| is_symmetric(choice)) {
        choices.retain(|&choice| is_symmetric(choice));
    }
    let Some(&fewest) = choices.first() else {
        let likely = open.iter().filter(|cell| leanings[cell.index()] >= 0.0);
        return Kinds { givens: givens | likely.collect(), undecided: open, open };
    };
    // A puzzle does without every entry, but only without some of its givens.
    let spare =
        fewest.iter().filter(|&it| solutions(looks, fewest - CellSet::only(it)) == 1).count();
    let entries = (looks.digits() - givens - open).len();
    let prior = ((spare as f32 + 1.0) / (entries as f32 + 0.5)).ln();
    let clashing = looks.clashing();
    let likelihood = |&choice: &CellSet| {
        let leaning: f32 = (choice & open).iter().map(|it| prior + leanings[it.index()]).sum();
        // Every program that paints a clash paints its entries, but only about half paint its givens.
        let paint = if (choice & open & clashing).is_empty() { 0.0 } else { LN_2 };
        leaning - paint - 4.0 * mistakes(looks, choice) as f32
    };
    let best = choices.iter().map(|it| (likelihood(it), *it)).max_by(|a, b| a.0.total_cmp(&b.0));
    let givens = best.map_or(fewest, |(_, choice)| choice);
    let differences = choices.iter().flat_map(|&choice| choice ^ givens);
    Kinds { givens, undecided: differences.collect(), open }
}

fn solutions(looks: &Looks, givens: CellSet) -> u64 {
    solve::count(&looks.grid(givens), 2)
}

/// How many digits are wrong, if these are the givens.
fn mistakes(looks: &Looks, givens: CellSet) -> usize {
    let Ok(puzzle) = Puzzle::new(&looks.grid(givens)) else { return 0 };
    looks.grid(looks.digits()).mistakes(puzzle.solution()).len()
}

/// The cells under each symmetry.
fn images(cells: CellSet) -> [CellSet; 5] {
    SYMMETRIES.map(|symmetry| {
        let places = cells.iter().map(|cell| symmetry(cell.index() / 9, cell.index() % 9));
        places.filter_map(|(row, column)| Coord::new(9 * row + column)).collect()
    })
}

pub fn is_symmetric(givens: CellSet) -> bool {
    images(givens).contains(&givens)
}

/// The cells that keep the givens from a symmetry, if they are so few that one was likely meant.
fn spoilers(givens: CellSet) -> CellSet {
    let differences = images(givens).map(|image| image ^ givens);
    differences.into_iter().min_by_key(|it| it.len()).filter(|it| it.len() <= 4).unwrap_or_default()
}

/// The rest of the givens, if a symmetric part of them makes a puzzle alone.
fn beyond_core(looks: &Looks, givens: CellSet) -> CellSet {
    let cores = images(givens).into_iter().map(|image| image & givens);
    let core = cores.filter(|&core| solutions(looks, core) == 1).max_by_key(|core| core.len());
    givens - core.unwrap_or(givens)
}
