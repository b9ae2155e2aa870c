//! Turns a drawing into SVG. Each role has a shape of its own; the style sheet adds the colors.
//!
//! A cell is 100 units wide.

use ninefold::drawing::{Arrow, Drawing, Mark, Role};
use ninefold::{Candidate, CellSet, Coord, Unit};

use crate::protocol;

type Point = (f32, f32);

const MARK_RADIUS: f32 = 16.0;

/// The drawing as an SVG element that covers the board.
pub fn svg(drawing: &Drawing) -> String {
    let units = drawing.units.iter().map(|&unit| outline(unit, "unit", 1.0));
    let covers = drawing.cover_units.iter().map(|&unit| outline(unit, "cover", 5.0));
    let named = drawing.groups.len() > 1;
    let groups =
        drawing.groups.iter().enumerate().map(|(index, &cells)| group(cells, index, named));
    let arrows = drawing.arrows.iter().map(arrow);
    let marks = drawing.marks.iter().map(mark);
    let shapes: String = units.chain(covers).chain(groups).chain(arrows).chain(marks).collect();
    format!(r#"<svg viewBox="0 0 900 900">{}{shapes}</svg>"#, rulers())
}

/// Row and column numbers outside the board, as the words name cells by them.
fn rulers() -> String {
    let numbers = (1..=9).map(|number| {
        let at = number * 100 - 50;
        format!(r#"<text x="{at}" y="-17">{number}</text><text x="-14" y="{at}">{number}</text>"#)
    });
    format!(r#"<g class="ruler">{}</g>"#, numbers.collect::<String>())
}

fn corner(cell: Coord) -> Point {
    ((cell.index() % 9 * 100) as f32, (cell.index() / 9 * 100) as f32)
}

fn center(candidate: Candidate) -> Point {
    let (x, y) = protocol::center(candidate);
    (x.into(), y.into())
}

/// A frame from the first of the cells to the last.
fn frame(cells: CellSet, class: &str, inset: f32) -> String {
    let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else {
        return String::new();
    };
    let ((left, top), (right, bottom)) = (corner(first), corner(last));
    let (x, y) = (left + inset, top + inset);
    let (width, height) = (right + 100.0 - inset - x, bottom + 100.0 - inset - y);
    format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="8"/>"#)
}

fn outline(unit: Unit, class: &str, inset: f32) -> String {
    frame(unit.cells(), class, inset)
}

fn group(cells: CellSet, index: usize, named: bool) -> String {
    let class = format!("group tone-{}", index % 4);
    let letter = char::from(b'A' + (index % 26) as u8);
    let shapes = cells.iter().map(|cell| {
        let shape = frame(CellSet::only(cell), &class, 4.0);
        if !named {
            return shape;
        }
        // Letters sit on the top edge, side by side where groups overlap.
        let (x, y) = corner(cell);
        let (x, y) = (x + [35.0, 65.0][index % 2], y + [4.0, 96.0][index / 2 % 2]);
        let y = y.clamp(12.0, 888.0);
        format!(r#"{shape}<text class="letter" x="{x}" y="{y}">{letter}</text>"#)
    });
    shapes.collect()
}

fn mark(mark: &Mark) -> String {
    let (x, y) = center(mark.candidate);
    let circle = |radius: f32| format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#);
    let (class, shape) = match mark.role {
        Role::Placed => ("placed", circle(MARK_RADIUS + 5.0)),
        Role::Removed => {
            let (left, low) = (x - 14.0, y + 14.0);
            ("removed", format!(r#"{}<path d="M{left} {low}l28-28"/>"#, circle(MARK_RADIUS)))
        }
        Role::Contrast => {
            let (left, top) = (x - 14.0, y - 14.0);
            ("contrast", format!(r#"<rect x="{left}" y="{top}" width="28" height="28"/>"#))
        }
        _ => ("pattern", circle(MARK_RADIUS)),
    };
    let digit = mark.candidate.digit;
    format!(r#"<g class="mark {class}">{shape}<text x="{x}" y="{y}">{digit}</text></g>"#)
}

/// A gently bent arrow, so that it does not run through the candidates that lie in line with it.
fn arrow(arrow: &Arrow) -> String {
    let (from, to) = (center(arrow.from), center(arrow.to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy).max(1.0);
    // Within a cell the marks almost touch, so the arrow goes round.
    let bend = if length < 90.0 { 40.0 } else { (length * 0.12).min(45.0) } / length;
    let control = (from.0 + dx / 2.0 + dy * bend, from.1 + dy / 2.0 - dx * bend);
    let control = (control.0.clamp(0.0, 900.0), control.1.clamp(0.0, 900.0));
    let start = toward(from, control, MARK_RADIUS);
    let tip = toward(to, control, MARK_RADIUS);
    let base = toward(to, control, MARK_RADIUS + 14.0);
    let wing = ((base.1 - tip.1) / 2.0, (tip.0 - base.0) / 2.0);
    let wings = [(base.0 + wing.0, base.1 + wing.1), (base.0 - wing.0, base.1 - wing.1)];
    let [start, control, base, tip, left, right] = [start, control, base, tip, wings[0], wings[1]]
        .map(|(x, y)| format!("{} {}", x.round() as i32, y.round() as i32));
    let class = if arrow.strong { "strong" } else { "weak" };
    format!(
        r#"<path class="link {class}" d="M{start}Q{control} {base}"/><path class="tip" d="M{tip}L{left} {right}z"/>"#
    )
}

fn toward(from: Point, to: Point, distance: f32) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let share = distance / dx.hypot(dy).max(1.0);
    (from.0 + dx * share, from.1 + dy * share)
}
