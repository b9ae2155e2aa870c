//! Selecting cells, and turning digits into edits.

use ninefold::{Candidate, CellSet, Coord, Digit};

use super::{Activity, Effect, Mode, State, Tone};
use crate::game::{Edit, Layer};
use crate::save::Setting;
use crate::words;

impl State {
    pub(super) fn press(&mut self, cell: Coord, extend: bool) {
        let only = CellSet::only(cell);
        self.select(cell, if extend { self.selection ^ only } else { only });
        let Some(digit) = self.brush.filter(|_| !extend) else { return };
        if self.board_game().givens().value(cell).is_some() && self.is_playing() {
            return;
        }
        let holds_it = self.board_game().position()[cell].digit == Some(digit);
        if holds_it && self.mode == Mode::Digit {
            self.erase()
        } else {
            self.enter(digit, self.mode)
        }
    }

    pub(super) fn drag(&mut self, cell: Coord) {
        if self.brush.is_none() {
            self.select(cell, self.selection | CellSet::only(cell));
        }
    }

    /// The focus follows the cursor, so only a focus that arrives by other means selects.
    pub(super) fn focus(&mut self, cell: Coord) {
        if cell != self.cursor || self.selection.is_empty() {
            self.select(cell, CellSet::only(cell));
        }
    }

    pub(super) fn move_cursor(&mut self, rows: i8, columns: i8, extend: bool) {
        let step = |number: u8, by: i8| number.saturating_add_signed(by).clamp(1, 9);
        let (row, column) = (self.cursor.row().number(), self.cursor.column().number());
        let cell = Coord::at(step(row, rows), step(column, columns)).unwrap_or(self.cursor);
        let kept = if extend { self.selection } else { CellSet::EMPTY };
        self.select(cell, kept | CellSet::only(cell));
        self.effects.push(Effect::FocusBoard);
    }

    pub(super) fn select(&mut self, cursor: Coord, selection: CellSet) {
        (self.cursor, self.selection) = (cursor, selection);
        if let Activity::Hint(hint) = &mut self.activity {
            hint.trying = true;
        }
    }

    /// Choosing the mode that is already on goes back to digits.
    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Digit } else { mode };
        self.announcement = words::mode(self.mode).into();
    }

    pub(super) fn press_keypad(&mut self, digit: Digit) {
        if self.settings.has(Setting::DigitFirst) {
            self.brush = Some(digit).filter(|_| self.brush != Some(digit));
            self.selection = CellSet::EMPTY;
        } else {
            self.enter(digit, self.mode);
        }
    }

    pub(super) fn enter(&mut self, digit: Digit, mode: Mode) {
        let cells = self.selection;
        if cells.is_empty() {
            return self.ask_for_selection();
        }
        match self.activity {
            Activity::Tour(_) => return self.guess(Candidate { cell: self.cursor, digit }),
            Activity::Editor(_) => return self.type_given(digit),
            Activity::Play | Activity::Hint(_) => {}
        }
        match mode {
            Mode::Digit => self.play(self.placing(cells, digit)),
            Mode::Corner => self.play_all(&[
                Edit::FillNotes(self.cells_to_strike_in()),
                Edit::Note { cells, digit, layer: Layer::Corner },
            ]),
            Mode::Center => self.play(Edit::Note { cells, digit, layer: Layer::Center }),
            Mode::Color => self.play(Edit::Color { cells, color: Some(digit) }),
        }
    }

    pub(super) fn placing(&self, cells: CellSet, digit: Digit) -> Edit<'static> {
        Edit::Place { cells, digit, clear_notes: self.settings.has(Setting::ClearNotes) }
    }

    pub(super) fn erase(&mut self) {
        let cells = self.selection;
        match self.mode {
            _ if cells.is_empty() => self.ask_for_selection(),
            _ if matches!(self.activity, Activity::Editor(_)) => self.erase_given(),
            Mode::Color => self.play(Edit::Color { cells, color: None }),
            _ => self.play(Edit::Erase(cells)),
        }
    }

    /// A hint's or a lesson's words matter more than this advice.
    fn ask_for_selection(&mut self) {
        if matches!(self.activity, Activity::Play) {
            self.say(Tone::Plain, words::SELECT_FIRST);
        }
    }
}
