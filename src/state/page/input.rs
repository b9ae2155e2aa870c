//! Routing digits and edits to whatever the board shows.

use ninefold::{Candidate, CellSet, Coord, Digit};

use super::State;
use crate::game::{Author, Edit, GameKey, History, Layer, Position};
use crate::protocol::{Attempt, Request};
use crate::save::Setting;
use crate::state::activity::Activity;
use crate::state::coach::Coach;
use crate::state::event::{InputAction, SettingAction};
use crate::state::feedback::Tone;
use crate::state::opening::Wanted;
use crate::state::play;
use crate::state::requests::Owner;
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
            // The focus is on the key, so a screen reader does not notice the cell change.
            InputAction::Keypad(digit) => {
                self.announcing(|state| state.enter(digit, state.selection.mode()))
            }
            InputAction::Type(digit, mode) => {
                self.enter(digit, mode.unwrap_or(self.selection.mode()))
            }
            InputAction::Erase => self.erase(),
            InputAction::SetMode(mode) => self.set_mode(mode),
            InputAction::FillNotes => {
                self.play_unaimed(&[Edit::FillNotes(CellSet::ALL)], Author::Player)
            }
            InputAction::ClearNotes => {
                let mut by_hand = self.session.game().position().clone();
                by_hand.extras.is_automatic = false;
                self.play_unaimed(
                    &[Edit::Replace(&by_hand), Edit::ClearNotes(CellSet::ALL)],
                    Author::Player,
                );
            }
            InputAction::Undo => self.undo(),
            InputAction::Redo => self.travel(1, "play.nothing-to-redo"),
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
                self.write(&[Edit::FillNotes(unnoted), note(Layer::Corner)]);
            }
            (_, Mode::Digit) => self.write(&[Edit::Place { cells, digit, clear_notes }]),
            (_, Mode::Corner) => self.write(&[note(Layer::Corner)]),
            (_, Mode::Center) => self.write(&[note(Layer::Center)]),
            (_, Mode::Color) => self.write(&[Edit::Color { cells, color: Some(digit) }]),
        }
    }

    fn erase(&mut self) {
        let cells = self.selection.cells();
        match (&mut self.activity, self.selection.mode()) {
            _ if cells.is_empty() => self.ask_for_selection(),
            (Activity::Editor(editor), _) => editor.erase(&mut self.selection, &mut self.requests),
            (_, Mode::Color) => self.write(&[Edit::Color { cells, color: None }]),
            _ => self.write(&[Edit::Erase(cells)]),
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

    fn write(&mut self, edits: &[Edit]) {
        self.play(edits, Author::Player);
    }

    pub(super) fn play(&mut self, edits: &[Edit], author: Author) {
        let before = self.session.game().position().clone();
        if self.activity.is_game() && self.session.play(edits, author, &mut self.requests) {
            self.show_move(&before);
        }
    }

    /// Makes a move away from the focus, of which a screen reader must be told.
    pub(super) fn play_unaimed(&mut self, edits: &[Edit], author: Author) {
        self.announcing(|state| state.play(edits, author));
    }

    fn announcing(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.session.game().position().clone();
        change(self);
        if before != *self.session.game().position() {
            self.feedback.announce(text::change(&before, self.session.game().position()));
        }
    }

    /// Undo crosses Restart, to the attempt that it left.
    fn undo(&mut self) {
        let game = self.session.game();
        match game.replay_of {
            Some(id) if game.history.done() == 0 && self.activity.is_game() => {
                let left = GameKey { givens: game.givens().clone(), id };
                self.want(Wanted::Saved(left, Box::new(Wanted::Last)));
            }
            _ => self.travel(-1, "play.nothing-to-undo"),
        }
    }

    fn travel(&mut self, by: isize, otherwise: &str) {
        let step = |history: &mut History| history.go_to(history.done().saturating_add_signed(by));
        let before = self.session.game().position().clone();
        match &mut self.activity {
            Activity::Editor(editor) => editor.travel(by, &mut self.requests),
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
        let (game, grid) = (self.session.game(), self.session.game().grid());
        if grid.is_solved() {
            self.selection.clear();
            if game.is_played_out() && !self.is_embedded() {
                Coach::consult(&mut self.requests);
                self.requests.ask(Owner::Stock, Request::Assess(Box::new(game.clone())));
            }
        } else {
            play::celebrate(&before.grid(game.givens()), &grid, &mut self.feedback);
        }
    }
}
