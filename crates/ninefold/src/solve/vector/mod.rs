//! The vector layer: nine sets of nine bits, in whatever registers the processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod packed;
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::ops::{BitAnd, BitOr};

#[cfg(test)]
pub use portable::Portable;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Simd128 as Baseline;

/// A lane with all nine bits.
pub const FULL: u16 = 0x1ff;

/// A way to step from subgrid to subgrid, round and round.
#[derive(Clone, Copy)]
pub enum Axis {
    /// From left to right: lanes 0, 1, 2.
    Band,
    /// From top to bottom: lanes 0, 3, 6.
    Stack,
}

/// Nine lanes of nine bits, a lane for each subgrid in reading order.
///
/// A vector has spare bits around its lanes. Only [`if_empty`](Self::if_empty) may set them.
pub trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn from_lanes(lanes: [u16; 9]) -> Self;

    fn lanes(self) -> [u16; 9];

    /// These bits in every lane.
    fn splat(bits: u16) -> Self;

    /// One lane full, and the others empty.
    fn full_lane(lane: usize) -> Self;

    /// Whether any lane has a bit. It ignores the spare bits.
    fn any(self) -> bool;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// Each lane less its lowest bit.
    fn without_lowest(self) -> Self;

    /// A mask that is full in the empty lanes, and empty in the others.
    fn if_empty(self) -> Self;

    /// In each lane, the lane of the next subgrid.
    fn next(self, axis: Axis) -> Self;

    /// In each lane, the lane of the previous subgrid.
    fn previous(self, axis: Axis) -> Self;
}

/// Work that can be done with any kind of vector.
pub trait Job {
    type Output;

    /// This and all that it does with vectors must be `#[inline(always)]`: AVX2 instructions can
    /// only be inlined into the one function that is compiled for them.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Does a job with the best vectors that this processor has.
pub fn run<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match avx2::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    run_on_baseline(job)
}

/// Apart, so that the job's large body exists once and stays out of the AVX2 path's way.
#[inline(never)]
fn run_on_baseline<J: Job>(job: J) -> J::Output {
    job.run::<Baseline>()
}
