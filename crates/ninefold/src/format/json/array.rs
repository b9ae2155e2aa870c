//! A grid as a list of cells or of rows.

use super::literal::ROW_END;
use super::value::{Look, Value, cell_text, is_cell_sized, read_field};
use crate::Grid;
use crate::format::error::Cause;
use crate::format::field::Field;
use crate::format::{Record, line, rows};

/// Whether a list holds cells or rows, and not puzzles.
pub fn is_one_grid(items: &[Value<'_>]) -> bool {
    items.first().is_some_and(|first| match first {
        Value::Object(_) => false,
        Value::Array(row) => row.elements.len() < line::PUZZLE_SIZED && are_cells(&row.elements),
        other => !other.scalar().is_some_and(line::is_puzzle_sized),
    })
}

pub fn read_grid(value: &Value<'_>) -> Result<Record, Cause> {
    let Value::Array(array) = value else {
        return line::read_run(&cell_text(value).replace(char::is_whitespace, ""));
    };
    let items = array.elements.as_slice();
    let is_end = |item: &Value<'_>| item.scalar() == Some(ROW_END);
    let rows: Vec<Result<Vec<Field>, Cause>> = if !are_cells(items) {
        items.iter().filter(|item| !is_end(item)).map(read_row).collect()
    } else if items.iter().any(is_end) {
        items
            .split(is_end)
            .filter(|row| !row.is_empty())
            .map(|row| nine(read_fields(row)?))
            .collect()
    } else {
        return line::read_fields(&read_fields(items)?).map(Record::new);
    };
    if rows.len() != 9 {
        return Err(Cause::Rows(rows.len()));
    }
    line::read_fields(&rows.into_iter().collect::<Result<Vec<_>, _>>()?.concat()).map(Record::new)
}

pub fn read_row(value: &Value<'_>) -> Result<Vec<Field>, Cause> {
    nine(match value {
        Value::Array(cells) => read_fields(&cells.elements)?,
        other => rows::read(&cell_text(other))?.fields,
    })
}

/// Reads a call to R's `matrix`, `array` or `cbind`, which fill by columns unless told otherwise.
/// `None` means that the text starts with no such call.
pub fn read_matrix(text: &str, value: &Value<'_>) -> Option<Result<Record, Cause>> {
    let call = text.strip_prefix("t(").unwrap_or(text);
    let (data, by_rows) = match call.split_once('(')?.0 {
        "cbind" => (value, false),
        "matrix" | "array" => {
            let arguments = value.items();
            let data = arguments.iter().find(|argument| argument.as_array().is_some());
            // The only flag that these functions have is `byrow`.
            let by_rows = arguments.iter().any(|flag| matches!(flag.scalar(), Some("true" | "T")));
            (data.unwrap_or(value), by_rows)
        }
        _ => return None,
    };
    let is_upright = by_rows == (call == text);
    Some(read_grid(data).map(|record| if is_upright { record } else { transposed(&record.grid) }))
}

/// Whether items are meant as cells, though a few may be something else.
fn are_cells(items: &[Value<'_>]) -> bool {
    let cells = items.iter().filter(|item| is_cell_sized(item) && item.scalar() != Some(ROW_END));
    4 * cells.count() >= 3 * items.len()
}

fn transposed(grid: &Grid) -> Record {
    Record::new(Grid::from_givens(std::array::from_fn(|n| grid.values()[n % 9 * 9 + n / 9])))
}

fn read_fields(cells: &[Value<'_>]) -> Result<Vec<Field>, Cause> {
    cells.iter().map(read_field).collect()
}

fn nine(fields: Vec<Field>) -> Result<Vec<Field>, Cause> {
    if fields.len() == 9 { Ok(fields) } else { Err(Cause::RowCells(fields.len())) }
}
