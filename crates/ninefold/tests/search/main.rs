//! The search solver against a reference. `tests/wasm/run` runs these tests in WebAssembly too.

mod reference;

use ninefold::solve::{self, Solutions};
use ninefold::{Candidate, Coord, Digit, Grid, Puzzle, SolveError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reference::Cells;

fn grid(cells: &Cells) -> Grid {
    Grid::from_givens(cells.map(Digit::new))
}

fn cells(grid: &Grid) -> Cells {
    grid.values().map(|value| value.map_or(0, Digit::get))
}

fn found(grid: &Grid) -> Vec<Cells> {
    match solve::solutions(grid) {
        Solutions::None => vec![],
        Solutions::One(only) => vec![cells(&only)],
        Solutions::Several(first, second) => vec![cells(&first), cells(&second)],
    }
}

// WebAssembly cannot print, so this is how `tests/wasm/runner.mjs` knows that tests ran.
#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "runner")]
#[expect(unsafe_code, reason = "the runner supplies this function, which only counts")]
unsafe extern "C" {
    safe fn count_comparison();
}

/// Checks counts and solutions against the reference, and returns the count, up to 100.
fn checked_count(start: &Cells) -> usize {
    #[cfg(target_arch = "wasm32")]
    count_comparison();
    let (grid, count) = (grid(start), reference::solutions(*start, 100).len());
    for limit in [0, 1, 2, 3, 10, 100] {
        assert_eq!(solve::count(&grid, limit), limit.min(count as u64), "{grid} up to {limit}");
    }
    let found = found(&grid);
    assert_eq!(found.len(), count.min(2), "{grid}");
    assert!(found.windows(2).all(|pair| pair[0] != pair[1]), "{grid} has one solution twice");
    for solution in found {
        assert_eq!(reference::solutions(solution, 2), [solution], "{grid}");
        assert!(start.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit));
    }
    count
}

fn shuffled<T: Clone + std::fmt::Debug>(
    items: impl Iterator<Item = T>,
) -> impl Strategy<Value = Vec<T>> {
    Just(items.collect::<Vec<_>>()).prop_shuffle()
}

/// The subgrids of a diagonal share no unit, and can always be completed.
fn solved() -> impl Strategy<Value = Cells> {
    vec(shuffled(1..=9_u8), 3).prop_map(|subgrids| {
        let mut cells = [0; 81];
        for (index, digit) in subgrids.concat().into_iter().enumerate() {
            cells[index / 3 * 9 + index / 9 * 3 + index % 3] = digit;
        }
        reference::solutions(cells, 1)[0]
    })
}

/// A puzzle with one solution and no given to spare, made by the reference alone.
fn minimal() -> impl Strategy<Value = Cells> {
    (solved(), shuffled(0..81_usize)).prop_map(|(mut cells, order)| {
        for cell in order {
            let given = std::mem::take(&mut cells[cell]);
            if reference::solutions(cells, 2).len() > 1 {
                cells[cell] = given;
            }
        }
        cells
    })
}

