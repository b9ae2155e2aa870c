//! Arrays and objects in JSON, and arrays in Python and its kin.

use serde_json::{Map, Value, json};

use super::csv::{self, PUZZLE_NAMES, TITLE_NAMES};
use super::error::Cause;
use super::rows::{Field, Row};
use super::symbols::normalize;
use super::text::LIMIT;
use super::{Record, line, url};
use crate::{Candidate, Coord, Digit, Grid};

const DEEPEST: usize = 8;

/// More puzzles than fit in a document, so that only a flood of errors is cut short.
const MOST_ITEMS: usize = LIMIT / 50;

pub fn write(grid: &Grid, title: Option<&str>) -> String {
    let givens = grid.givens();
    let mut text = format!(r#"{{"puzzle":"{givens}""#);
    if grid.values() != givens.values() {
        text += &format!(r#","position":"{grid}""#);
    }
    let eliminations: Vec<Value> = grid
        .eliminations()
        .map(|Candidate { cell, digit }| {
            json!({"row": cell.row().number(), "column": cell.column().number(), "digit": digit.get()})
        })
        .collect();
    if !eliminations.is_empty() {
        text += &format!(r#","eliminations":{}"#, Value::from(eliminations));
    }
    if let Some(title) = title {
        text += &format!(r#","title":{}"#, Value::from(title));
    }
    text + "}"
}

/// The part of a line from where an array or object opens, perhaps after `board =` or `np.array(`.
pub fn opening(line: &str) -> Option<&str> {
    let after_name =
        line.find('=').filter(|&at| !line[..at].contains(['"', '#'])).map_or(0, |at| at + 1);
    let start = after_name + line[after_name..].find(['[', '{'])?;
    let (before, inside) = (line[after_name..start].trim(), line[start + 1..].trim());
    let opens = inside.is_empty()
        || inside.ends_with(',') && !inside.contains([']', '}'])
        || inside.starts_with(['[', '{', '"', '\'', '('])
        || inside
            .split([',', ' '])
            .filter(|item| csv::read_cell(item).is_ok() && !item.is_empty())
            .count()
            > 4;
    (opens && (before.is_empty() || before.ends_with('('))).then(|| &line[start..])
}

/// Follows the brackets of a document line by line, to find its end.
#[derive(Default)]
pub struct Brackets {
    depth: usize,
    deepest: usize,
}

impl Brackets {
    /// The length of the part of this line that ends the document, if it does.
    pub fn close_in(&mut self, line: &str) -> Option<usize> {
        let (mut quoted, mut escaped) = (false, false);
        for (index, byte) in line.bytes().enumerate() {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' => escaped = true,
                b'"' => quoted = !quoted,
                b'[' | b'{' if !quoted => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b']' | b'}' if !quoted && self.depth <= 1 => return Some(index + 1),
                b']' | b'}' if !quoted => self.depth -= 1,
                _ => {}
            }
        }
        None
    }

    pub const fn are_too_deep(&self) -> bool {
        self.deepest > DEEPEST
    }
}

/// What a document holds.
pub enum Content {
    /// One short list, as a program prints each row of a grid.
    Row(Result<Row, Cause>),
    Puzzles(Vec<Result<Record, Cause>>),
}

/// On an error, also gives the line at fault, counted from 0 within the document.
pub fn read(document: &str) -> Result<Content, (Cause, usize)> {
    let value: Value = serde_json::from_str(document)
        .or_else(|error| serde_json::from_str(&from_python(document)).map_err(|_| error))
        .map_err(|error| (Cause::Damaged("array or JSON"), error.line().saturating_sub(1)))?;
    if let Value::Array(items) = &value
        && (1..line::PUZZLE_SIZED).contains(&items.len())
        && items.iter().all(is_cell_sized)
    {
        return Ok(Content::Row(read_row(&value).map(Row::new)));
    }
    let mut found = Vec::new();
    collect(&value, &mut found);
    if found.is_empty() { Err((Cause::NoPuzzle, 0)) } else { Ok(Content::Puzzles(found)) }
}

/// Respells other languages' arrays: single quotes, `None`, braces or parentheses, comments, and
/// commas that trail or are left out.
fn from_python(document: &str) -> String {
    let document = normalize(document);
    let code = document.split('\n').filter_map(|line| line.split(['#', '/']).next());
    let mut code = code.collect::<Vec<_>>().join("\n").replace('\'', "\"").replace("None", "null");
    if !code.contains(':') {
        code = code.replace(['{', '('], "[").replace(['}', ')'], "]");
    }
    let mut json = String::new();
    let (mut quoted, mut apart) = (false, false);
    for symbol in code.chars() {
        if !quoted && symbol.is_whitespace() {
            apart = true;
            continue;
        }
        if !quoted && matches!(symbol, ']' | '}') && json.ends_with(',') {
            json.pop();
        } else if apart && !",:]}".contains(symbol) && !json.ends_with([',', ':', '[', '{']) {
            json.push(',');
        }
        json.push(symbol);
        quoted ^= symbol == '"';
        apart = false;
    }
    json
}

/// Gathers the puzzles in a value that is one, or that holds some.
fn collect(value: &Value, found: &mut Vec<Result<Record, Cause>>) {
    match value {
        Value::Object(object) => collect_from_object(object, found),
        Value::Array(items) if !is_one_grid(items) => {
            for item in items {
                if found.len() < MOST_ITEMS {
                    collect(item, found);
                }
            }
        }
        _ => found.push(read_grid(value).map(Record::new)),
    }
}

fn collect_from_object(object: &Map<String, Value>, found: &mut Vec<Result<Record, Cause>>) {
    let is_set = |value: &Value| match value {
        Value::Array(items) => !items.is_empty(),
        other => other == true,
    };
    let mut rules = object.iter().filter(|(_, value)| is_set(value));
    if let Err(variant) = rules.try_for_each(|(key, _)| url::refuse_variant(key)) {
        return found.push(Err(variant));
    }
    let before = found.len();
    match member(object, PUZZLE_NAMES, |value| !is_cell_sized(value)) {
        Some(puzzle) => collect(puzzle, found),
        None => {
            let holders = object.iter().filter(|(key, value)| {
                let holds =
                    |items: &Vec<Value>| !items.iter().all(is_cell_sized) || items.len() == 81;
                let nested = value.is_object() || value.as_array().is_some_and(holds);
                let key = key.to_ascii_lowercase();
                (nested || value.as_str().is_some_and(line::is_puzzle_sized))
                    && !["solution", "solved", "answer"].iter().any(|word| key.contains(word))
            });
            holders.for_each(|(_, value)| collect(value, found));
        }
    }
    match &mut found[before..] {
        [] => found.push(Err(Cause::NoPuzzle)),
        [Ok(record)] => found[before] = complete(record.clone(), object),
        _ => {}
    }
}

/// Adds the title, entries and eliminations that stand beside a puzzle.
fn complete(mut record: Record, object: &Map<String, Value>) -> Result<Record, Cause> {
    if let Some(position) = object.get("position").filter(|value| !is_cell_sized(value)) {
        line::add_entries(&mut record.grid, &read_grid(position)?)?;
    }
    if let Some(Value::Array(eliminations)) = object.get("eliminations") {
        for item in eliminations {
            record
                .grid
                .eliminate(read_candidate(item).ok_or(Cause::Damaged("list of eliminations"))?);
        }
        record = Record::with_candidates(record.grid);
    }
    Ok(match member(object, TITLE_NAMES, |value| value.is_string() || value.is_number()) {
        Some(Value::String(title)) => record.with_title(title),
        Some(number) => record.with_title(&text(number)),
        None => record,
    })
}

fn member<'a>(
    object: &'a Map<String, Value>,
    names: &[&str],
    fits: fn(&Value) -> bool,
) -> Option<&'a Value> {
    names.iter().find_map(|name| {
        let mut members = object.iter();
        members.find(|(key, value)| key.eq_ignore_ascii_case(name) && fits(value)).map(|(_, v)| v)
    })
}

fn read_candidate(item: &Value) -> Option<Candidate> {
    let number = |key| u8::try_from(item.get(key)?.as_u64()?).ok();
    let cell = Coord::at(number("row")?, number("column")?)?;
    Some(Candidate { cell, digit: Digit::new(number("digit")?)? })
}

fn is_cell_sized(value: &Value) -> bool {
    match value {
        Value::Array(_) | Value::Object(_) => false,
        Value::String(text) => text.len() < 5,
        _ => true,
    }
}

/// Whether an array lists cells or rows, and not puzzles.
fn is_one_grid(items: &[Value]) -> bool {
    items.first().is_some_and(|first| match first {
        Value::Object(_) => false,
        Value::Array(row) => row.len() < line::PUZZLE_SIZED && row.iter().all(is_cell_sized),
        other => !other.as_str().is_some_and(line::is_puzzle_sized),
    })
}

fn read_grid(value: &Value) -> Result<Grid, Cause> {
    let fields = match value {
        Value::Array(cells) if cells.iter().all(is_cell_sized) => read_fields(cells)?,
        Value::Array(rows) if rows.len() != 9 => return Err(Cause::Rows(rows.len())),
        Value::Array(rows) => rows.iter().map(read_row).collect::<Result<Vec<_>, _>>()?.concat(),
        other => return line::read_cells(&text(other).replace(char::is_whitespace, "")),
    };
    line::read_fields(&fields)
}

fn read_row(value: &Value) -> Result<Vec<Field>, Cause> {
    let fields = match value {
        Value::Array(cells) => read_fields(cells)?,
        other => super::rows::read(&text(other))?.fields,
    };
    if fields.len() == 9 { Ok(fields) } else { Err(Cause::RowCells(fields.len())) }
}

fn read_fields(cells: &[Value]) -> Result<Vec<Field>, Cause> {
    cells.iter().map(|cell| csv::read_cell(text(cell).trim())).collect()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| normalize(text).into_owned())
}
