//! Forcing steps, branch by branch.

use super::words::{LEGEND, Style, any_of, units};
use super::{Account, Part, mark, mark_result, result};
use crate::drawing::{Arrow, Drawing, Role};
use crate::logic::Step;
use crate::logic::board::{Board, units_of};
use crate::logic::reason::{Cause, Fact, Forcing, Inference, Reason, Split};
use crate::prose::{list, number};
use crate::{Candidate, CellSet};

/// The most clauses told of one branch. Only nested steps come near it.
const MOST_CLAUSES: usize = 60;

pub(super) fn forcing(
    Forcing { split, branches }: &Forcing,
    step: &Step,
    board: &Board,
) -> Account {
    let assumed = branches[0][0].fact;
    let Candidate { cell, digit } = assumed.candidate;
    let name = Style::Short.cell(cell);
    let (region, idea, opening) = match *split {
        Split::Contradiction => (
            cell.subgrid(),
            format!(
                "suppose that {}, and follow it to a contradiction.",
                claim(assumed, Style::Long)
            ),
            String::new(),
        ),
        Split::Either => (
            cell.subgrid(),
            format!("whether or not {cell} is {digit}, the same thing follows."),
            format!(" Either {name} is {digit}, or it is not."),
        ),
        Split::Cell(_) => (
            cell.subgrid(),
            format!("whether {cell} is {}, the same thing follows.", any_of(board.digits(cell))),
            format!(" The cell {name} can hold only {}.", any_of(board.digits(cell))),
        ),
        Split::Unit(unit, _) => (
            unit,
            format!("wherever {digit} goes in {unit}, the same thing follows."),
            format!(" In {unit}, the digit {digit} has {} places.", number(branches.len())),
        ),
    };
    let ending = if *split == Split::Contradiction { "" } else { " Every case agrees." };
    let stories: Vec<String> = branches.iter().map(|branch| story(branch, *split)).collect();
    let (mut drawing, mut parts) = (Drawing::default(), Vec::new());
    for (branch, story) in branches.iter().zip(&stories) {
        let mut part = Part { text: format!("{LEGEND} {story}"), drawing: Drawing::default() };
        draw(&mut part.drawing, branch);
        draw(&mut drawing, branch);
        parts.push(part);
    }
    if let Some(last) = parts.last_mut() {
        last.text += &format!("{ending} {}", result(step));
        mark_result(&mut last.drawing, step);
    }
    let extent = |inference: &Inference| match inference.cause {
        Cause::OnlyPlace(unit) => unit.cells(),
        Cause::Step(_) => CellSet::ALL,
        _ => CellSet::EMPTY,
    };
    let cells =
        branches.iter().flatten().map(extent).fold(region.cells(), |all, cells| all | cells);
    let why = format!("{LEGEND}{opening} {}{ending}", stories.join(" "));
    Account { region: vec![region], idea, why, drawing, parts, cells }
}

/// A branch in words. It skips the candidates that a placed digit rules out in plain sight.
fn story(branch: &[Inference], split: Split) -> String {
    let last = &branch[branch.len() - 1];
    let told = |inference: &&Inference| {
        !matches!(inference.cause, Cause::Rival(_))
            || inference.fact.candidate == last.fact.candidate
    };
    let told: Vec<&Inference> = branch[1..].iter().filter(told).collect();
    let alike = |a: &&Inference, b: &&Inference| {
        matches!(a.cause, Cause::Step(_))
            && a.cause == b.cause
            && a.fact.candidate.digit == b.fact.candidate.digit
    };
    let mut clauses: Vec<String> = told.chunk_by(alike).map(clause).collect();
    if clauses.len() > MOST_CLAUSES {
        let skipped = MOST_CLAUSES - 10..clauses.len() - 9;
        let note = format!("{} more such steps follow, drawn on the board", skipped.len());
        clauses.splice(skipped, [note]);
    }
    let mut story = format!("Suppose {}.", claim(branch[0].fact, Style::Short));
    if !clauses.is_empty() {
        story += &format!(" Then {}.", clauses.join("; "));
    }
    if split == Split::Contradiction {
        let Candidate { cell, digit } = last.fact.candidate;
        story +=
            &format!(" But {} cannot both be {digit} and not be {digit}.", Style::Short.cell(cell));
    }
    story
}

