//! The answers of `solve`, `check`, `count`, `convert`, `minimize` and `canonical`.

use ninefold::format::{Format, Record};
use ninefold::{Puzzle, SolveError, UnitKind, answers, check};

use crate::reply::{Reply, Status};

pub fn solve(record: &Record, format: Format, reply: &mut Reply) {
    let (solution, is_only) = match answers::any_solution(&record.grid) {
        Ok(found) => found,
        Err(error) => return reply.refuse(&error.into(), false),
    };
    reply.grid(&solution, record.title.as_deref(), format);
    if !is_only {
        reply.report(Status::Failed, format_args!("{}; this is one", SolveError::SeveralSolutions));
    } else if record.grid.givens().values() != record.grid.values() {
        for cell in record.grid.mistakes(&solution) {
            reply.report(Status::Ok, format_args!("corrected the entry in {cell}"));
        }
    }
}

pub fn check(record: &Record, reply: &mut Reply) {
    for kind in UnitKind::ALL {
        let report = check::units(&record.grid, kind);
        reply.line(&report);
        if !report.is_ok() {
            reply.status = reply.status.max(Status::Failed);
        }
    }
}

pub fn count(record: &Record, limit: u64, reply: &mut Reply) {
    let count = answers::count(&record.grid, limit);
    reply.line(count);
    if count == limit {
        reply.report(Status::Ok, format_args!("stopped at --limit {limit}; there may be more"));
    }
}

pub fn convert(record: &Record, format: Format, reply: &mut Reply) {
    match answers::convert(record, format) {
        Ok(text) => reply.written(&text),
        Err(error) => reply.report(Status::Unreadable, error),
    }
}

pub fn minimize(record: &Record, format: Format, reply: &mut Reply) {
    match Puzzle::new(&record.grid.givens()) {
        Ok(puzzle) => reply.grid(puzzle.minimized().grid(), record.title.as_deref(), format),
        Err(error) => reply.refuse(&error.into(), false),
    }
}

pub fn canonical(record: &Record, format: Format, reply: &mut Reply) {
    if answers::is_sukaku(&record.grid) {
        let cause = "this is a Sukaku: its clues are candidates, \
                     and a canonical form is of the givens alone";
        return reply.report(Status::Unreadable, cause);
    }
    reply.grid(&record.grid.canonical(), record.title.as_deref(), format);
}
