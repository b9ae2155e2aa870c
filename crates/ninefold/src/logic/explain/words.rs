//! The phrases that explanations are built from.

use crate::prose::{join, list};
use crate::{Candidate, CellSet, Coord, Digit, DigitSet, Unit, UnitKind};

/// What it is for two cells to see each other, for a reader who has not met the word.
pub const SHARES: &str = "shares a row, column or subgrid with";

/// `row 1, column 2`, `row 1, columns 2 and 3`, `column 4, rows 1 and 7`, or several such.
pub fn cells(cells: CellSet) -> String {
    let lines =
        |kind: UnitKind| kind.units().filter(move |line| !(line.cells() & cells).is_empty());
    let (along, across) = if lines(UnitKind::Column).count() < lines(UnitKind::Row).count() {
        (UnitKind::Column, UnitKind::Row)
    } else {
        (UnitKind::Row, UnitKind::Column)
    };
    let part = |line: Unit| match (line.cells() & cells).single() {
        Some(cell) => cell.to_string(),
        None => {
            let crossing: Vec<Unit> =
                (line.cells() & cells).iter().map(|cell| cell.unit(across)).collect();
            format!("{line}, {}", units(&crossing))
        }
    };
    let parts: Vec<String> = lines(along).map(part).collect();
    if parts.len() == 2 && cells.len() == 2 { parts.join(" and ") } else { series(parts) }
}

/// As [`cells`], for a reader who has just been told their unit: `columns 2 and 3` of a row.
pub fn cells_within(unit: Unit, set: CellSet) -> String {
    match unit.kind() {
        UnitKind::Row => units(&set.iter().map(Coord::column).collect::<Vec<_>>()),
        UnitKind::Column => units(&set.iter().map(Coord::row).collect::<Vec<_>>()),
        UnitKind::Subgrid => cells(set),
    }
}

/// Joins phrases that have commas of their own.
pub fn series(mut phrases: Vec<String>) -> String {
    if let [_, .., last] = &mut phrases[..] {
        last.insert_str(0, "and ");
    }
    phrases.join("; ")
}

/// `row 1`, `rows 1 and 5` or `row 1 and subgrid 3`.
pub fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] if units.iter().all(|unit| unit.kind() == first.kind()) => {
            format!("{}s {}", first.kind(), list(units.iter().map(|unit| unit.number())))
        }
        _ => list(units),
    }
}

/// `1, 2 or 3`.
pub fn any_of(digits: DigitSet) -> String {
    join(digits.iter().map(|digit| digit.to_string()).collect(), " or ")
}

/// `a 5` or `an 8`.
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// The phrase as the start of a sentence.
pub fn capital(mut phrase: String) -> String {
    if let Some(first) = phrase.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    phrase
}

/// `remove 1 and 2 from row 1, column 2`, with a clause for each set of cells.
pub fn removals(removed: &[Candidate]) -> String {
    let places = |digit| -> CellSet {
        removed.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
    };
    let mut clauses: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in Digit::all().filter(|&digit| !places(digit).is_empty()) {
        match clauses.iter_mut().find(|(_, from)| *from == places(digit)) {
            Some((digits, _)) => digits.insert(digit),
            None => clauses.push((DigitSet::only(digit), places(digit))),
        }
    }
    let clauses =
        clauses.into_iter().map(|(digits, from)| format!("{} from {}", list(digits), cells(from)));
    format!("remove {}", clauses.collect::<Vec<_>>().join(". Remove "))
}

/// Goes before the first cell named in [`Style::Short`].
pub const LEGEND: &str = "(r3c5 means row 3, column 5.)";

/// How cells are named: in full, or as `r3c5` where there are many.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Long,
    Short,
}

impl Style {
    pub fn cell(self, cell: Coord) -> String {
        match self {
            Self::Long => cell.to_string(),
            Self::Short => format!("r{}c{}", cell.row().number(), cell.column().number()),
        }
    }

    pub fn cells(self, set: CellSet) -> String {
        match self {
            Self::Long => cells(set),
            Self::Short => list(set.iter().map(|cell| self.cell(cell))),
        }
    }

    /// `r1c2 is 5`, `r1c2 is not 5`, or the like for a digit in any of several cells.
    pub fn claim(self, digit: Digit, set: CellSet, holds: bool) -> String {
        match (set.single(), holds) {
            (Some(cell), true) => format!("{} is {digit}", self.cell(cell)),
            (Some(cell), false) => format!("{} is not {digit}", self.cell(cell)),
            (None, true) => format!("one of {} is {digit}", self.cells(set)),
            (None, false) => format!("none of {} is {digit}", self.cells(set)),
        }
    }
}

/// The name of a drawing's group: `A` for the first.
pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}
