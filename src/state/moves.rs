//! Making and unmaking moves, checking them, and Solve.

use ninefold::{CellSet, Puzzle, SolveError, UnitKind, check};

use super::{Activity, Flags, State, Tone, Waiting};
use crate::game::{Edit, Game, Help, History, Move, Position};
use crate::save::Setting;
use crate::words;

impl State {
    /// The game that the board's input goes to: the editor's draft, or else the player's game.
    pub(super) fn board_game(&self) -> &Game {
        match &self.activity {
            Activity::Editor(editor) => &editor.draft,
            _ => &self.game,
        }
    }

    fn editable_game(&mut self) -> Option<&mut Game> {
        match &mut self.activity {
            Activity::Editor(editor) => Some(&mut editor.draft),
            Activity::Tour(_) => None,
            Activity::Play | Activity::Hint(_) => Some(&mut self.game),
        }
    }

    pub(super) fn play(&mut self, edit: Edit) {
        self.play_all(&[edit]);
    }

    pub(super) fn play_all(&mut self, edits: &[Edit]) {
        if self.editable_game().is_some_and(|game| game.play_all(edits)) {
            self.moved();
        }
    }

    pub(super) fn undo(&mut self) {
        self.travel(History::undo, words::NOTHING_TO_UNDO);
    }

    pub(super) fn redo(&mut self) {
        self.travel(History::redo, words::NOTHING_TO_REDO);
    }

    fn travel(&mut self, step: fn(&mut History) -> Option<&Move>, otherwise: &str) {
        let before = self.board_game().position().clone();
        match self.editable_game().map(|game| step(&mut game.history).is_some()) {
            Some(true) => {
                self.moved();
                self.announce_change(&before);
            }
            Some(false) if matches!(self.activity, Activity::Play) => {
                self.say(Tone::Plain, otherwise);
            }
            _ => {}
        }
    }

    /// Tells a screen reader of a change that the player did not aim at a cell.
    pub(super) fn announce_change(&mut self, before: &Position) {
        self.announcement = words::change(before, self.board_game().position());
    }

    pub(super) fn fill_notes(&mut self) {
        if self.is_playing() {
            let before = self.game.position().clone();
            self.play(Edit::FillNotes(CellSet::ALL));
            self.announce_change(&before);
        }
    }

    pub(super) fn restart(&mut self) {
        self.return_to_game();
        self.play(Edit::Replace(&Position::default()));
        self.say(Tone::Plain, words::RESTARTED);
    }

    /// Saves and shows a change to the board.
    pub(super) fn moved(&mut self) {
        // Emptied, so that the same words can be announced again.
        self.announcement.clear();
        if let Activity::Editor(editor) = &self.activity {
            self.library.save_draft(&editor.givens());
            return self.judge_draft();
        }
        self.record_marked_mistakes();
        self.game.record_finish(self.now.seconds);
        self.library.set_aside = None;
        self.game.played_at = self.now.seconds;
        self.library.save(&mut self.game);
        self.show_change();
    }

    /// Seeing a mistake marked is help, as only the solution could tell.
    pub(super) fn record_marked_mistakes(&mut self) {
        if self.settings.has(Setting::MarkMistakes) && !self.game.mistakes().is_empty() {
            self.game.record_help(Help::Hints);
        }
    }

    /// Drops whatever was said of the game's last position.
    pub(super) fn show_change(&mut self) {
        if self.is_playing() {
            self.return_to_game();
        }
    }

    /// Shows the player's game with no hint and no marks.
    pub(super) fn return_to_game(&mut self) {
        self.activity = Activity::Play;
        self.flags = Flags::default();
        // A new puzzle is still wanted, but other answers would be about the wrong board.
        self.waiting = self.waiting.filter(|waiting| matches!(waiting, Waiting::Puzzle(..)));
        let grid = self.game.grid();
        match self.game.finish {
            _ if self.paused => self.say(Tone::Plain, words::PAUSED),
            Some(finish) if grid.is_solved() => {
                self.selection = CellSet::EMPTY;
                self.say(Tone::Good, &words::finished(finish));
            }
            None if grid.is_solved() => self.say(Tone::Good, words::ALREADY_SOLVED),
            _ if grid.empty_cells().is_empty() => self.say(Tone::Bad, words::FULL_BUT_WRONG),
            _ if self.message.text != words::IDLE => self.say(Tone::Plain, words::IDLE),
            _ => {}
        }
    }

    pub(super) fn leave(&mut self) {
        if matches!(self.activity, Activity::Play) && self.waiting.is_none() {
            (self.selection, self.brush) = (CellSet::EMPTY, None);
        } else {
            self.discard_draft();
            self.waiting = None;
            self.return_to_game();
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if self.is_playing() && (self.paused || self.game.is_timed()) {
            self.paused = paused;
            self.return_to_game();
        }
    }

    pub(super) fn check(&mut self, kind: UnitKind) {
        self.return_to_game();
        let report = check::units(&self.game.grid(), kind);
        for clash in report.clashes() {
            self.flags.repeated |= clash.cells;
            if self.flags.units.last() != Some(&clash.unit) {
                self.flags.units.push(clash.unit);
            }
        }
        let tone = if report.is_ok() {
            Tone::Good
        } else if report.clashes().is_empty() {
            self.flags.units = report.unfinished().to_vec();
            Tone::Plain
        } else {
            Tone::Bad
        };
        self.say(tone, &report.to_string());
    }

    pub(super) fn solve(&mut self) {
        self.return_to_game();
        let solution = match self.game.solution() {
            Ok(solution) => Ok(solution.clone()),
            // The entries may settle what the givens leave open, as on an empty grid.
            Err(SolveError::SeveralSolutions) => {
                Puzzle::new(&self.game.grid()).map(|puzzle| puzzle.solution().clone())
            }
            Err(error) => Err(error),
        };
        match solution {
            Ok(_) if self.game.grid().is_solved() => self.say(Tone::Good, words::ALREADY_SOLVED),
            Ok(solution) => {
                let corrected = self.game.differences(&solution).len();
                self.game.record_help(Help::Solve);
                self.play(Edit::Complete(&solution));
                self.say(Tone::Good, &words::solved(corrected));
            }
            Err(error) => self.report_flaw(error),
        }
    }

    /// Says why the puzzle does not have one solution.
    pub(super) fn report_flaw(&mut self, error: SolveError) {
        if let SolveError::Clash(clash) = error {
            self.flags =
                Flags { units: vec![clash.unit], repeated: clash.cells, ..Flags::default() };
        }
        self.say(Tone::Bad, &words::flaw(error));
    }
}
