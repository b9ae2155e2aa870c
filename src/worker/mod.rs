//! The open-ended work, as a pure function from request to reply. The page runs it in a worker.

mod hints;
mod import;
mod learn;
mod outcome;
mod overlay;
mod print;
mod scene;
mod share;

use ninefold::generate::Generator;

use crate::protocol::{Reply, Request};

/// Does one job.
pub fn answer(request: Request) -> Reply {
    let reply = match request {
        Request::Generate(level, seed) => {
            Ok(Reply::Puzzle(Generator::new(seed).puzzle(level).grid().to_string(), level))
        }
        Request::Rate(givens) => import::level(givens),
        Request::Hint(link, notation) => hints::hint(&link, notation),
        Request::Walkthrough(link, notation) => hints::walkthrough(&link, notation),
        Request::Contents => Ok(learn::contents()),
        Request::Lesson(topic, notation) => learn::lesson(topic, notation),
        Request::Practice(exercise, attempt, notation) => {
            learn::practice(exercise, attempt, notation)
        }
        Request::Read(bytes) => import::read(&bytes),
        Request::Judge(givens) => import::judge(&givens),
        Request::Share(address) => share::forms(&address),
        Request::Print(givens) => print::puzzle(&givens),
        Request::Booklet(booklet, seed) => Ok(print::booklet(booklet, seed)),
    };
    reply.unwrap_or_else(|cause| Reply::Refused(cause.to_string()))
}
