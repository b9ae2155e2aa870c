//! Forcing chains: assumptions that contradict themselves, and cases that all agree.

use super::links::length_tenths;
use super::settled::unsettled_digits;
use super::trail::{Logic, Trail, rank};
use super::{cycles, fish, subsets};
use crate::logic::board::{Board, units_of};
use crate::logic::candidates::{each, within};
use crate::logic::reason::{Fact, Forcing, Inference, Reason, Split};
use crate::logic::sink::{Flow, GO_ON, Rule, Sink};
use crate::logic::{Step, Technique};
use crate::{Candidate, Coord};

/// The simple patterns that a chain may have inside it, and then these rules.
macro_rules! helpers {
    ($($rule:expr),*) => {
        &[intersections, subsets::hidden::<2>, subsets::naked::<2>, fish::basic::<2>, $($rule),*]
    };
}

/// What a dynamic chain may call on, at each of Sudoku Explainer's five levels.
const HELPERS: [&[Rule]; 5] = [
    &[],
    helpers![],
    helpers![cycles::find],
    helpers![cycles::find, multiple],
    helpers![dynamic::<0>],
];

fn intersections(board: &Board, sink: &mut Sink) -> Flow {
    fish::pointing(board, sink)?;
    fish::claiming(board, sink)
}

/// A contradiction on one digit.
pub fn nishio(board: &Board, sink: &mut Sink) -> Flow {
    let search = Search {
        technique: Technique::Nishio,
        base: 75,
        logic: Logic { cells: false, ..Logic::DYNAMIC },
    };
    let digits = unsettled_digits(board);
    for candidate in in_reading_order(board).filter(|c| digits.contains(c.digit)) {
        for holds in [true, false] {
            search.offer_contradiction(sink, &search.follow(board, sink, candidate, holds))?;
        }
    }
    GO_ON
}

/// A plain chain from each candidate of a cell, or from each place of a digit in a unit.
pub fn multiple(board: &Board, sink: &mut Sink) -> Flow {
    Search { technique: Technique::ForcingChain, base: 80, logic: Logic::STATIC }.run(board, sink)
}

pub fn dynamic<const LEVEL: usize>(board: &Board, sink: &mut Sink) -> Flow {
    Search::dynamic(LEVEL).run(board, sink)
}

/// A dynamic chain, with patterns inside only if there is none without.
pub fn any_dynamic(board: &Board, sink: &mut Sink) -> Flow {
    dynamic::<0>(board, sink)?;
    if sink.is_empty() { dynamic::<1>(board, sink) } else { GO_ON }
}

/// A contradiction that has smaller ones inside. To find the very shortest takes far too long for
/// a hint, so it tries first the candidates from which most follows, and compares only a few.
pub fn quick_nested(board: &Board, sink: &mut Sink) -> Flow {
    const COMPARED: usize = 4;
    let logic = Logic { helpers: helpers![refutations], ..Logic::DYNAMIC };
    let search = Search { logic, ..Search::dynamic(4) };
    let mut promising = Vec::new();
    for candidate in in_reading_order(board) {
        let trail = Search::dynamic(1).follow(board, sink, candidate, true);
        if trail.contradiction.is_none() {
            promising.push((trail.entries.len(), candidate));
        }
    }
    promising.sort_unstable();
    let mut found = 0;
    for (_, candidate) in promising.into_iter().rev() {
        let trail = search.follow(board, sink, candidate, true);
        search.offer_contradiction(sink, &trail)?;
        found += usize::from(trail.contradiction.is_some());
        if found >= COMPARED && !sink.wants(usize::MAX) {
            break;
        }
    }
    GO_ON
}

/// The candidates that lead to a contradiction by singles alone.
fn refutations(board: &Board, sink: &mut Sink) -> Flow {
    let search = Search::dynamic(0);
    in_reading_order(board).try_for_each(|candidate| {
        search.offer_contradiction(sink, &search.follow(board, sink, candidate, true))
    })
}

fn in_reading_order(board: &Board) -> impl Iterator<Item = Candidate> {
    board.empty().iter().flat_map(|cell| within(cell, board.digits(cell)))
}

struct Search {
    technique: Technique,
    /// The rating of the shortest step, in tenths.
    base: u8,
    logic: Logic,
}

impl Search {
    fn dynamic(level: usize) -> Self {
        let technique = if level < 2 { Technique::DynamicChain } else { Technique::NestedChain };
        let logic = Logic { helpers: HELPERS[level], ..Logic::DYNAMIC };
        Self { technique, base: 85 + 5 * level as u8, logic }
    }

