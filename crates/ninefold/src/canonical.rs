//! One form for all the puzzles that differ only in how they look.

use std::cmp::Ordering;

use crate::{Digit, Grid};

/// Rows of digits, with 0 for a blank.
type Rows = [[u8; 9]; 9];

/// A row that any real one comes before.
const UNSET: [u8; 9] = [u8::MAX; 9];

const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

impl Grid {
    /// The *minlex* form of the givens: of all the grids that they can be turned into, the one
    /// whose line sorts first, with a blank before 1.
    ///
    /// A grid is turned by renaming digits, by transposing, and by reordering bands, stacks, the
    /// rows of a band or the columns of a stack. So two puzzles are equivalent exactly when their
    /// canonical forms are equal.
    ///
    /// ```
    /// use ninefold::generate::{Generator, Shuffle};
    ///
    /// let puzzle = Generator::new(1).minimal_puzzle();
    /// assert_eq!(Shuffle::new(2).apply(puzzle.grid()).canonical(), puzzle.grid().canonical());
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let givens = self.givens().values().map(|value| value.map_or(0, Digit::get));
        let upright: Rows = std::array::from_fn(|r| std::array::from_fn(|c| givens[r * 9 + c]));
        let transposed: Rows = std::array::from_fn(|c| upright.map(|row| row[c]));
        let mut least = [UNSET; 9];
        for columns in column_orders() {
            for rows in [upright, transposed] {
                let rows = rows.map(|row| columns.map(|column| row[column]));
                lower(&mut least, &rows, Choice::default());
            }
        }
        Self::from_givens(std::array::from_fn(|index| Digit::new(least[index / 9][index % 9])))
    }
}

/// The 1,296 orders of the columns that keep each stack together.
fn column_orders() -> impl Iterator<Item = [usize; 9]> {
    (0..6 * 6 * 6 * 6).map(|number: usize| {
        let [stacks, within @ ..] =
            [216, 36, 6, 1].map(|place| ORDERS_OF_THREE[number / place % 6]);
        std::array::from_fn(|column| stacks[column / 3] * 3 + within[column / 3][column % 3])
    })
}

/// The rows that have been put at the top so far, and the names that their digits took.
#[derive(Clone, Copy, Default)]
struct Choice {
    count: usize,
    is_taken: [bool; 9],
    band: usize,
    /// Each digit's new name, or 0 while it has none.
    names: [u8; 10],
    named: u8,
}

impl Choice {
    /// A band is finished before another is begun.
    fn allows(&self, row: usize) -> bool {
        !self.is_taken[row] && (self.count.is_multiple_of(3) || row / 3 == self.band)
    }

    /// Takes a row, and gives its digits by their new names. Naming digits in the order that they
    /// appear makes the row as small as it can be.
    fn take(&mut self, row: usize, digits: [u8; 9]) -> [u8; 9] {
        (self.count, self.is_taken[row], self.band) = (self.count + 1, true, row / 3);
        digits.map(|digit| {
            let name = &mut self.names[usize::from(digit)];
            if digit != 0 && *name == 0 {
                self.named += 1;
                *name = self.named;
            }
            *name
        })
    }
}

/// Tries the orders of the remaining rows that could beat `least`, whose top is this choice.
fn lower(least: &mut Rows, rows: &Rows, choice: Choice) {
    for row in (0..9).filter(|&row| choice.allows(row)) {
        let mut longer = choice;
        let renamed = longer.take(row, rows[row]);
        match renamed.cmp(&least[choice.count]) {
            Ordering::Greater => continue,
            Ordering::Equal => {}
            Ordering::Less => {
                least[choice.count] = renamed;
                least[longer.count..].fill(UNSET);
            }
        }
        lower(least, rows, longer);
    }
}
