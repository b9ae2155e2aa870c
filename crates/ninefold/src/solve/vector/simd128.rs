//! Vectors for WebAssembly with simd128.

use std::arch::wasm32::*;

use super::packed::{Packed, Words};

pub type Simd128 = Packed<v128>;

impl Words for v128 {
    #[inline(always)]
    fn from_array([a, b, c, d]: [u32; 4]) -> Self {
        u32x4(a, b, c, d)
    }

    #[inline(always)]
    fn to_array(self) -> [u32; 4] {
        [
            u32x4_extract_lane::<0>(self),
            u32x4_extract_lane::<1>(self),
            u32x4_extract_lane::<2>(self),
            u32x4_extract_lane::<3>(self),
        ]
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        v128_and(self, other)
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        v128_andnot(self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        v128_or(self, other)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        u32x4_add(self, other)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        u32x4_shl(self, bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        u32x4_shr(self, bits)
    }

    #[inline(always)]
    fn shuffle<const A: usize, const B: usize, const C: usize>(self) -> Self {
        u32x4_shuffle::<A, B, C, 3>(self, self)
    }
}
