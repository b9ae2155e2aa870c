//! All that follows from one assumption, found breadth first in Sudoku Explainer's order.
//! That order decides which proof of a fact is found, and so how a chain is rated.

use std::borrow::Cow;
use std::sync::Arc;

use super::premises;
use super::rank::Rank;
use crate::logic::Step;
use crate::logic::board::{Board, cell_at, units_of};
use crate::logic::candidates::{Candidates, each, within};
use crate::logic::reason::{Cause, Fact, Inference};
use crate::logic::sink::{Budget, Rule};
use crate::{Candidate, DigitSet};

/// The kinds of inference that a trail may make.
#[derive(Clone, Copy)]
pub struct Logic {
    /// Between the candidates of one cell.
    pub cells: bool,
    /// To the last place of a digit in a unit.
    pub units: bool,
    /// Whether candidates stay out once ruled out, which makes new strong links.
    pub dynamic: bool,
    /// Whether a contradiction ends the trail.
    pub stops: bool,
    /// The most inferences in a row.
    pub depth: usize,
    /// Rules to try in turn when nothing else follows.
    pub helpers: &'static [Rule],
}

impl Logic {
    pub const STATIC: Self = Self {
        cells: true,
        units: true,
        dynamic: false,
        stops: true,
        depth: usize::MAX,
        helpers: &[],
    };
    pub const DYNAMIC: Self = Self { dynamic: true, ..Self::STATIC };
}

pub struct Entry {
    pub inference: Inference,
    /// How many inferences in a row led here.
    pub depth: usize,
    /// The complexity of the chain that is its cause, if one is.
    nested: usize,
}

pub struct Trail<'a> {
    board: &'a Board,
    logic: Logic,
    /// In the order found, so that causes come before effects.
    pub entries: Vec<Entry>,
    /// For each known fact, its place in `entries`.
    places: Vec<u16>,
    /// The candidates found false, and those found true.
    known: [Candidates; 2],
    /// A fact whose opposite is known too.
    pub contradiction: Option<Fact>,
}

impl<'a> Trail<'a> {
    pub fn follow(board: &'a Board, assumption: Fact, logic: Logic, budget: &Budget) -> Self {
        let (entries, places, known) =
            (Vec::with_capacity(128), vec![0; 2 * 729], Default::default());
        let mut trail = Self { board, logic, entries, places, known, contradiction: None };
        trail.add(assumption, Cause::Assumed, 0);
        let mut left = Cow::Borrowed(board);
        // Truths are followed up before falsehoods. Each kind has its own place in the entries.
        let mut next = [0, 0];
        while trail.contradiction.is_none() {
            if let Some((candidate, depth)) = trail.pending(&mut next[1], true) {
                trail.after_truth(candidate, depth);
            } else if let Some((candidate, depth)) = trail.pending(&mut next[0], false) {
                trail.after_falsehood(candidate, depth, &mut left);
            } else if !logic.helpers.iter().any(|&rule| trail.consult(rule, &left, budget)) {
                break;
            }
        }
        let _ = budget.spend(5 + trail.entries.len());
        trail
    }

    pub fn known(&self, holds: bool) -> Candidates {
        self.known[usize::from(holds)]
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.known[usize::from(fact.holds)].contains(fact.candidate)
    }

    /// The entry of a known fact.
    pub fn entry(&self, fact: Fact) -> &Entry {
        &self.entries[self.place(fact)]
    }

    /// How many inferences a known fact rests on, itself and those of nested chains included.
    pub fn complexity(&self, fact: Fact) -> usize {
        let mut nested: Vec<&Arc<Step>> = Vec::new();
        let mut total = 0;
        for entry in self.ancestors(&[fact]).into_iter().map(|place| &self.entries[place]) {
            total += 1;
            if let Cause::Step(step) = &entry.inference.cause
                && !nested.iter().any(|counted| Arc::ptr_eq(counted, step))
            {
                nested.push(step);
                total += entry.nested;
            }
        }
        total
    }

    /// The inferences that some known facts rest on, from the assumption on.
    pub fn proof(&self, facts: &[Fact]) -> Vec<Inference> {
        let mut places = self.ancestors(facts);
        places.sort_unstable();
        places.into_iter().map(|place| self.entries[place].inference.clone()).collect()
    }

