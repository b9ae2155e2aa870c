//! The whole logical path from the player's position.

use ninefold::format::forum_post;
use ninefold::link::Link;
use ninefold::logic::{Step, Stop, Technique};
use ninefold::{CellSet, Grid};

use super::outcome::Outcome;
use super::puzzles::quick_rating;
use super::{hints, scene, words};
use crate::protocol::{Inquiry, Line, Reply, Scene, Tour, TourKind, Walk};
use crate::text::{self, tr};

/// The plot's least height: a rating of 3.0, in tenths.
const PLOT_HEIGHT: u32 = 30;

pub fn tour(inquiry: &Inquiry) -> Outcome {
    let (Link { grid: start, .. }, solver) = hints::prepare(inquiry)?;
    let (path, mut grid) = (solver.path(&start), start.clone());
    let (mut scenes, mut positions) = (Vec::new(), Vec::new());
    for step in &path.steps {
        if step.verify(&grid).is_err() {
            break;
        }
        let explanation = words::explain(step, &grid, inquiry.notation);
        let scene = scene::of_step(step, &explanation, &grid, CellSet::EMPTY);
        let title = tr!(
            "tour.step",
            number = scenes.len() + 1,
            total = path.steps.len(),
            technique = scene.title,
            rating = text::rating(step.rating())
        );
        scenes.push(Scene { title, ..scene });
        positions.push(Link::new(grid.clone()).to_string());
        step.apply(&mut grid);
    }
    let steps = &path.steps[..scenes.len()];
    // Of equals, `max_by_key` takes the last.
    let hardest = (0..steps.len()).rev().max_by_key(|&index| steps[index].rating());
    scenes.push(last_scene(&grid, path.stop, &summary(&start, steps, hardest)?));

    let line = |(index, step): (usize, &Step)| {
        let is_notable = Some(index) == hardest;
        let key = if is_notable { "tour.line-hardest" } else { "tour.line" };
        let (technique, rating) = (words::technique(step.technique()), text::rating(step.rating()));
        let text = tr!(key, number = index + 1, technique = technique, rating = rating);
        Line { text, scene: index, is_notable }
    };
    let outline = steps.iter().enumerate().map(line).collect();
    let heights: Vec<u32> =
        steps.iter().map(|step| step.rating().tenths().into()).chain([0]).collect();
    let kind = TourKind::Walkthrough(Walk { positions, post: forum_post(&start, steps) });
    Ok(Reply::Tour(Tour { kind, scenes, outline, plot: scene::plot(&heights, PLOT_HEIGHT) }))
}

/// The puzzle's rating, the hardest step, and how often each technique is used.
fn summary(start: &Grid, steps: &[Step], hardest: Option<usize>) -> Outcome<String> {
    let rated = quick_rating(&hints::puzzle(start)?);
    let key = if rated.exact { "tour.rated" } else { "tour.rated-above" };
    let level = text::level(rated.rating.level());
    let mut lines = vec![tr!(key, rating = text::rating(rated.rating), level = level)];
    if let Some(index) = hardest {
        let technique = words::technique(steps[index].technique());
        lines.push(tr!("tour.hardest", number = index + 1, technique = technique));
        let count = |technique| {
            let times = steps.iter().filter(|step| step.technique() == technique).count();
            (times > 0)
                .then(|| tr!("tour.count", technique = words::technique(technique), times = times))
        };
        lines.push(tr!(
            "tour.counts",
            counts = text::series(Technique::all().filter_map(count).collect())
        ));
    }
    Ok(lines.join("\n"))
}

fn last_scene(grid: &Grid, stop: Stop, summary: &str) -> Scene {
    let (title, text) = match stop {
        _ if grid.is_solved() => ("tour.solved", "tour.solved-text"),
        Stop::OutOfBudget => ("tour.stopped", "tour.out-of-budget"),
        _ => ("tour.stopped", "tour.out-of-techniques"),
    };
    scene::plain(tr!(title), &(tr!(text) + "\n" + summary), grid, CellSet::ALL)
}
