//! The depth-first search.

use super::board::{Board, Values};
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
        let mut board = Board::<V>::new(self.start);
        let mut last_guess = None;
        // The other side of each guess that led to `board`, so never more than 81 boards.
        let mut untried = Vec::new();
        let mut guesser = Guesser::new();
        let mut unwritten = self.found.iter_mut();
        let mut count = 0;
        while count < self.limit {
            if propagate(&mut board) {
                if let Some(slot) = guesser.choose(&board) {
                    untried.push((board.split(slot), slot));
                    last_guess = Some(slot);
                    continue;
                }
                if let Some(values) = unwritten.next() {
                    *values = board.values();
                }
                count += 1;
                guesser.note_solution();
            } else if let Some(slot) = last_guess {
                guesser.note_failure(slot);
            }
            let Some((rest, slot)) = untried.pop() else { break };
            (board, last_guess) = (rest, Some(slot));
        }
        count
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
