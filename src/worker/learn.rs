//! Lessons and practice.

use ninefold::drawing::Drawing;
use ninefold::format::Reader;
use ninefold::generate::Shuffle;
use ninefold::logic::{Conclusion, Family, Notation, Solver, Step, Technique};
use ninefold::{Candidate, CellSet, Coord, Grid, Puzzle, UnitKind};

use super::outcome::Outcome;
use super::{overlay, scene};
use crate::protocol::{Attempt, Exercise, Paragraph, Reply, Scene, Topic, Tour, TourKind};
use crate::text::{self, tr};

/// Positions from our generator, as HoDoKu library lines that start with the technique's id.
const POSITIONS: &str = include_str!("../../assets/practice.txt");
const RULES: Topic = 0;

pub(super) fn contents() -> Reply {
    let mut chapters = vec![(tr!("rules.chapter"), vec![(RULES, tr!("rules.title"))])];
    for family in Family::all() {
        let members = Technique::all().filter(|member| member.family() == family);
        let lessons = members.map(|member| (scene::topic(member), member.name().to_owned()));
        chapters.push((family.name().into(), lessons.collect()));
    }
    Reply::Contents(chapters)
}

pub(super) fn lesson(topic: Topic, notation: Notation) -> Outcome {
    if topic == RULES {
        return Ok(Reply::Tour(Tour { kind: TourKind::Lesson(topic, false), scenes: rules()? }));
    }
    let example = Example::new(technique(topic)?, None)?;
    let mut scene = example.scene(&example.step, notation);
    let lesson = example.step.lesson().join("\n") + "\n" + &tr!("tour.on-this-board");
    scene.whole.paragraphs.splice(..0, Paragraph::from_lines(&lesson));
    let kind = TourKind::Lesson(topic, example.step.technique().family() != Family::Forcing);
    Ok(Reply::Tour(Tour { kind, scenes: vec![scene] }))
}

pub(super) fn practice(exercise: Exercise, attempt: Attempt, notation: Notation) -> Outcome {
    let example = Example::new(technique(exercise.topic)?, Some(exercise.seed))?;
    let technique = example.step.technique().name();
    let verdict = match attempt {
        Attempt::None => Err(tr!("practice.find")),
        Attempt::GiveUp => Ok(("practice.answer", example.step.clone())),
        Attempt::Guess(guess) => example.judge(guess).map(|step| ("practice.found", step)),
    };
    let (kind, scene) = match verdict {
        Ok((title, step)) => {
            let title = tr!(title, technique = technique);
            (TourKind::Answer(exercise), Scene { title, ..example.scene(&step, notation) })
        }
        Err(lead) => {
            let task = tr!(if example.places() { "practice.place" } else { "practice.remove" });
            let (title, text) = (tr!("practice.title", technique = technique), lead + "\n" + &task);
            (
                TourKind::Question(exercise),
                scene::plain(title, &text, &example.grid, example.shown()),
            )
        }
    };
    Ok(Reply::Tour(Tour { kind, scenes: vec![scene] }))
}

fn technique(topic: Topic) -> Outcome<Technique> {
    let technique = Technique::all().find(|&technique| scene::topic(technique) == topic);
    Ok(technique.ok_or_else(|| tr!("practice.missing"))?)
}

/// A position, and a verified step of some technique in it.
struct Example {
    puzzle: Puzzle,
    grid: Grid,
    step: Step,
}

impl Example {
    /// The lesson's position; or with a seed, a shuffled one for practice.
    fn new(technique: Technique, seed: Option<u64>) -> Outcome<Self> {
        let start = format!(":{}:", technique.id());
        let lines: Vec<&str> = POSITIONS.lines().filter(|line| line.starts_with(&start)).collect();
        let line = seed.unwrap_or(0).checked_rem(lines.len() as u64).map(|i| lines[i as usize]);
        let record = line.and_then(|line| Reader::new(line.as_bytes()).next());
        let grid = record.ok_or_else(|| tr!("practice.missing"))??.grid;
        let grid = seed.map_or(grid.clone(), |seed| Shuffle::new(seed).apply(&grid));
        let puzzle = Puzzle::new(&grid.givens())?;
        let mut steps = Solver::new(&puzzle).steps(&grid, technique).into_iter();
        let step = steps.find(|step| step.verify(&grid).is_ok());
        Ok(Self { step: step.ok_or_else(|| tr!("practice.missing"))?, puzzle, grid })
    }

    /// Whether the task is to place a digit, and not to remove one.
    fn places(&self) -> bool {
        !self.step.placements().is_empty()
    }

    /// The instance of the technique that yields a guess, or else why the guess is not the answer.
    fn judge(&self, guess: Candidate) -> Result<Step, String> {
        let (cell, digit) = (text::cell(guess.cell), guess.digit);
        let conclusion = if self.places() { Conclusion::Place } else { Conclusion::Remove };
        let solver = Solver::new(&self.puzzle);
        let step = solver.step_yielding(&self.grid, self.step.technique(), conclusion(guess));
        let belongs = self.puzzle.solution().value(guess.cell) == Some(digit);
        let miss = match (self.places(), belongs) {
            _ if !self.grid.cell(guess.cell).candidates().contains(digit) => {
                "practice.no-candidate"
            }
            (true, false) => "practice.does-not-go",
            (false, true) => "practice.must-stay",
            _ => "practice.other-technique",
        };
        let step = step.filter(|step| step.verify(&self.grid).is_ok());
        step.ok_or_else(|| tr!(miss, digit = digit, cell = cell))
    }

    /// Singles are found from the digits alone, and candidates would give them away.
    fn shown(&self) -> CellSet {
        if self.step.technique().family() == Family::Singles {
            CellSet::EMPTY
        } else {
            CellSet::ALL
        }
    }

    fn scene(&self, step: &Step, notation: Notation) -> Scene {
        scene::of_step(step, &step.explain_in(&self.grid, notation), &self.grid, self.shown())
    }
}

fn rules() -> Outcome<Vec<Scene>> {
    let single = Example::new(Technique::HiddenSingle, None)?;
    let unit = |title: &str, text: &str, kind: UnitKind| {
        let mut drawing = Drawing::default();
        drawing.units.push(Coord::FIRST.unit(kind));
        let mut scene =
            scene::plain(tr!(title), &tr!(text), single.puzzle.solution(), CellSet::EMPTY);
        scene.whole.overlay = overlay::svg(&drawing);
        scene
    };
    let mut first_move = single.scene(&single.step, Notation::Words);
    first_move.title = tr!("rules.first-move");
    let paragraphs = &mut first_move.whole.paragraphs;
    paragraphs.splice(..0, Paragraph::from_lines(&tr!("rules.first-move-before")));
    paragraphs.extend(Paragraph::from_lines(&tr!("rules.first-move-after")));

    let chain = Example::new(Technique::Skyscraper, None)?;
    let mut legend = chain.scene(&chain.step, Notation::Words);
    (legend.title, legend.parts) = (tr!("rules.legend"), Vec::new());
    legend.whole.paragraphs = Paragraph::from_lines(&tr!("rules.legend-text"));

    Ok(vec![
        scene::plain(tr!("rules.title"), &tr!("rules.text"), single.puzzle.grid(), CellSet::EMPTY),
        unit("rules.rows", "rules.rows-text", UnitKind::Row),
        unit("rules.columns", "rules.columns-text", UnitKind::Column),
        unit("rules.subgrids", "rules.subgrids-text", UnitKind::Subgrid),
        first_move,
        legend,
    ])
}
