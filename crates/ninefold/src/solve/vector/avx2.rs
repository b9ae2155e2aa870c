//! Vectors for x86-64 with AVX2. This is the library's only unsafe code.
//!
//! A lane is 16 bits, and a band is 64 bits with a spare lane:
//!
//! ```text
//!     | 0  1  2  - | 3  4  5  - | 6  7  8  - | -  -  -  - |
//! ```

#![expect(unsafe_code, reason = "AVX2 is detected at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::{Axis, FULL, Job, Vector};

/// Does the job, or gives it back if the processor lacks the instructions.
#[inline]
pub fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }

    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has each feature that `run` enables.
        Ok(unsafe { run(job) })
    } else {
        Err(job)
    }
}

/// Private, so that no code can use it but a job that [`try_run`] starts.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Calls AVX2 intrinsics that touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: the methods of `Avx2` run only after `try_run` has detected AVX2.
        unsafe { $intrinsics }
    };
}

/// Shuffles of four items that turn the first three, and leave the spare one.
const NEXT: i32 = 0b11_00_10_01;
const PREVIOUS: i32 = 0b11_01_00_10;

impl Avx2 {
    #[inline(always)]
    fn turned<const ORDER: i32>(self, axis: Axis) -> Self {
        Self(avx2!(match axis {
            Axis::Band => _mm256_shufflehi_epi16::<ORDER>(_mm256_shufflelo_epi16::<ORDER>(self.0)),
            Axis::Stack => _mm256_permute4x64_epi64::<ORDER>(self.0),
        }))
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn from_lanes([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> Self {
        let bands = [[a, b, c, 0], [d, e, f, 0], [g, h, i, 0], [0; 4]];
        // SAFETY: both types are 256 bits, and any bits are valid.
        Self(unsafe { transmute::<[[u16; 4]; 4], __m256i>(bands) })
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 9] {
        // SAFETY: both types are 256 bits, and any bits are valid.
        let bands = unsafe { transmute::<__m256i, [[u16; 4]; 4]>(self.0) };
        let [[a, b, c, _], [d, e, f, _], [g, h, i, _], _] = bands;
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn splat(bits: u16) -> Self {
        Self::from_lanes([bits; 9])
    }

    #[inline(always)]
    fn full_lane(lane: usize) -> Self {
        let numbers = Self::from_lanes([0, 1, 2, 3, 4, 5, 6, 7, 8]);
        Self(avx2!(_mm256_cmpeq_epi16(numbers.0, _mm256_set1_epi16(lane as i16))))
            & Self::splat(FULL)
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, Self::splat(FULL).0)) == 0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Self(avx2!(_mm256_sub_epi16(self.0, _mm256_set1_epi16(1))))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn next(self, axis: Axis) -> Self {
        self.turned::<NEXT>(axis)
    }

    #[inline(always)]
    fn previous(self, axis: Axis) -> Self {
        self.turned::<PREVIOUS>(axis)
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}
