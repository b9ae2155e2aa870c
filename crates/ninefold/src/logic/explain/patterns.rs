//! Subsets, intersections, fish and coloring.

use super::words::{LEGEND, SHARES, Style, a, any_of, cells, cells_within, units};
use super::{Account, mark};
use crate::CellSet;
use crate::drawing::{Drawing, Role};
use crate::logic::board::{Board, cells_of, seen_by_any};
use crate::logic::candidates::each;
use crate::logic::reason::{Coloring, Fish, Subset};
use crate::prose::{list, number};

pub(super) fn subset(subset: &Subset, board: &Board) -> Account {
    let &Subset { unit, digits, hidden, .. } = subset;
    let (count, place, all) = (number(digits.len()), cells(subset.cells), list(digits));
    let (idea, why) = if hidden {
        (
            format!("in {unit}, the digits {all} fit in only {count} cells."),
            format!(
                "In {unit}, the digits {all} can go only in {}. These {count} digits need all {count} \
                 cells, which leaves no room there for any other digit.",
                cells_within(unit, subset.cells)
            ),
        )
    } else {
        (
            format!("{count} cells of {unit} can hold only {}.", any_of(digits)),
            format!(
                "The cells in {place} can hold only {}. These {count} cells use up those {count} \
                 digits, so no other cell of {unit} can have them.",
                any_of(digits)
            ),
        )
    };
    let mut drawing =
        Drawing { units: vec![unit], groups: vec![subset.cells], ..Drawing::default() };
    mark(&mut drawing, board.among(digits, subset.cells).iter(), Role::Pattern);
    let cells = if hidden { unit.cells() } else { subset.cells };
    Account {
        region: vec![unit],
        idea,
        why: why.replace("all two", "both"),
        drawing,
        cells,
        ..Account::default()
    }
}

pub(super) fn fish(fish: &Fish, board: &Board) -> Account {
    let &Fish { digit, fins, .. } = fish;
    let (base, cover, count) = (units(&fish.base), units(&fish.cover), number(fish.base.len()));
    let (base_kind, cover_kind) = (fish.base[0].kind(), fish.cover[0].kind());
    let body = board.places(digit) & cells_of(&fish.base);
    let fills = format!(
        "each of these {base_kind}s puts its {digit} in a different one of those {cover_kind}s, \
         and no other cell of those {cover_kind}s can be {digit}"
    );
    let (idea, why) = if fish.base.len() == 1 {
        (
            format!("in {base}, every place for {digit} lies in one {cover_kind}."),
            format!(
                "In {base}, the digit {digit} can go only in {}. Whichever it is, that gives {cover} its \
                 {digit}, and the rest of {cover} cannot have one.",
                cells_within(fish.base[0], body)
            ),
        )
    } else if fins.is_empty() {
        (
            format!("in {base}, the digit {digit} fits in only {count} {cover_kind}s."),
            format!("In {base}, the digit {digit} can go only in {cover}. That means {fills}."),
        )
    } else {
        (
            format!(
                "in {base}, the digit {digit} fits in only {count} {cover_kind}s, apart from a “fin” in one subgrid."
            ),
            format!(
                "In {base}, the digit {digit} can go only in {cover}, or in the “fin”: {}. If the fin does not \
                 hold {}, {fills}. If it does, no cell that {SHARES} the whole fin can be {digit}. \
                 Where both apply, {digit} is ruled out either way.",
                cells(fins),
                a(digit)
            ),
        )
    };
    let mut drawing =
        Drawing { units: fish.base.clone(), cover_units: fish.cover.clone(), ..Drawing::default() };
    mark(&mut drawing, each(digit, body), Role::Pattern);
    mark(&mut drawing, each(digit, fins), Role::Contrast);
    Account {
        region: fish.base.clone(),
        idea,
        why,
        drawing,
        cells: cells_of(&fish.base),
        ..Account::default()
    }
}

pub(super) fn coloring(&Coloring { digit, ref clusters }: &Coloring) -> Account {
    let groups = clusters.as_flattened().to_vec();
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| groups.get(index).copied().unwrap_or_default());
    let sees = |one: CellSet, other: CellSet| !(seen_by_any(one) & other).is_empty();
    let names = |cells| Style::Short.cells(cells);
    let mut why = format!(
        "{LEGEND} Where a row, column or subgrid has just two places for {digit}, one is {digit} and \
         the other is not. Such pairs split these cells into A ({}) and B ({}): all of A are {digit}, \
         or all of B.",
        names(a),
        names(b)
    );
    if clusters.len() > 1 {
        why += &format!(" The same goes for C ({}) and D ({}).", names(c), names(d));
    }
    why += &if clusters.len() == 1 && sees(a, a) {
        format!(" One cell of A {SHARES} another, so A cannot be {digit}.")
    } else if clusters.len() == 1 {
        format!(" A cell that {SHARES} both an A and a B cannot be {digit}.")
    } else if sees(a, d) {
        format!(" A {SHARES} both C and D, so A cannot be {digit}.")
    } else {
        format!(
            " A cell of A {SHARES} a cell of C, so A and C cannot both be {digit}: B or D is. A cell \
             that shares one with both a B and a D cannot be {digit}."
        )
    };
    let mut drawing = Drawing::default();
    mark(&mut drawing, each(digit, a | c), Role::Pattern);
    mark(&mut drawing, each(digit, b | d), Role::Contrast);
    drawing.groups = groups;
    Account {
        region: a.iter().take(1).map(|cell| cell.subgrid()).collect(),
        idea: format!(
            "follow the rows, columns and subgrids that have just two places for {digit}."
        ),
        why,
        drawing,
        cells: seen_by_any(a | b | c | d),
        ..Account::default()
    }
}
