//! A solver that is limited to some techniques.

use crate::generate::Generator;
use crate::logic::{Family, Solver, Stop, Technique};

#[test]
fn a_solver_keeps_to_the_techniques_chosen() {
    let puzzle = Generator::new(1).puzzle_up_to(Technique::UniqueRectangle, 0).unwrap();
    let path = |allows: fn(Family) -> bool| {
        let chosen = Technique::all().rev().filter(|each| allows(each.family()));
        let path = Solver::new(&puzzle).with_techniques(chosen).path(puzzle.grid());
        assert!(path.steps.iter().all(|step| allows(step.technique().family())));
        path
    };
    assert_eq!(path(|family| family != Family::Uniqueness).stop, Stop::Solved);
    assert_eq!(path(|family| family == Family::Singles).stop, Stop::Stuck);
    assert_eq!(path(|_| true), Solver::new(&puzzle).path(puzzle.grid()));
}
