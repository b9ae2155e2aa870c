//! The open-ended work, as a pure function from request to reply. The page runs it in a worker.

mod hints;
mod import;
mod lessons;
mod outcome;
mod overlay;
mod practice;
mod print;
mod puzzles;
mod review;
mod scene;
mod share;
mod typos;
mod verdict;
mod walkthrough;
mod words;

pub use words::set_language;

use crate::protocol::{Reply, Request};

/// Does one job.
pub fn answer(request: Request) -> Reply {
    let reply = match request {
        Request::Generate(level, seed) => Ok(puzzles::of_level(level, seed)),
        Request::GenerateUpTo(technique, seed) => puzzles::up_to(technique, seed),
        Request::Rate(givens) => puzzles::level(givens),
        Request::Hint(inquiry) => hints::hint(&inquiry),
        Request::Walkthrough(inquiry) => walkthrough::tour(&inquiry),
        Request::Steps(inquiry, technique) => hints::steps(&inquiry, technique),
        Request::Step(inquiry, technique, index) => hints::step(&inquiry, technique, index),
        Request::Review(game, notation) => review::tour(&game, notation),
        Request::Assess(game) => review::assessment(&game),
        Request::Contents => Ok(lessons::contents()),
        Request::Lesson(topic, notation) => lessons::lesson(topic, notation),
        Request::Practice(exercise, attempt, notation) => {
            practice::attempt(exercise, attempt, notation)
        }
        Request::Read(name, bytes) => import::read(name, &bytes),
        Request::Judge(link) => verdict::judge(&link),
        Request::Share(address) => share::forms(&address),
        Request::Print(links) => print::links(&links),
        Request::Booklet(levels, count, seed) => Ok(print::booklet(&levels, count, seed)),
    };
    reply.unwrap_or_else(|cause| Reply::Refused(cause.to_string()))
}
