//! The open-ended work, as a pure function from request to reply. The page runs it in a worker.

mod hints;
mod import;
mod learn;
mod overlay;
mod print;
mod protocol;
mod share;

use ninefold::Puzzle;
use ninefold::generate::Generator;
use ninefold::logic::Solver;
use ninefold::rate::{self, Rated};
pub use protocol::*;

/// Does one job.
pub fn answer(request: Request) -> Reply {
    let reply = match request {
        Request::Generate(level, seed) => {
            Ok(Reply::Puzzle(Generator::new(seed).puzzle(level).grid().to_string(), level))
        }
        Request::Rate(givens) => level(givens),
        Request::Hint(snapshot) => hints::hint(&snapshot),
        Request::Walkthrough(snapshot) => hints::walkthrough(&snapshot),
        Request::Contents => Ok(learn::contents()),
        Request::Lesson(topic) => learn::lesson(topic),
        Request::Practice(exercise, attempt) => learn::practice(exercise, attempt),
        Request::Read(bytes) => import::read(&bytes),
        Request::Judge(givens) => import::judge(&givens),
        Request::Share(address) => share::forms(&address),
        Request::Print(givens) => print::puzzle(&givens),
        Request::Booklet(booklet, seed) => Ok(print::booklet(booklet, seed)),
    };
    reply.unwrap_or_else(|cause| Reply::Refused(cause.to_string()))
}

/// A job's reply, or a sentence for the player on why there is none.
type Outcome<T = Reply> = Result<T, Box<dyn std::error::Error>>;

fn level(givens: String) -> Outcome {
    let level = quick_rating(&Puzzle::new(&givens.parse()?)?).rating.level();
    Ok(Reply::Rated(givens, level))
}

/// A rating that never keeps the player waiting. For the very hardest puzzles it is a lower bound.
fn quick_rating(puzzle: &Puzzle) -> Rated {
    rate::rate_with_budget(puzzle, Solver::DEFAULT_BUDGET / 20)
}
