//! Draws that are the same on every target: they are all of `u32`, whatever the size of `usize`.

use oorandom::Rand32;

use crate::{Digit, DigitSet};

#[derive(Clone, Debug)]
pub struct Random(Rand32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.rand_u32().into()
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick(&mut self, digits: DigitSet) -> Option<Digit> {
        if digits.is_empty() { None } else { digits.iter().nth(self.below(digits.len())) }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u32) as usize
    }
}