/// A solved grid with this many of its digits.
fn thinned(givens: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Cells> {
    (solved(), shuffled(0..81_usize), givens).prop_map(|(mut cells, order, givens)| {
        order[givens..].iter().for_each(|&cell| cells[cell] = 0);
        cells
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_minimal_puzzle_has_one_solution_and_its_neighbours_do_not(
        puzzle in minimal(),
        order in shuffled(0..81_usize),
    ) {
        prop_assert_eq!(checked_count(&puzzle), 1);

        let solution = reference::solutions(puzzle, 1)[0];
        for &cell in &order[..12] {
            let mut changed = puzzle;
            if puzzle[cell] != 0 {
                changed[cell] = 0;
                prop_assert!(checked_count(&changed) > 1);
                continue;
            }
            for wrong in reference::options(&puzzle, cell).filter(|&d| d != solution[cell]) {
                changed[cell] = wrong;
                prop_assert_eq!(checked_count(&changed), 0);
            }
        }
    }

    #[test]
    fn counts_agree_from_empty_grids_to_full_ones(start in thinned(0..=81)) {
        prop_assert!(checked_count(&start) > 0);
    }

    #[test]
    fn counts_agree_with_no_limit(start in thinned(30..=40)) {
        let count = reference::solutions(start, usize::MAX).len();
        prop_assert_eq!(solve::count(&grid(&start), u64::MAX), count as u64);
    }

    #[test]
    fn the_iterator_gives_each_solution_that_keeps_to_the_eliminations(
        start in thinned(30..=40),
        gone in vec((0..81_usize, 1..=9_u8), 0..30),
    ) {
        let mut sukaku = grid(&start);
        prop_assert!(solve::iter(&sukaku).take(2).map(|s| cells(&s)).eq(found(&sukaku)));

        let mut expected = reference::solutions(start, usize::MAX);
        for (cell, digit) in gone {
            expected.retain(|solution| start[cell] != 0 || solution[cell] != digit);
            let (cell, digit) = (Coord::new(cell).unwrap(), Digit::new(digit).unwrap());
            sukaku.eliminate(Candidate { cell, digit });
        }
        let mut all: Vec<Cells> = solve::iter(&sukaku).map(|solution| cells(&solution)).collect();
        all.sort_unstable();
        expected.sort_unstable();
        prop_assert_eq!(&all, &expected);

        if solve::count(&sukaku, 2) == 2 {
            let expected = match all[..] {
                [] => Err(SolveError::NoSolution),
                [only] => Ok(only),
                _ => Err(SolveError::SeveralSolutions),
            };
            let puzzle = Puzzle::from_candidates(&sukaku);
            prop_assert_eq!(puzzle.map(|puzzle| cells(puzzle.solution())), expected);
        }
    }

    #[test]
    fn minimizing_keeps_the_solution_and_leaves_no_given_to_spare(start in thinned(45..=81)) {
        let spare = |givens: Cells| -> Vec<usize> {
            let is_spare = |&cell: &usize| {
                let mut fewer = givens;
                std::mem::take(&mut fewer[cell]) != 0 && reference::solutions(fewer, 2).len() == 1
            };
            (0..81).filter(is_spare).collect()
        };
        prop_assume!(reference::solutions(start, 2).len() == 1);
        let puzzle = Puzzle::new(&grid(&start)).unwrap();
        prop_assert!(puzzle.redundant_givens().iter().map(Coord::index).eq(spare(start)));

        let minimal = puzzle.minimized();
        let left = cells(minimal.grid());
        prop_assert!(!puzzle.is_minimal() && minimal.is_minimal() && spare(left).is_empty());
        prop_assert!(left.iter().zip(start).all(|(&left, was)| left == 0 || left == was));
        prop_assert_eq!(reference::solutions(left, 2), [cells(puzzle.solution())]);
    }

    #[test]
    fn counts_agree_when_any_cell_is_overwritten(
        mut start in thinned(28..=81),
        cell in 0..81_usize,
        digit in 1..=9_u8,
    ) {
        start[cell] = digit;
        checked_count(&start);
    }
}

#[test]
fn two_equal_digits_clash_just_when_they_are_peers() {
    for one in Coord::all() {
        for other in Coord::all().filter(|&other| other > one) {
            let mut start = [0; 81];
            let digit = ((one.index() + other.index()) % 9 + 1) as u8;
            (start[one.index()], start[other.index()]) = (digit, digit);
            let expected = u64::from(!one.peers().contains(other));
            assert_eq!(solve::count(&grid(&start), 1), expected, "{}", grid(&start));
        }
    }
}

/// Found by hill climbing against a search that does not learn from its failures.
#[test]
fn sparse_contradictions_are_refuted() {
    for trap in [
        "..5....4...3.................2.........9..56....56.9.......7..6......1........7..",
        ".8.3.9.......5.............6.2..37.............4...6..2.......8..6......4.8....6.",
        "....28.......5.....9.....4.......5....2............8....8......3.....2....5.....1",
    ] {
        assert_eq!(solve::solutions(&trap.parse().unwrap()), Solutions::None);
    }
}

#[test]
fn entries_bind_and_eliminations_do_not() {
    let (first, last) = (Coord::FIRST, Coord::new(80).unwrap());
    let mut start = reference::solutions([0; 81], 1)[0];
    let (first_digit, last_digit) = (Digit::new(start[0]).unwrap(), Digit::new(start[80]).unwrap());
    (start[0], start[80]) = (0, 0);

    let mut played = grid(&start);
    played.eliminate(Candidate { cell: first, digit: first_digit });
    let Solutions::One(solution) = solve::solutions(&played) else { panic!("{played}") };
    assert_eq!(solution.value(first), Some(first_digit));
    assert_eq!(solution.givens(), grid(&start));

    played.place(last, Digit::all().find(|&digit| digit != last_digit).unwrap());
    assert_eq!(solve::count(&played, 2), 0);
}

/// A seed must give the same puzzle on every machine. So this digest is the same on every path,
/// and changes only with the way that the solver guesses.
#[test]
fn the_order_of_solutions_is_the_same_everywhere() {
    let solved = reference::solutions([0; 81], 1)[0];
    let mut digest = 0_u64;
    for step in 1..200 {
        let start = std::array::from_fn(|cell| solved[cell] * u8::from(cell * step % 211 < 60));
        for digit in found(&grid(&start)).concat() {
            digest = digest.wrapping_mul(1_000_003).wrapping_add(digit.into());
        }
    }
    assert_eq!(digest, 13_171_234_574_518_066_541);
}
