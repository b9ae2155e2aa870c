//! Times reviews and the course's puzzles, on one thread.
//!
//! ```text
//! cargo run --release -p ninefold --example coach -- review|course
//! ```

use std::time::{Duration, Instant};

use ninefold::generate::{COURSE, Generator};
use ninefold::logic::Solver;
use ninefold::rate::Level;
use ninefold::review::{Reviewer, Verdict};
use ninefold::{Candidate, Puzzle};

const SEEDS: u64 = 100;

/// How many new puzzles to try before a bundled one: few enough for a player to wait for.
const TRIES: u64 = 500;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("review") => reviews(),
        Some("course") => course(),
        _ => eprintln!("usage: coach review|course"),
    }
}

fn reviews() {
    for level in Level::ALL {
        let puzzles: Vec<_> = (0..SEEDS).map(|seed| Generator::new(seed).puzzle(level)).collect();
        for (style, play) in [("by hints", by_hints as fn(&_) -> _), ("by guesses", by_guesses)] {
            let games: Vec<_> = puzzles.iter().map(|puzzle| (puzzle, play(puzzle))).collect();
            let (times, leaps): (_, Vec<_>) =
                games.iter().map(|(puzzle, moves)| timed(|| count_leaps(puzzle, moves))).unzip();
            let leaps: usize = leaps.iter().sum();
            let moves: usize = games.iter().map(|(_, moves)| moves.len()).sum();
            println!("{level:8} {style:10} {}, {leaps} leaps in {moves} moves", summary(times));
        }
    }
}

fn by_hints(puzzle: &Puzzle) -> Vec<Candidate> {
    let steps = Solver::new(puzzle).path(puzzle.grid()).steps;
    steps.iter().flat_map(|step| step.placements()).copied().collect()
}

/// Each cell is filled long before its turn.
fn by_guesses(puzzle: &Puzzle) -> Vec<Candidate> {
    by_hints(puzzle).into_iter().rev().collect()
}

fn count_leaps(puzzle: &Puzzle, moves: &[Candidate]) -> usize {
    let (reviewer, mut grid, mut leaps) = (Reviewer::new(puzzle), puzzle.grid().clone(), 0);
    for &placed in moves {
        leaps += usize::from(matches!(reviewer.judge(&grid, placed), Verdict::Leap(_)));
        grid.place(placed.cell, placed.digit);
    }
    leaps
}

fn course() {
    for &technique in COURSE {
        let make = |seed| timed(|| Generator::new(seed).puzzle_up_to(technique, TRIES));
        let (times, puzzles): (_, Vec<_>) = (0..SEEDS).map(make).unzip();
        let made = puzzles.iter().flatten().count();
        println!("{:17} {}, {made} of {SEEDS} made", technique.id(), summary(times));
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}
