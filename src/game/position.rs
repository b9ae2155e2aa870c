//! What the player has written on the board, and the edits that change it.

use std::ops::{Index, IndexMut};

use ninefold::link::Link;
use ninefold::{Candidate, CellSet, Coord, Digit, DigitSet, Grid};

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Writing {
    /// The entry. It hides the notes, which return when it is erased.
    pub digit: Option<Digit>,
    /// Notes at fixed places around the cell.
    pub corner: DigitSet,
    /// Notes in the middle of the cell.
    pub center: DigitSet,
    /// Candidates that a hint removed, or that the player struck from a full list. A note that is
    /// merely missing says nothing, as many players note only a few.
    pub ruled_out: DigitSet,
    /// One of nine colors, named by its key on the keypad.
    pub color: Option<Digit>,
}

impl Writing {
    /// The notes of both kinds.
    pub fn notes(self) -> DigitSet {
        self.corner | self.center
    }

    fn layer(&mut self, layer: Layer) -> &mut DigitSet {
        match layer {
            Layer::Corner => &mut self.corner,
            Layer::Center => &mut self.center,
        }
    }

    fn remove_note(&mut self, digit: Digit) {
        self.corner.remove(digit);
        self.center.remove(digit);
    }
}

/// The two kinds of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// See [`Writing::corner`].
    Corner,
    /// See [`Writing::center`].
    Center,
}

/// Exactly what undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position([Writing; 81]);

/// One thing that the player can do to a position.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum Edit<'a> {
    /// Enters a digit, and perhaps takes it from the notes of the cells' peers.
    Place { cells: CellSet, digit: Digit, clear_notes: bool },
    /// Adds a note to the cells, or removes it if they all have it.
    Note { cells: CellSet, digit: Digit, layer: Layer },
    /// Colors the cells, or uncolors them if they all have this color.
    Color { cells: CellSet, color: Option<Digit> },
    /// Removes the cells' digits; failing that their notes; failing that their colors.
    Erase(CellSet),
    /// Notes every candidate of the empty ones among the cells.
    FillNotes(CellSet),
    /// Rules candidates out, and notes what is left where there were no notes.
    Eliminate(&'a [Candidate]),
    /// Enters every digit of a solution.
    Complete(&'a Grid),
    /// Replaces everything.
    Replace(&'a Position),
}

impl Default for Position {
    fn default() -> Self {
        Self([Writing::default(); 81])
    }
}

impl Index<Coord> for Position {
    type Output = Writing;

    fn index(&self, cell: Coord) -> &Writing {
        &self.0[cell.index()]
    }
}

impl IndexMut<Coord> for Position {
    fn index_mut(&mut self, cell: Coord) -> &mut Writing {
        &mut self.0[cell.index()]
    }
}

impl Position {
    /// The entries, notes and eliminations that a link holds.
    pub fn from_link(link: &Link) -> Self {
        let mut position = Self::default();
        for cell in Coord::all().filter(|&cell| !link.grid.is_given(cell)) {
            position[cell].digit = link.grid.value(cell);
            position[cell].corner = link.corner[cell.index()];
            position[cell].center = link.center[cell.index()];
        }
        link.grid.eliminations().for_each(|gone| position[gone.cell].ruled_out.insert(gone.digit));
        position
    }

    /// A link to this position.
    pub fn to_link(&self, givens: &Grid) -> Link {
        let mut link = Link::new(self.grid(givens));
        for cell in link.grid.empty_cells() {
            link.corner[cell.index()] = self[cell].corner;
            link.center[cell.index()] = self[cell].center;
        }
        link
    }

    /// The givens with the entries.
    pub fn grid(&self, givens: &Grid) -> Grid {
        let mut grid = givens.clone();
        for cell in Coord::all() {
            if let Some(digit) = self[cell].digit {
                grid.place(cell, digit);
            }
        }
        grid
    }

    /// Makes an edit. Nothing but a color is ever written on a given.
    pub(super) fn apply(&mut self, givens: &Grid, edit: Edit) {
        let grid = self.grid(givens);
        let editable = givens.empty_cells();
        match edit {
            Edit::Place { cells, digit, clear_notes } => {
                for cell in cells & editable {
                    self.place(cell, digit, clear_notes);
                }
            }
            Edit::Note { cells, digit, layer } => {
                self.toggle_note(&grid, cells & grid.empty_cells(), digit, layer);
            }
            Edit::Color { cells, color } => {
                let color = color.filter(|_| cells.iter().any(|cell| self[cell].color != color));
                cells.iter().for_each(|cell| self[cell].color = color);
            }
            Edit::Erase(cells) => self.erase(cells),
            Edit::FillNotes(cells) => {
                for cell in cells & grid.empty_cells() {
                    self[cell].corner = self.candidates(&grid, cell);
                }
            }
            Edit::Eliminate(candidates) => {
                for &Candidate { cell, digit } in candidates {
                    if self[cell].notes().is_empty() {
                        self[cell].corner = self.candidates(&grid, cell);
                    }
                    self[cell].remove_note(digit);
                    self[cell].ruled_out.insert(digit);
                }
            }
            Edit::Complete(solution) => {
                editable.iter().for_each(|cell| self[cell].digit = solution.value(cell));
            }
            Edit::Replace(position) => *self = position.clone(),
        }
    }

    /// Eliminations that leave a cell with nothing cannot all be right, and so are passed over.
    fn candidates(&self, grid: &Grid, cell: Coord) -> DigitSet {
        let all = grid.cell(cell).candidates();
        if all.is_subset(self[cell].ruled_out) { all } else { all - self[cell].ruled_out }
    }

    fn place(&mut self, cell: Coord, digit: Digit, clear_notes: bool) {
        if self[cell].digit.replace(digit) != Some(digit) && clear_notes {
            cell.peers().iter().for_each(|peer| self[peer].remove_note(digit));
        }
    }

    fn toggle_note(&mut self, grid: &Grid, cells: CellSet, digit: Digit, layer: Layer) {
        let remove = cells.iter().all(|cell| self[cell].layer(layer).contains(digit));
        for cell in cells {
            let was_full_list = self.candidates(grid, cell).is_subset(self[cell].notes());
            let writing = &mut self[cell];
            if remove {
                writing.layer(layer).remove(digit);
                if writing.notes().is_empty() {
                    writing.ruled_out = DigitSet::EMPTY;
                } else if was_full_list && !writing.notes().contains(digit) {
                    writing.ruled_out.insert(digit);
                }
            } else {
                writing.layer(layer).insert(digit);
                writing.ruled_out.remove(digit);
            }
        }
    }

    fn erase(&mut self, cells: CellSet) {
        let has_digit = cells.iter().any(|cell| self[cell].digit.is_some());
        let has_notes = cells.iter().any(|cell| !self[cell].notes().is_empty());
        for cell in cells {
            let writing = self[cell];
            self[cell] = match (has_digit, has_notes) {
                (true, _) => Writing { digit: None, ..writing },
                (false, true) => Writing { color: writing.color, ..Writing::default() },
                (false, false) => Writing::default(),
            };
        }
    }
}