    fn follow<'a>(
        &self,
        board: &'a Board,
        sink: &Sink,
        candidate: Candidate,
        holds: bool,
    ) -> Trail<'a> {
        Trail::follow(board, Fact { candidate, holds }, self.logic, sink.budget)
    }

    fn run(&self, board: &Board, sink: &mut Sink) -> Flow {
        let candidates: Vec<Candidate> = in_reading_order(board).collect();
        let mut trails = Vec::with_capacity(candidates.len());
        for &candidate in &candidates {
            trails.push(self.follow(board, sink, candidate, true));
            sink.budget.spend(1)?;
        }
        let if_true =
            |candidate| &trails[candidates.partition_point(|&earlier| earlier < candidate)];
        let fewest = if self.logic.dynamic { 2 } else { 3 };
        for cell in board.empty().iter().filter(|&cell| board.digits(cell).len() >= fewest) {
            self.offer_from(board, sink, cell, &if_true)?;
        }
        GO_ON
    }

    fn offer_from<'a>(
        &self,
        board: &Board,
        sink: &mut Sink,
        cell: Coord,
        if_true: &dyn Fn(Candidate) -> &'a Trail<'a>,
    ) -> Flow {
        let candidates = within(cell, board.digits(cell));
        for candidate @ Candidate { digit, .. } in candidates.clone() {
            if self.logic.dynamic {
                let both = [if_true(candidate), &self.follow(board, sink, candidate, false)];
                both.iter().try_for_each(|trail| self.offer_contradiction(sink, trail))?;
                if board.digits(cell).len() > 2 {
                    self.offer_agreements(sink, Split::Either, &both)?;
                }
            }
            for unit in units_of(cell) {
                let places = board.places_in(unit, digit);
                if places.len() > 1 && places.first() == Some(cell) {
                    let cases: Vec<_> = each(digit, places).map(if_true).collect();
                    self.offer_agreements(sink, Split::Unit(unit, digit), &cases)?;
                }
            }
        }
        self.offer_agreements(sink, Split::Cell(cell), &candidates.map(if_true).collect::<Vec<_>>())
    }

    fn offer_contradiction(&self, sink: &mut Sink, trail: &Trail) -> Flow {
        let Some(fact) = trail.contradiction else { return sink.budget.spend(1) };
        let clash = [fact, fact.opposite()];
        let complexity = clash.iter().map(|&fact| trail.complexity(fact)).sum();
        let proved = trail.entries[0].inference.fact.opposite();
        self.offer(sink, Split::Contradiction, complexity, proved, || vec![trail.proof(&clash)])
    }

    /// Offers each fact that follows in every case.
    fn offer_agreements(&self, sink: &mut Sink, split: Split, cases: &[&Trail]) -> Flow {
        for holds in [true, false] {
            let known = cases.iter().map(|case| case.known(holds));
            let agreed = known.reduce(|all, known| all & known).unwrap_or_default();
            if agreed.is_empty() {
                continue;
            }
            let facts = cases[0].entries.iter().map(|entry| entry.inference.fact);
            for fact in facts.filter(|fact| fact.holds == holds && agreed.contains(fact.candidate))
            {
                let least = cases.iter().map(|case| case.entry(fact).depth + 1).sum();
                if sink.wants(self.rank(split, least).1) {
                    let complexity = cases.iter().map(|case| case.complexity(fact)).sum();
                    self.offer(sink, split, complexity, fact, || {
                        cases.iter().map(|case| case.proof(&[fact])).collect()
                    })?;
                }
            }
        }
        GO_ON
    }

    fn offer(
        &self,
        sink: &mut Sink,
        split: Split,
        complexity: usize,
        proved: Fact,
        branches: impl FnOnce() -> Vec<Vec<Inference>>,
    ) -> Flow {
        let (tenths, cost) = self.rank(split, complexity);
        sink.budget.spend(complexity.min(200))?;
        if !sink.wants(cost) {
            return GO_ON;
        }
        let reason = Reason::Forcing(Forcing { split, branches: branches() });
        sink.offer(cost, Step::proving(self.technique, tenths, proved, reason))
    }

    fn rank(&self, split: Split, complexity: usize) -> (u8, usize) {
        let order = match split {
            Split::Either => 1,
            Split::Cell(_) => 5,
            Split::Unit(..) => 6,
            Split::Contradiction => 7,
        };
        let tenths = self.base + length_tenths(complexity);
        (tenths, rank(tenths, complexity, order))
    }
}
