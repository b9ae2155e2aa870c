use crate::{Candidate, Cell, CellSet, Coord, Digit, DigitSet, Unit, UnitKind};

/// Givens, entries and candidates. A grid is unchecked: it may hold clashes, as players make them.
///
/// It parses from and displays as a line of 81 characters.
///
/// ```
/// use ninefold::{Coord, Digit, Grid};
///
/// let (here, beside) = (Coord::at(1, 1).unwrap(), Coord::at(1, 2).unwrap());
/// let five = Digit::new(5).unwrap();
/// let mut grid = Grid::default();
/// grid.place(here, five);
/// assert!(!grid.cell(beside).candidates().contains(five));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::serialize::UncheckedGrid"))]
pub struct Grid {
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::cells"))]
    values: [Option<Digit>; 81],
    /// The filled cells that are not givens.
    entries: CellSet,
    /// Candidates are derived, so they cannot go stale. Only those ruled out by logic are stored.
    #[cfg_attr(feature = "serde", serde(with = "crate::serialize::cells"))]
    eliminated: [DigitSet; 81],
}

impl Default for Grid {
    /// The empty grid.
    fn default() -> Self {
        Self::from_givens([None; 81])
    }
}

impl Grid {
    /// A grid with these givens, in reading order.
    #[inline]
    pub const fn from_givens(givens: [Option<Digit>; 81]) -> Self {
        Self { values: givens, entries: CellSet::EMPTY, eliminated: [DigitSet::EMPTY; 81] }
    }

    /// Every cell's digit, given or entered, in reading order.
    #[inline]
    pub const fn values(&self) -> &[Option<Digit>; 81] {
        &self.values
    }

    /// One cell's digit, given or entered.
    #[inline]
    pub const fn value(&self, cell: Coord) -> Option<Digit> {
        self.values[cell.index()]
    }

    /// What a cell holds. Its candidates are the digits that no peer has and no elimination removed.
    pub fn cell(&self, cell: Coord) -> Cell {
        match self.value(cell) {
            Some(digit) if self.entries.contains(cell) => Cell::Entry(digit),
            Some(digit) => Cell::Given(digit),
            None => Cell::Empty(!self.digits_in(cell.peers()) - self.eliminated[cell.index()]),
        }
    }

    /// Whether this cell holds a given.
    pub const fn is_given(&self, cell: Coord) -> bool {
        self.value(cell).is_some() && !self.entries.contains(cell)
    }

    /// The grid with its givens alone: no entries and no eliminations.
    pub fn givens(&self) -> Self {
        let mut givens = self.values;
        for cell in self.entries {
            givens[cell.index()] = None;
        }
        Self::from_givens(givens)
    }

    /// The cells with no digit.
    pub fn empty_cells(&self) -> CellSet {
        Coord::all().filter(|&cell| self.value(cell).is_none()).collect()
    }

    /// The cells whose digits differ from a solution's.
    pub fn mistakes(&self, solution: &Self) -> CellSet {
        (!self.empty_cells()).iter().filter(|&it| self.value(it) != solution.value(it)).collect()
    }

    /// Enters a digit, which takes it from the candidates of its peers. A given stays as it is.
    pub const fn place(&mut self, cell: Coord, digit: Digit) {
        if !self.is_given(cell) {
            self.values[cell.index()] = Some(digit);
            self.entries.insert(cell);
        }
    }

    /// Takes an entry out, which gives its digit back to the candidates of its peers. A given
    /// stays as it is, and so do eliminations.
    pub const fn erase(&mut self, cell: Coord) {
        if !self.is_given(cell) {
            self.values[cell.index()] = None;
            self.entries.remove(cell);
        }
    }

    /// Rules a candidate out.
    pub const fn eliminate(&mut self, candidate: Candidate) {
        self.eliminated[candidate.cell.index()].insert(candidate.digit);
    }

    /// The digits that were ruled out in a cell, whether or not a peer holds them too.
    pub(crate) const fn eliminated(&self, cell: Coord) -> DigitSet {
        self.eliminated[cell.index()]
    }

