//! A screen draws a digit alike wherever it stands, so the clear ones help to read the rest.

use itertools::{Itertools, iproduct};
use ninefold::{CellSet, Coord, Digit, Grid};

use super::marks::Mark;
use crate::ink::median;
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

/// The odds of a player's putting one more of some digit where it clashes.
const MISTAKE: f32 = 0.003;
/// Two shapes are not swapped if the network finds that so many times less likely.
const PLAINLY: f32 = 1000.0;

/// The mark of each cell that has a digit.
type Marks<'a> = [Option<&'a Mark>; 81];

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

/// Reads each shape in the light of the others. Two shapes that often share a unit are two digits,
/// however alike an odd font makes them look. One clash proves nothing, as it may be the player's.
pub fn told_apart(marks: &Marks, seen: &[Reading; 81]) -> [Reading; 81] {
    let shapes = shapes(marks);
    let seeing = |cells: CellSet, others: CellSet| {
        cells.iter().filter(|cell| !(cell.peers() & others).is_empty()).count()
    };
    let fit = |cells: CellSet, others: CellSet, digit: Digit| {
        let mistakes = seeing(cells, others).min(seeing(others, cells)).saturating_sub(1);
        let share = |it| others.iter().map(|cell| seen[cell.index()].of(it)).sum::<f32>();
        let rest: f32 = Digit::all().filter(|&it| it != digit).map(share).sum();
        (rest + share(digit) * MISTAKE.powi(mistakes as i32)) / (rest + share(digit))
    };
    let mut readings = *seen;
    for &cells in &shapes {
        let rivals = shapes.iter().filter(|&&it| it != cells);
        // The floor keeps a shape that fits no digit from having none at all.
        let weight =
            |digit| rivals.clone().map(|&it| fit(cells, it, digit)).product::<f32>().max(1e-20);
        let weights = Digit::all().map(weight).collect_vec();
        for at in cells.iter().map(Coord::index) {
            readings[at] = seen[at].weighted(|digit| weights[digit.index()]);
        }
    }
    readings
}

/// The cells that were clearly `seen` as another digit than they have. If a digit was changed to one
/// that was nowhere clear, also those that kept it, unless they are far less like the new one. The grid
/// would be as sound with the two swapped.
pub fn disputed(seen: &[Reading; 81], digits: &[Option<Digit>; 81]) -> CellSet {
    let changes = seen.iter().zip(digits);
    let contested = |(was, &now): (&Reading, &Option<Digit>)| {
        let (old, new) = was.digit().zip(now).filter(|(old, new)| old != new)?;
        let odds = |reading: &Reading| reading.of(new) / reading.of(old);
        let kept = changes.clone().filter(|&(it, &now)| [it.digit(), now] == [Some(old); 2]);
        let rival = median(kept.map(|(it, _)| odds(it)));
        let is_known = seen.iter().any(|it| it.of(new) > CLEAR);
        (!is_known && rival.is_none_or(|rival| odds(was) < PLAINLY * rival)).then_some(old)
    };
    let contested = changes.clone().filter_map(contested).map(Some).collect_vec();
    let is_disputed = |(was, &now): (&Reading, _)| {
        contested.contains(&was.digit()) || was.best() > CLEAR && was.digit() != now
    };
    Coord::all().zip(changes).filter(|&(_, it)| is_disputed(it)).map(|(cell, _)| cell).collect()
}

/// The cells of each digit that may be one that the grid lacks altogether. No rule could tell the two apart.
pub fn may_be_absent(seen: &[Reading; 81], grid: &Grid) -> CellSet {
    let cells = |digit| Coord::all().filter(move |&cell| grid.value(cell) == Some(digit));
    let (absent, present): (Vec<_>, Vec<_>) = Digit::all().partition(|&it| cells(it).count() == 0);
    let is_near = |&(digit, other): &(Digit, Digit)| {
        let odds = cells(digit).map(|it| seen[it.index()].of(digit) / seen[it.index()].of(other));
        median(odds) < Some(PLAINLY)
    };
    iproduct!(present, absent).filter(is_near).flat_map(|(digit, _)| cells(digit)).collect()
}

/// The `mistakes` that look like no right digit of their value.
pub fn unfamiliar(marks: &Marks, grid: &Grid, mistakes: CellSet) -> CellSet {
    let is_familiar = |cell: Coord, mark: &Mark| {
        let right = (!mistakes).iter().filter(|&other| grid.value(other) == grid.value(cell));
        right.filter_map(|other| marks[other.index()]).any(|it| are_alike(&it.patch, &mark.patch))
    };
    mistakes
        .iter()
        .filter(|&it| marks[it.index()].is_some_and(|mark| !is_familiar(it, mark)))
        .collect()
}

/// The cells of each shape.
fn shapes(marks: &Marks) -> Vec<CellSet> {
    let mut shapes: Vec<(Shape, CellSet)> = Vec::new();
    for (cell, mark) in Coord::all().filter_map(|cell| Some((cell, marks[cell.index()]?))) {
        let shape = Shape::of(&mark.patch);
        match shapes.iter_mut().find(|(known, _)| known.distance(&shape) < TWIN) {
            Some((_, cells)) => cells.insert(cell),
            None => shapes.push((shape, CellSet::only(cell))),
        }
    }
    shapes.into_iter().map(|(_, cells)| cells).collect()
}

