//! Vectors for any processor, as plain arrays that the compiler may vectorize.

use super::packed::{Packed, Words};

pub type Portable = Packed<[u32; 4]>;

impl Words for [u32; 4] {
    #[inline(always)]
    fn from_array(words: [u32; 4]) -> Self {
        words
    }

    #[inline(always)]
    fn to_array(self) -> [u32; 4] {
        self
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != [0; 4]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        zip(self, other, |a, b| a & b)
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        zip(self, other, |a, b| a & !b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        zip(self, other, |a, b| a | b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        zip(self, other, u32::wrapping_add)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        zip(self, [bits; 4], u32::wrapping_shl)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        zip(self, [bits; 4], u32::wrapping_shr)
    }

    #[inline(always)]
    fn shuffle<const A: usize, const B: usize, const C: usize>(self) -> Self {
        [self[A], self[B], self[C], self[3]]
    }
}

#[inline(always)]
fn zip(a: [u32; 4], b: [u32; 4], join: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])]
}
