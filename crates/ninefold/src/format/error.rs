use std::error::Error;
use std::fmt;

use crate::link::LinkError;

/// Why a part of the input is not a puzzle. It displays as the cause, without the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Io(String),
    /// What the file is instead of text.
    NotText(&'static str),
    Empty,
    NoPuzzle,
    StrayText,
    TooLong,
    LongDocument,
    TooDeep,
    Cells(usize),
    RowCells(usize),
    Rows(usize),
    Symbol(char),
    Value(String),
    MarksAmongBlanks,
    AmbiguousRows,
    AmbiguousColumns,
    SeveralPuzzles,
    OnlySolution,
    Rounded,
    /// The name of the variant.
    Variant(&'static str),
    OtherSize,
    Seed,
    OpaqueLink,
    Link(LinkError),
    ChangedGivens,
    /// The name of the form or the part that is damaged.
    Damaged(&'static str),
}

impl Cause {
    pub const fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }

    /// Quotes the start of something that stands where a cell should.
    pub fn value(text: &str) -> Self {
        Self::Value(text.chars().take(20).flat_map(char::escape_debug).collect())
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => write!(f, "reading failed: {error}"),
            Self::NotText(kind) => write!(f, "this is {kind}, not text"),
            Self::Empty => f.write_str("there is no puzzle: the input is empty"),
            Self::NoPuzzle => {
                f.write_str("no puzzle was found: a puzzle is a line of 81 cells or 9 rows of 9")
            }
            Self::StrayText => f.write_str("this text is neither a puzzle nor the title of one"),
            Self::TooLong => f.write_str("this line or tag is over the limit of 1 MB"),
            Self::LongDocument => f.write_str(
                "the array or object is over the limit of 1 MB; write one puzzle a line instead",
            ),
            Self::TooDeep => f.write_str("the brackets nest deeper than the limit of 8"),
            Self::Cells(count) => write!(f, "the puzzle has {}, not 81", Count(*count, "cell")),
            Self::RowCells(count) => write!(f, "the row has {}, not 9", Count(*count, "cell")),
            Self::Rows(count) => write!(f, "the grid has {}, not 9", Count(*count, "row")),
            Self::Symbol(symbol) => Self::value(&symbol.to_string()).fmt(f),
            Self::Value(text) => write!(f, "“{text}” is not a digit or a blank"),
            Self::MarksAmongBlanks => f.write_str(
                "the row has several digits in a cell, but this is not a grid of pencil marks",
            ),
            Self::AmbiguousRows => f.write_str(
                "it is unclear which lines are empty rows and which are rulers or spacing; \
                 write the blanks as 0",
            ),
            Self::AmbiguousColumns => f.write_str(
                "it is unclear which 9 columns are the grid; remove the empty columns beside it",
            ),
            Self::SeveralPuzzles => {
                f.write_str("the line holds more than one puzzle; give each its own line")
            }
            Self::OnlySolution => f.write_str("the puzzle's own field is not 81 cells"),
            Self::Rounded => f.write_str(
                "a spreadsheet has rounded the puzzle to scientific notation, and its digits are \
                 lost; import the original again with the column as text",
            ),
            Self::Variant(name) => {
                write!(f, "this is the {name} variant, and Ninefold reads only classic Sudoku")
            }
            Self::OtherSize => f.write_str("this Sudoku is not 9×9"),
            Self::Seed => f.write_str(
                "this is a random seed from Solo, which holds no grid; copy its game ID instead",
            ),
            Self::OpaqueLink => f.write_str(
                "the link does not spell out its puzzle; open it, and copy the puzzle from there \
                 as 81 digits or 9 rows",
            ),
            Self::Link(error) => error.fmt(f),
            Self::ChangedGivens => f.write_str("the saved position differs from its own givens"),
            Self::Damaged(part) => write!(f, "the {part} is damaged or cut short"),
        }
    }
}

struct Count(usize, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
