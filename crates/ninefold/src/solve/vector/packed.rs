//! Vectors packed into 128 bits, which cannot hold nine lanes of 16.
//!
//! Each band is a 32-bit word, and the fourth word is spare. Above each lane is a spare bit, which
//! catches the carry when a number is added to all lanes at once:
//!
//! ```text
//!     bit      29           19            9           0
//!     word 0    c  222222222  c  111111111  c  000000000
//!     word 1    c  555555555  c  444444444  c  333333333
//!     word 2    c  888888888  c  777777777  c  666666666
//! ```

use std::ops::{BitAnd, BitOr};

use super::{Axis, FULL, Vector};

/// Four 32-bit words. Each operation works on every word apart, unless it says otherwise.
pub trait Words: Copy {
    fn from_array(words: [u32; 4]) -> Self;
    fn to_array(self) -> [u32; 4];
    fn any(self) -> bool;
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// Words `A`, `B`, `C` and 3.
    fn shuffle<const A: usize, const B: usize, const C: usize>(self) -> Self;
}

/// The distance between the lanes of a word.
const STRIDE: u32 = 10;
/// The lowest bit of each lane of a word.
const LOWEST: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);

#[derive(Clone, Copy)]
pub struct Packed<W>(W);

impl<W: Words> Packed<W> {
    /// Takes 1 from each lane, and sets its spare bit unless the lane was empty.
    #[inline(always)]
    fn decremented(self) -> Self {
        Self(self.0.add(Self::splat(FULL).0))
    }

    /// Moves the lanes of each word down, by one place or two, and round.
    #[inline(always)]
    fn turned(self, places: u32) -> Self {
        let wrapped = self.0.shift_left((3 - places) * STRIDE);
        Self(self.0.shift_right(places * STRIDE).or(wrapped)) & Self::splat(FULL)
    }
}

impl<W: Words> Vector for Packed<W> {
    #[inline(always)]
    fn from_lanes([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> Self {
        Self(W::from_array([pack(a, b, c), pack(d, e, f), pack(g, h, i), 0]))
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 9] {
        let [top, middle, bottom, _] = self.0.to_array();
        let ([a, b, c], [d, e, f], [g, h, i]) = (unpack(top), unpack(middle), unpack(bottom));
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn splat(bits: u16) -> Self {
        let word = u32::from(bits) * LOWEST;
        Self(W::from_array([word, word, word, 0]))
    }

    #[inline(always)]
    fn full_lane(lane: usize) -> Self {
        let mut words = [0; 4];
        words[lane / 3 % 4] = u32::from(FULL) << (lane as u32 % 3 * STRIDE);
        Self(W::from_array(words))
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self & Self::splat(FULL)).0.any()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0.and_not(other.0))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.decremented()
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        // Taking 1 from a 1 empties the lane, and taking it from a 0 fills the lane.
        (Self(self.decremented().0.shift_right(9)) & Self::splat(1)).decremented()
    }

    #[inline(always)]
    fn next(self, axis: Axis) -> Self {
        match axis {
            Axis::Band => self.turned(1),
            Axis::Stack => Self(self.0.shuffle::<1, 2, 0>()),
        }
    }

    #[inline(always)]
    fn previous(self, axis: Axis) -> Self {
        match axis {
            Axis::Band => self.turned(2),
            Axis::Stack => Self(self.0.shuffle::<2, 0, 1>()),
        }
    }
}

impl<W: Words> BitAnd for Packed<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }
}

impl<W: Words> BitOr for Packed<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }
}

#[inline(always)]
fn pack(left: u16, middle: u16, right: u16) -> u32 {
    u32::from(left) | u32::from(middle) << STRIDE | u32::from(right) << (2 * STRIDE)
}

#[inline(always)]
fn unpack(word: u32) -> [u16; 3] {
    [word as u16 & FULL, (word >> STRIDE) as u16 & FULL, (word >> (2 * STRIDE)) as u16 & FULL]
}
