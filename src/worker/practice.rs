//! Practice positions, and the judging of attempts at them.

use ninefold::format::Reader;
use ninefold::generate::Shuffle;
use ninefold::logic::{Conclusion, Family, Notation, Solver, Step, Technique};
use ninefold::{Candidate, CellSet, Grid, Puzzle};

use super::outcome::Outcome;
use super::{scene, words};
use crate::game::Topic;
use crate::protocol::{Attempt, Exercise, Reply, Scene, Tour, TourKind};
use crate::text::{self, tr};

/// Positions from our generator, as HoDoKu library lines that start with the technique's id.
const POSITIONS: &str = include_str!("../../assets/practice.txt");

pub fn attempt(exercise: Exercise, attempt: Attempt, notation: Notation) -> Outcome {
    let example = Example::new(exercise.topic, Some(exercise.seed))?;
    let technique = words::technique(example.step.technique());
    let verdict = match attempt {
        Attempt::None => Err(tr!(match exercise.topic {
            Topic::Rules | Topic::Technique(Technique::FullHouse) => "practice.find-last",
            Topic::Notes => "practice.find-note",
            Topic::Technique(Technique::HiddenSingle) => "practice.find-place",
            Topic::Technique(Technique::NakedSingle) => "practice.find-digit",
            Topic::Technique(_) => "practice.find",
        })),
        Attempt::GiveUp => Ok(("practice.answer", example.step.clone())),
        Attempt::Guess(guess) => example.judge(guess).map(|step| ("practice.found", step)),
    };
    let (kind, scene) = match verdict {
        Ok((title, step)) => {
            let title = tr!(title, technique = technique);
            (
                TourKind::Answer(exercise, attempt != Attempt::GiveUp),
                Scene { title, ..example.scene(&step, notation) },
            )
        }
        Err(lead) => {
            let task = tr!(if example.places() { "practice.place" } else { "practice.remove" });
            let (title, text) = (tr!("practice.title", technique = technique), lead + "\n" + &task);
            (TourKind::Question(exercise), scene::plain(title, &text, &example.grid, example.shown))
        }
    };
    Ok(Reply::Tour(Tour::new(kind, vec![scene])))
}

/// A position, and a verified step of some technique in it.
pub struct Example {
    pub puzzle: Puzzle,
    pub grid: Grid,
    pub step: Step,
    /// The cells whose candidates are shown.
    shown: CellSet,
}

impl Example {
    /// The lesson's position; or with a seed, a shuffled one for practice.
    pub fn new(topic: Topic, seed: Option<u64>) -> Outcome<Self> {
        let technique = topic.technique();
        // Singles are found from the digits alone, and candidates would give them away.
        let is_single = technique.family() == Family::Singles && topic != Topic::Notes;
        let shown = if is_single { CellSet::EMPTY } else { CellSet::ALL };
        let start = format!(":{}:", technique.id());
        let lines: Vec<&str> = POSITIONS.lines().filter(|line| line.starts_with(&start)).collect();
        let line = seed.unwrap_or(0).checked_rem(lines.len() as u64).map(|i| lines[i as usize]);
        let record = line.and_then(|line| Reader::new(line.as_bytes()).next());
        let grid = record.ok_or_else(|| tr!("practice.missing"))??.grid;
        let grid = seed.map_or(grid.clone(), |seed| Shuffle::new(seed).apply(&grid));
        let puzzle = Puzzle::new(&grid.givens())?;
        let mut steps = Solver::new(&puzzle).steps(&grid, technique).into_iter();
        let step = steps.find(|step| step.verify(&grid).is_ok());
        Ok(Self { step: step.ok_or_else(|| tr!("practice.missing"))?, puzzle, grid, shown })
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

    pub fn scene(&self, step: &Step, notation: Notation) -> Scene {
        scene::of_step(step, &words::explain(step, &self.grid, notation), &self.grid, self.shown)
    }
}
