//! Valid steps, each spoiled in one way. The verifier must reject them all.

use std::sync::Arc;

use super::{Position, candidates, is_true, positions};
use crate::logic::reason::{Cause, Escape, Forcing, Reason, Split};
use crate::logic::{Family, Step, Technique};
use crate::{CellSet, Coord, Digit, DigitSet, Grid, Unit};

fn each_step(mut check: impl FnMut(&Step, &Position)) {
    for position in positions() {
        position.steps().iter().for_each(|step| check(step, &position));
    }
}

#[test]
fn a_wrong_conclusion_is_rejected() {
    each_step(|step, position| {
        for candidate in candidates(position.grid()) {
            let mut wrong = step.clone();
            match is_true(candidate, &position.puzzle) {
                true => wrong.eliminations.push(candidate),
                false => wrong.placements.push(candidate),
            }
            assert!(wrong.verify(position.grid()).is_err(), "{wrong:?}");
        }
    });
}

/// No comparison with the solution could catch these.
#[test]
fn a_right_conclusion_that_does_not_follow_is_rejected() {
    each_step(|step, position| {
        let explanation = step.explain(position.grid());
        let concluded = |candidate| {
            step.eliminations.contains(candidate) || step.placements.contains(candidate)
        };
        // Some rules leave side effects to later steps, but those touch a digit or cell of the pattern.
        let claims_all = matches!(
            step.technique.family(),
            Family::Intersections | Family::Subsets | Family::Fish | Family::Wings
        );
        let near = |cell: Coord, digit| {
            explanation
                .full
                .drawing
                .marks
                .iter()
                .any(|mark| mark.candidate.cell == cell || mark.candidate.digit == digit)
        };
        let all = candidates(position.grid());
        for candidate in all
            .iter()
            .filter(|&candidate| !concluded(candidate) && !is_true(*candidate, &position.puzzle))
        {
            if claims_all || !near(candidate.cell, candidate.digit) {
                let mut greedy = step.clone();
                greedy.eliminations.push(*candidate);
                assert!(greedy.verify(position.grid()).is_err(), "{greedy:?}");
            }
        }
    });
}

#[test]
fn a_step_is_rejected_in_the_wrong_position() {
    each_step(|step, position| {
        assert!(step.verify(&Grid::default()).is_err(), "{step:?}");
        let mut after = position.grid().clone();
        step.apply(&mut after);
        assert!(step.verify(&after).is_err(), "{step:?}");
        let idle = Step { placements: Vec::new(), eliminations: Vec::new(), ..step.clone() };
        assert!(idle.verify(position.grid()).is_err());
    });
}

#[test]
fn a_step_is_rejected_under_the_name_of_an_unrelated_technique() {
    use Technique::*;
    // Techniques that have some instances in common.
    let kin: [&[Technique]; 10] = [
        &[FullHouse, HiddenSingle],
        &[Skyscraper, XChain, Aic],
        &[TwoStringKite, XChain, Aic],
        &[TurbotFish, EmptyRectangle, XChain, Aic, GroupedAic],
        &[WWing, Aic],
        &[XyChain, Aic],
        &[WxyzWing, AlsXz, AlsAic],
        &[AlsXyWing, AlsAic],
        &[AlsChain, AlsAic],
        &[ForcingChain, DynamicChain],
    ];
    let special_cases = [(XyWing, DeathBlossom), (Nishio, DynamicChain)];
    let mut passed = std::collections::BTreeSet::new();
    each_step(|step, position| {
        for technique in Technique::all().filter(|&other| other != step.technique) {
            if (Step { technique, ..step.clone() }).verify(position.grid()).is_ok() {
                passed.insert((step.technique, technique));
            }
        }
    });
    passed.retain(|pair @ (own, other)| {
        !special_cases.contains(pair)
            && !kin.iter().any(|kin| kin.contains(own) && kin.contains(other))
    });
    assert_eq!(Vec::from_iter(passed), []);
}

#[test]
fn givens_cannot_be_swapped() {
    for position in
        positions().filter(|position| position.technique == Technique::AvoidableRectangle)
    {
        let all_given = Grid::from_givens(*position.grid().values());
        for step in position.steps() {
            assert_eq!(
                step.verify(&all_given).unwrap_err().to_string(),
                "a given is in the pattern"
            );
        }
    }
}

#[test]
fn a_spoiled_reason_is_rejected() {
    let mut passed = Vec::new();
    for position in positions() {
        // The easiest step has nothing to spare, so that every loss is fatal.
        let step = &position.steps()[0];
        let spoiled = spoil(&step.reason, step);
        assert!(!spoiled.is_empty());
        for (index, reason) in spoiled.into_iter().enumerate() {
            if (Step { reason, ..step.clone() }).verify(position.grid()).is_ok() {
                passed.push((step.technique, index));
            }
        }
    }
    assert_eq!(passed, []);
}

/// Copies of a value, each changed by one edit.
fn edits<T: Clone, const N: usize>(
    value: &T,
    edits: [&dyn Fn(&mut T); N],
) -> impl Iterator<Item = T> + use<T, N> {
    let edited = |edit: &dyn Fn(&mut T)| {
        let mut copy = value.clone();
        edit(&mut copy);
        copy
    };
    edits.map(edited).into_iter()
}

