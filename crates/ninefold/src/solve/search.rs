//! The depth-first search.

use super::board::{Board, Slot, Values};
use super::guess::Guesser;
use super::propagate::propagate;
use super::vector::{Job, Vector};

/// Counts the ways to complete `start` up to `limit`, and writes the first of them to `found`.
pub struct Search<'a> {
    pub start: &'a Values,
    pub limit: u64,
    pub found: &'a mut [Values],
}

impl Job for Search<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self) -> u64 {
        let mut walk = Walk::new(Board::<V>::new(self.start));
        let mut unwritten = self.found.iter_mut();
        let mut count = 0;
        while count < self.limit {
            let Some(solved) = walk.next_solution() else { break };
            if let Some(values) = unwritten.next() {
                *values = solved.values();
            }
            count += 1;
        }
        count
    }
}

/// A search that rests after each solution.
#[derive(Clone)]
pub struct Walk<V> {
    start: Option<Board<V>>,
    /// The other side of each guess that led here, so never more than 81 boards.
    untried: Vec<(Board<V>, Slot)>,
    guesser: Guesser,
}

impl<V: Vector> Walk<V> {
    #[inline(always)]
    pub fn new(start: Board<V>) -> Self {
        Self { start: Some(start), untried: Vec::new(), guesser: Guesser::new() }
    }

    #[inline(always)]
    pub fn next_solution(&mut self) -> Option<Board<V>> {
        let (mut board, mut last_guess) = match self.start.take() {
            Some(start) => (start, None),
            None => self.backtrack()?,
        };
        loop {
            if propagate(&mut board) {
                let Some(slot) = self.guesser.choose(&board) else {
                    self.guesser.note_solution();
                    return Some(board);
                };
                self.untried.push((board.split(slot), slot));
                last_guess = Some(slot);
            } else {
                if let Some(slot) = last_guess {
                    self.guesser.note_failure(slot);
                }
                (board, last_guess) = self.backtrack()?;
            }
        }
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<(Board<V>, Option<Slot>)> {
        let (board, slot) = self.untried.pop()?;
        Some((board, Some(slot)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Digit;
    use crate::samples::{SOLVED, grid};
    use crate::solve::vector::{self, Portable};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_portable_path_finds_the_same_solutions_in_the_same_order(
            kept in vec(0..81_usize, 0..60),
            strays in vec((0..81_usize, 1..=9_u8), 0..3),
        ) {
            let (solved, mut start) = (grid(SOLVED), [None; 81]);
            kept.into_iter().for_each(|cell| start[cell] = solved.values()[cell]);
            strays.into_iter().for_each(|(cell, value)| start[cell] = Digit::new(value));

            let (mut fastest, mut portable) = ([[None; 81]; 20], [[None; 81]; 20]);
            prop_assert_eq!(
                vector::run(Search { start: &start, limit: 50, found: &mut fastest }),
                Search { start: &start, limit: 50, found: &mut portable }.run::<Portable>()
            );
            prop_assert_eq!(fastest, portable);
        }
    }
}
