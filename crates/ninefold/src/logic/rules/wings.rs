//! Patterns built on cells with two candidates.

use super::links::{self, conclude, through};
use crate::logic::board::{Board, seen_by_any};
use crate::logic::candidates::Candidates;
use crate::logic::reason::{Blossom, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{CellSet, Coord, DigitSet};

pub fn xy(board: &Board, sink: &mut Sink) -> Flow {
    hinged(board, sink, 2, Technique::XyWing, 42)
}

pub fn xyz(board: &Board, sink: &mut Sink) -> Flow {
    hinged(board, sink, 3, Technique::XyzWing, 44)
}

/// A stem with `size` candidates, and two peers that each pair one of them with a shared digit.
fn hinged(board: &Board, sink: &mut Sink, size: usize, technique: Technique, tenths: u8) -> Flow {
    let pairs = board.pairs();
    for stem in board.empty().iter().filter(|&cell| board.digits(cell).len() == size) {
        let wings = pairs & stem.peers();
        for (a, b) in
            wings.iter().flat_map(|a| wings.iter().filter(move |&b| a < b).map(move |b| (a, b)))
        {
            let Some(digit) = (board.digits(a) & board.digits(b)).single() else { continue };
            if board.digits(stem) - DigitSet::only(digit) != board.digits(a) ^ board.digits(b) {
                continue;
            }
            let holders = board.places(digit) & CellSet::from_iter([stem, a, b]);
            let removed = Candidates::of(digit, board.targets(digit, holders));
            let petal = |cell| {
                (board.digits(cell) - DigitSet::only(digit))
                    .iter()
                    .map(move |key| (key, CellSet::only(cell)))
            };
            let petals = petal(a).chain(petal(b)).collect();
            let reason = Reason::Blossom(Blossom { stem, digit, petals });
            sink.offer(0, Step::removing(technique, tenths, removed, reason))?;
        }
    }
    GO_ON
}

/// Two cells with the same pair, joined by a strong link on one of its digits.
pub fn w(board: &Board, sink: &mut Sink) -> Flow {
    for first in board.pairs() {
        for second in twins(board, first) - first.peers() - CellSet::only(first) {
            for out in links::all_through(board, CellSet::only(first), board.digits(first)) {
                let (digit, key) = (out.from.digit, out.to.digit);
                if board.targets(digit, CellSet::from_iter([first, second])).is_empty() {
                    continue;
                }
                let back = through(board, CellSet::only(second), key, digit);
                for bridge in links::conjugate(board, key) {
                    if out.to.clashes(bridge.from) && bridge.to.clashes(back.from) {
                        sink.offer(
                            0,
                            conclude(board, Technique::WWing, 44, vec![out, bridge, back]),
                        )?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Four, six or more cells with the same pair, each a peer of the next.
pub fn remote_pair(board: &Board, sink: &mut Sink) -> Flow {
    for start in board.pairs() {
        let mut unvisited = twins(board, start) - CellSet::only(start);
        let mut layers = vec![CellSet::only(start)];
        while !layers[layers.len() - 1].is_empty() {
            let layer = seen_by_any(layers[layers.len() - 1]) & unvisited;
            unvisited -= layer;
            if layers.len() >= 3 && layers.len() % 2 == 1 {
                for end in layer {
                    let removed = board.among(board.digits(start), start.peers() & end.peers());
                    let reason = Reason::RemotePair(path_back(end, &layers));
                    sink.offer(
                        layers.len(),
                        Step::removing(Technique::RemotePair, 41, removed, reason),
                    )?;
                }
            }
            layers.push(layer);
        }
    }
    GO_ON
}

/// A path from `end` through one cell of each layer, last layer first.
fn path_back(end: Coord, layers: &[CellSet]) -> Vec<Coord> {
    let mut layers = layers.iter().rev();
    std::iter::successors(Some(end), |cell| (*layers.next()? & cell.peers()).first()).collect()
}

/// The cells with the same candidates as this one.
fn twins(board: &Board, cell: Coord) -> CellSet {
    board.empty().iter().filter(|&other| board.digits(other) == board.digits(cell)).collect()
}
