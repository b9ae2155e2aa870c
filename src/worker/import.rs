//! Reading puzzles that the player brings, and saying what is wrong with them.

use ninefold::format::{Reader, Record};
use ninefold::link::Link;
use ninefold::logic::Solver;
use ninefold::rate::{self, Rated};
use ninefold::solve::{self, Solutions};
use ninefold::{CellSet, Coord, Grid, Puzzle, SolveError, check};

use super::outcome::Outcome;
use crate::protocol::{ReadPuzzle, Reply};
use crate::text::{self, tr};

/// More cells than this are marked on the board, but not all named.
const CELLS_NAMED: usize = 6;

pub(super) fn read(bytes: &[u8]) -> Outcome {
    let (mut puzzles, mut first_error, mut errors) = (Vec::new(), None, 0_usize);
    for result in Reader::new(bytes) {
        match result {
            Ok(record) => puzzles.push(imported(record)),
            Err(error) => {
                errors += 1;
                first_error.get_or_insert(error);
            }
        }
    }
    let warning = match first_error {
        Some(cause) if puzzles.is_empty() => {
            return Err(tr!("read.refused", line = cause.line(), cause = cause).into());
        }
        Some(cause) => tr!("read.skipped", count = errors, line = cause.line(), cause = cause),
        None => String::new(),
    };
    Ok(Reply::Read(puzzles, warning))
}

fn imported(record: Record) -> ReadPuzzle {
    let grid = record.grid;
    let mut link = Link::new(grid.clone());
    if let Some(notes) = record.notes {
        link.corner = *notes;
    } else if grid.eliminations().next().is_some() {
        for cell in grid.empty_cells() {
            link.corner[cell.index()] = grid.cell(cell).candidates();
        }
    }
    ReadPuzzle { title: record.title.unwrap_or_default(), link: link.to_string() }
}

pub(super) fn judge(givens: &str) -> Outcome {
    let grid: Grid = givens.parse()?;
    let (text, cells) = match Puzzle::new(&grid) {
        Ok(puzzle) => (describe(&puzzle), CellSet::EMPTY),
        Err(SolveError::Clash(clash)) => {
            let cells = check::clashes(&grid).into_iter().flat_map(|clash| clash.cells).collect();
            (tr!("verdict.clash", clash = text::clash(clash)), cells)
        }
        Err(SolveError::NoSolution) => suggest_repair(&grid),
        Err(SolveError::SeveralSolutions) => show_ambiguity(&grid),
    };
    Ok(Reply::Verdict(text, cells))
}

fn describe(puzzle: &Puzzle) -> String {
    let givens = 81 - puzzle.grid().empty_cells().len();
    if givens == 81 {
        return tr!("verdict.solved");
    }
    let rated = quick_rating(puzzle);
    let key = if rated.exact { "verdict.rated" } else { "verdict.rated-above" };
    tr!(key, givens = givens, rating = rated.rating, level = text::level(rated.rating.level()))
}

pub(super) fn level(givens: String) -> Outcome {
    let level = quick_rating(&Puzzle::new(&givens.parse()?)?).rating.level();
    Ok(Reply::Rated(givens, level))
}

/// A rating that never keeps the player waiting. For the very hardest puzzles it is a lower bound.
fn quick_rating(puzzle: &Puzzle) -> Rated {
    rate::rate_with_budget(puzzle, Solver::DEFAULT_BUDGET / 20)
}

fn suggest_repair(grid: &Grid) -> (String, CellSet) {
    let solutions_without = |cell: Coord| {
        let mut givens = *grid.values();
        givens[cell.index()] = None;
        solve::count(&Grid::from_givens(givens), 2)
    };
    let counts: Vec<(Coord, u64)> =
        (!grid.empty_cells()).iter().map(|cell| (cell, solutions_without(cell))).collect();
    let leaving = |count: u64| -> CellSet {
        counts.iter().filter(|(_, left)| *left == count).map(|&(cell, _)| cell).collect()
    };
    let (mending, opening) = (leaving(1), leaving(2));
    let cells = mending | opening;
    let text = if cells.is_empty() {
        tr!("verdict.two-typos")
    } else if mending.is_empty() || opening.is_empty() {
        tr!("verdict.typo", cells = name(cells))
    } else {
        tr!("verdict.likely-typo", cells = name(mending))
    };
    (text, cells)
}

fn show_ambiguity(grid: &Grid) -> (String, CellSet) {
    let cells = match solve::solutions(grid) {
        Solutions::Several(one, other) if grid.empty_cells() != CellSet::ALL => {
            Coord::all().filter(|&cell| one.value(cell) != other.value(cell)).collect()
        }
        _ => return (tr!("verdict.empty"), CellSet::EMPTY),
    };
    (tr!("verdict.several", cells = name(cells)), cells)
}

fn name(cells: CellSet) -> String {
    let named = text::cells(cells.iter().take(CELLS_NAMED).collect());
    match cells.len().saturating_sub(CELLS_NAMED) {
        0 => named,
        more => tr!("verdict.more-cells", cells = named, more = more),
    }
}
