//! Which cell to guess at.

use super::board::{Board, Slot};
use super::vector::Vector;

/// The dead ends after which the search counts as stuck. Few hard puzzles have as many.
const PATIENCE: u32 = 512;

/// Chooses cells, and learns from the guesses that fail.
///
/// A sparse grid can hide a contradiction in a few cells, and a search that guesses elsewhere
/// would refute it anew for each way to fill the rest. So once it is stuck, it turns to the cells
/// where guesses have failed.
#[derive(Clone)]
pub struct Guesser {
    /// The dead ends since the last solution.
    dead_ends: u32,
    /// For each slot, the guesses there that failed at once.
    failures: [u32; 81],
}

impl Guesser {
    #[inline(always)]
    pub fn new() -> Self {
        Self { dead_ends: 0, failures: [0; 81] }
    }

    #[inline(always)]
    pub fn note_failure(&mut self, slot: Slot) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        self.failures[slot.index()] = self.failures[slot.index()].saturating_add(1);
    }

    #[inline(always)]
    pub fn note_solution(&mut self) {
        self.dead_ends = 0;
    }

    /// A cell with several candidates, unless the board is solved.
    #[inline(always)]
    pub fn choose<V: Vector>(&self, board: &Board<V>) -> Option<Slot> {
        let (open, pairs) = open_cells_and_pairs(board);
        if open == 0 {
            None
        } else if pairs != 0 && self.dead_ends < PATIENCE {
            Some(most_open_peers(pairs, open))
        } else {
            Some(self.likeliest_to_fail(board, open))
        }
    }

    /// An open cell with many failures and few candidates.
    #[inline(always)]
    fn likeliest_to_fail<V: Vector>(&self, board: &Board<V>, open: Slots) -> Slot {
        let mut lanes = [[0; 9]; 9];
        for (lanes, cells) in lanes.iter_mut().zip(&board.0) {
            *lanes = cells.lanes();
        }
        best(open, |index| {
            let Slot { subgrid, position } = Slot::new(index);
            let candidates = lanes[position][subgrid].count_ones();
            self.failures[index].saturating_add(1).saturating_mul(256) / candidates.pow(2)
        })
    }
}

/// A set of slots, a bit for each by its index.
type Slots = u128;

/// The cells with two candidates or more, and those with just two.
#[inline(always)]
fn open_cells_and_pairs<V: Vector>(board: &Board<V>) -> (Slots, Slots) {
    let (mut open, mut wide) = (V::splat(0), V::splat(0));
    for (position, cells) in board.0.iter().enumerate() {
        let (bit, higher) = (V::splat(1 << position), cells.without_lowest());
        open = open | bit.without(higher.if_empty());
        wide = wide | bit.without(higher.without_lowest().if_empty());
    }
    (slots(open), slots(open.without(wide)))
}

/// Joins each subgrid's set of positions.
#[inline(always)]
fn slots<V: Vector>(positions: V) -> Slots {
    positions.lanes().iter().rev().fold(0, |slots, &lane| slots << 9 | Slots::from(lane))
}

/// A guess where most peers are open has most consequences, which about halves the search.
#[inline(always)]
fn most_open_peers(among: Slots, open: Slots) -> Slot {
    best(among, |index| (PEERS[index] & open).count_ones())
}

/// The slot whose index has the highest score.
#[inline(always)]
fn best(mut among: Slots, score: impl Fn(usize) -> u32) -> Slot {
    // Score and index share a number, so that keeping the best needs no branch.
    let mut best = 0;
    while among != 0 {
        let index = among.trailing_zeros();
        best = best.max(u64::from(score(index as usize)) << 8 | u64::from(index));
        among &= among - 1;
    }
    Slot::new(usize::from(best as u8))
}

/// For each slot, those in its row, column or subgrid.
static PEERS: [Slots; 81] = {
    let mut peers = [0; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (one, other) = (Slot::new(pair / 81), Slot::new(pair % 81));
        if one.row() == other.row()
            || one.column() == other.column()
            || one.subgrid == other.subgrid
        {
            peers[one.index()] |= 1 << other.index();
        }
        pair += 1;
    }
    peers
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{SOLVED, grid};
    use crate::solve::vector::Portable;

    /// Every cell is open. Slot 0 alone has just two candidates.
    fn board_with_one_pair() -> Board<Portable> {
        let mut board = Board::new(&[None; 81]);
        for _ in 0..7 {
            board = board.split(Slot::new(0));
        }
        board
    }

    #[test]
    fn turns_to_failing_cells_only_while_stuck() {
        let (board, mut guesser) = (board_with_one_pair(), Guesser::new());
        for _ in 0..PATIENCE {
            assert_eq!(guesser.choose(&board).map(Slot::index), Some(0));
            guesser.note_failure(Slot::new(40));
        }
        assert_eq!(guesser.choose(&board).map(Slot::index), Some(40));
        guesser.note_solution();
        assert_eq!(guesser.choose(&board).map(Slot::index), Some(0));
    }

    #[test]
    fn a_full_board_needs_no_guess() {
        assert!(Guesser::new().choose(&Board::<Portable>::new(grid(SOLVED).values())).is_none());
    }
}
