//! From the cells' readings to one grid. The rules may choose among the likely readings of a given,
//! but they never touch an entry: a player's wrong digit must stay wrong.

use itertools::Itertools;
use ninefold::{CellSet, Coord, Digit, Grid, Puzzle, check, solve};

use crate::network::Reading;

/// A reading less likely than this is unclear.
const SURE: f32 = 0.9;
/// On a screen, the rules may bear it out against all the others that are likelier than this.
const UNLIKELY: f32 = 0.002;
/// Beside handwriting, an empty cell that is less likely than this is unclear.
const SURELY_EMPTY: f32 = 0.999;
/// So is a choice between given and entry whose log-odds are nearer to 0 than this.
const SURE_ODDS: f32 = 2.5;
/// Beside handwriting, a given needs odds of a hundred to one, as a log.
const SURELY_PRINTED: f32 = 4.6;

/// The rules choose no reading that costs more than this: one in 400 against the best.
const HIGHEST_COST: f32 = 6.0;
/// They look at this many of the cheapest changes, and make at most so many of them.
const CHANGES: usize = 20;
const MOST_CHANGES: usize = 3;

/// Another reading of a cell, as far as the givens go.
struct Change {
    cell: Coord,
    given: Option<Digit>,
    /// Whether the digit stays, as an entry.
    is_entry: bool,
    /// The log of how many times less likely it is than the first reading.
    cost: f32,
}

pub struct Settled {
    pub grid: Grid,
    /// The givens, if they have exactly one solution.
    pub puzzle: Option<Puzzle>,
    /// The cells whose digit, or lack of one, a person should check.
    pub unclear: CellSet,
    /// The digits that may be either givens or entries.
    pub undecided: CellSet,
}

impl Settled {
    fn new(grid: Grid, unclear: CellSet, undecided: CellSet) -> Self {
        Self { puzzle: Puzzle::new(&grid.givens()).ok(), grid, unclear, undecided }
    }

    /// The solution's digit.
    pub fn answer(&self, cell: Coord) -> Option<Digit> {
        self.puzzle.as_ref()?.solution().value(cell)
    }

    /// The entries that differ from the solution.
    pub fn mistakes(&self) -> CellSet {
        self.puzzle.as_ref().map_or(CellSet::EMPTY, |puzzle| self.grid.mistakes(puzzle.solution()))
    }
}

/// Settles digits whose kinds are known, apart from the `undecided`, where `givens` is a guess.
pub fn on_screen(readings: &[Reading], givens: CellSet, undecided: CellSet) -> Settled {
    let odds = |cell: Coord| if givens.contains(cell) { -HIGHEST_COST } else { HIGHEST_COST };
    let mut settled = settle(readings, &Coord::all().map(odds).collect_vec());
    settled.undecided |= undecided;
    settled.unclear -= confirmed(&settled, readings);
    // A wrong entry is likely the player's own, unless it has something of the right digit's shape.
    let may_be_right =
        |&cell: &Coord| settled.answer(cell).is_some_and(|it| readings[cell.index()].of(it) > 1e-5);
    settled.unclear |= settled.mistakes().iter().filter(may_be_right).collect::<CellSet>();
    settled
}

pub fn on_paper(readings: &[Reading], entry_odds: &[f32]) -> Settled {
    let Settled { mut grid, mut unclear, mut undecided, .. } = settle(readings, entry_odds);
    let odds = |cell: Coord| entry_odds[cell.index()];
    if Coord::all().any(|cell| grid.value(cell).is_some() && odds(cell) >= SURE_ODDS) {
        // Where a player has been writing, a digit that may be theirs is a given only if it is needed.
        for cell in undecided.iter().sorted_by(|&a, &b| odds(b).total_cmp(&odds(a))) {
            let mut givens = *grid.givens().values();
            if givens[cell.index()].take() == readings[cell.index()].digit() && is_puzzle(givens) {
                grid = position(givens, grid.values());
            }
        }
        // A neat hand passes for print.
        let givens = (!grid.givens().empty_cells()).iter();
        undecided |= givens.filter(|&cell| odds(cell) > -SURELY_PRINTED).collect::<CellSet>();
        // Handwriting can be so faint or so odd that it passes for a stain.
        unclear |= grid
            .empty_cells()
            .iter()
            .filter(|cell| readings[cell.index()].empty < SURELY_EMPTY)
            .collect::<CellSet>();
    }
    let mut settled = Settled::new(grid, unclear, undecided);
    // The network can be sure of a hand that it misreads, and a misread digit is a wrong one.
    settled.unclear |= settled.mistakes();
    settled
}

