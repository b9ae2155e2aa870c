//! The core's explanations, as what the page shows.

use ninefold::format::forum_post;
use ninefold::logic::{Explanation, Part, Step};
use ninefold::{Cell, CellSet, Coord, DigitSet, Grid};

use super::{overlay, words};
use crate::protocol::{Frame, Paragraph, Phrase, Scene};

pub fn frame(part: &Part) -> Frame {
    Frame { paragraphs: vec![paragraph(part)], overlay: overlay::svg(&part.drawing) }
}

fn paragraph(part: &Part) -> Paragraph {
    let phrases = part.phrases.iter().map(|phrase| Phrase {
        text: phrase.text.clone(),
        cells: phrase.cells,
        points: !phrase.cells.is_empty() && !part.text.contains(&phrase.text),
    });
    Paragraph(phrases.collect())
}

/// A step on its board, with the candidates that it needs and those of the `shown` cells.
pub fn of_step(step: &Step, explanation: &Explanation, grid: &Grid, shown: CellSet) -> Scene {
    Scene {
        title: words::technique(step.technique()),
        cells: cells(grid, shown | explanation.cells),
        whole: whole(explanation),
        parts: explanation.parts.iter().map(frame).collect(),
        post: forum_post(grid, std::slice::from_ref(step)),
    }
}

/// The conclusion, and then the reason.
pub fn whole(explanation: &Explanation) -> Frame {
    let mut whole = frame(&explanation.reason);
    whole.paragraphs.insert(0, paragraph(&explanation.conclusion));
    whole
}

/// A board with words and no drawing.
pub fn plain(title: String, text: &str, grid: &Grid, shown: CellSet) -> Scene {
    let whole = Frame { paragraphs: Paragraph::from_lines(text), overlay: String::new() };
    Scene { title, cells: cells(grid, shown), whole, ..Scene::default() }
}

pub fn cells(grid: &Grid, shown: CellSet) -> Vec<Cell> {
    Coord::all().map(|coord| cell(grid, coord, shown.contains(coord))).collect()
}

pub fn cell(grid: &Grid, coord: Coord, shows_candidates: bool) -> Cell {
    match grid.cell(coord) {
        Cell::Empty(_) if !shows_candidates => Cell::Empty(DigitSet::EMPTY),
        cell => cell,
    }
}

/// A bar of each height. The plot is at least so high, so that small bars look small.
pub fn plot(heights: &[u32], least: u32) -> String {
    let top = heights.iter().copied().fold(least, u32::max);
    let bars = heights
        .iter()
        .enumerate()
        .map(|(index, height)| format!("M{index}.1 {top}v-{height}h.8V{top}z"));
    format!(
        r#"<svg viewBox="0 0 {} {top}" preserveAspectRatio="none"><path d="{}"/></svg>"#,
        heights.len(),
        bars.collect::<String>()
    )
}