pub struct Font {
    examples: Vec<(Digit, Shape)>,
    /// A digit's width, as a share of its height.
    pub aspect: f32,
}

impl Font {
    /// `None` means that there are no digits.
    pub fn learn(marks: &Marks, readings: &[Reading; 81]) -> Option<Self> {
        // Notes are any digits, so this goes by all of them, and not only the highest.
        let aspect = median(marks.iter().flatten().map(|mark| mark.size.x / mark.size.y))?;
        let clear = marks.iter().zip(readings).filter(|(_, reading)| reading.best() > CLEAR);
        let examples = clear.filter_map(|(&mark, it)| Some((it.digit()?, Shape::of(&mark?.patch))));
        Some(Self { examples: examples.collect(), aspect })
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

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3};

    use super::super::marks::Look;
    use super::*;

    /// A mark that fills these rows of its patch.
    fn mark(rows: std::ops::Range<usize>) -> Mark {
        let patch = std::array::from_fn(|at| f32::from(rows.contains(&(at / SIDE))));
        let look = Look { ink: Vec3::ZERO, weight: 1.0, mass: 1.0 };
        Mark { offset: Vec2::ZERO, size: Vec2::ONE, patch, look }
    }

    /// The digits that are read where two shapes stand, and how many cells are disputed. The first is
    /// surely a 3, and the second is a 3 unless it is a 9, which has this probability.
    fn digits(first: &[usize], second: &[usize], nine: f32) -> ([Option<u8>; 2], usize) {
        let (upper, lower) = (mark(0..16), mark(16..32));
        let (mut marks, mut seen) = ([None; 81], [Reading::EMPTY; 81]);
        for (cells, mark, nine) in [(first, &upper, 1e-5), (second, &lower, nine)] {
            for &at in cells {
                (marks[at], seen[at].empty) = (Some(mark), 0.0);
                (seen[at].printed[2], seen[at].printed[8]) = (1.0 - nine, nine);
            }
        }
        let readings = told_apart(&marks, &seen);
        let digits = [first[0], second[0]].map(|at| readings[at].digit().map(Digit::get));
        (digits, disputed(&seen, &readings.map(|it| it.digit())).len())
    }

    #[test]
    fn of_two_shapes_that_often_share_a_row_the_less_clear_is_another_digit() {
        assert_eq!(digits(&[0, 30, 60], &[8, 35, 62], 0.05), ([Some(3), Some(9)], 0));
    }

    #[test]
    fn both_are_named_if_they_are_nearly_as_clear() {
        assert_eq!(digits(&[0, 30, 60], &[8, 35, 62], 0.002), ([Some(3), Some(9)], 6));
    }

    #[test]
    fn a_digit_that_was_clear_elsewhere_cannot_have_been_swapped() {
        let mut seen = [Reading::EMPTY; 81];
        for (reading, nine) in seen.iter_mut().zip([0.001, 0.3, 0.001]) {
            (reading.empty, reading.printed[2], reading.printed[8]) = (0.0, 1.0 - nine, nine);
        }
        let grid: Grid = format!("{:.<81}", "399").parse().unwrap();
        let named = |seen| disputed(seen, grid.values()).iter().map(Coord::index).collect_vec();
        assert_eq!(named(&seen), [0, 1, 2]);
        let mut known = seen;
        (known[1].printed[2], known[1].printed[8]) = (0.0, 1.0);
        // The last was as clear a 3 as the first.
        assert_eq!(named(&known), [2]);
    }

    #[test]
    fn a_digit_must_be_plainly_unlike_one_that_the_grid_lacks() {
        let named = |digits: &str, one: f32| {
            let (grid, mut seen) =
                (format!("{digits:.<81}").parse().unwrap(), [Reading::EMPTY; 81]);
            for reading in &mut seen[..2] {
                (reading.empty, reading.printed[0], reading.printed[8]) = (0.0, one, 1.0 - one);
            }
            (seen[2].empty, seen[2].printed[0]) = (0.0, 1.0);
            may_be_absent(&seen, &grid).len()
        };
        assert_eq!([named("99", 0.01), named("99", 0.0001), named("991", 0.01)], [2, 0, 0]);
    }

    #[test]
    fn one_clash_changes_no_digit() {
        assert_eq!(digits(&[0, 30, 60], &[33], 0.05), ([Some(3), Some(3)], 0));
    }

    #[test]
    fn a_wrong_digit_is_trusted_only_in_the_shape_of_a_right_one() {
        let grid: Grid = format!("{:.<81}", "999").parse().unwrap();
        let (usual, odd, mut marks) = (mark(0..16), mark(16..32), [None; 81]);
        marks[..3].copy_from_slice(&[Some(&usual), Some(&usual), Some(&odd)]);
        let cells = unfamiliar(&marks, &grid, Coord::all().skip(1).take(2).collect());
        assert_eq!(cells.iter().map(Coord::index).collect_vec(), [2]);
    }
}