/// One or more inferences that differ only in their cell.
fn clause(inferences: &[&Inference]) -> String {
    let Inference { fact, cause } = inferences[0];
    let because = match cause {
        Cause::Assumed => "supposed".to_owned(),
        Cause::Rival(rival) if rival.cell == fact.candidate.cell => {
            format!("it is {}", rival.digit)
        }
        Cause::Rival(rival) => {
            let shared = units_of(rival.cell)
                .into_iter()
                .rfind(|unit| unit.cells().contains(fact.candidate.cell));
            format!("{} has one in {}", list(shared), Style::Short.cell(rival.cell))
        }
        Cause::OnlyDigit => "its last candidate".to_owned(),
        Cause::OnlyPlace(unit) => format!("last place in {unit}"),
        Cause::Step(step) => inner(step),
    };
    let cells = inferences.iter().map(|inference| inference.fact.candidate.cell).collect();
    format!("{} ({because})", Style::Short.claim(fact.candidate.digit, cells, fact.holds))
}

/// A step inside a branch, in a few words.
fn inner(step: &Step) -> String {
    match &step.reason {
        Reason::Subset(subset) => {
            format!("{} must fill {}", list(subset.digits), Style::Short.cells(subset.cells))
        }
        Reason::Fish(fish) => format!(
            "in {}, the digit {} now fits only in {}",
            units(&fish.base),
            fish.digit,
            units(&fish.cover)
        ),
        Reason::Forcing(Forcing { split: Split::Contradiction, branches }) => {
            let clash = branches[0].last().map(|last| Style::Short.cell(last.fact.candidate.cell));
            format!("trying it too leads to a contradiction in {}", list(clash))
        }
        _ => "by a chain of its own".to_owned(),
    }
}

fn claim(Fact { candidate, holds }: Fact, style: Style) -> String {
    style.claim(candidate.digit, CellSet::only(candidate.cell), holds)
}

fn draw(drawing: &mut Drawing, branch: &[Inference]) {
    for (index, Inference { fact, cause }) in branch.iter().enumerate() {
        let to = fact.candidate;
        mark(drawing, [to], if fact.holds { Role::Pattern } else { Role::Contrast });
        let ruled_out = branch[..index].iter().filter(|earlier| !earlier.fact.holds);
        let mut ruled_out = ruled_out.map(|earlier| earlier.fact.candidate);
        // A truth may have several causes. An arrow from the latest is enough to show the way.
        let from = match *cause {
            Cause::Rival(rival) => Some(rival),
            Cause::OnlyDigit => ruled_out.rfind(|gone| gone.cell == to.cell && *gone != to),
            Cause::OnlyPlace(unit) => ruled_out.rfind(|gone| {
                gone.digit == to.digit && unit.cells().contains(gone.cell) && *gone != to
            }),
            Cause::Assumed | Cause::Step(_) => None,
        };
        let arrow = from.map(|from| Arrow { from, to, strong: fact.holds });
        drawing.arrows.extend(arrow.filter(|arrow| !drawing.arrows.contains(arrow)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DigitSet;
    use crate::logic::candidates::Candidates;

    #[test]
    fn a_very_long_branch_keeps_its_start_and_its_end() {
        let candidates = Candidates::product(DigitSet::ALL, CellSet::ALL).iter();
        let truth = |candidate| Inference {
            fact: Fact { candidate, holds: true },
            cause: Cause::OnlyDigit,
        };
        let story = story(&candidates.map(truth).collect::<Vec<_>>(), Split::Either);
        assert_eq!(story.split("; ").count(), MOST_CLAUSES);
        assert!(story.starts_with("Suppose r1c1 is 1. Then r1c2 is 1"));
        assert!(
            story.contains("669 more such steps")
                && story.ends_with("r9c9 is 9 (its last candidate).")
        );
    }
}
