//! The selected cells, and what a digit will do to them.

use std::mem;

use ninefold::{CellSet, Coord, Digit};

/// Two taps on a cell within this many milliseconds are a double tap.
const DOUBLE_TAP: u32 = 400;

/// A change of selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SelectAction {
    /// Presses a cell; if `true`, adds it to the selection or takes it out.
    Press(Coord, bool),
    /// Drags over a cell.
    Drag(Coord),
    /// The focus arrives at a cell.
    Focus(Coord),
    /// Moves by so many rows and columns; if `true`, extends the selection.
    Move(i8, i8, bool),
    /// Selects the cursor's cell, if nothing is selected.
    Cursor,
    /// Selects every cell.
    All,
}

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Enters the digit.
    Digit,
    /// Toggles a corner note.
    Corner,
    /// Toggles a center note.
    Center,
    /// Toggles a color.
    Color,
}

pub struct Selection {
    cells: CellSet,
    /// The cell with the board's one tab stop.
    cursor: Coord,
    mode: Mode,
    /// The digit that tapping a cell enters, when playing digit first.
    brush: Option<Digit>,
    /// Counts the times that the cursor has asked for the focus.
    focus_requests: u32,
    /// Whether the focus is about to follow the cursor, which is then no reason to select it.
    expects_focus: bool,
    last_tap: Option<(Coord, u32)>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            cells: CellSet::EMPTY,
            cursor: Coord::FIRST,
            mode: Mode::Digit,
            brush: None,
            focus_requests: 0,
            expects_focus: false,
            last_tap: None,
        }
    }
}

impl Selection {
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn cursor(&self) -> Coord {
        self.cursor
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn brush(&self) -> Option<Digit> {
        self.brush
    }

    pub fn focus_requests(&self) -> u32 {
        self.focus_requests
    }

    pub fn act(&mut self, action: SelectAction) {
        let expected_focus = mem::take(&mut self.expects_focus);
        match action {
            SelectAction::Press(cell, extend) => {
                let kept = if extend { self.cells } else { CellSet::EMPTY };
                (self.cursor, self.cells) = (cell, kept ^ CellSet::only(cell));
                self.expects_focus = true;
            }
            // A hand never holds quite still, so a drag starts only in another cell.
            SelectAction::Drag(cell) if cell != self.cursor && self.brush.is_none() => {
                (self.cursor, self.cells) = (cell, self.cells | CellSet::only(cell));
                self.request_focus();
            }
            SelectAction::Focus(cell) if cell != self.cursor => self.select(cell),
            SelectAction::Focus(_) if expected_focus => {}
            SelectAction::Focus(_) | SelectAction::Cursor if self.cells.is_empty() => {
                self.select(self.cursor);
            }
            SelectAction::Move(rows, columns, extend) => self.move_cursor(rows, columns, extend),
            SelectAction::All => self.cells = CellSet::ALL,
            SelectAction::Drag(_) | SelectAction::Focus(_) | SelectAction::Cursor => {}
        }
    }

    /// Notes a tap, and says whether it is the second of a double tap.
    pub fn tap(&mut self, cell: Coord, ticks: u32) -> bool {
        self.expects_focus = false;
        let last = self.last_tap.replace((cell, ticks));
        last.is_some_and(|(other, then)| other == cell && ticks.wrapping_sub(then) < DOUBLE_TAP)
    }

    /// Makes the next tap a first one, as something has been done since the last.
    pub fn forget_tap(&mut self) {
        self.last_tap = None;
    }

    /// Moves so many cells in reading order, unless that is off the board.
    pub fn step(&mut self, by: isize) {
        if let Some(cell) = Coord::new(self.cursor.index().wrapping_add_signed(by)) {
            self.go_to(cell);
        }
    }

    pub fn go_to(&mut self, cell: Coord) {
        self.select(cell);
        self.request_focus();
    }

    /// Choosing the mode that is already on goes back to digits.
    pub fn toggle_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Digit } else { mode };
    }

    /// Picks a digit up, or puts it down again.
    pub fn toggle_brush(&mut self, digit: Digit) {
        self.brush = Some(digit).filter(|_| self.brush != Some(digit));
        self.cells = CellSet::EMPTY;
    }

    pub fn drop_brush(&mut self) {
        self.brush = None;
    }

    pub fn clear(&mut self) {
        (self.cells, self.brush, self.expects_focus) = (CellSet::EMPTY, None, false);
    }

    /// Starts afresh, for another board.
    pub fn reset(&mut self) {
        *self = Self { focus_requests: self.focus_requests, ..Self::default() };
    }

    pub fn request_focus(&mut self) {
        (self.focus_requests, self.expects_focus) = (self.focus_requests.wrapping_add(1), true);
    }

    fn select(&mut self, cell: Coord) {
        (self.cursor, self.cells) = (cell, CellSet::only(cell));
    }

    fn move_cursor(&mut self, rows: i8, columns: i8, extend: bool) {
        let step = |number: u8, by: i8| number.saturating_add_signed(by).clamp(1, 9);
        let (row, column) = (self.cursor.row().number(), self.cursor.column().number());
        let kept = if extend { self.cells } else { CellSet::EMPTY };
        self.select(Coord::at(step(row, rows), step(column, columns)).unwrap_or(self.cursor));
        self.cells |= kept;
        self.request_focus();
    }
}
