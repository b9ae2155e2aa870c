//! A picture for printing. It uses presentation attributes only, so that it can stand inside a
//! page whose Content-Security-Policy forbids inline styles.

use quick_xml::escape::escape;

use super::symbols;
use crate::{Coord, Grid};

/// The side of a cell. The board has a margin of 2, which is half its thick border.
const CELL: usize = 50;

pub fn write(grid: &Grid, title: Option<&str>) -> String {
    let title = title.and_then(symbols::title).unwrap_or_else(|| "Sudoku".to_owned());
    let digits = |given: bool| -> String {
        Coord::all()
            .filter(|&cell| grid.is_given(cell) == given)
            .filter_map(|cell| {
                let (x, y) = (cell.index() % 9 * CELL + 25, cell.index() / 9 * CELL + 36);
                Some(format!(r#"<text x="{x}" y="{y}">{}</text>"#, grid.value(cell)?))
            })
            .collect()
    };
    let lines = |step: usize| -> String {
        (step..9).step_by(step).map(|n| format!("M{0} 0v450M0 {0}h450", n * CELL)).collect()
    };
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 454 454" role="img">"#,
            r#"<title>{title}</title>"#,
            r#"<rect width="450" height="450" fill="white" stroke="black" stroke-width="4"/>"#,
            r#"<path d="{cells}" stroke="black" stroke-width="0.8"/>"#,
            r#"<path d="{subgrids}" stroke="black" stroke-width="3"/>"#,
            r#"<g font-family="Helvetica, Arial, sans-serif" font-size="31" text-anchor="middle" fill="black">"#,
            r#"<g font-weight="700">{givens}</g><g font-weight="300">{entries}</g></g></svg>"#,
        ),
        title = escape(&title),
        cells = lines(1),
        subgrids = lines(3),
        givens = digits(true),
        entries = digits(false),
    )
}