/// The unclear digits that the rules bear out: each is the solution's, and no other likely reading
/// would make a puzzle.
fn confirmed(settled: &Settled, readings: &[Reading]) -> CellSet {
    let Settled { grid, puzzle: Some(puzzle), unclear, .. } = settled else {
        return CellSet::EMPTY;
    };
    let givens = *grid.givens().values();
    let would_do = |cell: Coord, digit: Digit| {
        let mut changed = givens;
        changed[cell.index()] = Some(digit);
        // If a digit is nowhere surely given, all of its kind may have been misread alike.
        !(!*unclear).iter().any(|it| givens[it.index()] == Some(digit))
            || grid.is_given(cell) && is_puzzle(changed)
    };
    let is_confirmed = |&cell: &Coord| {
        let (reading, right) = (readings[cell.index()], puzzle.solution().value(cell));
        let mut others = Digit::all().filter(|&it| Some(it) != right && reading.of(it) > UNLIKELY);
        reading.digit() == right
            && grid.value(cell) == right
            && reading.empty < UNLIKELY
            && !others.any(|digit| would_do(cell, digit))
    };
    unclear.iter().filter(is_confirmed).collect()
}

/// The givens, and as entries the digits of the other cells.
fn position(givens: [Option<Digit>; 81], digits: &[Option<Digit>; 81]) -> Grid {
    let mut grid = Grid::from_givens(givens);
    for (cell, digit) in grid.empty_cells().iter().filter_map(|it| Some((it, digits[it.index()]?)))
    {
        grid.place(cell, digit);
    }
    grid
}

fn settle(readings: &[Reading], entry_odds: &[f32]) -> Settled {
    let mut givens = [None; 81];
    let mut entries = [None; 81];
    let (mut unclear, mut undecided) = (CellSet::EMPTY, CellSet::EMPTY);
    let mut changes = Vec::new();
    for ((cell, reading), &odds) in Coord::all().zip(readings).zip(entry_odds) {
        let digit = reading.digit();
        let probability = digit.map_or(reading.empty, |digit| reading.of(digit));
        if probability < SURE {
            unclear.insert(cell);
        }
        if digit.is_some() && odds.abs() < SURE_ODDS {
            undecided.insert(cell);
        }
        if digit.is_some() && odds > 0.0 {
            entries[cell.index()] = digit;
        } else {
            givens[cell.index()] = digit;
            changes.extend(other_readings(cell, reading, probability, odds));
        }
    }
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(CHANGES);

    match cheapest_puzzle(givens, &changes) {
        Some(chosen) => {
            for change in chosen {
                let first = std::mem::replace(&mut givens[change.cell.index()], change.given);
                entries[change.cell.index()] = first.filter(|_| change.is_entry);
                unclear.insert(change.cell);
            }
        }
        // Either something is misread, or the picture itself holds no proper puzzle.
        None => {
            let clashes = check::clashes(&position(givens, &entries));
            let clashing = clashes.iter().flat_map(|clash| clash.cells);
            let doubtful = changes.iter().map(|change| change.cell);
            unclear |= clashing.chain(doubtful).collect::<CellSet>();
            if clashes.is_empty() {
                unclear |= obstacles(givens);
            }
        }
    }

    Settled::new(position(givens, &entries), unclear, undecided)
}

/// The likely alternatives for a cell that was read as a given or as empty, with this probability.
fn other_readings(cell: Coord, reading: &Reading, probability: f32, odds: f32) -> Vec<Change> {
    let change = |given, other: f32| Change {
        cell,
        given,
        is_entry: false,
        cost: (probability / other).ln(),
    };
    let mut changes: Vec<_> = Digit::all()
        .filter(|&digit| Some(digit) != reading.digit())
        .map(|digit| change(Some(digit), reading.printed[digit.index()]))
        .collect();
    if reading.has_digit() {
        changes.push(change(None, reading.empty));
        changes.push(Change { cell, given: None, is_entry: true, cost: -odds });
    }
    changes.retain(|change| change.cost < HIGHEST_COST);
    changes
}

/// The likeliest changes, perhaps none, after which the givens have exactly one solution.
fn cheapest_puzzle(givens: [Option<Digit>; 81], changes: &[Change]) -> Option<Vec<&Change>> {
    let cost = |chosen: &[&Change]| chosen.iter().map(|change| change.cost).sum::<f32>();
    let makes_puzzle = |chosen: &Vec<&Change>| {
        let mut givens = givens;
        chosen.iter().for_each(|change| givens[change.cell.index()] = change.given);
        is_puzzle(givens)
    };
    (0..=MOST_CHANGES)
        .flat_map(|count| changes.iter().combinations(count))
        .filter(|chosen| chosen.iter().map(|change| change.cell.index()).all_unique())
        .sorted_by(|a, b| cost(a).total_cmp(&cost(b)))
        .find(makes_puzzle)
}

/// If the givens have no solution, those without which the rest have one.
fn obstacles(givens: [Option<Digit>; 81]) -> CellSet {
    let has_solution = |givens| solve::count(&Grid::from_givens(givens), 1) > 0;
    let is_obstacle = |cell: &Coord| {
        let mut rest = givens;
        rest[cell.index()].take().is_some() && has_solution(rest)
    };
    if has_solution(givens) { CellSet::EMPTY } else { Coord::all().filter(is_obstacle).collect() }
}

