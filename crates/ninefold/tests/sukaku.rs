//! Logic on a puzzle whose clues are candidates.

use ninefold::generate::Generator;
use ninefold::logic::{Family, Solver, Technique};
use ninefold::{Candidate, Coord, Digit, Grid, Puzzle};

/// The same puzzle with no givens: each has become its cell's only candidate.
fn as_sukaku(givens: &Grid) -> Puzzle {
    let mut grid = Grid::default();
    for cell in Coord::all().filter(|&cell| givens.is_given(cell)) {
        for digit in Digit::all().filter(|&digit| givens.value(cell) != Some(digit)) {
            grid.eliminate(Candidate { cell, digit });
        }
    }
    Puzzle::from_candidates(&grid).unwrap()
}

/// Once such a cell is filled it looks like any entry, which a deadly pattern could swap.
#[test]
fn uniqueness_techniques_spare_the_clues() {
    let techniques = || Technique::all().filter(|each| each.family() == Family::Uniqueness);
    let mut checked = 0;
    for seed in 0..30 {
        let sukaku = as_sukaku(Generator::new(seed).minimal_puzzle().grid());
        let is_true = |c: &Candidate| sukaku.solution().value(c.cell) == Some(c.digit);
        let (solver, mut grid) = (Solver::new(&sukaku), sukaku.grid().clone());
        for next in solver.path(&grid).steps {
            for step in techniques().flat_map(|each| solver.steps(&grid, each)) {
                assert!(step.placements().iter().all(is_true), "{step:?}");
                assert!(!step.eliminations().iter().any(is_true), "{step:?}");
                checked += 1;
            }
            next.apply(&mut grid);
        }
        assert!(grid.is_solved());
    }
    assert!(checked > 0);
}