fn spoil(reason: &Reason, step: &Step) -> Vec<Reason> {
    match reason {
        Reason::OnlyDigit => vec![Reason::OnlyPlace(next_unit(step.placements[0].cell.row()))],
        &Reason::OnlyPlace(unit) => vec![Reason::OnlyPlace(next_unit(unit))],
        Reason::Subset(subset) => edits(
            subset,
            [
                &|subset| subset.hidden = !subset.hidden,
                &|subset| subset.unit = next_unit(subset.unit),
                &|subset| subset.cells = all_but_first(subset.cells),
                &|subset| subset.digits = subset.digits.iter().map(next_digit).collect(),
            ],
        )
        .map(Reason::Subset)
        .collect(),
        Reason::Fish(fish) => edits(
            fish,
            [
                &|fish| fish.digit = next_digit(fish.digit),
                &|fish| fish.base.truncate(fish.base.len() - 1),
                &|fish| fish.cover[0] = next_unit(fish.cover[0]),
                &|fish| {
                    fish.fins =
                        if fish.fins.is_empty() { CellSet::ALL } else { all_but_first(fish.fins) }
                },
            ],
        )
        .map(Reason::Fish)
        .collect(),
        Reason::Chain(chain) => (0..chain.links.len())
            .flat_map(|index| {
                edits(
                    chain,
                    [
                        &|chain| _ = chain.links.remove(index),
                        &|chain| chain.links[index] = chain.links[index].reversed(),
                        &|chain| {
                            chain.links[index].to.digit = next_digit(chain.links[index].to.digit)
                        },
                        &|chain| {
                            chain.links[index].from.cells =
                                all_but_first(chain.links[index].from.cells)
                        },
                        &|chain| {
                            chain.links[index].bond =
                                chain.links[(index + 1) % chain.links.len()].bond
                        },
                        &|chain| chain.closed ^= true,
                    ],
                )
            })
            .filter(|spoiled| spoiled != chain)
            .map(Reason::Chain)
            .collect(),
        Reason::RemotePair(path) => edits(
            path,
            [&|path| _ = path.remove(1), &|path| _ = path.drain(1..3), &|path| {
                path[1] = step.eliminations[0].cell
            }],
        )
        .map(Reason::RemotePair)
        .collect(),
        Reason::Coloring(coloring) => edits(
            coloring,
            [
                &|coloring| coloring.digit = next_digit(coloring.digit),
                &|coloring| _ = coloring.clusters.pop(),
                &|coloring| coloring.clusters[0][1].insert(step.eliminations[0].cell),
            ],
        )
        .map(Reason::Coloring)
        .collect(),
        Reason::Blossom(blossom) => edits(
            blossom,
            [
                &|blossom| blossom.digit = next_digit(blossom.digit),
                &|blossom| blossom.stem = step.eliminations[0].cell,
                &|blossom| _ = blossom.petals.pop(),
                &|blossom| blossom.petals[0].1 = all_but_first(blossom.petals[0].1),
            ],
        )
        .map(Reason::Blossom)
        .collect(),
        Reason::Crossing(crossing) => edits(
            crossing,
            [&|crossing| crossing.cells = all_but_first(crossing.cells), &|crossing| {
                crossing.subgrid = next_unit(crossing.subgrid)
            }],
        )
        .map(Reason::Crossing)
        .collect(),
        Reason::Exclusion(exclusion) => edits(
            exclusion,
            [&|exclusion| exclusion.witnesses = CellSet::EMPTY, &|exclusion| {
                exclusion.cells = CellSet::only(step.eliminations[0].cell)
            }],
        )
        .map(Reason::Exclusion)
        .collect(),
        Reason::Deadly(deadly) => edits(
            deadly,
            [
                &|deadly| _ = deadly.pattern.pop(),
                &|deadly| {
                    deadly.pattern[0].1 = deadly.pattern[0].1.iter().map(next_digit).collect()
                },
                &|deadly| deadly.pattern.iter_mut().for_each(|(_, pair)| *pair = DigitSet::ALL),
                &|deadly| {
                    let row = Coord::FIRST.row();
                    deadly.escape = match deadly.escape {
                        // A BUG can have a direct proof of the same result.
                        Escape::Subset { .. } | Escape::Confined { .. }
                            if deadly.pattern.len() == 4 =>
                        {
                            Escape::Direct
                        }
                        _ => Escape::Subset { unit: row, cells: row.cells() },
                    }
                },
            ],
        )
        .map(Reason::Deadly)
        .collect(),
        Reason::Forcing(forcing) => {
            spoil_forcing(forcing, step).into_iter().map(Reason::Forcing).collect()
        }
    }
}

fn spoil_forcing(forcing: &Forcing, step: &Step) -> Vec<Forcing> {
    let mut spoiled: Vec<Forcing> = edits(
        forcing,
        [&|forcing| _ = forcing.branches.pop(), &|forcing| {
            forcing.split = if forcing.split == Split::Contradiction {
                Split::Either
            } else {
                Split::Contradiction
            }
        }],
    )
    .collect();
    for (case, branch) in forcing.branches.iter().enumerate() {
        for (index, inference) in branch.iter().enumerate().skip(1) {
            spoiled.extend(edits(
                forcing,
                [
                    &|forcing| forcing.branches[case][index].cause = Cause::Assumed,
                    &|forcing| forcing.branches[case][index].fact.holds ^= true,
                    &|forcing| forcing.branches[case].truncate(index),
                    &|forcing| forcing.branches[case].swap(0, index),
                ],
            ));
            if let Cause::Step(inner) = &inference.cause {
                let reason = spoil(&inner.reason, step).swap_remove(0);
                let inner = Arc::new(Step { reason, ..Step::clone(inner) });
                spoiled.extend(edits(
                    forcing,
                    [&|forcing| forcing.branches[case][index].cause = Cause::Step(inner.clone())],
                ));
            }
        }
    }
    spoiled
}

fn next_digit(digit: Digit) -> Digit {
    Digit::from_index((digit.index() + 1) % 9)
}

fn next_unit(unit: Unit) -> Unit {
    Unit::new(unit.kind(), unit.number() % 9 + 1).unwrap()
}

fn all_but_first(cells: CellSet) -> CellSet {
    cells.iter().skip(1).collect()
}
