//! Steps in words and shapes.

mod chains;
mod deadly;
mod forcing;
mod patterns;
mod sets;
mod singles;
mod words;

use super::Step;
use super::board::Board;
use super::reason::Reason;
use crate::drawing::{Drawing, Mark, Role};
use crate::{Candidate, CellSet, Unit};

/// A step for a reader, in three stages that each give more away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// Only where to look.
    pub nudge: Part,
    /// The technique and its digits.
    pub name: Part,
    /// What to look at, why it forces the result, and the result.
    pub full: Part,
    /// The argument piece by piece: a chain's links, or a forcing step's branches. Empty for
    /// other steps.
    pub parts: Vec<Part>,
    /// The cells whose candidates the reader must see. Empty if the digits on the board are enough.
    pub cells: CellSet,
}

/// Some sentences and the shapes that go with them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Part {
    /// Plain text that can be followed without the drawing.
    pub text: String,
    /// What to draw on the board.
    pub drawing: Drawing,
}

/// What each shape of argument has to say. The stages are put together from it.
#[derive(Default)]
struct Account {
    /// Where to look first.
    region: Vec<Unit>,
    /// What to look for, with its digits. It follows the technique's name and a colon.
    idea: String,
    /// The argument, up to its result.
    why: String,
    /// The argument, without its result.
    drawing: Drawing,
    parts: Vec<Part>,
    /// The cells whose candidates matter, apart from the marked ones.
    cells: CellSet,
}

pub(super) fn step(step: &Step, board: &Board) -> Explanation {
    let Account { region, idea, why, mut drawing, parts, mut cells } = account(step, board);
    if !matches!(step.reason, Reason::OnlyDigit | Reason::OnlyPlace(_)) {
        cells |= drawing.marks.iter().map(|mark| mark.candidate.cell).collect();
        cells |= step.eliminations.iter().map(|removed| removed.cell).collect();
    }
    mark_result(&mut drawing, step);
    let look = format!("Look at {}.", words::units(&region));
    let region = Drawing { units: region, ..Drawing::default() };
    Explanation {
        nudge: Part { text: look, drawing: region.clone() },
        name: Part { text: format!("{}: {idea}", step.technique), drawing: region },
        full: Part { text: format!("{why} {}", result(step)), drawing },
        parts,
        cells: cells & board.empty(),
    }
}

fn account(step: &Step, board: &Board) -> Account {
    match &step.reason {
        Reason::OnlyDigit => singles::only_digit(step.placements[0], board),
        Reason::OnlyPlace(unit) => singles::only_place(step.placements[0], *unit, board),
        Reason::Subset(subset) => patterns::subset(subset, board),
        Reason::Fish(fish) => patterns::fish(fish, board),
        Reason::Chain(chain) => chains::chain(chain, step, board),
        Reason::RemotePair(path) => chains::remote_pair(path, board),
        Reason::Coloring(coloring) => patterns::coloring(coloring),
        Reason::Blossom(blossom) => sets::blossom(blossom, board),
        Reason::Crossing(crossing) => sets::crossing(crossing, board),
        Reason::Exclusion(exclusion) => sets::exclusion(exclusion, step, board),
        Reason::Deadly(deadly) => deadly::deadly(deadly, step, board),
        Reason::Forcing(forcing) => forcing::forcing(forcing, step, board),
    }
}

fn result(step: &Step) -> String {
    match step.placements.first() {
        Some(Candidate { cell, digit }) => format!("So {cell} is {digit}."),
        None => format!("So {}.", words::removals(&step.eliminations)),
    }
}

fn mark_result(drawing: &mut Drawing, step: &Step) {
    mark(drawing, step.placements.iter().copied(), Role::Placed);
    mark(drawing, step.eliminations.iter().copied(), Role::Removed);
}

/// Gives candidates a role, in place of any that they had.
fn mark(drawing: &mut Drawing, candidates: impl IntoIterator<Item = Candidate>, role: Role) {
    for candidate in candidates {
        drawing.marks.retain(|mark| mark.candidate != candidate);
        drawing.marks.push(Mark::new(candidate, role));
    }
}
