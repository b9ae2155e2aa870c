//! What follows from a board without a guess.
//!
//! A *triad* is the three cells that a subgrid shares with a row or a column. A *band* is three
//! subgrids side by side, and a *stack* three on top of each other. A digit takes three of the nine
//! row triads of a band, one in each row and each subgrid, which it can do in six ways:
//!
//! ```text
//!     x . .    . x .    . . x    x . .    . x .    . . x
//!     . x .    . . x    x . .    . . x    x . .    . x .
//!     . . x    x . .    . x .    . x .    . . x    x . .
//! ```
//!
//! Keeping only the triads of the ways that remain possible is all of locked candidates, and much
//! of singles. The column triads of a stack are alike.

use super::board::Board;
use super::vector::{Axis, Vector};

/// `[f(0), f(1), f(2)]`, written out. A loop or a closure would keep the vectors in memory when
/// optimizing for size, and a closure that is not inlined loses the AVX2 target feature.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        three!($index, $item, 0 1 2)
    };
    ($index:ident, $item:expr, $($value:literal)*) => {
        [$({ let $index: usize = $value; $item }),*]
    };
}

/// The cells of every subgrid, as three lines of three.
type Cells<V> = [[V; 3]; 3];

/// Removes candidates until no rule applies. Returns false if a cell has none left.
#[inline(always)]
pub fn propagate<V: Vector>(board: &mut Board<V>) -> bool {
    loop {
        let after = sweep(three!(|row| three!(|column| board.0[row * 3 + column])));
        let emptied = union(three!(|row| union(three!(|column| after[row][column].if_empty()))));
        if emptied.any() {
            return false;
        }
        let removed = union(three!(|row| union(three!(|column| {
            let cell = after[row][column];
            std::mem::replace(&mut board.0[row * 3 + column], cell).without(cell)
        }))));
        if !removed.any() {
            return true;
        }
    }
}

/// Applies every rule once to the whole board, without a branch.
#[inline(always)]
fn sweep<V: Vector>(cells: Cells<V>) -> Cells<V> {
    let singles = three!(|row| three!(|column| {
        let cell = cells[row][column];
        cell & cell.without_lowest().if_empty()
    }));
    let rows = Triads::new(cells, singles, Axis::Band);
    let cells = three!(|row| three!(|column| cells[row][column] & rows.possible[row]));
    let columns = Triads::new(transposed(cells), transposed(singles), Axis::Stack);
    three!(|row| three!(|column| {
        let hidden_single = rows.certain[row] & columns.certain[column];
        cells[row][column] & columns.possible[column] & (hidden_single | hidden_single.if_empty())
    }))
}

/// The three row triads, or the three column triads, of every subgrid.
struct Triads<V> {
    /// The digits that each could hold.
    possible: [V; 3],
    /// The digits that each must hold.
    certain: [V; 3],
}

impl<V: Vector> Triads<V> {
    #[inline(always)]
    fn new(lines: Cells<V>, singles: Cells<V>, axis: Axis) -> Self {
        let placed = three!(|line| union(singles[line]));
        let possible = three!(|line| union(lines[line]).without(others(placed, line)));

        // A digit here needs the other two lines in the other two subgrids, either way round.
        let near = three!(|line| possible[line].next(axis));
        let far = three!(|line| possible[line].previous(axis));
        let possible = three!(|line| {
            let (second, third) = ((line + 1) % 3, (line + 2) % 3);
            possible[line] & (near[second] & far[third] | far[second] & near[third])
        });

        // Three certain digits leave a triad no room for another.
        let certain = three!(|line| possible[line].without(others(possible, line)));
        let possible = three!(|line| {
            let if_room = certain[line].without_lowest().without_lowest().if_empty();
            possible[line] & (certain[line] | if_room)
        });
        Self { possible, certain }
    }
}

#[inline(always)]
fn union<V: Vector>([first, second, third]: [V; 3]) -> V {
    first | second | third
}

/// The union of the two lines that are not `line`.
#[inline(always)]
fn others<V: Vector>(lines: [V; 3], line: usize) -> V {
    lines[(line + 1) % 3] | lines[(line + 2) % 3]
}

#[inline(always)]
fn transposed<V: Vector>(cells: Cells<V>) -> Cells<V> {
    three!(|column| three!(|row| cells[row][column]))
}
