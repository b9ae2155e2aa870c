//! The review of a game: each digit as the core judges it, the longest pauses, and a summary.

use std::cmp::Reverse;

use ninefold::drawing::{Drawing, Mark, Role};
use ninefold::logic::Notation;
use ninefold::review::{Deduction, Proof, Reviewer, Verdict};
use ninefold::{Candidate, CellSet, Grid};

use super::outcome::Outcome;
use super::{overlay, scene, words};
use crate::game::{Author, Effort, Findings, Game, GameKey, Insight, Stroke, Topic};
use crate::protocol::{Line, Paragraph, Reply, Scene, Tour, TourKind};
use crate::text::{self, tr};

/// So many of the longest pauses are looked into, if they last at least so many milliseconds.
const PAUSES: (usize, u32) = (3, 20_000);

/// A digit that was placed.
struct Moment {
    /// The board just before.
    grid: Grid,
    placed: Candidate,
    is_hinted: bool,
    /// The milliseconds since the digit before, if times were recorded.
    thought: Option<u32>,
    verdict: Verdict,
}

pub fn tour(game: &Game, notation: Notation) -> Outcome {
    let puzzle = game.puzzle().map_err(text::flaw)?;
    let reviewer = Reviewer::new(&puzzle);
    let moments = moments(game, &reviewer);
    let (findings, pauses) = (findings(&moments, &reviewer), longest_pauses(&moments));

    let summary = summary(&moments, &findings);
    let mut scenes = vec![scene::plain(tr!("review.name"), &summary, &game.grid(), CellSet::EMPTY)];
    let (mut outline, mut heights) = (Vec::new(), vec![0]);
    for (index, moment) in moments.iter().enumerate() {
        let pause = moment.thought.filter(|_| pauses.contains(&index));
        outline.push(line(moment, pause, scenes.len()));
        if let Some((millis, proof)) =
            pause.and_then(|p| Some((p, reviewer.easiest(&moment.grid)?)))
        {
            let title = tr!("review.pause", time = text::time(millis / 1000));
            let mut scene = Scene { title, ..proof_scene(&proof, &moment.grid, notation) };
            scene.whole.paragraphs.splice(..0, Paragraph::from_lines(&tr!("review.easiest")));
            scenes.push(scene);
            heights.push(0);
        }
        let title = tr!(
            "review.move",
            number = index + 1,
            total = moments.len(),
            verdict = verdict(moment)
        );
        scenes.push(Scene { title, ..moment_scene(moment, notation) });
        heights.push(moment.thought.unwrap_or(0) / 100);
    }

    let (kind, plot) = (TourKind::Review(findings.advice()), scene::plot(&heights, 100));
    Ok(Reply::Review(Tour { kind, scenes, outline, plot }, insight(game, &moments, findings)))
}

pub fn assessment(game: &Game) -> Outcome {
    let puzzle = game.puzzle().map_err(text::flaw)?;
    let reviewer = Reviewer::new(&puzzle);
    let moments = moments(game, &reviewer);
    Ok(Reply::Assessed(insight(game, &moments, findings(&moments, &reviewer))))
}

fn insight(game: &Game, moments: &[Moment], findings: Findings) -> Option<Box<Insight>> {
    let key = GameKey { givens: game.givens().clone(), id: game.lineage };
    let finish = game.finish.filter(|_| game.is_played_out() && !moments.is_empty())?;
    Some(Box::new(Insight { game: key, at: finish.at, findings }))
}

fn moments(game: &Game, reviewer: &Reviewer) -> Vec<Moment> {
    let (mut grid, mut moments, mut last) = (game.givens().clone(), Vec::new(), 0);
    for &Stroke { cell, digit, millis, author } in game.history.strokes() {
        grid.erase(cell);
        let Some(digit) = digit else { continue };
        if author != Author::Other {
            let placed = Candidate { cell, digit };
            moments.push(Moment {
                grid: grid.clone(),
                placed,
                is_hinted: author == Author::Hint,
                thought: millis.map(|millis| millis.saturating_sub(last)),
                verdict: reviewer.judge(&grid, placed),
            });
        }
        last = millis.unwrap_or(last);
        grid.place(cell, digit);
    }
    moments
}

fn longest_pauses(moments: &[Moment]) -> Vec<usize> {
    let is_long = |&index: &usize| moments[index].thought >= Some(PAUSES.1);
    let mut pauses: Vec<usize> = (0..moments.len()).filter(is_long).collect();
    pauses.sort_by_key(|&index| Reverse(moments[index].thought));
    pauses.truncate(PAUSES.0);
    pauses
}

/// The time before a mistake or a leap goes to the technique that was there to be found.
fn findings(moments: &[Moment], reviewer: &Reviewer) -> Findings {
    let mut findings = Findings::default();
    for moment in moments {
        findings.mistakes += u32::from(moment.verdict == Verdict::Mistake);
        findings.leaps +=
            u32::from(matches!(moment.verdict, Verdict::Leap(_)) && !moment.is_hinted);
        let (technique, is_found) = match &moment.verdict {
            Verdict::Reasoned(proof) => (Some(proof.technique()), !moment.is_hinted),
            _ => (reviewer.easiest(&moment.grid).map(|proof| proof.technique()), false),
        };
        if let Some(topic) = technique.map(Topic::Technique) {
            let millis = moment.thought.unwrap_or(0);
            findings.add(Effort {
                topic,
                digits: is_found.into(),
                millis,
                misses: (!is_found).into(),
            });
        }
    }
    findings
}

