//! Delimited fields: a spreadsheet with a cell in each field, or a data set with a puzzle a record.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::error::Cause;
use super::field::Field;
use super::rows::Row;
use super::symbols::normalize;
use super::{Record, line};
use crate::{Digit, Grid};

const DELIMITERS: [u8; 3] = *b",;\t";

/// What data sets call the puzzle, likeliest first.
pub const PUZZLE_NAMES: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "problem",
    "unsolved",
    "mission",
    "sudoku",
    "board",
    "grid",
];

/// What data sets call a puzzle's title, likeliest first.
pub const TITLE_NAMES: &[&str] = &["title", "name", "id"];

pub fn write(grid: &Grid) -> String {
    let record = |row: &[Option<Digit>]| {
        let fields = row.iter().map(|value| value.map(|d| d.to_string()).unwrap_or_default());
        fields.collect::<Vec<_>>().join(",")
    };
    grid.values().chunks(9).map(record).collect::<Vec<_>>().join("\n")
}

/// Splits records into fields. It is kept from line to line, as its tables are slow to build.
#[derive(Debug, Default)]
pub struct Splitter {
    parser: Option<(u8, Box<csv_core::Reader>)>,
    unquoted: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// The trimmed fields, by the line's own delimiter.
    pub fn split(&mut self, line: &str) -> Vec<&str> {
        self.split_at(line, delimiter(line)).collect()
    }

    /// Reads a spreadsheet's row. `None` means that the line has too few delimiters to be one: a few
    /// may be an indent, or commas between the subgrids.
    pub fn read_row(&mut self, line: &str) -> Option<Result<Row, Cause>> {
        let count = line.bytes().filter(|byte| DELIMITERS.contains(byte)).count();
        (count >= 4).then(|| read_row(self.split_at(line, delimiter(line))))
    }

    fn split_at(&mut self, line: &str, delimiter: u8) -> impl ExactSizeIterator<Item = &str> {
        self.parser.take_if(|(built_for, _)| *built_for != delimiter);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            (delimiter, Box::new(ReaderBuilder::new().delimiter(delimiter).build()))
        });
        parser.reset();
        if self.ends.len() <= line.len() {
            (self.unquoted, self.ends) = (vec![0; line.len() + 1], vec![0; line.len() + 1]);
        }
        let (result, _, length, mut count) =
            parser.read_record(line.as_bytes(), &mut self.unquoted, &mut self.ends);
        if result == ReadRecordResult::InputEmpty {
            // Empty input tells the parser that the last field has ended.
            count += parser.read_record(&[], &mut [], &mut self.ends[count..]).3;
        }
        let text = str::from_utf8(&self.unquoted[..length]).unwrap_or_default();
        let mut start = 0;
        self.ends[..count].iter().map(move |&end| {
            unwrap_text(text.get(std::mem::replace(&mut start, end)..end).unwrap_or_default())
        })
    }
}

/// Whichever of comma, semicolon and tab the line has most of. Dialect sniffers need a whole table,
/// and on one row of a grid may choose a space.
fn delimiter(line: &str) -> u8 {
    DELIMITERS.into_iter().max_by_key(|&it| line.matches(char::from(it)).count()).unwrap_or(b',')
}

/// Takes off what keeps a spreadsheet from reading digits as a number: `'530…` or `="530…"`.
fn unwrap_text(field: &str) -> &str {
    let field = field.trim();
    let quoted = field.strip_prefix('=').unwrap_or(field).strip_prefix('"');
    quoted.and_then(|text| text.strip_suffix('"')).unwrap_or(field).trim_matches('\'')
}

/// Whether fields are meant as a spreadsheet's row, though one of them may hold a word.
pub fn is_row(fields: &[&str]) -> bool {
    let cells: Vec<Field> = fields.iter().filter_map(|field| Field::read(field).ok()).collect();
    cells.len() >= 8 && cells.len() + 1 >= fields.len() && cells.iter().any(|cell| !cell.is_blank())
}

/// Reads a spreadsheet's row, whose first field may be a label.
pub fn read_row<'a>(fields: impl ExactSizeIterator<Item = &'a str>) -> Result<Row, Cause> {
    let (mut cells, is_wide) = (Vec::with_capacity(fields.len()), fields.len() > 9);
    for field in fields {
        match Field::read(field) {
            Ok(cell) => cells.push(cell),
            Err(cause) if !is_wide || !cells.is_empty() => return Err(cause),
            Err(cause) => cells.push(Field::label(field).ok_or(cause)?),
        }
    }
    if cells.len() < 9 { Err(Cause::RowCells(cells.len())) } else { Ok(Row::new(cells)) }
}

/// The columns of a data set.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    delimiter: u8,
    puzzle: usize,
    title: Option<usize>,
}

impl Header {
    pub fn read(splitter: &mut Splitter, line: &str) -> Option<Self> {
        let fields = splitter.split(line);
        let column = |names: &[&str]| {
            names.iter().find_map(|name| fields.iter().position(|f| f.eq_ignore_ascii_case(name)))
        };
        let puzzle = column(PUZZLE_NAMES)?;
        // A lone `Sudoku` is a title, and a lone `puzzle` a column.
        let named = fields.iter().filter(|field| !field.is_empty()).count();
        let (delimiter, title) = (delimiter(line), column(TITLE_NAMES));
        (named > 1 || PUZZLE_NAMES.contains(&line)).then_some(Self { delimiter, puzzle, title })
    }

    /// Whether a record ends inside a quoted field, and so goes on in the next line.
    pub fn is_unfinished(self, record: &str) -> bool {
        let Some((before, _)) = record.split_once('"') else { return false };
        let opens_field = before.bytes().last().is_none_or(|byte| byte == self.delimiter);
        opens_field && record.matches('"').count() % 2 == 1
    }

    /// `None` means that the line is no record of a data set.
    pub fn read_record(self, splitter: &mut Splitter, line: &str) -> Option<Result<Record, Cause>> {
        let fields: Vec<&str> = splitter.split_at(line, self.delimiter).collect();
        let cells = &normalize(fields.get(self.puzzle).filter(|_| fields.len() > 1)?);
        let title = self.title.and_then(|column| fields.get(column)).unwrap_or(&"");
        Some(match line::read_run(cells) {
            Ok(record) => Ok(record.with_title(title)),
            Err(_) if line::is_rounded(cells) => Err(Cause::Rounded),
            Err(cause) if line::is_puzzle_sized(cells) => Err(cause),
            // The column may only number the puzzles, but a solution must not stand in for one.
            Err(_) => line::read(&normalize(line))?.and_then(|record| {
                record.grid.values().contains(&None).then_some(record).ok_or(Cause::OnlySolution)
            }),
        })
    }
}
