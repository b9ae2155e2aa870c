//! Making puzzles, and rating them.

use ninefold::Puzzle;
use ninefold::generate::Generator;
use ninefold::logic::{Solver, Technique};
use ninefold::rate::{self, Level, Rated};

use super::outcome::Outcome;
use crate::protocol::Reply;
use crate::text::tr;

/// So many new puzzles are tried for a technique, before a bundled one is shuffled.
const TRIES: u64 = 500;

pub fn of_level(level: Level, seed: u64) -> Reply {
    Reply::Puzzle(Generator::new(seed).puzzle(level).grid().to_string(), level)
}

pub fn up_to(technique: Technique, seed: u64) -> Outcome {
    let puzzle = Generator::new(seed).puzzle_up_to(technique, TRIES);
    let puzzle = puzzle.ok_or_else(|| tr!("practice.missing"))?;
    Ok(Reply::Puzzle(puzzle.grid().to_string(), quick_rating(&puzzle).rating.level()))
}

pub fn level(givens: String) -> Outcome {
    let level = quick_rating(&Puzzle::new(&givens.parse()?)?).rating.level();
    Ok(Reply::Rated(givens, level))
}

/// A rating that never keeps the player waiting. For the very hardest puzzles it is a lower bound.
pub fn quick_rating(puzzle: &Puzzle) -> Rated {
    rate::rate_with_budget(puzzle, Solver::DEFAULT_BUDGET / 20)
}
