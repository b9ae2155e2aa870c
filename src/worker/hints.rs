//! Hints and walkthroughs, from the player's real position.

use ninefold::link::Link;
use ninefold::logic::{Notation, Solver, Step, Stop};
use ninefold::rate::Rating;
use ninefold::{Candidate, CellSet, Coord, Grid, Puzzle};

use super::outcome::Outcome;
use super::scene::{self, frame};
use crate::protocol::{Elimination, Hint, Reply, Scene, Tour, TourKind};
use crate::text::tr;

pub(super) fn hint(link: &str, notation: Notation) -> Outcome {
    let link = Link::parse(link)?;
    let (solver, mut grid) = (Solver::new(&Puzzle::new(&link.grid.givens())?), link.grid.clone());
    while let Some(step) = solver.next_step(&grid).ok().filter(|step| step.verify(&grid).is_ok()) {
        let eliminations = eliminations(&step, &grid);
        let shown: Vec<Candidate> =
            eliminations.iter().flat_map(|gone| shown(gone, &link)).collect();
        if shown.is_empty() || !step.placements().is_empty() {
            let explanation = step.explain_in(&grid, notation);
            return Ok(Reply::Hint(Some(Box::new(Hint {
                nudge: frame(&explanation.nudge),
                name: frame(&explanation.name),
                scene: scene::of_step(&step, &explanation, &grid, CellSet::EMPTY),
                topic: scene::topic(step.technique()),
                placements: step.placements().to_vec(),
                eliminations,
            }))));
        }
        // The step has proved these, so the search can go on from them.
        shown.into_iter().for_each(|candidate| grid.eliminate(candidate));
    }
    Ok(Reply::Hint(None))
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

pub(super) fn walkthrough(link: &str, notation: Notation) -> Outcome {
    let mut grid = Link::parse(link)?.grid;
    let path = Solver::new(&Puzzle::new(&grid.givens())?).path(&grid);
    let (mut scenes, mut ratings) = (Vec::new(), Vec::new());
    for step in &path.steps {
        if step.verify(&grid).is_err() {
            break;
        }
        let scene = scene::of_step(step, &step.explain_in(&grid, notation), &grid, CellSet::EMPTY);
        let title = tr!(
            "tour.step",
            number = scenes.len() + 1,
            total = path.steps.len(),
            technique = scene.title,
            rating = step.rating()
        );
        scenes.push(Scene { title, ..scene });
        ratings.push(step.rating());
        step.apply(&mut grid);
    }
    scenes.push(last_scene(&grid, path.stop));
    Ok(Reply::Tour(Tour { kind: TourKind::Walkthrough(plot(&ratings)), scenes }))
}

fn last_scene(grid: &Grid, stop: Stop) -> Scene {
    let (title, text) = match stop {
        _ if grid.is_solved() => ("tour.solved", "tour.solved-text"),
        Stop::OutOfBudget => ("tour.stopped", "tour.out-of-budget"),
        _ => ("tour.stopped", "tour.out-of-techniques"),
    };
    scene::plain(tr!(title), &tr!(text), grid, CellSet::ALL)
}

/// A bar for each step, and an empty place for the last scene.
fn plot(ratings: &[Rating]) -> String {
    let top = ratings.iter().map(|rating| rating.tenths()).fold(30, u8::max);
    let bars = ratings
        .iter()
        .enumerate()
        .map(|(index, rating)| format!("M{index}.1 {top}v-{}h.8V{top}z", rating.tenths()));
    format!(
        r#"<svg viewBox="0 0 {} {top}" preserveAspectRatio="none"><path d="{}"/></svg>"#,
        ratings.len() + 1,
        bars.collect::<String>()
    )
}
