//! Forcing chains: assumptions that contradict themselves, and cases that all agree.

use super::rank::{Rank, Shape};
use super::settled::unsettled_digits;
use super::trail::{Logic, Trail};
use super::{fish, rating_chains, subsets};
use crate::logic::board::{Board, units_of};
use crate::logic::candidates::{each, within};
use crate::logic::reason::{Fact, Forcing, Inference, Reason, Split};
use crate::logic::sink::{Flow, GO_ON, Rule, Sink};
use crate::logic::{Step, Technique};
use crate::{Candidate, Coord};

// The ratings of the shortest steps, in tenths.
const NISHIO_TENTHS: u8 = 75;
const PLAIN_TENTHS: u8 = 80;
const DYNAMIC_TENTHS: u8 = 85;
/// What each level of [`HELPERS`] adds to a dynamic chain's rating.
const TENTHS_PER_LEVEL: u8 = 5;

// The levels of [`HELPERS`] that hints use.
const SINGLES_ONLY: usize = 0;
const WITH_PATTERNS: usize = 1;
const WITH_DYNAMIC_CHAINS: usize = 4;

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
    helpers![rating_chains::find],
    helpers![rating_chains::find, multiple],
    helpers![dynamic::<SINGLES_ONLY>],
];

fn intersections(board: &Board, sink: &mut Sink) -> Flow {
    fish::pointing(board, sink)?;
    fish::claiming(board, sink)
}

/// A contradiction on one digit.
pub fn nishio(board: &Board, sink: &mut Sink) -> Flow {
    let search = Search {
        technique: Technique::Nishio,
        base: NISHIO_TENTHS,
        logic: Logic { cells: false, ..Logic::DYNAMIC },
    };
    let digits = unsettled_digits(board);
    for candidate in in_reading_order(board).filter(|c| digits.contains(c.digit)) {
        for holds in [true, false] {
            if sink.wants_fact(Fact { candidate, holds: !holds }) {
                search.offer_contradiction(sink, &search.follow(board, sink, candidate, holds))?;
            }
        }
    }
    GO_ON
}

/// A plain chain from each candidate of a cell, or from each place of a digit in a unit.
pub fn multiple(board: &Board, sink: &mut Sink) -> Flow {
    // A case that contradicts itself may still lead on to the goal.
    let logic = Logic { stops: sink.goal().is_none(), ..Logic::STATIC };
    Search { technique: Technique::ForcingChain, base: PLAIN_TENTHS, logic }.run(board, sink)
}

pub fn dynamic<const LEVEL: usize>(board: &Board, sink: &mut Sink) -> Flow {
    Search::dynamic(LEVEL).run(board, sink)
}

/// A dynamic chain, with patterns inside only if there is none without.
pub fn any_dynamic(board: &Board, sink: &mut Sink) -> Flow {
    dynamic::<SINGLES_ONLY>(board, sink)?;
    if sink.is_empty() { dynamic::<WITH_PATTERNS>(board, sink) } else { GO_ON }
}

/// A contradiction that has smaller ones inside. To find the very shortest takes far too long for
/// a hint, so it tries first the candidates from which most follows, and compares only a few.
pub fn quick_nested(board: &Board, sink: &mut Sink) -> Flow {
    const COMPARED: usize = 4;
    let logic = Logic { helpers: helpers![refutations], ..Logic::DYNAMIC };
    let search = Search { logic, ..Search::dynamic(WITH_DYNAMIC_CHAINS) };
    let mut promising = Vec::new();
    let is_wanted = |&candidate: &Candidate| sink.wants_fact(Fact { candidate, holds: false });
    for candidate in in_reading_order(board).filter(is_wanted) {
        let trail = Search::dynamic(WITH_PATTERNS).follow(board, sink, candidate, true);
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
    let search = Search::dynamic(SINGLES_ONLY);
    in_reading_order(board).try_for_each(|candidate| {
        search.offer_contradiction(sink, &search.follow(board, sink, candidate, true))
    })
}

fn in_reading_order(board: &Board) -> impl Iterator<Item = Candidate> {
    board.empty().iter().flat_map(|cell| within(cell, board.digits(cell)))
}

struct Search {
    /// The name of its steps, unless they have a chain inside.
    technique: Technique,
    /// The rating of the shortest step, in tenths.
    base: u8,
    logic: Logic,
}

impl Search {
    fn dynamic(level: usize) -> Self {
        let logic = Logic { helpers: HELPERS[level], ..Logic::DYNAMIC };
        let base = DYNAMIC_TENTHS + TENTHS_PER_LEVEL * level as u8;
        Self { technique: Technique::DynamicChain, base, logic }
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
        // Two plain cases make one ordinary chain, which an easier technique finds.
        let fewest = if self.logic.dynamic || sink.goal().is_some() { 2 } else { 3 };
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
                // In a cell of two candidates, these are the same as the cell's own cases.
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
        let proved = trail.entries[0].inference.fact.opposite();
        if !sink.wants_fact(proved) {
            return GO_ON;
        }
        let clash = [fact, fact.opposite()];
        let complexity = clash.iter().map(|&fact| trail.complexity(fact)).sum();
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
                if sink.wants_fact(fact) && sink.wants(self.rank(split, least).cost()) {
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
        /// Counting a step's inferences is work, but those of inner chains were counted before.
        const MOST_COUNTED: usize = 200;
        let rank = self.rank(split, complexity);
        sink.budget.spend(complexity.min(MOST_COUNTED))?;
        if !sink.wants(rank.cost()) {
            return GO_ON;
        }
        let forcing = Forcing { split, branches: branches() };
        let technique =
            if forcing.has_inner_chain() { Technique::NestedChain } else { self.technique };
        sink.offer(
            rank.cost(),
            Step::proving(technique, rank.tenths, proved, Reason::Forcing(forcing)),
        )
    }

    fn rank(&self, split: Split, complexity: usize) -> Rank {
        let shape = match split {
            Split::Either => Shape::TrueOrFalse,
            Split::Cell(_) => Shape::CellCases,
            Split::Unit(..) => Shape::UnitCases,
            Split::Contradiction => Shape::Contradiction,
        };
        Rank::new(self.base, complexity, shape)
    }
}
