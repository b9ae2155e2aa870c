//! Removes candidates, by the easiest technique each time, until a digit follows.

use super::proof::{Deduction, Proof};
use crate::logic::sink::Budget;
use crate::logic::{Solver, Step, Technique};
use crate::{Candidate, Grid};

/// A guess spends all of it, and a game may be nothing but guesses.
const BUDGET: u64 = 100_000;

pub struct Search<'a> {
    pub solver: &'a Solver,
    pub position: &'a Grid,
    /// With none, any digit will do.
    pub goal: Option<Candidate>,
    pub hardest: Technique,
}

impl Search<'_> {
    pub fn is_ended_by(&self, step: &Step) -> bool {
        step.placements().iter().any(|&placed| self.goal.is_none_or(|goal| goal == placed))
    }

    /// Goes on from some removals that are already `known`.
    pub fn prove(&self, mut known: Vec<Deduction>) -> Option<Proof> {
        let (mut board, budget) = (self.solver.board(self.position), Budget::new(BUDGET));
        known.iter().for_each(|deduction| board.apply(&deduction.step));
        let here = |step| Deduction { grid: self.position.clone(), step };
        let is_useful = |step: &Step| step.placements().is_empty() || self.is_ended_by(step);
        while !board.is_dead() {
            let mut techniques = Technique::all().take_while(|&each| each <= self.hardest);
            let steps = techniques.find_map(|technique| {
                let found = budget.distinct(&board, technique.rule()).into_iter();
                let steps: Vec<Step> = found.map(|(_, step)| step).filter(is_useful).collect();
                Some(steps).filter(|steps| !steps.is_empty())
            })?;
            if let Some(last) = steps.iter().find(|step| self.is_ended_by(step)) {
                return Some(Proof::new(&known, here(last.clone())));
            }
            for step in steps {
                // An earlier one of these steps may have done part of its work.
                if step.holds_on(&board) {
                    board.apply(&step);
                    known.push(here(step));
                }
            }
        }
        None
    }
}
