//! Delimited fields: a spreadsheet with a cell in each field, or a data set with a puzzle a record.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::error::Cause;
use super::rows::{Field, Row};
use super::symbols::{is_cell, normalize};
use super::{Record, line};
use crate::{Digit, Grid};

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
}

impl Splitter {
    /// The trimmed fields, by whichever of comma, semicolon and tab the line has most of.
    pub fn split(&mut self, line: &str) -> Vec<String> {
        let unquoted = || line.split('"').step_by(2).flat_map(str::bytes);
        let count = |delimiter: &u8| unquoted().filter(|byte| byte == delimiter).count();
        self.split_at(line, b",;\t".iter().copied().max_by_key(count).unwrap_or(b','))
    }

    fn split_at(&mut self, line: &str, delimiter: u8) -> Vec<String> {
        self.parser.take_if(|(built_for, _)| *built_for != delimiter);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            (delimiter, Box::new(ReaderBuilder::new().delimiter(delimiter).build()))
        });
        parser.reset();
        let (mut input, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = parser.read_field(input, &mut output[length..]);
            input = &input[read..];
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let field = String::from_utf8_lossy(&output[..std::mem::take(&mut length)]);
                    fields.push(unwrap_text(&field).to_owned());
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}

/// Takes off what keeps a spreadsheet from reading digits as a number: `'530…` or `="530…"`.
fn unwrap_text(field: &str) -> &str {
    let field = field.trim();
    let quoted = field.strip_prefix('=').unwrap_or(field).strip_prefix('"');
    quoted.and_then(|text| text.strip_suffix('"')).unwrap_or(field).trim_matches('\'')
}

/// Reads a field that holds one cell.
pub fn read_cell(field: &str) -> Result<Field, Cause> {
    // Data frames write whole numbers as `5.0` in a column that has gaps.
    let whole = field.split_once(['.', ',']).filter(|(whole, fraction)| {
        !whole.is_empty() && !fraction.is_empty() && fraction.bytes().all(|byte| byte == b'0')
    });
    match whole.map_or(field, |(whole, _)| whole) {
        "" | "null" | "NULL" | "None" | "NaN" | "nan" | "NA" => Ok(Field::Nothing),
        cell => cell
            .parse()
            .ok()
            .filter(|&c| is_cell(c))
            .map(Field::Symbol)
            .ok_or_else(|| Cause::value(field)),
    }
}

/// Whether fields are meant as a spreadsheet's row, though one of them may hold a word.
pub fn is_row(fields: &[String]) -> bool {
    let cells: Vec<Field> = fields.iter().filter_map(|field| read_cell(field).ok()).collect();
    cells.len() >= 8 && cells.len() + 1 >= fields.len() && cells.iter().any(|cell| !cell.is_blank())
}

/// Reads a spreadsheet's row, whose first field may be a label.
pub fn read_row(fields: &[String]) -> Result<Row, Cause> {
    let cells = fields.iter().enumerate().map(|(index, field)| {
        let label = || Field::label(field).filter(|_| index == 0 && fields.len() > 9);
        read_cell(field).or_else(|cause| label().ok_or(cause))
    });
    match cells.collect::<Result<Vec<_>, _>>()? {
        cells if cells.len() < 9 => Err(Cause::RowCells(cells.len())),
        cells => Ok(Row::new(cells)),
    }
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
        let (delimiter, _) =
            splitter.parser.as_ref().filter(|_| named > 1 || PUZZLE_NAMES.contains(&line))?;
        Some(Self { delimiter: *delimiter, puzzle, title: column(TITLE_NAMES) })
    }

    /// Whether a record ends inside a quoted field, and so goes on in the next line.
    pub fn is_unfinished(self, record: &str) -> bool {
        let Some((before, _)) = record.split_once('"') else { return false };
        let opens_field = before.bytes().last().is_none_or(|byte| byte == self.delimiter);
        opens_field && record.matches('"').count() % 2 == 1
    }

    /// `None` means that the line is no record of a data set.
    pub fn read_record(self, splitter: &mut Splitter, line: &str) -> Option<Result<Record, Cause>> {
        let fields = splitter.split_at(line, self.delimiter);
        let cells = &normalize(fields.get(self.puzzle).filter(|_| fields.len() > 1)?);
        let title = self.title.and_then(|column| fields.get(column)).map_or("", String::as_str);
        Some(match line::read_cells(cells) {
            Ok(grid) => Ok(Record::new(grid).with_title(title)),
            Err(_) if line::is_rounded(cells) => Err(Cause::Rounded),
            Err(cause) if line::is_puzzle_sized(cells) => Err(cause),
            // The column may only number the puzzles, but a solution must not stand in for one.
            Err(_) => line::read(&normalize(line))?.and_then(|record| {
                record.grid.values().contains(&None).then_some(record).ok_or(Cause::OnlySolution)
            }),
        })
    }
}
