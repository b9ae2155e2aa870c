//! Unlimited undo and redo.

use serde::{Deserialize, Serialize};

use super::position::{Changes, Position};

/// A move. It records results and not intentions, so a replay does not depend on the settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The cells that it changed.
    pub changes: Changes,
    /// The game's clock when it was made. Version 1 saves did not record it.
    pub millis: Option<u32>,
}

/// A position, the moves that led to it, and those that were undone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Log")]
pub struct History {
    moves: Vec<Move>,
    done: usize,
    #[serde(skip)]
    position: Position,
}

/// The part of a history that is stored.
#[derive(Deserialize)]
struct Log {
    moves: Vec<Move>,
    done: usize,
}

impl From<Log> for History {
    fn from(log: Log) -> Self {
        Self::replay(log.moves, log.done)
    }
}

impl History {
    /// The position after the first `done` moves, with the rest left to redo.
    pub fn replay(moves: Vec<Move>, done: usize) -> Self {
        let mut history = Self { moves, ..Self::default() };
        history.go_to(done);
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
        self.done
    }

    /// Moves to a new position, and says whether it differs. If not, no move is recorded.
    pub fn push(&mut self, next: &Position, millis: Option<u32>) -> bool {
        let changes = self.position.changes_to(next);
        if changes.is_empty() {
            return false;
        }
        self.moves.truncate(self.done);
        self.moves.push(Move { changes, millis });
        self.redo()
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.go_to(self.done.saturating_sub(1))
    }

    /// Makes the next undone move again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.go_to(self.done + 1)
    }

    /// Goes to the position after so many moves, and says whether that is another place.
    pub fn go_to(&mut self, done: usize) -> bool {
        let (from, to) = (self.done, done.min(self.moves.len()));
        if to < from {
            (self.done, self.position) = (0, Position::default());
        }
        for made in &self.moves[self.done..to] {
            self.position.change(&made.changes);
        }
        self.done = to;
        from != to
    }

    /// Whether this holds all of `other`, and has only gone on from there.
    pub fn continues(&self, other: &Self) -> bool {
        let only_went_on = other.done == other.moves.len() && self.done >= other.done;
        self == other || (only_went_on && self.moves.starts_with(&other.moves))
    }
}