fn is_puzzle(givens: [Option<Digit>; 81]) -> bool {
    solve::count(&Grid::from_givens(givens), 2) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// A printed cell, with a probability for each of these digits. The rest is for an empty cell.
    fn reading(digits: &[(usize, f32)]) -> Reading {
        let mut printed = [1e-9; 9];
        digits.iter().for_each(|&(digit, probability)| printed[digit - 1] = probability);
        let empty = (1.0 - printed.iter().sum::<f32>()).max(1e-9);
        Reading { empty, printed, written: [1e-9; 9], upright: 1.0 }
    }

    fn sample_readings() -> Vec<Reading> {
        let sure = |cell: char| cell.to_digit(10).map(|digit| (digit as usize, 1.0));
        SAMPLE.chars().map(|cell| reading(sure(cell).as_slice())).collect()
    }

    /// Settles the sample, with one cell read in this way and these odds of being an entry.
    fn settled(index: usize, digits: &[(usize, f32)], entry_odds: f32) -> (Grid, Vec<usize>) {
        let (mut readings, mut odds) = (sample_readings(), [-10.0; 81]);
        (readings[index], odds[index]) = (reading(digits), entry_odds);
        let Settled { grid, unclear, .. } = on_paper(&readings, &odds);
        (grid, unclear.iter().map(Coord::index).collect())
    }

    #[test]
    fn the_rules_choose_among_the_likely_readings_of_a_given() {
        assert_eq!(settled(0, &[(6, 0.95), (5, 0.05)], -10.0), (SAMPLE.parse().unwrap(), vec![0]));
    }

    #[test]
    fn on_a_screen_the_rules_bear_out_a_doubtful_digit_only_if_it_is_the_solutions() {
        let mut readings = sample_readings();
        let givens = Coord::all().filter(|cell| readings[cell.index()].has_digit()).collect();
        readings[0] = reading(&[(5, 0.7), (6, 0.3)]);
        readings[2] = reading(&[(4, 0.7), (9, 0.3)]);
        readings[3] = reading(&[(8, 0.7), (6, 0.3)]);
        let Settled { unclear, .. } = on_screen(&readings, givens, CellSet::EMPTY);
        assert_eq!(unclear.iter().map(Coord::index).collect_vec(), [3]);
    }

    #[test]
    fn the_rules_cannot_bear_out_two_digits_that_may_be_swapped() {
        let mut readings = sample_readings();
        let givens = Coord::all().filter(|cell| readings[cell.index()].has_digit()).collect();
        let mut doubtful = CellSet::EMPTY;
        for (cell, it) in Coord::all().zip(&mut readings) {
            if let Some(digit @ (4 | 9)) = it.digit().map(|digit| digit.index() + 1) {
                *it = reading(&[(digit, 0.7), (13 - digit, 0.3)]);
                doubtful.insert(cell);
            }
        }
        assert_eq!(on_screen(&readings, givens, CellSet::EMPTY).unclear, doubtful);
    }

    #[test]
    fn the_rules_never_choose_an_unlikely_reading() {
        let (grid, unclear) = settled(0, &[(6, 1.0)], -10.0);
        assert_eq!((grid.value(Coord::FIRST), unclear), (Digit::new(6), vec![0, 9]));
    }

    #[test]
    fn a_misread_given_that_repeats_none_is_still_named() {
        let (grid, unclear) = settled(0, &[(1, 1.0)], -10.0);
        assert!(check::clashes(&grid).is_empty() && unclear.contains(&0));
    }

    #[test]
    fn beside_handwriting_a_doubtful_digit_is_a_given_only_if_the_puzzle_needs_it() {
        let sample: Grid = SAMPLE.parse().unwrap();
        let is_needed = |cell: Coord| {
            let mut without = *sample.values();
            without[cell.index()] = None;
            !is_puzzle(without)
        };
        let givens = || Coord::all().filter(|&cell| sample.value(cell).is_some());
        assert!(givens().any(is_needed) && !givens().all(is_needed));
        for cell in givens() {
            let (mut readings, mut odds) = (sample_readings(), [-10.0; 81]);
            (readings[2], odds[2], odds[cell.index()]) = (reading(&[(4, 1.0)]), 10.0, -1.0);
            let Settled { grid, undecided, .. } = on_paper(&readings, &odds);
            assert_eq!((grid.value(cell), undecided), (sample.value(cell), CellSet::only(cell)));
            assert_eq!(grid.givens().value(cell).is_some(), is_needed(cell));
        }
    }

    #[test]
    fn a_given_must_be_more_plainly_printed_beside_handwriting() {
        for (entry_odds, undecided) in
            [(10.0, CellSet::only(Coord::FIRST)), (-10.0, CellSet::EMPTY)]
        {
            let (mut readings, mut odds) = (sample_readings(), [-10.0; 81]);
            (readings[2], odds[2], odds[0]) = (reading(&[(4, 1.0)]), entry_odds, -4.0);
            let settled = on_paper(&readings, &odds);
            assert_eq!((settled.grid.is_given(Coord::FIRST), settled.undecided), (true, undecided));
        }
    }

    #[test]
    fn the_rules_never_correct_an_entry() {
        let mut wrong: Grid = SAMPLE.parse().unwrap();
        wrong.place(Coord::new(2).unwrap(), Digit::new(9).unwrap());
        assert_eq!(settled(2, &[(9, 0.55), (4, 0.45)], 10.0), (wrong, vec![2]));
    }
}
