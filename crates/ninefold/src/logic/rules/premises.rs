//! What an inference or a step inside a forcing chain rests on.

use crate::logic::Step;
use crate::logic::board::{Board, cells_of};
use crate::logic::candidates::{Candidates, each, within};
use crate::logic::reason::{Bond, Cause, Fact, Forcing, Inference, Link, Reason, Split};
use crate::{Candidate, CellSet, DigitSet};

/// Adds the facts that an inference needs, beyond what `board` shows.
pub fn of_inference(inference: &Inference, board: &Board, facts: &mut Vec<Fact>) {
    let Candidate { cell, digit } = inference.fact.candidate;
    let gone = |candidate| Fact { candidate, holds: false };
    match &inference.cause {
        Cause::Assumed => {}
        &Cause::Rival(candidate) => facts.push(Fact { candidate, holds: true }),
        Cause::OnlyDigit => {
            facts.extend(within(cell, board.digits(cell) - DigitSet::only(digit)).map(gone))
        }
        &Cause::OnlyPlace(unit) => {
            facts.extend(each(digit, board.places_in(unit, digit) & cell.peers()).map(gone))
        }
        Cause::Step(step) => facts.extend((of_step(step) & board.candidates()).iter().map(gone)),
    }
}

/// The candidates whose absence a step relies on.
pub fn of_step(step: &Step) -> Candidates {
    match step.reason() {
        Reason::Subset(subset) if subset.hidden => {
            Candidates::product(subset.digits, subset.unit.cells() - subset.cells)
        }
        Reason::Subset(subset) => Candidates::product(!subset.digits, subset.cells),
        Reason::Fish(fish) => {
            Candidates::of(fish.digit, cells_of(&fish.base) - cells_of(&fish.cover))
        }
        Reason::Chain(chain) => {
            chain.links.iter().fold(Candidates::default(), |all, link| all | of_link(link))
        }
        Reason::Forcing(forcing) => of_forcing(forcing),
        _ => unreachable!("no other kind of step is used inside a forcing chain"),
    }
}

fn of_link(&Link { from, to, bond }: &Link) -> Candidates {
    match bond {
        Bond::Unit(unit) => Candidates::of(from.digit, unit.cells() - from.cells - to.cells),
        Bond::Set(cell) => Candidates::product(!DigitSet::from_iter([from.digit, to.digit]), cell),
    }
}

fn of_forcing(Forcing { split, branches }: &Forcing) -> Candidates {
    let cases = match *split {
        Split::Contradiction | Split::Either => Candidates::default(),
        Split::Cell(cell) => Candidates::product(DigitSet::ALL, CellSet::only(cell)),
        Split::Unit(unit, digit) => Candidates::of(digit, unit.cells()),
    };
    let mut absent = cases - branches.iter().map(|branch| branch[0].fact.candidate).collect();
    for branch in branches {
        let mut ruled_out = Candidates::default();
        for Inference { fact, cause } in branch {
            let Candidate { cell, digit } = fact.candidate;
            match cause {
                Cause::Assumed | Cause::Rival(_) => {}
                Cause::OnlyDigit => {
                    absent |=
                        Candidates::product(!DigitSet::only(digit), CellSet::only(cell)) - ruled_out
                }
                Cause::OnlyPlace(unit) => {
                    absent |= Candidates::of(digit, unit.cells() & cell.peers()) - ruled_out
                }
                Cause::Step(step) => absent |= of_step(step) - ruled_out,
            }
            if !fact.holds {
                ruled_out.insert(fact.candidate);
            }
        }
    }
    absent
}
