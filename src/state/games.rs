//! Choosing which game to play, and keeping puzzles ready.

use std::mem;

use ninefold::generate::Shuffle;
use ninefold::link::Link;
use ninefold::rate::Level;
use ninefold::{CellSet, Coord, Grid};

use super::{Effect, Lane, Mode, State, Tone, Waiting, Worker};
use crate::game::{Day, Edit, Game, Help, Origin, Position};
use crate::jobs::{Reply, Request};
use crate::words;

/// Puzzles from our generator, one a line and level by level, for when the worker cannot make one.
pub(super) const BUNDLED: &str = include_str!("../../assets/bundled.txt");
pub(super) const BUNDLED_PER_LEVEL: usize = 3;
const KEPT_READY_PER_LEVEL: usize = 2;

/// Players compare daily puzzles, so this must never change.
pub(super) fn daily_seed(day: Day, level: Level) -> u64 {
    u64::from(day) * 10 + level as u64
}

impl State {
    pub(super) fn open_first_game(&mut self, fragment: &str) {
        let link = (!fragment.is_empty()).then(|| Link::parse(fragment));
        if let Some(Ok(link)) = &link {
            return self.open_link(link);
        }
        match self.library.current().and_then(|givens| self.library.load(&givens)) {
            Some(game) => self.open(game),
            None => self.new_game(Level::Easy),
        }
        if let Some(Err(error)) = link {
            self.refuse(&words::bad_link(&error));
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(link) => self.open_link(&link),
            Err(_) if fragment.is_empty() => {}
            Err(error) => self.refuse(&words::bad_link(&error)),
        }
    }

    fn open_link(&mut self, link: &Link) {
        self.open_position(&link.grid.givens(), &Position::from_link(link));
    }

    /// Opens a puzzle that the player brought. Its entries and notes come as a move, so that undo
    /// leads back to any earlier play on the same puzzle.
    pub(super) fn open_position(&mut self, givens: &Grid, position: &Position) {
        self.open_givens(givens, Origin::Brought, None);
        if *position == Position::default() || self.game.history.has_reached(position) {
            return;
        }
        // The entries took time that was not counted here, so the result is not a clean one.
        if position.grid(givens) != *givens {
            self.game.record_help(Help::Hints);
        }
        let had_progress = *self.game.position() != Position::default();
        self.play(Edit::Replace(position));
        if had_progress {
            self.say(Tone::Plain, words::POSITION_REPLACED);
        }
    }

    pub(super) fn new_game(&mut self, level: Level) {
        let seed = self.next_seed();
        if let Some(index) = self.stock.iter().position(|(stocked, _)| *stocked == level) {
            let (_, givens) = self.stock.remove(index);
            self.open_givens(&givens, Origin::Generated, Some(level));
        } else if self.worker == Worker::Ready {
            self.generate(level, seed, Origin::Generated);
        } else {
            self.open_bundled(level, seed);
        }
    }

    fn open_bundled(&mut self, level: Level, seed: u64) {
        let index = level as usize * BUNDLED_PER_LEVEL + (seed % BUNDLED_PER_LEVEL as u64) as usize;
        let givens: Option<Grid> =
            BUNDLED.split('\n').nth(index).and_then(|line| line.parse().ok());
        let givens = Shuffle::new(seed).apply(&givens.unwrap_or_default());
        self.open_givens(&givens, Origin::Generated, Some(level));
    }

    pub(super) fn daily(&mut self, level: Level) {
        self.generate(level, daily_seed(self.now.day, level), Origin::Daily(self.now.day));
    }

    fn generate(&mut self, level: Level, seed: u64, origin: Origin) {
        self.ask(Waiting::Puzzle(level, origin), Request::Generate(level, seed));
    }

    pub(super) fn start_generated(&mut self, givens: &str, level: Level, origin: Origin) {
        if let Ok(givens) = givens.parse() {
            self.open_givens(&givens, origin, Some(level));
        }
    }

    pub(super) fn resume(&mut self, index: usize) {
        if let Some(game) = self.lookups.games.get(index).cloned() {
            self.open_givens(game.givens(), game.origin, game.level);
        }
    }

    /// Resumes the saved game on these givens, or starts one.
    fn open_givens(&mut self, givens: &Grid, origin: Origin, level: Option<Level>) {
        self.put_game_away();
        let mut game = self.library.load(givens).unwrap_or_else(|| Game::new(givens, origin));
        game.level = level.or(game.level);
        if matches!(origin, Origin::Daily(_)) {
            game.origin = origin;
        }
        self.open(game);
    }

    /// A generated puzzle that was never touched is not worth a place among the saved games.
    fn put_game_away(&mut self) {
        let game = &mut self.game;
        if game.origin != Origin::Generated || !game.history.moves().is_empty() {
            self.library.save(game);
        } else if !game.saves.is_empty() {
            self.library.delete(game.givens());
        }
    }

    fn open(&mut self, game: Game) {
        let left = mem::replace(&mut self.game, game);
        if left.finish.is_some() {
            self.library.compact();
        }
        self.game.played_at = self.now.seconds;
        self.library.save(&mut self.game);
        (self.cursor, self.selection, self.brush) = (Coord::FIRST, CellSet::EMPTY, None);
        (self.mode, self.paused, self.dialog, self.waiting) = (Mode::Digit, false, None, None);
        self.effects.push(Effect::SetFragment(Link::new(self.game.givens().clone()).to_string()));
        self.return_to_game();
        match self.game.solution() {
            Err(error) => self.report_flaw(error),
            Ok(_) if self.game.grid().is_solved() => {}
            Ok(_) => self.say(Tone::Plain, &words::opened(&self.game)),
        }
    }

    /// Gives an idle worker the most useful job that can be done ahead of time.
    pub(super) fn prepare_for_later(&mut self) {
        if self.preparing || self.waiting.is_some() || self.worker == Worker::Failed {
            return;
        }
        let ready = |level: &Level| self.stock.iter().filter(|(other, _)| other == level).count();
        let scarcest = Level::ALL.into_iter().min_by_key(ready);
        let request = if self.game.level.is_none() && self.game.solution().is_ok() {
            Request::Rate(self.game.givens().to_string())
        } else if let Some(level) = scarcest.filter(|level| ready(level) < KEPT_READY_PER_LEVEL) {
            Request::Generate(level, self.next_seed())
        } else {
            return;
        };
        self.preparing = true;
        self.effects.push(Effect::Ask(Lane::Background, request));
    }

    pub(super) fn receive_prepared(&mut self, reply: Reply) {
        self.preparing = false;
        match reply {
            Reply::Puzzle(givens, level) => {
                self.stock.extend(givens.parse().map(|givens| (level, givens)));
            }
            Reply::Rated(givens, level) if givens == self.game.givens().to_string() => {
                self.game.level = Some(level);
                self.library.save(&mut self.game);
            }
            _ => {}
        }
    }
}