    fn ancestors(&self, facts: &[Fact]) -> Vec<usize> {
        let mut seen = vec![false; self.entries.len()];
        let mut ancestors = Vec::with_capacity(32);
        let mut unexplored: Vec<Fact> = facts.to_vec();
        while let Some(fact) = unexplored.pop() {
            let place = self.place(fact);
            if !std::mem::replace(&mut seen[place], true) {
                ancestors.push(place);
                premises::of_inference(&self.entries[place].inference, self.board, &mut unexplored);
            }
        }
        ancestors
    }

    fn place(&self, fact: Fact) -> usize {
        self.places[key(fact)].into()
    }

    /// The next candidate of one kind whose effects are still to be found, and their depth.
    fn pending(&self, next: &mut usize, holds: bool) -> Option<(Candidate, usize)> {
        while let Some(Entry { inference: Inference { fact, .. }, depth, .. }) =
            self.entries.get(*next)
        {
            *next += 1;
            if fact.holds == holds && *depth < self.logic.depth {
                return Some((fact.candidate, depth + 1));
            }
        }
        None
    }

    fn after_truth(&mut self, truth: Candidate, depth: usize) {
        let Candidate { cell, digit } = truth;
        if self.logic.cells {
            for candidate in within(cell, self.board.digits(cell) - DigitSet::only(digit)) {
                self.add(Fact { candidate, holds: false }, Cause::Rival(truth), depth);
            }
        }
        for unit in units_of(cell) {
            let rivals =
                (self.board.places_in(unit, digit) & cell.peers()) - self.known[0].cells(digit);
            for candidate in each(digit, rivals) {
                self.add(Fact { candidate, holds: false }, Cause::Rival(truth), depth);
            }
        }
    }

    fn after_falsehood(&mut self, falsehood: Candidate, depth: usize, left: &mut Cow<Board>) {
        let Candidate { cell, digit } = falsehood;
        if self.logic.cells
            && let Some(digit) = (left.digits(cell) - DigitSet::only(digit)).single()
        {
            self.add(
                Fact { candidate: Candidate { cell, digit }, holds: true },
                Cause::OnlyDigit,
                depth,
            );
        }
        for unit in units_of(cell) {
            let slots = left.slots(unit, digit);
            if self.logic.units && slots.count_ones() == 2 {
                let [low, high] = [slots.trailing_zeros(), slots.ilog2()]
                    .map(|slot| cell_at(unit, slot as usize));
                let candidate = Candidate { cell: if low == cell { high } else { low }, digit };
                self.add(Fact { candidate, holds: true }, Cause::OnlyPlace(unit), depth);
            }
        }
        if self.logic.dynamic {
            left.to_mut().eliminate(falsehood);
        }
    }

    /// Adds what a rule removes from the candidates left, and says whether there was anything.
    fn consult(&mut self, rule: Rule, left: &Board, budget: &Budget) -> bool {
        let before = self.entries.len();
        for (cost, step) in budget.distinct(left, rule) {
            let relied_on = premises::of_step(&step) & self.board.candidates();
            // A step that owes nothing to the assumption has no place in its trail.
            let depths = relied_on
                .iter()
                .map(|candidate| self.entry(Fact { candidate, holds: false }).depth);
            let Some(depth) = depths.max() else { continue };
            let step = Arc::new(step);
            let displaced = step.placements().iter().flat_map(|placed| {
                within(placed.cell, left.digits(placed.cell) - DigitSet::only(placed.digit))
            });
            for candidate in step.eliminations().iter().copied().chain(displaced) {
                if let Some(entry) =
                    self.add(Fact { candidate, holds: false }, Cause::Step(step.clone()), depth + 1)
                {
                    entry.nested = Rank::complexity_at(cost);
                }
            }
        }
        self.entries.len() > before
    }

    #[inline(always)]
    fn add(&mut self, fact: Fact, cause: Cause, depth: usize) -> Option<&mut Entry> {
        if self.knows(fact) || self.contradiction.is_some() {
            return None;
        }
        if self.logic.stops && self.knows(fact.opposite()) {
            self.contradiction = Some(fact);
        }
        self.known[usize::from(fact.holds)].insert(fact.candidate);
        self.places[key(fact)] = self.entries.len() as u16;
        self.entries.push(Entry { inference: Inference { fact, cause }, depth, nested: 0 });
        self.entries.last_mut()
    }
}

fn key(Fact { candidate, holds }: Fact) -> usize {
    (candidate.cell.index() * 9 + candidate.digit.index()) * 2 + usize::from(holds)
}
