//! The core's explanations, as what the page shows.

use ninefold::logic::{Explanation, Part, Step, Technique};
use ninefold::{Cell, CellSet, Coord, DigitSet, Grid};

use super::overlay;
use crate::protocol::{Frame, Paragraph, Phrase, Scene, Topic};

/// A technique's lesson. The rules come first, as topic 0.
pub fn topic(technique: Technique) -> Topic {
    (1..).zip(Technique::all()).find(|&(_, other)| other == technique).map_or(0, |(topic, _)| topic)
}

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
    let mut whole = frame(&explanation.reason);
    whole.paragraphs.insert(0, paragraph(&explanation.conclusion));
    Scene {
        title: step.technique().name().into(),
        cells: cells(grid, shown | explanation.cells),
        whole,
        parts: explanation.parts.iter().map(frame).collect(),
    }
}

/// A board with words and no drawing.
pub fn plain(title: String, text: &str, grid: &Grid, shown: CellSet) -> Scene {
    let whole = Frame { paragraphs: Paragraph::from_lines(text), overlay: String::new() };
    Scene { title, cells: cells(grid, shown), whole, parts: Vec::new() }
}

fn cells(grid: &Grid, shown: CellSet) -> Vec<Cell> {
    let cell = |coord| match grid.cell(coord) {
        Cell::Empty(_) if !shown.contains(coord) => Cell::Empty(DigitSet::EMPTY),
        cell => cell,
    };
    Coord::all().map(cell).collect()
}