fn summary(moments: &[Moment], findings: &Findings) -> String {
    if moments.is_empty() {
        return tr!("review.nothing");
    }
    let hints = moments.iter().filter(|moment| moment.is_hinted).count();
    let slips = [
        ("review.mistakes", findings.mistakes as usize),
        ("review.leaps", findings.leaps as usize),
        ("review.hints", hints),
    ];
    let slips = slips.into_iter().filter(|&(_, count)| count > 0);
    let slips = text::list(slips.map(|(key, count)| tr!(key, count = count)).collect());
    let key = if slips.is_empty() { "review.flawless" } else { "review.placed" };
    let mut lines = vec![tr!(key, count = moments.len(), slips = slips)];
    if moments.iter().all(|moment| moment.thought.is_none()) {
        lines.push(tr!("review.no-times"));
    } else if let Some(longest) = findings.efforts.first() {
        let total = moments.iter().filter_map(|moment| moment.thought).fold(0, u32::saturating_add);
        let (time, total) = (text::time(longest.millis / 1000), text::time(total / 1000));
        lines.push(tr!(
            "review.time",
            time = time,
            total = total,
            technique = words::topic(longest.topic)
        ));
    }
    lines.extend(
        findings.advice().map(|topic| tr!("review.advice", technique = words::topic(topic))),
    );
    lines.join("\n")
}

/// A technique's name, or the word for a mistake or a leap.
fn verdict(moment: &Moment) -> String {
    match (&moment.verdict, moment.is_hinted) {
        (Verdict::Mistake, _) => tr!("review.mistake"),
        (Verdict::Reasoned(proof), false) => words::technique(proof.technique()),
        (Verdict::Reasoned(proof) | Verdict::Leap(Some(proof)), true) => {
            tr!("review.hinted", technique = words::technique(proof.technique()))
        }
        (Verdict::Leap(None), true) => tr!("review.revealed"),
        (Verdict::Leap(_), false) => tr!("review.leap"),
    }
}

fn line(moment: &Moment, pause: Option<u32>, scene: usize) -> Line {
    let Candidate { cell, digit } = moment.placed;
    let text = tr!(
        if pause.is_some() { "review.line-paused" } else { "review.line" },
        digit = digit,
        cell = text::cell(cell),
        verdict = verdict(moment),
        time = text::time(pause.unwrap_or(0) / 1000)
    );
    let is_notable = pause.is_some() || !matches!(moment.verdict, Verdict::Reasoned(_));
    Line { text, scene, is_notable }
}

fn moment_scene(moment: &Moment, notation: Notation) -> Scene {
    let Candidate { cell, digit } = moment.placed;
    let marked = |role| {
        let mut drawing = Drawing::default();
        drawing.marks.push(Mark::new(moment.placed, role));
        let mut scene = scene::plain(String::new(), "", &moment.grid, CellSet::EMPTY);
        scene.whole.overlay = overlay::svg(&drawing);
        scene
    };
    let proved = |proof| proof_scene(proof, &moment.grid, notation);
    let (lead, mut scene) = match &moment.verdict {
        Verdict::Mistake => ("review.was-mistake", marked(Role::Removed)),
        Verdict::Reasoned(proof) if proof.steps().len() == 1 => return proved(proof),
        Verdict::Reasoned(proof) => ("review.was-reasoned", proved(proof)),
        Verdict::Leap(Some(proof)) if moment.is_hinted => ("review.was-reasoned", proved(proof)),
        Verdict::Leap(None) if moment.is_hinted => ("review.was-revealed", marked(Role::Placed)),
        Verdict::Leap(Some(proof)) => ("review.was-clever", proved(proof)),
        Verdict::Leap(None) => ("review.was-leap", marked(Role::Placed)),
    };
    let lead = tr!(lead, digit = digit, cell = text::cell(cell));
    scene.whole.paragraphs.insert(0, Paragraph::about(CellSet::only(cell), lead));
    scene
}

/// A proof's hardest step, with each of its steps as a part, on the board that the player saw.
fn proof_scene(proof: &Proof, seen: &Grid, notation: Notation) -> Scene {
    let explain = |each: &Deduction| words::explain(&each.step, &each.grid, notation);
    let explanations: Vec<_> = proof.steps().iter().map(explain).collect();
    let needed = explanations.iter().fold(CellSet::EMPTY, |cells, each| cells | each.cells);
    let mut cells = scene::cells(&proof.steps()[0].grid, needed);
    for cell in !needed {
        cells[cell.index()] = scene::cell(seen, cell, false);
    }
    let mut parts: Vec<_> = explanations.iter().map(scene::whole).collect();
    parts.retain(|_| explanations.len() > 1);
    Scene { cells, whole: scene::whole(&explain(proof.hardest())), parts, ..Scene::default() }
}
