//! Unlimited undo and redo.

use ninefold::{CellSet, Coord};

use super::{Position, Writing};

/// A move: the cells that it changed, each with what it left there. It records results and not
/// intentions, so a replay does not depend on the settings.
pub type Move = Vec<(Coord, Writing)>;

/// A position, the moves that led to it, and those that were undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    position: Position,
    moves: Vec<Move>,
    /// For each move that is done, the move that takes it back.
    inverses: Vec<Move>,
}

impl History {
    /// The position after the first `done` moves, with the rest left to redo.
    pub fn replay(moves: Vec<Move>, done: usize) -> Self {
        let mut history = Self { moves, ..Self::default() };
        while history.done() < done && history.redo().is_some() {}
        history
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move, done or undone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves are done.
    pub fn done(&self) -> usize {
        self.inverses.len()
    }

    /// Moves to a new position, and says whether it differs. If not, no move is recorded.
    pub fn push(&mut self, next: &Position) -> bool {
        let changed = Coord::all().filter(|&cell| next[cell] != self.position[cell]);
        let changes: Move = changed.map(|cell| (cell, next[cell])).collect();
        if changes.is_empty() {
            return false;
        }
        self.moves.truncate(self.done());
        self.moves.push(changes);
        self.redo();
        true
    }

    /// Takes the last move back, and gives the cells that changed.
    pub fn undo(&mut self) -> Option<&Move> {
        apply(&mut self.position, &self.inverses.pop()?);
        self.moves.get(self.done())
    }

    /// Makes the next undone move again, and gives the cells that changed.
    pub fn redo(&mut self) -> Option<&Move> {
        let next = self.moves.get(self.inverses.len())?;
        self.inverses.push(apply(&mut self.position, next));
        Some(next)
    }

    /// Whether any move, done or undone, led to this position.
    pub fn has_reached(&self, position: &Position) -> bool {
        let mut replayed = Position::default();
        self.moves.iter().any(|changes| {
            apply(&mut replayed, changes);
            replayed == *position
        })
    }

    /// Adds the moves that `other` has made since the two parted, unless they were made here too.
    /// They leave the `spared` cells as they are.
    pub fn merge(&mut self, other: &Self, spared: CellSet) {
        if self.done() == self.moves.len() && other.moves.starts_with(&self.moves) {
            return self.clone_from(other);
        }
        let theirs = &other.moves[..other.done()];
        let shared = self.moves.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let mut ours = self.moves[shared..].to_vec();
        for changes in &theirs[shared..] {
            if let Some(twin) = ours.iter().position(|our| our == changes) {
                ours.remove(twin);
            } else {
                let mut next = self.position.clone();
                apply(&mut next, changes);
                spared.iter().for_each(|cell| next[cell] = self.position[cell]);
                self.push(&next);
            }
        }
    }
}

/// Makes a move, and returns its inverse.
fn apply(position: &mut Position, changes: &Move) -> Move {
    let inverse = changes.iter().map(|&(cell, _)| (cell, position[cell])).collect();
    for &(cell, writing) in changes {
        position[cell] = writing;
    }
    inverse
}
