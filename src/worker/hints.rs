//! Hints and lists of steps, from the player's real position.

use ninefold::link::Link;
use ninefold::logic::{Notation, Solver, Step, Technique};
use ninefold::{Candidate, CellSet, Coord, Grid, Puzzle};

use super::outcome::Outcome;
use super::scene::{self, frame};
use super::words;
use crate::game::Topic;
use crate::protocol::{Elimination, Hint, Inquiry, Reply, Steps};
use crate::text;

/// Each technique's share in a list of all steps: about half a second at worst.
const LIST_BUDGET: u64 = Solver::DEFAULT_BUDGET / 20;

/// The position, and a solver with the techniques that the player allows.
pub fn prepare(inquiry: &Inquiry) -> Outcome<(Link, Solver)> {
    let link = Link::parse(&inquiry.link)?;
    let allowed = Technique::all().filter(|technique| !inquiry.skipped.contains(technique));
    let solver = Solver::new(&puzzle(&link.grid)?).with_techniques(allowed);
    Ok((link, solver))
}

/// A Sukaku's givens are too few, and it is the candidates that settle it.
pub fn puzzle(position: &Grid) -> Outcome<Puzzle> {
    let puzzle = Puzzle::new(&position.givens()).or_else(|_| Puzzle::from_candidates(position));
    Ok(puzzle.map_err(text::flaw)?)
}

pub fn hint(inquiry: &Inquiry) -> Outcome {
    let (link, solver) = prepare(inquiry)?;
    let mut grid = link.grid.clone();
    while let Some(step) = solver.next_step(&grid).ok().filter(|step| step.verify(&grid).is_ok()) {
        let shown: Vec<Candidate> =
            eliminations(&step, &grid).iter().flat_map(|gone| shown(gone, &link)).collect();
        if shown.is_empty() || !step.placements().is_empty() {
            return Ok(Reply::Hint(Some(staged(&step, &grid, inquiry.notation))));
        }
        // The step has proved these, so the search can go on from them.
        shown.into_iter().for_each(|candidate| grid.eliminate(candidate));
    }
    Ok(Reply::Hint(None))
}

pub fn steps(inquiry: &Inquiry, technique: Technique) -> Outcome {
    let (grid, steps, is_whole) = search(inquiry, technique)?;
    let conclusion = |step| words::explain(step, &grid, Notation::Coordinates).conclusion.text;
    let (name, conclusions) = (words::technique(technique), steps.iter().map(conclusion).collect());
    Ok(Reply::Steps(Steps { technique, name, conclusions, is_whole }))
}

/// The worker keeps nothing, so it searches again. The same budget gives the same list.
pub fn step(inquiry: &Inquiry, technique: Technique, index: usize) -> Outcome {
    let (grid, steps, _) = search(inquiry, technique)?;
    Ok(Reply::Hint(steps.get(index).map(|step| staged(step, &grid, inquiry.notation))))
}

/// The position, its verified steps of one technique, and whether those are all.
fn search(inquiry: &Inquiry, technique: Technique) -> Outcome<(Grid, Vec<Step>, bool)> {
    let (Link { grid, .. }, solver) = prepare(inquiry)?;
    let found = solver.with_budget(LIST_BUDGET).try_steps(&grid, technique);
    let is_whole = found.is_ok();
    let mut steps = found.unwrap_or_else(|so_far| so_far);
    steps.retain(|step| step.verify(&grid).is_ok());
    Ok((grid, steps, is_whole))
}

fn staged(step: &Step, grid: &Grid, notation: Notation) -> Box<Hint> {
    let explanation = words::explain(step, grid, notation);
    Box::new(Hint {
        nudge: frame(&explanation.nudge),
        name: frame(&explanation.name),
        scene: scene::of_step(step, &explanation, grid, CellSet::EMPTY),
        topic: Topic::Technique(step.technique()),
        placements: step.placements().to_vec(),
        eliminations: eliminations(step, grid),
    })
}

fn eliminations(step: &Step, grid: &Grid) -> Vec<Elimination> {
    let in_cell = |cell: Coord| {
        let gone = step.eliminations().iter().filter(|gone| gone.cell == cell);
        let removed = gone.map(|gone| gone.digit).collect();
        Elimination { cell, removed, left: grid.cell(cell).candidates() - removed }
    };
    Coord::all().map(in_cell).filter(|gone| !gone.removed.is_empty()).collect()
}

/// The removals that a cell's notes already show, though they are not known to be a list, as when
/// they were written by hand with some candidates left out. A lone note is sparse, unless it is all
/// that the step leaves.
fn shown(gone: &Elimination, link: &Link) -> Vec<Candidate> {
    let cell = gone.cell;
    let notes = link.corner[cell.index()] | link.center[cell.index()];
    let notes = notes & link.grid.cell(cell).candidates();
    let reads_as_list = notes.len() > 1 || notes == gone.left;
    let missing = (gone.removed - notes).iter().filter(|_| reads_as_list);
    missing.map(|digit| Candidate { cell, digit }).collect()
}
