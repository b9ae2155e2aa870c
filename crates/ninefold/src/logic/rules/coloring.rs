//! Two colors along the strong links of one digit.

use super::links;
use crate::logic::board::{Board, seen_by_any};
use crate::logic::candidates::Candidates;
use crate::logic::reason::{Coloring, Link, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{CellSet, Digit};

pub fn simple(board: &Board, sink: &mut Sink) -> Flow {
    for digit in Digit::all() {
        for [color, other] in clusters(board, digit) {
            let targets = if sees(color, color) {
                color
            } else if sees(other, other) {
                continue;
            } else {
                (seen_by_any(color) & seen_by_any(other)) - color - other
            };
            offer(board, sink, digit, vec![[color, other]], targets)?;
        }
    }
    GO_ON
}

pub fn multi(board: &Board, sink: &mut Sink) -> Flow {
    for digit in Digit::all() {
        let clusters = clusters(board, digit);
        for (&[a, not_a], &[b, not_b]) in
            clusters.iter().flat_map(|a| clusters.iter().map(move |b| (a, b)))
        {
            if a == b || a == not_b || !sees(a, b) || sees(a, a) {
                continue;
            }
            let targets = if sees(a, not_b) { a } else { seen_by_any(not_a) & seen_by_any(not_b) };
            offer(board, sink, digit, vec![[a, not_a], [b, not_b]], targets)?;
        }
    }
    GO_ON
}

fn offer(
    board: &Board,
    sink: &mut Sink,
    digit: Digit,
    clusters: Vec<[CellSet; 2]>,
    targets: CellSet,
) -> Flow {
    let (technique, tenths) = match clusters.len() {
        1 => (Technique::SimpleColoring, 55),
        _ => (Technique::MultiColoring, 59),
    };
    let size = clusters.as_flattened().iter().map(|color| color.len()).sum();
    let removed = Candidates::of(digit, targets & board.places(digit));
    sink.offer(
        size,
        Step::removing(technique, tenths, removed, Reason::Coloring(Coloring { digit, clusters })),
    )
}

fn sees(a: CellSet, b: CellSet) -> bool {
    !(seen_by_any(a) & b).is_empty()
}

/// The digit's clusters, each with its colors in both orders.
fn clusters(board: &Board, digit: Digit) -> Vec<[CellSet; 2]> {
    let links: Vec<Link> = links::conjugate(board, digit).collect();
    let partners = |color: CellSet| {
        let from_color = links.iter().filter(|link| link.from.cells.is_subset(color));
        from_color.fold(CellSet::EMPTY, |partners, link| partners | link.to.cells)
    };
    let mut clusters: Vec<[CellSet; 2]> = Vec::new();
    for link in &links {
        let mut color = link.from.cells;
        if clusters.iter().any(|[known, _]| color.is_subset(*known)) {
            continue;
        }
        while partners(partners(color)) != color {
            color = partners(partners(color));
        }
        // Colors overlap only in a position with no solution.
        if (color & partners(color)).is_empty() {
            clusters.push([color, partners(color)]);
        }
    }
    clusters
}
