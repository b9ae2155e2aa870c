//! Wings and blossoms, Sue de Coq, and aligned exclusion.

use super::words::{LEGEND, SHARES, Style, a, any_of, letter};
use super::{Account, mark};
use crate::drawing::{Arrow, Drawing, Role};
use crate::logic::Step;
use crate::logic::board::{Board, shared_units};
use crate::logic::candidates::each;
use crate::logic::reason::{Blossom, Crossing, Exclusion};
use crate::prose::{join, list, number};
use crate::{Candidate, CellSet, Digit, DigitSet};

pub(super) fn blossom(&Blossom { stem, digit, ref petals }: &Blossom, board: &Board) -> Account {
    let is_wing = petals.iter().all(|(_, cells)| cells.len() == 1);
    let (style, legend) =
        if is_wing { (Style::Long, String::new()) } else { (Style::Short, format!("{LEGEND} ")) };
    let options = any_of(board.digits(stem));
    let mut why = format!("{legend}The cell in {} can hold only {options}.", style.cell(stem));
    let mut drawing = Drawing::default();
    let mut holders = board.places(digit) & CellSet::only(stem);
    for &(key, cells) in petals {
        let [lost, kept] = [key, digit].map(|digit| board.places(digit) & cells);
        let outcome = style.claim(digit, kept, true);
        why += &if cells.len() == 1 {
            format!(
                " If it is {key}, then {outcome}, as that cell can hold only {}.",
                any_of(board.digits_in(cells))
            )
        } else {
            let (name, count) = (letter(drawing.groups.len()), number(cells.len()));
            drawing.groups.push(cells);
            format!(
                " If it is {key}, the {count} cells of set {name} ({}) lose {key} and have just {count} digits left, so {outcome}.",
                style.cells(cells)
            )
        };
        let from = Candidate { cell: stem, digit: key };
        mark(&mut drawing, each(key, lost).chain([from]), Role::Contrast);
        drawing.arrows.extend(each(key, lost).take(1).map(|to| Arrow { from, to, strong: false }));
        holders |= kept;
    }
    if holders.contains(stem) {
        why += &format!(" Otherwise it is {digit} itself.");
    }
    let all = if holders.len() == 2 { "both" } else { "all of them" };
    why += &format!(
        " One of these cells is {digit} in every case, so no cell that {SHARES} {all} can be."
    );
    mark(&mut drawing, each(digit, holders), Role::Pattern);
    Account {
        region: vec![stem.subgrid()],
        idea: format!(
            "a cell in {} can hold only {options}, and each choice forces {}.",
            stem.subgrid(),
            a(digit)
        ),
        why,
        cells: drawing.groups.iter().fold(CellSet::EMPTY, |all, &cells| all | cells),
        drawing,
        ..Account::default()
    }
}

pub(super) fn crossing(&Crossing { line, subgrid, cells }: &Crossing, board: &Board) -> Account {
    let digits = board.digits_in(cells);
    let places = |digit: Digit| board.places(digit) & cells;
    let twice: DigitSet =
        digits.iter().filter(|&digit| shared_units(places(digit)).next().is_none()).collect();
    let [in_line, in_subgrid] = [line, subgrid].map(|unit| -> DigitSet {
        digits.iter().filter(|&digit| places(digit).is_subset(unit.cells())).collect::<DigitSet>()
            | twice
    });
    let count = number(cells.len());
    let repeats = if twice.is_empty() {
        "so none can be used twice".to_owned()
    } else {
        format!("so only {} can be used twice, once in each", list(twice))
    };
    let why = format!(
        "{LEGEND} The {count} cells {} can hold only {}. Among them, {line} has {}, and {subgrid} has \
         {}, {repeats}. That is just enough to fill {count} cells, so every one is used, and the \
         rest of its {} or subgrid cannot have it.",
        Style::Short.cells(cells),
        any_of(digits),
        list(in_line),
        list(in_subgrid),
        line.kind()
    );
    let mut drawing = Drawing {
        units: vec![line],
        cover_units: vec![subgrid],
        groups: vec![cells],
        ..Drawing::default()
    };
    mark(&mut drawing, board.among(in_subgrid, cells).iter(), Role::Contrast);
    mark(&mut drawing, board.among(in_line, cells & line.cells()).iter(), Role::Pattern);
    let idea = format!("{count} cells in {line} and {subgrid} share out {}.", list(digits));
    Account { region: vec![line, subgrid], idea, why, drawing, ..Account::default() }
}

pub(super) fn exclusion(
    &Exclusion { cells, witnesses }: &Exclusion,
    step: &Step,
    board: &Board,
) -> Account {
    let described =
        |cells: CellSet| {
            list(cells.iter().map(|cell| {
                format!("{} ({})", Style::Short.cell(cell), any_of(board.digits(cell)))
            }))
        };
    let doomed = step
        .eliminations
        .iter()
        .map(|gone| format!("{} in {}", gone.digit, Style::Short.cell(gone.cell)));
    let why = format!(
        "{LEGEND} Try every way to fill set A: {}. Each of those cells {SHARES} every cell of set B: \
         {}. Every way that has {} either repeats a digit, or takes all the candidates from a cell of B.",
        described(cells),
        described(witnesses),
        join(doomed.collect(), " or ")
    );
    let mut drawing = Drawing { groups: vec![cells, witnesses], ..Drawing::default() };
    mark(&mut drawing, board.among(DigitSet::ALL, cells).iter(), Role::Pattern);
    mark(&mut drawing, board.among(DigitSet::ALL, witnesses).iter(), Role::Contrast);
    Account {
        region: cells.iter().take(1).map(|cell| cell.subgrid()).collect(),
        idea: format!(
            "some ways to fill {} cells from {} would leave another cell with no digit.",
            number(cells.len()),
            list(board.digits_in(cells))
        ),
        why,
        drawing,
        ..Account::default()
    }
}
