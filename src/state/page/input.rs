//! Routing digits and edits to whatever the board shows.

use ninefold::{Candidate, CellSet, Coord, Digit};

use super::State;
use crate::game::{Edit, GameKey, History, Layer, Position};
use crate::protocol::Attempt;
use crate::save::Setting;
use crate::state::activity::Activity;
use crate::state::event::{InputAction, SettingAction};
use crate::state::feedback::Tone;
use crate::state::opening::GameAction;
use crate::state::play;
use crate::state::selection::{Mode, SelectAction};
use crate::text::{self, tr};

impl State {
    pub(super) fn select(&mut self, action: SelectAction) {
        self.selection.act(action);
        if let Activity::Hint(hint) = &mut self.activity {
            hint.let_try();
        }
    }

    pub(super) fn input(&mut self, action: InputAction) {
        match action {
            InputAction::Tap(cell) => self.tap(cell),
            InputAction::Keypad(digit) if self.settings.has(Setting::DigitFirst) => {
                self.selection.toggle_brush(digit);
            }
            InputAction::Keypad(digit) => self.enter(digit, self.selection.mode()),
            InputAction::Type(digit, mode) => {
                self.enter(digit, mode.unwrap_or(self.selection.mode()))
            }
            InputAction::Erase => self.erase(),
            InputAction::SetMode(mode) => self.set_mode(mode),
            InputAction::FillNotes => self.play_unaimed(&[Edit::FillNotes(CellSet::ALL)]),
            InputAction::ClearNotes => self.play_unaimed(&[Edit::ClearNotes(CellSet::ALL)]),
            InputAction::Undo => self.undo(),
            InputAction::Redo => self.travel(History::redo, "play.nothing-to-redo"),
        }
    }

    fn tap(&mut self, cell: Coord) {
        let is_double = self.selection.tap(cell, self.session.now().ticks);
        if self.selection.cells() != CellSet::only(cell) {
            return;
        }
        let (given, writing) = self.activity.content(self.session.game(), cell);
        let (mode, is_game) = (self.selection.mode(), self.activity.is_game());
        match self.selection.brush() {
            Some(_) if is_game && given.is_some() && mode != Mode::Color => {}
            Some(digit) if given.or(writing.digit) == Some(digit) && mode == Mode::Digit => {
                self.erase()
            }
            Some(digit) => self.enter(digit, mode),
            None if is_double && is_game && writing.digit.is_none() => {
                writing.notes().single().into_iter().for_each(|only| self.enter(only, Mode::Digit));
            }
            None => {}
        }
    }

    fn enter(&mut self, digit: Digit, mode: Mode) {
        let cells = self.selection.cells();
        let clear_notes = self.settings.has(Setting::ClearNotes);
        let note = |layer| Edit::Note { cells, digit, layer };
        match (&mut self.activity, mode) {
            _ if cells.is_empty() => self.ask_for_selection(),
            (Activity::Tour(_), _) => {
                self.attempt(Attempt::Guess(Candidate { cell: self.selection.cursor(), digit }));
            }
            (Activity::Editor(editor), _) => {
                editor.type_digit(digit, &mut self.selection, &mut self.requests);
            }
            (Activity::Hint(hint), Mode::Corner) => {
                let unnoted = hint.cells_to_fill(&self.session, cells);
                self.play(&[Edit::FillNotes(unnoted), note(Layer::Corner)]);
            }
            (_, Mode::Digit) => self.play(&[Edit::Place { cells, digit, clear_notes }]),
            (_, Mode::Corner) => self.play(&[note(Layer::Corner)]),
            (_, Mode::Center) => self.play(&[note(Layer::Center)]),
            (_, Mode::Color) => self.play(&[Edit::Color { cells, color: Some(digit) }]),
        }
    }

    fn erase(&mut self) {
        let cells = self.selection.cells();
        match (&mut self.activity, self.selection.mode()) {
            _ if cells.is_empty() => self.ask_for_selection(),
            (Activity::Editor(editor), _) => editor.erase(&mut self.selection, &mut self.requests),
            (_, Mode::Color) => self.play(&[Edit::Color { cells, color: None }]),
            _ => self.play(&[Edit::Erase(cells)]),
        }
    }

    /// A hint's or a lesson's words matter more than this advice.
    fn ask_for_selection(&mut self) {
        if matches!(self.activity, Activity::Play) {
            self.feedback.say(Tone::Plain, &tr!("play.select-first"));
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        // Its key asks for a tool as surely as its button does.
        if matches!(mode, Mode::Center | Mode::Color) && !self.settings.has(Setting::MoreTools) {
            self.change_setting(SettingAction::Toggle(Setting::MoreTools));
        }
        self.selection.toggle_mode(mode);
        let keys = ["mode.digits", "mode.corner", "mode.center", "mode.colors"];
        self.feedback.announce(tr!(keys[self.selection.mode() as usize]));
    }

    fn play(&mut self, edits: &[Edit]) {
        let before = self.session.game().position().clone();
        if self.activity.is_game() && self.session.play(edits, &mut self.requests) {
            self.show_move(&before);
        }
    }

    /// Makes a move away from the focus, of which a screen reader must be told.
    pub(super) fn play_unaimed(&mut self, edits: &[Edit]) {
        let before = self.session.game().position().clone();
        self.play(edits);
        self.feedback.announce(text::change(&before, self.session.game().position()));
    }

    /// Undo crosses Restart, to the attempt that it left.
    fn undo(&mut self) {
        let game = self.session.game();
        match game.replay_of {
            Some(id) if game.history.done() == 0 && self.activity.is_game() => {
                let left = GameKey { givens: game.givens().clone(), id };
                self.choose_game(GameAction::Resume(Box::new(left)));
            }
            _ => self.travel(History::undo, "play.nothing-to-undo"),
        }
    }

    fn travel(&mut self, step: fn(&mut History) -> bool, otherwise: &str) {
        let before = self.session.game().position().clone();
        match &mut self.activity {
            Activity::Editor(editor) => editor.travel(step, &mut self.requests),
            Activity::Tour(_) => {}
            _ if self.session.change_history(step, &mut self.requests) => {
                self.show_move(&before);
                self.feedback.announce(text::change(&before, self.session.game().position()));
            }
            Activity::Play => self.feedback.say(Tone::Plain, &tr!(otherwise)),
            _ => {}
        }
    }

    fn show_move(&mut self, before: &Position) {
        self.return_to_game();
        self.notices.dismiss();
        // Emptied, so that the same words can be announced again.
        self.feedback.announce(String::new());
        let (game, grid) = (self.session.game(), self.session.game().grid());
        if grid.is_solved() {
            self.selection.clear();
        } else {
            play::celebrate(&before.grid(game.givens()), &grid, &mut self.feedback);
        }
    }
}
