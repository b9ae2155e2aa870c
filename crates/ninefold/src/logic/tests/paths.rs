//! Whole solves, and positions that a player has broken.

use super::words::assert_shows_result;
use super::{assert_sound, candidates, is_true, positions};
use crate::generate::{Generator, Shuffle};
use crate::logic::{Solver, Stop, Technique};
use crate::samples::{CLASH, DEAD, SAMPLE, SOLVED, grid};
use crate::{Cell, Coord, Grid, Puzzle};

fn position_of(technique: Technique) -> Puzzle {
    positions().find(|position| position.technique == technique).unwrap().puzzle
}

#[test]
fn logic_alone_solves_generated_puzzles() {
    let mut generator = Generator::new(49);
    for _ in 0..400 {
        let puzzle = generator.minimal_puzzle();
        let mut grid = puzzle.grid().clone();
        let path = Solver::new(&puzzle).path(&grid);
        assert_eq!(path.stop, Stop::Solved, "{grid}");
        for step in &path.steps {
            assert_sound(step, &grid, &puzzle);
            step.apply(&mut grid);
        }
        assert_eq!(grid.values(), puzzle.solution().values());
    }
}

#[test]
fn every_step_of_every_technique_is_sound_and_distinct() {
    for position in positions() {
        let solver = Solver::new(&position.puzzle).with_budget(60_000);
        for technique in Technique::all() {
            let steps = solver.steps(position.grid(), technique);
            let mut conclusions = std::collections::BTreeSet::new();
            for step in &steps {
                assert_sound(step, position.grid(), &position.puzzle);
                assert!(conclusions.insert((step.placements(), step.eliminations())));
            }
        }
    }
}

#[test]
fn a_turned_and_relabelled_position_has_the_same_technique() {
    for (seed, position) in (0..).zip(positions()) {
        let turned = Puzzle::new(&Shuffle::new(seed).apply(position.grid())).unwrap();
        let steps =
            Solver::new(&turned).with_budget(1_000_000).steps(turned.grid(), position.technique);
        assert!(!steps.is_empty(), "no {} in {}", position.technique, turned.grid());
    }
}

#[test]
fn hints_follow_the_path_and_are_of_the_easiest_technique() {
    let puzzle = position_of(Technique::Aic);
    let (solver, mut grid) = (Solver::new(&puzzle), puzzle.grid().clone());
    for step in solver.path(&grid).steps {
        assert_eq!(solver.next_step(&grid).as_ref(), Ok(&step));
        let mut easier = Technique::all().take_while(|&technique| technique < step.technique());
        assert!(easier.all(|technique| solver.steps(&grid, technique).is_empty()));
        step.apply(&mut grid);
    }
    assert_eq!(solver.next_step(&grid), Err(Stop::Solved));
}

#[test]
fn a_spent_budget_ends_the_path_early() {
    let puzzle = position_of(Technique::DynamicChain);
    let within = |units| Solver::new(&puzzle).with_budget(units);
    assert_eq!(within(0).next_step(puzzle.grid()), Err(Stop::OutOfBudget));
    assert_eq!(within(0).steps(puzzle.grid(), Technique::DynamicChain), []);
    let start = puzzle.grid().givens();
    let (short, whole) = (within(20_000).path(&start), within(Solver::DEFAULT_BUDGET).path(&start));
    assert_eq!((short.stop, whole.stop), (Stop::OutOfBudget, Stop::Solved));
    assert!((1..whole.steps.len()).contains(&short.steps.len()));
}

#[test]
fn a_wrong_elimination_ends_without_a_solution() {
    for (index, position) in positions().enumerate() {
        let mut grid = position.grid().clone();
        let mut truths = candidates(&grid)
            .into_iter()
            .filter(|&candidate| is_true(candidate, &position.puzzle))
            .cycle();
        grid.eliminate(truths.nth(index).unwrap());
        let solver = Solver::new(&position.puzzle).with_budget(30_000);
        for step in Technique::all()
            .flat_map(|technique| solver.steps(&grid, technique).into_iter().take(3))
        {
            // It may be wrong about the puzzle, but it must follow from the position.
            assert_eq!(step.verify(&grid), Ok(()), "{step:?} in {grid}");
            assert_shows_result(&step.explain(&grid).full.drawing, &step);
        }
        assert_ne!(solver.with_budget(3_000_000).path(&grid).stop, Stop::Solved);
    }
}

#[test]
fn grids_of_no_puzzle_get_an_answer() {
    let solver = Solver::new(&Puzzle::new(&grid(SAMPLE)).unwrap()).with_budget(200_000);
    for broken in [CLASH, DEAD, &"123456789".repeat(9)] {
        assert_eq!(solver.path(&grid(broken)).stop, Stop::Stuck);
    }
    assert_eq!(solver.next_step(&grid(SOLVED)), Err(Stop::Solved));
    assert_eq!(solver.next_step(&Grid::default()), Err(Stop::OutOfBudget));
}

#[test]
fn entries_that_make_a_puzzle_unique_are_never_swapped() {
    let puzzle = position_of(Technique::AvoidableRectangle);
    let avoidable = |grid: &Grid| {
        Solver::new(&Puzzle::new(grid).unwrap()).steps(grid, Technique::AvoidableRectangle)
    };
    assert!(!avoidable(puzzle.grid()).is_empty());
    // The same digits, with no givens to vouch for them.
    let mut entered = Grid::default();
    for cell in Coord::all() {
        if let Cell::Given(digit) | Cell::Entry(digit) = puzzle.grid().cell(cell) {
            entered.place(cell, digit);
        }
    }
    assert_eq!(avoidable(&entered), []);
    assert_eq!(avoidable(&Grid::from_givens(*entered.values())), []);
}
