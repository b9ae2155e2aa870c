//! Finding the nine rows and nine columns of a grid among its rulers, labels and margins.

use super::error::{Cause, ReadError};
use super::field::Field;
use super::rows::{Row, are_labels};
use super::{Record, line, marks};
use crate::Cell;

/// A row, and the number of its line.
pub type Numbered<'a> = (usize, &'a Row);

/// Whether a line is a row for certain. Dashes and stars may be a ruler, empty fields may be
/// spacing, and a first line that counts to nine may be labels.
pub fn is_certain(row: &Row, first: bool) -> bool {
    let doubtful = matches!(row.filler(), Some(Field::NOTHING | Field::Symbol('-' | '*')));
    !(doubtful || first && row.counts_columns())
}

/// Reads the lines of one grid, or of several with nothing between them.
pub fn read(lines: &[Numbered<'_>]) -> Result<Vec<Record>, ReadError> {
    if lines.len() == 9 && lines.iter().all(|(_, row)| row.filler().is_none()) {
        return Ok(vec![read_grid(lines)?]);
    }
    let lines = without_rulers(lines);
    let top = lines.iter().position(|(_, row)| row.filler().is_none());
    let certain = lines.iter().enumerate().filter(|&(n, (_, row))| is_certain(row, Some(n) == top));
    let certain: Vec<Numbered<'_>> = certain.map(|(_, &line)| line).collect();
    if certain.len() == 9 {
        return Ok(vec![read_grid(&certain)?]);
    }
    if certain.len() > 9 && lines.len().is_multiple_of(9) {
        return lines.chunks(9).map(read_grid).collect();
    }
    let mut readings = readings(&lines);
    readings.dedup_by(|a, b| a.iter().map(|line| line.1).eq(b.iter().map(|line| line.1)));
    match (readings.as_slice(), lines.first()) {
        ([rows], _) => Ok(vec![read_grid(rows)?]),
        ([], Some(_)) if top.is_none() && certain.is_empty() => Ok(Vec::new()),
        ([], Some(&(line, _))) if certain.len() > 9 || lines.len() < 9 => {
            Err(Cause::Rows(lines.len()).at(line))
        }
        (_, Some(&(line, _))) => Err(Cause::AmbiguousRows.at(line)),
        (_, None) => Ok(Vec::new()),
    }
}

/// Drops the lines of nine blanks that are not the blanks which the other rows use.
fn without_rulers<'a>(lines: &[Numbered<'a>]) -> Vec<Numbered<'a>> {
    let mut blanks = Vec::new();
    for (_, row) in lines.iter().filter(|(_, row)| row.filler().is_none()) {
        for field in &row.fields {
            if field.is_blank() && !blanks.contains(field) {
                blanks.push(*field);
            }
        }
    }
    let is_used =
        |blank| blanks.is_empty() || blanks.contains(&blank) || blank == Field::Symbol('0');
    lines.iter().copied().filter(|(_, row)| row.filler().is_none_or(is_used)).collect()
}

/// Every way to take nine rows so that the other lines stand where rulers, spacing and labels do:
/// above, below, after every third row or after every row.
fn readings<'a>(lines: &[Numbered<'a>]) -> Vec<Vec<Numbered<'a>>> {
    let is_ruler = |(_, row): &Numbered<'_>| row.filler().is_some_and(|f| f != Field::Symbol('0'));
    let mut readings = Vec::new();
    for (period, length) in [(10, 9), (4, 11), (2, 17)] {
        // Dots are a frame only in a grid that also has rulers of dots.
        let is_spare =
            |line: &Numbered<'_>| !is_certain(line.1, true) || length > 9 && is_ruler(line);
        let above = lines.iter().take_while(|line| is_spare(line)).count();
        let labelled = lines[..above].iter().any(|(_, row)| row.counts_columns());
        let below = lines.iter().rev().take_while(|line| is_spare(line)).count();
        for start in lines.len().saturating_sub(below + length)..=above {
            let Some(body) = lines.get(start..start + length) else { break };
            let (rulers, rows): (Vec<_>, Vec<_>) =
                body.iter().zip(1..).partition(|(_, place)| place % period == 0);
            // Labels stand below a grid only if they also stand above it.
            let footer = lines.last().is_some_and(|(_, row)| row.counts_columns())
                && start + length < lines.len();
            if rulers.iter().all(|(line, _)| is_ruler(line)) && (!footer || labelled && start > 0) {
                readings.push(rows.into_iter().map(|(&line, _)| line).collect());
            }
        }
    }
    readings
}

/// Reads exactly nine rows.
fn read_grid(rows: &[Numbered<'_>]) -> Result<Record, ReadError> {
    let start = rows[0].0;
    let cells = without_margins(rows).map_err(|cause| cause.at(start))?;
    let has = |test: fn(&Field) -> bool| cells.iter().any(|row| row.iter().any(test));
    let has_marks = has(|field| field.is_marked());
    for (&(line, row), cells) in rows.iter().zip(&cells) {
        if cells.len() != 9 {
            return Err(Cause::RowCells(cells.len()).at(line));
        } else if row.by_position && has(|field| field.is_blank() && *field != Field::NOTHING) {
            let written = cells.iter().filter(|&&field| field != Field::NOTHING).count();
            return Err(Cause::RowCells(written).at(line));
        } else if has_marks && cells.iter().any(|f| f.is_marked()) && has(|f| f.is_blank()) {
            return Err(Cause::MarksAmongBlanks.at(line));
        }
    }
    let cells = cells.concat();
    let record = if has_marks {
        let cells = std::array::from_fn(|index| match cells[index] {
            Field::Marks(marks) => Cell::Empty(marks),
            Field::Entry(digit) => Cell::Entry(digit),
            lone => Cell::Empty(lone.digit().into_iter().collect()),
        });
        marks::as_candidates(&marks::place_lone_digits(cells, Cell::Given))
    } else {
        Record::new(line::read_fields(&cells).map_err(|cause| cause.at(start))?)
    };
    Ok(Record { line: start, one_line: false, ..record })
}

/// Takes off the labels of the rows, and a spreadsheet's empty columns beside the grid.
fn without_margins<'a>(rows: &[Numbered<'a>]) -> Result<Vec<&'a [Field]>, Cause> {
    let mut rows: Vec<&[Field]> = rows.iter().map(|(_, row)| row.fields.as_slice()).collect();
    let mostly_wide = |rows: &[&[Field]]| rows.iter().filter(|row| row.len() > 9).count() > 4;
    if mostly_wide(&rows) && are_labels(rows.iter().map(|row| row[0])) {
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
    let width = rows[0].len();
    if width <= 9 || rows.iter().any(|row| row.len() != width) {
        return Ok(rows);
    }
    let is_used = |column: &usize| rows.iter().any(|row| row[*column] != Field::NOTHING);
    let first = (0..width).find(is_used).unwrap_or(0);
    let end = (0..width).rfind(is_used).map_or(9, |last| last + 1);
    let (earliest, latest) = (end.saturating_sub(9), first.min(width - 9));
    match earliest.cmp(&latest) {
        std::cmp::Ordering::Equal => Ok(rows.iter().map(|row| &row[earliest..][..9]).collect()),
        std::cmp::Ordering::Less => Err(Cause::AmbiguousColumns),
        std::cmp::Ordering::Greater => Err(Cause::RowCells(end - first)),
    }
}
