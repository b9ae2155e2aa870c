//! A screen draws a digit alike wherever it stands, so the clear ones help to read the rest.

use itertools::{Itertools, iproduct};
use ninefold::Digit;

use crate::network::{Patch, Reading, SIDE};

/// A digit must be this likely to be an example.
const CLEAR: f32 = 0.99;
/// How much the log-odds of a digit fall with a mark's distance from its nearest example.
const STEEPNESS: f32 = 30.0;
/// A mark is about this far from its own digit at another size or weight.
const USUAL: f32 = 0.06;
/// Beyond this, it may only be in another font.
const FARTHEST: f32 = 0.15;

/// Two drawings of one digit in one font are nearer than this.
const TWIN: f32 = 0.02;

/// A blurred mark, as a vector of length 1.
struct Shape(Vec<f32>);

impl Shape {
    fn of(patch: &Patch) -> Self {
        let block = |(y, x): (usize, usize)| {
            iproduct!(y..y + 3, x..x + 3).map(|(y, x)| patch[y * SIDE + x]).sum::<f32>()
        };
        let starts = || (5..SIDE - 6).step_by(2);
        let levels: Vec<f32> = iproduct!(starts(), starts()).map(block).collect();
        let length = levels.iter().map(|level| level * level).sum::<f32>().sqrt().max(1e-6);
        Self(levels.iter().map(|level| level / length).collect())
    }

    fn distance(&self, other: &Self) -> f32 {
        1.0 - self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum::<f32>()
    }
}

/// Whether a person wrote some of these digits. A font may look like a hand, but it repeats itself.
pub fn has_handwriting<'a>(marks: impl Iterator<Item = (&'a Patch, Reading)>) -> bool {
    let written = marks.map(|(patch, reading)| (reading.digit(), Shape::of(patch))).collect_vec();
    let nearest = written.iter().enumerate().filter_map(|(at, (digit, shape))| {
        let alike = written.iter().enumerate().filter(|(other, it)| *other != at && it.0 == *digit);
        alike.map(|(_, (_, other))| other.distance(shape)).reduce(f32::min)
    });
    let (twins, odd): (Vec<_>, Vec<_>) = nearest.partition(|&distance| distance < TWIN);
    odd.len() > twins.len().max(2)
}

/// Whether a mark could be another drawing of the same digit.
pub fn are_alike(one: &Patch, other: &Patch) -> bool {
    Shape::of(one).distance(&Shape::of(other)) < USUAL
}

pub struct Font {
    examples: Vec<(Digit, Shape)>,
    /// A digit's width, as a share of its height.
    pub aspect: f32,
}

impl Font {
    pub fn learn<'a>(marks: impl Iterator<Item = (&'a Patch, Reading)>, aspect: f32) -> Self {
        let clear = marks.filter(|(_, reading)| reading.best() > CLEAR);
        let examples = clear.filter_map(|(patch, it)| Some((it.digit()?, Shape::of(patch))));
        Self { examples: examples.collect(), aspect }
    }

    /// The reading of a mark that is known to be some digit, by the network and the examples.
    pub fn reread(&self, patch: &Patch, reading: Reading) -> Reading {
        let shape = Shape::of(patch);
        let distance = |digit: Digit| {
            let examples = self.examples.iter().filter(|(own, _)| *own == digit);
            examples.map(|(_, it)| it.distance(&shape)).reduce(f32::min).unwrap_or(USUAL)
        };
        reading.weighted(|digit| (-STEEPNESS * distance(digit).min(FARTHEST)).exp())
    }
}
