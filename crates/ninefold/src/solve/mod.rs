//! Solving by search. It reads a grid's digits, givens and entries alike, and ignores eliminations.

use crate::{CellSet, Coord, Digit, Grid, Unit};

/// How a grid can be completed. In each solution, the cells that were empty are entries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "boxing would allocate for every puzzle")]
pub enum Solutions {
    /// In no way.
    None,
    /// In exactly this way.
    One(Grid),
    /// In these two ways, and perhaps more.
    Several(Grid, Grid),
}

/// Finds up to two solutions.
pub fn solutions(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    search(grid, &mut |places| {
        let mut solution = grid.clone();
        for digit in Digit::all() {
            places[digit.index()].iter().for_each(|cell| solution.place(cell, digit));
        }
        found.push(solution);
        found.len() < 2
    });
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => Solutions::Several(first, second),
        (Some(only), None) => Solutions::One(only),
        (None, _) => Solutions::None,
    }
}

/// Counts solutions, and stops at `limit`.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut count = 0;
    search(grid, &mut |_| {
        count += 1;
        count < limit
    });
    count.min(limit)
}

/// For each digit, the cells where it stands or still could.
type Places = [CellSet; 9];

fn search(grid: &Grid, go_on: &mut dyn FnMut(&Places) -> bool) {
    let mut places = [CellSet::ALL; 9];
    for cell in Coord::all() {
        if let Some(digit) = grid.value(cell) {
            if !places[digit.index()].contains(cell) {
                return;
            }
            place(&mut places, cell, digit);
        }
    }
    descend(places, grid.empty_cells(), go_on);
}

fn place(places: &mut Places, cell: Coord, digit: Digit) {
    places.iter_mut().for_each(|cells| cells.remove(cell));
    places[digit.index()] = (places[digit.index()] - cell.peers()) | CellSet::only(cell);
}

fn descend(places: Places, open: CellSet, go_on: &mut dyn FnMut(&Places) -> bool) -> bool {
    let options = |cell| Digit::all().filter(move |digit| places[digit.index()].contains(cell));
    let Some(narrowest) = open.iter().min_by_key(|&cell| options(cell).count()) else {
        return go_on(&places);
    };
    let mut tries: Vec<(Coord, Digit)> = options(narrowest).map(|d| (narrowest, d)).collect();
    for (digit, unit) in Digit::all().flat_map(|digit| Unit::all().map(move |unit| (digit, unit))) {
        let cells = places[digit.index()] & unit.cells();
        if cells.is_subset(open) && cells.len() < tries.len() {
            tries = cells.iter().map(|cell| (cell, digit)).collect();
        }
    }
    tries.into_iter().all(|(cell, digit)| {
        let mut next = places;
        place(&mut next, cell, digit);
        descend(next, open - CellSet::only(cell), go_on)
    })
}
