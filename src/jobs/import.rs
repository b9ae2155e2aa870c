//! Reading puzzles that the player brings, and saying what is wrong with them.

use ninefold::format::{Reader, Record};
use ninefold::link::Link;
use ninefold::solve::{self, Solutions};
use ninefold::{CellSet, Coord, Grid, Puzzle, SolveError, check};

use super::{Imported, Outcome, Reply, quick_rating};

/// More cells than this are marked on the board, but not all named.
const CELLS_NAMED: usize = 6;

pub(super) fn read(bytes: &[u8]) -> Outcome {
    let (mut puzzles, mut first_error, mut errors) = (Vec::new(), None, 0_usize);
    for result in Reader::new(bytes) {
        match result {
            Ok(record) => puzzles.push(imported(record)),
            Err(error) => {
                errors += 1;
                first_error.get_or_insert_with(|| format!("line {}: {error}", error.line()));
            }
        }
    }
    let warning = match first_error {
        Some(error) if puzzles.is_empty() => {
            return Err(format!("That could not be read as a puzzle ({error}).").into());
        }
        Some(error) if errors == 1 => format!("One puzzle could not be read ({error})."),
        Some(error) => format!("{errors} puzzles could not be read (the first at {error})."),
        None => String::new(),
    };
    Ok(Reply::Read(puzzles, warning))
}

fn imported(record: Record) -> Imported {
    let grid = record.grid;
    let mut link = Link::new(grid.clone());
    if let Some(notes) = record.notes {
        link.corner = *notes;
    } else if grid.eliminations().next().is_some() {
        for cell in grid.empty_cells() {
            link.corner[cell.index()] = grid.cell(cell).candidates();
        }
    }
    Imported { title: record.title.unwrap_or_default(), link: link.to_string() }
}

pub(super) fn judge(givens: &str) -> Outcome {
    let grid: Grid = givens.parse()?;
    let (text, cells) = match Puzzle::new(&grid) {
        Ok(puzzle) => (describe(&puzzle), CellSet::EMPTY),
        Err(SolveError::Clash(clash)) => {
            let cells = check::clashes(&grid).into_iter().flat_map(|clash| clash.cells).collect();
            (format!("There is a clash: {clash}."), cells)
        }
        Err(SolveError::NoSolution) => suggest_repair(&grid),
        Err(SolveError::SeveralSolutions) => show_ambiguity(&grid),
    };
    Ok(Reply::Verdict(text, cells.iter().collect()))
}

fn describe(puzzle: &Puzzle) -> String {
    let givens = 81 - puzzle.grid().empty_cells().len();
    if givens == 81 {
        return "This grid is already solved.".into();
    }
    let rated = quick_rating(puzzle);
    let bound = if rated.exact { "" } else { "above " };
    let (rating, level) = (rated.rating, rated.rating.level().id());
    format!("One solution, from {givens} givens. It rates {bound}{rating}, which is {level}.")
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
        "No solution, and removing one given is not enough: look for two typos.".into()
    } else if mending.is_empty() || opening.is_empty() {
        format!("No solution. Removing a marked given makes it solvable: {}.", name(cells))
    } else {
        format!(
            "No solution. Removing a marked given makes it solvable. \
             Without one of these it has exactly one solution: {}.",
            name(mending)
        )
    };
    (text, cells)
}

fn show_ambiguity(grid: &Grid) -> (String, CellSet) {
    let cells = match solve::solutions(grid) {
        Solutions::Several(one, other) if grid.empty_cells() != CellSet::ALL => {
            Coord::all().filter(|&cell| one.value(cell) != other.value(cell)).collect()
        }
        _ => return ("Select a cell and type the puzzle's givens.".into(), CellSet::EMPTY),
    };
    let text = format!(
        "Several solutions, so it needs more givens. Two of them differ in the marked cells: {}.",
        name(cells)
    );
    (text, cells)
}

fn name(cells: CellSet) -> String {
    let mut names: Vec<String> = cells.iter().take(CELLS_NAMED).map(|c| c.to_string()).collect();
    if cells.len() > CELLS_NAMED {
        names.push(format!("and {} more", cells.len() - CELLS_NAMED));
    }
    names.join("; ")
}
