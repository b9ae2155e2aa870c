//! The answers of `solve`, `check`, `count` and `convert`.

use ninefold::format::{Format, Record};
use ninefold::solve::{self, Solutions};
use ninefold::{Coord, Grid, SolveError, UnitKind, check};

use crate::reply::{Reply, Status};

/// Solves the givens. Entries are only the player's opinion, so wrong ones are corrected.
pub fn solve(record: &Record, format: Format, reply: &mut Reply) {
    let (givens, title) = (record.grid.givens(), record.title.as_deref());
    match solve::solutions(&givens) {
        Solutions::One(solution) => {
            reply.grid(&solution, title, format);
            if givens.values() != record.grid.values() {
                for cell in wrong_entries(&record.grid, &solution) {
                    reply.report(Status::Ok, format_args!("corrected the entry in {cell}"));
                }
            }
        }
        Solutions::Several(solution, _) => {
            reply.grid(&solution, title, format);
            reply.report(
                Status::Failed,
                format_args!("{}; this is one", SolveError::SeveralSolutions),
            );
        }
        Solutions::None => {
            reply.line("unsolvable");
            let clash = check::clashes(&givens).first().copied();
            reply.report(Status::Failed, clash.map_or(SolveError::NoSolution, SolveError::Clash));
        }
    }
}

pub fn wrong_entries(grid: &Grid, solution: &Grid) -> impl Iterator<Item = Coord> {
    Coord::all()
        .filter(|&cell| grid.value(cell).is_some() && grid.value(cell) != solution.value(cell))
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
    reply.line(solve::count(&record.grid.givens(), limit));
}

pub fn convert(record: &Record, format: Format, reply: &mut Reply) {
    let title = record.title.as_deref();
    match format {
        Format::PencilMarks | Format::Hodoku | Format::Json | Format::Svg => {
            reply.grid(&record.grid, title, format);
        }
        // These would pass entries off as givens.
        _ => reply.grid(&record.grid.givens(), title, format),
    }
}
