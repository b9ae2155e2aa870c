//! Deadly rectangles: four cells in two rows, two columns and two subgrids. Unlike Sudoku
//! Explainer's, these may have lost some of their candidates.

use super::deadly::Pattern;
use crate::logic::Technique;
use crate::logic::board::{Board, cell_at, seen_by_any};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::{CellSet, Coord, Digit, DigitSet, Unit};

pub fn unique(board: &Board, sink: &mut Sink) -> Flow {
    for (corners, pair) in open_rectangles(board) {
        let pattern = pattern(board, Technique::UniqueRectangle, 45, corners, pair);
        pattern.offer_all(sink)?;
        // Type 6: the extras are on a diagonal, and one digit is confined in both rows or columns.
        let [near, _, _, far] = corners;
        if pattern.roof == CellSet::from_iter([corners[1], corners[2]]) {
            for units in [[near.row(), far.row()], [near.column(), far.column()]] {
                for digit in pair.iter().filter(|&digit| is_confined(board, digit, units, corners))
                {
                    let removed = board.among(DigitSet::only(digit), pattern.roof);
                    pattern.offer_with_units(sink, removed, digit, units.to_vec())?;
                }
            }
        }
    }
    GO_ON
}

/// Opposite a corner with no extras, one digit is confined in both the row and the column.
pub fn hidden(board: &Board, sink: &mut Sink) -> Flow {
    for (corners @ [.., far], pair) in open_rectangles(board) {
        let units = [far.row(), far.column()];
        for digit in pair.iter().filter(|&digit| is_confined(board, digit, units, corners)) {
            let pattern = pattern(board, Technique::HiddenRectangle, 48, corners, pair);
            let removed = board.among(pair - DigitSet::only(digit), CellSet::only(far));
            if pattern.roof.len() > 1 {
                pattern.offer_with_units(sink, removed, digit, units.to_vec())?;
            }
        }
    }
    GO_ON
}

/// Two or three corners are filled, but not by clues.
pub fn avoidable(board: &Board, sink: &mut Sink) -> Flow {
    let entries = !board.empty() - board.clues();
    for corners in entries.iter().flat_map(|near| rectangles(near, !board.clues())) {
        let pair: DigitSet = corners.iter().filter_map(|&corner| board.value(corner)).collect();
        if pair.len() == 2 && fits(board, corners, pair) {
            pattern(board, Technique::AvoidableRectangle, 46, corners, pair).offer_direct(sink)?;
        }
    }
    GO_ON
}

/// The rectangles of empty cells whose first corner has just two candidates, with those two.
fn open_rectangles(board: &Board) -> impl Iterator<Item = ([Coord; 4], DigitSet)> {
    board.pairs().iter().flat_map(move |near| {
        let pair = board.digits(near);
        let room = pair.iter().fold(CellSet::EMPTY, |room, digit| room | board.places(digit));
        rectangles(near, room - board.clues())
            .filter(move |&corners| fits(board, corners, pair))
            .map(move |corners| (corners, pair))
    })
}

/// The rectangles within `room` that have this corner. It comes first, and its opposite last.
fn rectangles(near: Coord, room: CellSet) -> impl Iterator<Item = [Coord; 4]> {
    (room - near.peers())
        .iter()
        .map(move |far| {
            [near, cell_at(near.row(), far.index() % 9), cell_at(far.row(), near.index() % 9), far]
        })
        .filter(move |&corners @ [near, beside, below, _]| {
            (near.subgrid() == beside.subgrid()) != (near.subgrid() == below.subgrid())
                && corners.iter().all(|&corner| room.contains(corner))
        })
}

/// Whether the two digits could fill the corners, and no other filled cell forbids the swap.
fn fits(board: &Board, corners: [Coord; 4], pair: DigitSet) -> bool {
    let can_hold =
        |corner, digit| board.value(corner) == Some(digit) || board.digits(corner).contains(digit);
    let fills = |digit: Digit| {
        let others = pair - DigitSet::only(digit);
        [0, 3].iter().all(|&index| can_hold(corners[index], digit))
            && others.iter().all(|other| can_hold(corners[1], other) && can_hold(corners[2], other))
    };
    pair.iter().any(fills) && {
        let cells = CellSet::from_iter(corners);
        let filled = seen_by_any(cells) - cells - board.empty();
        filled.iter().filter_map(|cell| board.value(cell)).all(|digit| !pair.contains(digit))
    }
}

fn is_confined(board: &Board, digit: Digit, units: [Unit; 2], corners: [Coord; 4]) -> bool {
    units.iter().all(|&unit| board.places_in(unit, digit).is_subset(CellSet::from_iter(corners)))
}

fn pattern(
    board: &Board,
    technique: Technique,
    tenths: u8,
    corners: [Coord; 4],
    pair: DigitSet,
) -> Pattern<'_> {
    Pattern::new(board, technique, tenths, corners.map(|corner| (corner, pair)).to_vec())
}
