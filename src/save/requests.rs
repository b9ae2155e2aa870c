//! What the page asks of storage, and what it gets back.

use ninefold::rate::Level;
use ninefold::{CellSet, Grid};
use serde::{Deserialize, Serialize};

use super::encoding::Unreadable;
use super::settings::Settings;
use crate::game::{Finish, Game, GameKey, GameResult, Origin, Position, Totals};

/// Something to store. It is tried again until storage takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Saves a game.
    Save(Box<Save>),
    /// Deletes a game, but not its result.
    Delete(GameKey),
    /// Deletes a game, unless some tab has put something into it.
    Discard(GameKey),
    /// Gives the games and results of these givens their level.
    Rate(String, Level),
    /// Replaces the settings.
    Settings(Settings),
    /// Replaces the givens being typed in.
    Draft(String),
}

/// A tab's copy of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The copy.
    pub game: Game,
    /// Its position at the save before. If another tab has moved too, the difference is added.
    pub before: Position,
    /// Why it is saved.
    pub cause: Cause,
}

/// Why a game is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    /// Its clock has moved on. That does not bring a deleted game back.
    Clock,
    /// It is brought back after it was deleted.
    Restored,
    /// It was opened or played, and so is the one that the next visit resumes.
    Played,
}

/// Something to look up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    /// The game that was played last.
    Current,
    /// Every game of a puzzle.
    Games(Box<Grid>),
    /// The latest so many unfinished games, and as many finished ones.
    Lists(usize),
    /// The statistics.
    Totals,
    /// The settings.
    Settings,
    /// The givens being typed in.
    Draft,
    /// Everything, as a backup.
    Export,
    /// Adds the text of a backup to what is stored.
    Import(String),
}

/// The answer to a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// To [`Query::Current`] and [`Query::Games`].
    Games(Vec<Game>),
    /// The unfinished games, and the finished ones.
    Lists(Vec<Summary>, Vec<Summary>),
    /// The statistics.
    Totals(Box<Totals>),
    /// The settings.
    Settings(Settings),
    /// The givens being typed in.
    Draft(Box<Grid>),
    /// The text of a backup.
    Export(String),
    /// What an import did, or why it did nothing.
    Import(Result<Imported, ImportError>),
    /// The code that would answer has not loaded.
    Unavailable,
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// What finds it.
    pub key: GameKey,
    /// Its cells with a digit.
    pub filled: CellSet,
    /// Where it came from.
    pub origin: Origin,
    /// Its level, once known.
    pub level: Option<Level>,
    /// The time played, in milliseconds.
    pub millis: u32,
    /// When it was last played, in seconds since 1970.
    pub played_at: u32,
    /// Its first finish.
    pub finish: Option<Finish>,
}

impl From<&Game> for Summary {
    fn from(game: &Game) -> Self {
        let &Game { origin, level, millis, played_at, finish, .. } = game;
        let (key, filled) = (game.key.clone(), !game.grid().empty_cells());
        Self { key, filled, origin, level, millis, played_at, finish }
    }
}

/// What a backup, or version 1 storage, holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// The games.
    pub games: Vec<Game>,
    /// The results, which may have outlived their games.
    pub results: Vec<GameResult>,
    /// The settings.
    pub settings: Option<Settings>,
    /// The givens being typed in.
    pub draft: Option<String>,
    /// The game that was played last.
    pub current: Option<GameKey>,
    /// What cannot be read, now or earlier.
    pub aside: Vec<Vec<u8>>,
    /// The name of each item that cannot be read now, and why.
    pub unread: Vec<(String, Unreadable)>,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many games were new here.
    pub added: usize,
    /// How many went on from a game here, and took its place.
    pub continued: usize,
    /// How many had diverged from a game here, and were kept beside it.
    pub diverged: usize,
    /// How many were here already, as they are or played further.
    pub known: usize,
    /// The name of each item that could not be read.
    pub unread: Vec<String>,
}

/// Why nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The file cannot be read.
    Unreadable(Unreadable),
    /// Storage is blocked or has no room for it.
    NotStored,
}
