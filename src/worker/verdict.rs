//! Saying whether typed-in givens are a puzzle, and if not, what is wrong.

use ninefold::link::Link;
use ninefold::solve::{self, Solutions};
use ninefold::{CellSet, Coord, Grid, Puzzle, SolveError, check};

use super::outcome::Outcome;
use super::puzzles::quick_rating;
use super::typos::{self, Typo};
use crate::game::Position;
use crate::protocol::{Paragraph, Reply, Verdict};
use crate::text::{self, tr};

/// How many corrections are offered.
const FIXES: usize = 3;

pub fn judge(link: &str) -> Outcome {
    let link = Link::parse(link)?;
    let grid = link.grid.givens();
    let error = match Position::from_link(&link).puzzle(&grid) {
        Ok(puzzle) => return Ok(Reply::Verdict(describe(&puzzle))),
        Err(error) => error,
    };
    let mut typos = typos::likeliest(&grid, error);
    typos.truncate(FIXES);
    let suspects = typos.iter().flat_map(|typo| typo.cells()).collect();
    let (text, cells) = match error {
        SolveError::Clash(clash) => {
            let cells = check::clashes(&grid).into_iter().flat_map(|clash| clash.cells).collect();
            (tr!("verdict.clash", clash = text::clash(clash)), cells)
        }
        SolveError::NoSolution if typos.is_empty() => (tr!("verdict.two-typos"), CellSet::EMPTY),
        SolveError::NoSolution => (tr!("verdict.typo"), suspects),
        SolveError::SeveralSolutions if typos.is_empty() => ambiguity(&grid),
        SolveError::SeveralSolutions => (tr!("flaw.several-solutions"), suspects),
    };
    let mut paragraphs = Paragraph::from_lines(&text);
    for (number, &typo) in (1..).zip(&typos) {
        paragraphs.push(Paragraph::about(typo.cells(), correction(number, typo)));
    }
    let fixes = typos.iter().map(|typo| typo.corrected(&grid).to_string()).collect();
    Ok(Reply::Verdict(Verdict { paragraphs, cells, fixes, redundant: None }))
}

fn describe(puzzle: &Puzzle) -> Verdict {
    let (givens, rated) = (81 - puzzle.grid().empty_cells().len(), quick_rating(puzzle));
    let key = match givens {
        81 => "verdict.solved",
        _ if rated.exact => "verdict.rated",
        _ => "verdict.rated-above",
    };
    let (rating, level) = (text::rating(rated.rating), text::level(rated.rating.level()));
    let paragraphs =
        Paragraph::from_lines(&tr!(key, givens = givens, rating = rating, level = level));
    Verdict { paragraphs, redundant: Some(puzzle.redundant_givens()), ..Verdict::default() }
}

fn ambiguity(grid: &Grid) -> (String, CellSet) {
    let cells = match solve::solutions(grid) {
        Solutions::Several(one, other) if grid.empty_cells() != CellSet::ALL => {
            Coord::all().filter(|&cell| one.value(cell) != other.value(cell)).collect()
        }
        _ => return (tr!("verdict.empty"), CellSet::EMPTY),
    };
    (tr!("verdict.several", cells = text::some_cells(cells)), cells)
}

fn correction(number: u8, typo: Typo) -> String {
    let name = text::cell;
    match typo {
        Typo::Wrong(cell, digit) => {
            tr!("verdict.change", number = number, cell = name(cell), digit = digit)
        }
        Typo::Missing(cell, digit) => {
            tr!("verdict.add", number = number, cell = name(cell), digit = digit)
        }
        Typo::Extra(cell) => tr!("verdict.remove", number = number, cell = name(cell)),
        Typo::Shifted(from, to) => {
            tr!("verdict.move", number = number, from = name(from), to = name(to))
        }
        Typo::Swapped(one, other) => {
            tr!("verdict.swap", number = number, one = name(one), other = name(other))
        }
    }
}
