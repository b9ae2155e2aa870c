//! Hints and walkthroughs, from the player's real position.

use ninefold::link::Link;
use ninefold::logic::{Explanation, Part, Solver, Step, Stop};
use ninefold::rate::Rating;
use ninefold::{Candidate, Cell, CellSet, Coord, DigitSet, Grid, Puzzle};

use super::{Frame, Hint, Outcome, Reply, Scene, Snapshot, Tour, TourKind, overlay};

pub(super) fn hint(snapshot: &Snapshot) -> Outcome {
    let (solver, mut grid, link) = prepare(snapshot)?;
    while let Ok(step) = solver.next_step(&grid) {
        if step.verify(&grid).is_err() {
            break;
        }
        if is_in_notes(&step, &grid, &link) {
            step.apply(&mut grid);
            continue;
        }
        let explanation = step.explain(&grid);
        return Ok(Reply::Hint(Some(Box::new(Hint {
            nudge: frame(&explanation.nudge),
            name: frame(&explanation.name),
            scene: scene(&step, &explanation, &grid, explanation.cells),
            placements: step.placements().to_vec(),
            eliminations: step.eliminations().to_vec(),
        }))));
    }
    Ok(Reply::Hint(None))
}

pub(super) fn walkthrough(snapshot: &Snapshot) -> Outcome {
    let (solver, mut grid, _) = prepare(snapshot)?;
    let path = solver.path(&grid);
    let (mut scenes, mut ratings) = (Vec::new(), Vec::new());
    for step in &path.steps {
        if step.verify(&grid).is_err() {
            break;
        }
        let explanation = step.explain(&grid);
        let mut scene = scene(step, &explanation, &grid, explanation.cells);
        let (number, count, rating) = (scenes.len() + 1, path.steps.len(), step.rating());
        scene.title = format!("Step {number} of {count}: {} ({rating})", scene.title);
        scenes.push(scene);
        ratings.push(rating);
        step.apply(&mut grid);
    }
    scenes.push(last_scene(&grid, path.stop));
    Ok(Reply::Tour(Tour { kind: TourKind::Walkthrough(plot(&ratings)), scenes }))
}

/// The solver, and the position with the eliminations that the player has rightly made. A wrong
/// one is passed over in silence: notes are the player's own business. A note that is merely
/// missing proves nothing, as a digit since erased may have cleared it.
fn prepare(snapshot: &Snapshot) -> Outcome<(Solver, Grid, Link)> {
    let link = Link::parse(&snapshot.link)?;
    let puzzle = Puzzle::new(&link.grid.givens())?;
    let mut grid = link.grid.clone();
    for (cell, &ruled_out) in Coord::all().zip(&snapshot.ruled_out) {
        let right: DigitSet = puzzle.solution().value(cell).into_iter().collect();
        for digit in ruled_out - right {
            grid.eliminate(Candidate { cell, digit });
        }
    }
    Ok((Solver::new(&puzzle), grid, link))
}

fn notes(link: &Link, cell: Coord) -> DigitSet {
    link.corner[cell.index()] | link.center[cell.index()]
}

/// Whether the player's notes already show what a step rules out, as when they were written
/// afresh after reading the hint.
fn is_in_notes(step: &Step, grid: &Grid, link: &Link) -> bool {
    let mut after = grid.clone();
    step.apply(&mut after);
    let is_noted = |&Candidate { cell, digit }: &Candidate| {
        let is_list = !link.center[cell.index()].is_empty()
            || after.cell(cell).candidates().is_subset(notes(link, cell));
        is_list && !notes(link, cell).contains(digit)
    };
    step.placements().is_empty() && step.eliminations().iter().all(is_noted)
}

fn frame(part: &Part) -> Frame {
    Frame { text: part.text.clone(), overlay: overlay::svg(&part.drawing) }
}

/// A step on its board, with the candidates of the `shown` cells.
pub(super) fn scene(step: &Step, explanation: &Explanation, grid: &Grid, shown: CellSet) -> Scene {
    Scene {
        title: step.technique().name().into(),
        cells: cells(grid, shown),
        whole: frame(&explanation.full),
        parts: explanation.parts.iter().map(frame).collect(),
    }
}

/// A board with words and no drawing.
pub(super) fn plain_scene(title: &str, text: &str, grid: &Grid, shown: CellSet) -> Scene {
    let whole = Frame { text: text.into(), overlay: String::new() };
    Scene { title: title.into(), cells: cells(grid, shown), whole, parts: Vec::new() }
}

fn cells(grid: &Grid, shown: CellSet) -> Vec<Cell> {
    let cell = |coord| match grid.cell(coord) {
        Cell::Empty(_) if !shown.contains(coord) => Cell::Empty(DigitSet::EMPTY),
        cell => cell,
    };
    Coord::all().map(cell).collect()
}

fn last_scene(grid: &Grid, stop: Stop) -> Scene {
    let (title, text) = match stop {
        _ if grid.is_solved() => ("Solved", "Every cell is filled, by logic alone."),
        Stop::OutOfBudget => {
            ("Logic stops here", "The search for a next step ran out of its budget.")
        }
        _ => ("Logic stops here", "No technique that Ninefold knows finds a next step."),
    };
    plain_scene(title, text, grid, CellSet::ALL)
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
