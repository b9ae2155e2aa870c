//! The game being played, with its clock. Every change to it is saved from here.

use std::mem;

use ninefold::rate::Level;
use ninefold::{CellSet, Grid, Puzzle, SolveError};

use super::effect::{Effect, Now};
use super::requests::Requests;
use crate::game::{Author, Edit, Finish, Game, Help, History, Origin, Position, Tab};
use crate::save::{Cause, Change, Save};

/// The page ticks several times a second, so a gap of this many milliseconds was spent asleep.
const ASLEEP: u32 = 10_000;
/// The clock is saved this often between moves, in milliseconds.
const CLOCK_SAVED_EVERY: u32 = 5000;

pub struct Session {
    game: Game,
    puzzle: Result<Puzzle, SolveError>,
    tab: Tab,
    now: Now,
    /// The position and the clock at the last save.
    saved: (Position, u32),
    has_moved: bool,
}

impl Session {
    /// A session with a blank game, which is never saved.
    pub fn new(tab: Tab, now: Now) -> Self {
        let game = Game::new(&Grid::default(), 0, Origin::Brought);
        let puzzle = Err(SolveError::SeveralSolutions);
        Self { game, puzzle, tab, now, saved: Default::default(), has_moved: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn now(&self) -> Now {
        self.now
    }

    /// The one solution of the givens, or why there is none.
    pub fn solution(&self) -> Result<&Grid, SolveError> {
        self.puzzle.as_ref().map(Puzzle::solution).map_err(|error| *error)
    }

    /// The entries that differ from the solution; none, if there is not exactly one.
    pub fn mistakes(&self) -> CellSet {
        self.solution().map_or(CellSet::EMPTY, |solution| self.game.differences(solution))
    }

    /// The empty cells whose lists lack the digit that belongs there.
    pub fn wrong_lists(&self) -> CellSet {
        let truth = |cell| self.solution().ok()?.value(cell);
        self.game.position().cells_where(|cell, writing| {
            let lacks_it = truth(cell).is_some_and(|digit| !writing.notes().contains(digit));
            writing.listed && writing.digit.is_none() && lacks_it
        })
    }

    pub fn open(&mut self, mut game: Game, requests: &mut Requests) {
        if game.key == self.game.key {
            game.merge_records(&self.game);
        }
        self.puzzle = game.puzzle();
        self.saved.0 = game.position().clone();
        self.game = game;
        self.save(Cause::Played, requests);
    }

    /// Makes several edits as one move, and says whether it changed anything.
    pub fn play(&mut self, edits: &[Edit], author: Author, requests: &mut Requests) -> bool {
        let next = self.game.position().edited(self.game.givens(), edits);
        let millis = Some(self.game.millis);
        self.change_history(|history| history.push(&next, millis, author), requests)
    }

    /// Lets `change` move through the history, and says whether it did.
    pub fn change_history(
        &mut self,
        change: impl FnOnce(&mut History) -> bool,
        requests: &mut Requests,
    ) -> bool {
        let has_changed = change(&mut self.game.history);
        if has_changed {
            self.record_move(requests);
        }
        has_changed
    }

    pub fn record_help(&mut self, help: Help, requests: &mut Requests) {
        if help > self.game.help {
            self.game.help = help;
            self.save(Cause::Played, requests);
        }
    }

    pub fn set_paused(&mut self, paused: bool, requests: &mut Requests) {
        self.game.paused = paused && self.game.is_timed();
        self.save(Cause::Clock, requests);
    }

    pub fn learn_level(&mut self, level: Level) {
        self.game.level = Some(level);
    }

    pub fn pass_time(&mut self, now: Now, clock_runs: bool, requests: &mut Requests) {
        let elapsed = now.ticks.wrapping_sub(mem::replace(&mut self.now, now).ticks);
        if clock_runs && elapsed < ASLEEP {
            self.game.millis = self.game.millis.saturating_add(elapsed);
            if self.game.millis.saturating_sub(self.saved.1) >= CLOCK_SAVED_EVERY {
                self.save_clock(requests);
            }
        }
    }

    pub fn save_clock(&mut self, requests: &mut Requests) {
        if self.game.millis != self.saved.1 {
            self.save(Cause::Clock, requests);
        }
    }

    /// Takes in the stored copy, and says whether it shows something else.
    pub fn catch_up(&mut self, stored: Game) -> bool {
        let before = (self.game.position().clone(), self.game.finish);
        self.game.merge_records(&stored);
        if stored.version.includes(&self.game.version) {
            (self.game.version, self.game.history) = (stored.version, stored.history);
            self.saved.0 = self.game.position().clone();
        }
        (self.game.position(), self.game.finish) != (&before.0, before.1)
    }

    fn record_move(&mut self, requests: &mut Requests) {
        let game = &mut self.game;
        game.version.advance(self.tab);
        if game.finish.is_none() && game.grid().is_solved() {
            let (seconds, day) = (game.millis / 1000, Some(self.now.day));
            game.finish = Some(Finish { at: self.now.seconds, seconds, help: game.help, day });
        }
        self.save(Cause::Played, requests);
        if !mem::replace(&mut self.has_moved, true) {
            requests.order(Effect::Persist);
        }
    }

    fn save(&mut self, cause: Cause, requests: &mut Requests) {
        if cause == Cause::Played {
            self.game.played_at = self.now.seconds;
        }
        let (before, _) =
            mem::replace(&mut self.saved, (self.game.position().clone(), self.game.millis));
        requests.keep(Change::Save(Box::new(Save { game: self.game.clone(), before, cause })));
    }
}