    /// The candidates that are missing only because they were ruled out, in reading order.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        let touched =
            |&cell: &Coord| self.value(cell).is_none() && !self.eliminated(cell).is_empty();
        Coord::all().filter(touched).flat_map(|cell| {
            let digits = self.eliminated(cell) - self.digits_in(cell.peers());
            digits.into_iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The cells of one unit, in reading order.
    pub fn unit(&self, unit: Unit) -> [Cell; 9] {
        let mut cells = [Cell::Empty(DigitSet::EMPTY); 9];
        for (slot, cell) in cells.iter_mut().zip(unit.cells()) {
            *slot = self.cell(cell);
        }
        cells
    }

    /// The nine rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = [Cell; 9]> {
        UnitKind::Row.units().map(|unit| self.unit(unit))
    }

    /// The nine columns, from the left.
    pub fn columns(&self) -> impl Iterator<Item = [Cell; 9]> {
        UnitKind::Column.units().map(|unit| self.unit(unit))
    }

    /// The nine subgrids, in reading order.
    pub fn subgrids(&self) -> impl Iterator<Item = [Cell; 9]> {
        UnitKind::Subgrid.units().map(|unit| self.unit(unit))
    }

    /// Whether every unit holds each of 1 to 9.
    pub fn is_solved(&self) -> bool {
        Unit::all().all(|unit| self.digits_in(unit.cells()) == DigitSet::ALL)
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.value(cell)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{SAMPLE, SOLVED, grid};

    fn at(row: u8, column: u8) -> Coord {
        Coord::at(row, column).unwrap()
    }

    fn digit(value: u8) -> Digit {
        Digit::new(value).unwrap()
    }

    fn candidates(grid: &Grid, cell: Coord) -> String {
        grid.cell(cell).candidates().iter().map(Digit::to_char).collect()
    }

    #[test]
    fn candidates_follow_placements_and_eliminations() {
        let mut grid = grid(SAMPLE);
        assert_eq!(candidates(&grid, at(1, 3)), "124");
        grid.place(at(1, 9), digit(2));
        assert_eq!(candidates(&grid, at(1, 3)), "14");
        grid.place(at(1, 9), digit(8));
        grid.eliminate(Candidate { cell: at(1, 3), digit: digit(1) });
        assert_eq!(candidates(&grid, at(1, 3)), "24");
    }

    #[test]
    fn givens_are_told_from_entries_and_never_change() {
        let mut played = grid(SAMPLE);
        played.place(at(1, 1), digit(9));
        played.place(at(1, 3), digit(4));
        assert_eq!(played.cell(at(1, 1)), Cell::Given(digit(5)));
        assert_eq!(played.cell(at(1, 3)), Cell::Entry(digit(4)));
        assert_eq!(played.givens(), grid(SAMPLE));
    }

    #[test]
    fn erasing_undoes_an_entry_and_spares_a_given() {
        let mut played = grid(SAMPLE);
        played.place(at(1, 3), digit(4));
        played.erase(at(1, 3));
        played.erase(at(1, 1));
        assert_eq!(played, grid(SAMPLE));
    }

    #[test]
    fn gives_its_rows_columns_and_subgrids() {
        let solved = grid(SOLVED);
        let text = |cells: Option<[Cell; 9]>| -> String {
            cells.unwrap().iter().map(|cell| cell.value().unwrap().to_char()).collect()
        };
        assert_eq!(text(solved.rows().nth(1)), "672195348");
        assert_eq!(text(solved.columns().nth(1)), "379521684");
        assert_eq!(text(solved.subgrids().nth(1)), "678195342");
    }

    #[test]
    fn solved_means_full_and_free_of_repeats() {
        assert!(grid(SOLVED).is_solved());
        assert!(!grid(SAMPLE).is_solved());
        assert!(!grid(&"123456789".repeat(9)).is_solved());
    }
}
