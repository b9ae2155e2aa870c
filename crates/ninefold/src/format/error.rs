use std::error::Error;
use std::fmt;

use crate::link::LinkError;

const INSTEAD: &str = "open it, and copy the puzzle from there as 81 digits or 9 rows";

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

    /// What sort of fault it is, for a program to act on. The displayed cause says more.
    pub const fn kind(&self) -> ReadErrorKind {
        self.cause.kind()
    }

    pub(super) fn into_cause(self) -> Cause {
        self.cause
    }
}

/// The sort of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input itself failed.
    Io,
    /// It is a picture, a workbook or other binary data.
    NotText,
    /// It is empty, or is text with no puzzle in it.
    NoPuzzle,
    /// It is meant as a puzzle, but has a wrong count of cells, a stray symbol or other damage.
    Damaged,
    /// It can be read in more than one way.
    Ambiguous,
    /// It is not classic 9×9 Sudoku.
    Variant,
    /// It is a link or another program's file that is known but not read.
    Unsupported,
    /// It is over a limit of size or depth.
    TooLarge,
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
    /// The name of the document.
    LongDocument(&'static str),
    LongCode,
    TooDeep,
    Cells(usize),
    RowCells(usize),
    Rows(usize),
    Symbol(char),
    Value(String),
    MarksAmongBlanks,
    MixedBlanks,
    AmbiguousRows,
    AmbiguousColumns,
    SeveralPuzzles,
    OnlySolution,
    Rounded,
    /// The name of the variant.
    Variant(&'static str),
    /// What a variant with no known name has beyond the classic rules.
    Extra(String),
    OtherSize,
    OtherPuzzle,
    Seed,
    /// What it is.
    Unsupported(&'static str),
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
        Self::Value(quoted(text))
    }

    /// Quotes what the input calls a rule that is not classic.
    pub fn extra(name: &str) -> Self {
        Self::Extra(quoted(name))
    }

    const fn kind(&self) -> ReadErrorKind {
        match self {
            Self::Io(_) => ReadErrorKind::Io,
            Self::NotText(_) => ReadErrorKind::NotText,
            Self::Empty | Self::NoPuzzle | Self::StrayText | Self::Link(LinkError::NoPuzzle) => {
                ReadErrorKind::NoPuzzle
            }
            Self::TooLong | Self::LongDocument(_) | Self::LongCode | Self::TooDeep => {
                ReadErrorKind::TooLarge
            }
            Self::MixedBlanks
            | Self::AmbiguousRows
            | Self::AmbiguousColumns
            | Self::SeveralPuzzles => ReadErrorKind::Ambiguous,
            Self::Variant(_) | Self::Extra(_) | Self::OtherSize | Self::OtherPuzzle => {
                ReadErrorKind::Variant
            }
            Self::Seed
            | Self::Unsupported(_)
            | Self::OpaqueLink
            | Self::Link(LinkError::NewerVersion) => ReadErrorKind::Unsupported,
            Self::Cells(_)
            | Self::RowCells(_)
            | Self::Rows(_)
            | Self::Symbol(_)
            | Self::Value(_)
            | Self::MarksAmongBlanks
            | Self::OnlySolution
            | Self::Rounded
            | Self::Link(_)
            | Self::ChangedGivens
            | Self::Damaged(_) => ReadErrorKind::Damaged,
        }
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(20).flat_map(char::escape_debug).collect()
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
            Self::NotText(kind) => write!(
                f,
                "this is {kind}, not text; copy, type or save the puzzle as text or CSV instead"
            ),
            Self::Empty => f.write_str("there is no puzzle: the input is empty"),
            Self::NoPuzzle => {
                f.write_str("no puzzle was found: a puzzle is a line of 81 cells or 9 rows of 9")
            }
            Self::StrayText => f.write_str("this text is neither a puzzle nor the title of one"),
            Self::TooLong => f.write_str("this line or tag is over the limit of 1 MB"),
            Self::LongDocument(name) => write!(
                f,
                "the {name} is over the limit of 1 MB; split it, or write one puzzle a line instead"
            ),
            Self::LongCode => {
                write!(f, "the link unpacks to more than the limit of 1 MB; {INSTEAD}")
            }
            Self::TooDeep => f.write_str("the brackets nest deeper than the limit of 8"),
            Self::Cells(count) => write!(f, "the puzzle has {}, not 81", Count(*count, "cell")),
            Self::RowCells(count) => write!(f, "the row has {}, not 9", Count(*count, "cell")),
            Self::Rows(count) => write!(f, "the grid has {}, not 9", Count(*count, "row")),
            Self::Symbol(symbol) => Self::value(&symbol.to_string()).fmt(f),
            Self::Value(text) => write!(f, "“{text}” is not a digit or a blank"),
            Self::MarksAmongBlanks => f.write_str(
                "the row has several digits in a cell, but this is not a grid of pencil marks",
            ),
            Self::MixedBlanks => f.write_str(
                "“?” or -1 stands among other blanks, so it may be an unknown digit; \
                 write all blanks alike",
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
            Self::Extra(name) => {
                write!(f, "this is a variant with “{name}”, and Ninefold reads only classic Sudoku")
            }
            Self::Unsupported(what) => {
                write!(f, "this is {what}, which Ninefold does not read; {INSTEAD}")
            }
            Self::OtherPuzzle => f.write_str("this is another kind of puzzle than Sudoku"),
            Self::OtherSize => f.write_str("this Sudoku is not 9×9"),
            Self::Seed => f.write_str(
                "this is a random seed from Solo, which holds no grid; copy its game ID instead",
            ),
            Self::OpaqueLink => write!(f, "the link does not spell out its puzzle; {INSTEAD}"),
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
