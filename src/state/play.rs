//! What the page says of the game as it stands, and the checks and Solve.

use ninefold::{DigitSet, Grid, Puzzle, SolveError, Unit, UnitKind, check};

use super::feedback::{Feedback, Marks, Tone};
use super::requests::Requests;
use super::session::Session;
use crate::game::{Author, Edit, Help};
use crate::text::{self, tr};

/// Something done to the game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Checks the nine units of a kind.
    Check(UnitKind),
    /// Fills in the solution.
    Solve,
    /// Stops or restarts the clock.
    TogglePause,
}

impl PlayAction {
    pub(super) fn run(
        self,
        session: &mut Session,
        feedback: &mut Feedback,
        requests: &mut Requests,
    ) {
        match self {
            Self::Check(kind) => check(&session.game().grid(), kind, feedback),
            Self::Solve => solve(session, feedback, requests),
            Self::TogglePause => {
                session.set_paused(!session.game().paused, requests);
                describe(session, feedback);
            }
        }
    }
}

/// Drops whatever was said of an earlier position.
pub fn describe(session: &Session, feedback: &mut Feedback) {
    let (game, grid) = (session.game(), session.game().grid());
    feedback.mark(Marks::default());
    match game.finish {
        _ if game.paused => feedback.say(Tone::Plain, &tr!("play.paused")),
        Some(finish) if grid.is_solved() => {
            feedback.say(Tone::Good, &text::finished(finish, game.replay_of.is_some()));
        }
        None if grid.is_solved() => feedback.say(Tone::Good, &tr!("play.already-solved")),
        _ if grid.empty_cells().is_empty() => feedback.say(Tone::Bad, &tr!("play.full-but-wrong")),
        _ => feedback.rest(),
    }
}

/// Says what there is to say of a game that has just been opened.
pub fn greet(session: &Session, feedback: &mut Feedback) {
    describe(session, feedback);
    let game = session.game();
    let left = game.grid().empty_cells().len();
    match session.solution() {
        Err(error) => feedback.report_flaw(error, ""),
        Ok(_) if game.paused || left == 0 => {}
        Ok(_) if game.history.moves().is_empty() => {
            feedback.say(Tone::Plain, &tr!("play.new", count = left));
        }
        Ok(_) => feedback.say(Tone::Plain, &tr!("play.resumed", count = left)),
    }
}

/// Marks the units that hold every digit now, and did not before.
pub fn celebrate(before: &Grid, after: &Grid, feedback: &mut Feedback) {
    let is_complete = |grid: &Grid, unit: Unit| {
        unit.cells().iter().filter_map(|cell| grid.value(cell)).collect::<DigitSet>().len() == 9
    };
    let completed =
        Unit::all().filter(|&unit| is_complete(after, unit) && !is_complete(before, unit));
    feedback.mark(Marks { completed: completed.collect(), ..Marks::default() });
}

fn check(grid: &Grid, kind: UnitKind, feedback: &mut Feedback) {
    let (report, mut marks) = (check::units(grid, kind), Marks::default());
    for clash in report.clashes() {
        marks.repeated |= clash.cells;
        if marks.failed.last() != Some(&clash.unit) {
            marks.failed.push(clash.unit);
        }
    }
    let tone = if report.is_ok() {
        Tone::Good
    } else if report.clashes().is_empty() {
        marks.failed = report.unfinished().to_vec();
        Tone::Plain
    } else {
        Tone::Bad
    };
    feedback.mark(marks);
    feedback.say(tone, &text::report(kind, &report));
}

fn solve(session: &mut Session, feedback: &mut Feedback, requests: &mut Requests) {
    let grid = session.game().grid();
    let solution = match session.solution() {
        Ok(solution) => Ok(solution.clone()),
        // The entries may settle what the givens leave open, as on an empty grid.
        Err(SolveError::SeveralSolutions) => Puzzle::new(&grid).map(|p| p.solution().clone()),
        Err(error) => Err(error),
    };
    match solution {
        Ok(_) if grid.is_solved() => feedback.say(Tone::Good, &tr!("play.already-solved")),
        Ok(solution) => {
            let message = match session.game().differences(&solution).len() {
                0 => tr!("play.solved"),
                corrected => tr!("play.corrected", count = corrected),
            };
            session.record_help(Help::Solve, requests);
            session.play(&[Edit::Complete(&solution)], Author::Other, requests);
            feedback.say(Tone::Good, &message);
        }
        Err(error) => feedback.report_flaw(error, ""),
    }
}
