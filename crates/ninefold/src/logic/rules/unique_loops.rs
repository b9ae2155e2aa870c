//! Deadly loops: cells that all have the same two candidates, two in each unit that they touch.

use super::deadly::Pattern;
use crate::logic::Technique;
use crate::logic::board::{Board, seen_by_any};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::{CellSet, Coord, DigitSet, Unit};

/// Loops of six cells or more.
pub fn unique(board: &Board, sink: &mut Sink) -> Flow {
    from_length(board, sink, 6)
}

/// Rectangles too.
pub fn any(board: &Board, sink: &mut Sink) -> Flow {
    from_length(board, sink, 4)
}

fn from_length(board: &Board, sink: &mut Sink, shortest: usize) -> Flow {
    // A loop is found from its first cell with no extras, and not again from the others.
    let mut open = board.empty() - board.clues();
    for start in board.pairs() & open {
        let pair = board.digits(start);
        let room = pair.iter().fold(open, |room, digit| room & board.places(digit));
        Walk { board, pair, room, shortest }.extend(sink, &mut vec![start])?;
        open.remove(start);
    }
    GO_ON
}

struct Walk<'a> {
    board: &'a Board,
    pair: DigitSet,
    /// The cells that the loop may use.
    room: CellSet,
    shortest: usize,
}

impl Walk<'_> {
    fn extend(&self, sink: &mut Sink, path: &mut Vec<Coord>) -> Flow {
        sink.budget.spend(path.len())?;
        let cells: CellSet = path.iter().copied().collect();
        let roof = path.iter().filter(|&&cell| self.board.digits(cell) != self.pair).count();
        if roof > 2 && self.board.digits_in(cells).len() > 3 {
            return GO_ON;
        }
        let last = path[path.len() - 1];
        if path.len() >= self.shortest && last.peers().contains(path[0]) && is_closed(cells) {
            return self.offer(sink, path);
        }
        // The digits alternate along the path, so cells two apart must not be peers.
        let same_digit: CellSet = path.iter().rev().skip(1).step_by(2).copied().collect();
        for next in (self.room & last.peers()) - cells - seen_by_any(same_digit) {
            path.push(next);
            self.extend(sink, path)?;
            path.pop();
        }
        GO_ON
    }

    fn offer(&self, sink: &mut Sink, path: &[Coord]) -> Flow {
        let (technique, tenths) = match path.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let cells = path.iter().map(|&cell| (cell, self.pair)).collect();
        Pattern::new(self.board, technique, tenths, cells).offer_all(sink)
    }
}

fn is_closed(cells: CellSet) -> bool {
    Unit::all().all(|unit| matches!((unit.cells() & cells).len(), 0 | 2))
}
