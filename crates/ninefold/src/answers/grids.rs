//! Reading, writing and solving by search.

use super::Error;
use crate::format::{Format, Reader, Record};
use crate::solve::{self, Solutions};
use crate::{Candidate, Coord, Digit, Grid, Puzzle, SolveError, check};

/// The one puzzle in a text of any format.
///
/// # Errors
///
/// If the text cannot be read, or holds more than one.
pub fn read(text: &[u8]) -> Result<Record, Error> {
    // Setting up a reader takes longer than solving, and most callers pass a bare line.
    if let Ok(Ok(grid)) = str::from_utf8(text).map(str::parse) {
        return Ok(Record { line: 1, ..Record::new(grid) });
    }
    let mut records = Reader::new(text);
    let first = records.next().expect("a reader yields at least one item")?;
    records.next().map_or(Ok(first), |second| Err(Error::SecondPuzzle(second?.line)))
}

/// Every puzzle in a text of any format, each written in its [`whole_format`] or else as a line.
///
/// # Errors
///
/// The first puzzle that cannot be read.
pub fn read_all(text: &[u8]) -> Result<Vec<String>, Error> {
    let write =
        |record: Record| whole_format(&record).unwrap_or(Format::Line).write_record(&record);
    Reader::new(text).map(|record| Ok(write(record?))).collect()
}

/// A grid from an array of these dimensions, whose numbers are in reading order. 0 is a blank.
///
/// # Errors
///
/// If the array is not 9 by 9 or 81 in a row, or holds a number that is not a digit.
pub fn from_numbers(dimensions: &[usize], numbers: &[f64]) -> Result<Grid, Error> {
    if !matches!(dimensions, [9, 9] | [81]) || numbers.len() != 81 {
        return Err(Error::Dimensions(dimensions.to_vec()));
    }
    let mut givens = [None; 81];
    for (cell, &number) in Coord::all().zip(numbers) {
        let whole = number as u8;
        if whole > 9 || f64::from(whole) != number {
            return Err(Error::Number(cell, number));
        }
        givens[cell.index()] = Digit::new(whole);
    }
    Ok(Grid::from_givens(givens))
}

/// The format that loses nothing of a record, if it has entries, eliminations or notes to lose.
pub fn whole_format(record: &Record) -> Option<Format> {
    (record.notes.is_some() || record.grid != record.grid.givens()).then_some(Format::Json)
}

/// Writes a position, or only its givens if the format cannot keep its entries apart from them.
///
/// # Errors
///
/// If it is a Sukaku, and the format cannot hold one.
pub fn convert(record: &Record, format: Format) -> Result<String, Error> {
    match format {
        Format::PencilMarks | Format::Hodoku | Format::Json => Ok(format.write_record(record)),
        _ if is_sukaku(&record.grid) => Err(Error::Sukaku(format)),
        Format::Svg => Ok(format.write_record(record)),
        _ => Ok(format.write(&record.grid.givens())),
    }
}

/// The one solution. Entries are only the player's opinion, so wrong ones are corrected.
///
/// # Errors
///
/// If there is a clash, no solution or several.
pub fn solve(grid: &Grid) -> Result<Grid, Error> {
    let (solution, is_only) = any_solution(grid)?;
    if is_only { Ok(solution) } else { Err(SolveError::SeveralSolutions.into()) }
}

/// Like [`solve()`], but it gives a solution even of several, and whether that is the only one.
///
/// # Errors
///
/// If there is a clash or no solution.
pub fn any_solution(grid: &Grid) -> Result<(Grid, bool), SolveError> {
    let givens = grid.givens();
    match solve::solutions(&givens) {
        Solutions::One(solution) => Ok((solution, true)),
        Solutions::Several(solution, _) if grid.eliminations().next().is_none() => {
            Ok((solution, false))
        }
        Solutions::Several(..) => {
            let mut all = solve::iter(&without_entries(grid));
            Ok((all.next().ok_or(SolveError::NoSolution)?, all.next().is_none()))
        }
        Solutions::None => {
            let clash = check::clashes(&givens).first().copied();
            Err(clash.map_or(SolveError::NoSolution, SolveError::Clash))
        }
    }
}

/// The number of solutions, up to `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    if is_sukaku(grid) {
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        solve::iter(&without_entries(grid)).take(limit).count() as u64
    } else {
        solve::count(&grid.givens(), limit)
    }
}

/// A position as a puzzle for logic to go on from.
///
/// # Errors
///
/// If it does not have one solution, or an entry or an elimination contradicts that.
pub fn judge(grid: &Grid) -> Result<Puzzle, Error> {
    match Puzzle::from_candidates(grid) {
        Ok(puzzle) => {
            let is_true = |gone: &Candidate| puzzle.solution().value(gone.cell) == Some(gone.digit);
            let wrong = grid.eliminations().find(is_true);
            wrong.map_or(Ok(puzzle), |gone| Err(Error::WrongElimination(gone)))
        }
        Err(error @ SolveError::SeveralSolutions) => Err(error.into()),
        Err(error) => {
            let puzzle = Puzzle::new(&grid.givens()).ok();
            let wrong = puzzle.and_then(|puzzle| grid.mistakes(puzzle.solution()).first());
            Err(wrong.map_or(error.into(), Error::WrongEntry))
        }
    }
}

/// Whether the givens leave several solutions, so that the eliminations are part of the puzzle.
pub fn is_sukaku(grid: &Grid) -> bool {
    grid.eliminations().next().is_some() && solve::count(&grid.givens(), 2) == 2
}

/// A Sukaku's clues: the givens and the eliminations.
fn without_entries(grid: &Grid) -> Grid {
    let mut clues = grid.clone();
    Coord::all().for_each(|cell| clues.erase(cell));
    clues
}
