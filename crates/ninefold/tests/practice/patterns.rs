//! Everything that remote pairs and aligned exclusions yield, by trying all of them.

use ninefold::{Candidate, CellSet, Coord};

use crate::marks::{Marks, Moves};

pub fn remote_pairs(marks: Marks) -> Moves {
    let digits = |cell| marks.digits(CellSet::only(cell));
    let mut moves = Moves::default();
    for start in marks.cells().iter().filter(|&cell| digits(cell).len() == 2) {
        let twins: CellSet =
            marks.cells().iter().filter(|&cell| digits(cell) == digits(start)).collect();
        let mut paths = vec![(start, CellSet::only(start))];
        while let Some((end, path)) = paths.pop() {
            // Ends that share a unit are a naked pair.
            if path.len().is_multiple_of(2) && !start.peers().contains(end) {
                let removed = Marks::product(digits(start), start.peers() & end.peers());
                moves.removed = moves.removed.or(removed);
            }
            let onward = (twins & end.peers()) - path;
            paths.extend(onward.iter().map(|next| (next, path | CellSet::only(next))));
        }
    }
    moves
}

pub fn exclusions(marks: Marks) -> Moves {
    let cells: Vec<Coord> = marks.cells().iter().collect();
    let mut moves = Moves::default();
    for (index, &a) in cells.iter().enumerate() {
        for (index, &b) in cells.iter().enumerate().skip(index + 1) {
            // With `b` twice it is a pair.
            for &c in &cells[index..] {
                moves.removed = moves.removed.or(excluded(marks, CellSet::from_iter([a, b, c])));
            }
        }
    }
    moves
}

/// The candidates of some cells that no way to fill them uses.
fn excluded(marks: Marks, cells: CellSet) -> Marks {
    let witnesses = cells.iter().fold(marks.cells(), |seen, cell| seen & cell.peers());
    if witnesses.is_empty() {
        return Marks::default();
    }
    let mut ways = vec![marks];
    for cell in cells {
        let filled = |left: Marks| {
            let digits = left.digits(CellSet::only(cell)).iter();
            digits.map(move |digit| left.without(Marks::rivals(Candidate { cell, digit })))
        };
        ways = ways.into_iter().flat_map(filled).collect();
    }
    let unused = |ways: &[Marks]| {
        let own = marks.and(Marks::product(marks.digits(cells), cells));
        ways.iter().fold(own, |unused, &left| unused.without(left))
    };
    // What the cells rule out among themselves is a naked subset.
    let by_clashes = unused(&ways);
    ways.retain(|left| witnesses.is_subset(left.cells()));
    unused(&ways).without(by_clashes)
}
