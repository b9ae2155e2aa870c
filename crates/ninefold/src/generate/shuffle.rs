use super::random::Random;
use crate::{Candidate, Coord, Digit, Grid};

/// A random renaming of the digits and reordering of the rows and columns, which changes how a
/// puzzle looks but not its logic. Givens with half-turn symmetry keep it.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::generate::{Generator, Shuffle};
///
/// let (puzzle, shuffle) = (Generator::new(1).minimal_puzzle(), Shuffle::new(2));
/// let twin = Puzzle::new(&shuffle.apply(puzzle.grid()))?;
/// assert_eq!(*twin.solution(), shuffle.apply(puzzle.solution()));
/// # Ok::<(), ninefold::SolveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    digits: [Digit; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    transpose: bool,
}

impl Shuffle {
    /// The shuffle that this seed stands for.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut digits = std::array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        let (rows, columns) = (order(&mut random), order(&mut random));
        Self { digits, rows, columns, transpose: random.coin() }
    }

    /// Shuffles a grid's givens, entries and eliminations.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut givens = [None; 81];
        for cell in Coord::all().filter(|&cell| grid.is_given(cell)) {
            givens[self.cell(cell).index()] = grid.value(cell).map(|digit| self.digit(digit));
        }
        let mut shuffled = Grid::from_givens(givens);
        for from in Coord::all() {
            let cell = self.cell(from);
            if let Some(digit) = grid.value(from) {
                shuffled.place(cell, self.digit(digit));
            }
            for digit in grid.eliminated(from) {
                shuffled.eliminate(Candidate { cell, digit: self.digit(digit) });
            }
        }
        shuffled
    }

    fn cell(&self, cell: Coord) -> Coord {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        Coord::from_index(if self.transpose { column * 9 + row } else { row * 9 + column })
    }

    fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }
}

/// An order of nine lines that keeps bands together, and keeps opposite lines opposite.
fn order(random: &mut Random) -> [usize; 9] {
    let mut outer = if random.coin() { [0, 1, 2] } else { [6, 7, 8] };
    random.shuffle(&mut outer);
    let [a, b, c] = outer;
    let d = if random.coin() { 3 } else { 5 };
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}
