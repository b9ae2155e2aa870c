//! What the page asks of storage, and what it gets back.

use std::rc::Rc;

use ninefold::rate::Level;
use ninefold::{CellSet, Grid};
use serde::{Deserialize, Serialize};

use super::encoding::Unreadable;
use super::settings::Settings;
use crate::game::{
    Collection, CollectionId, Day, Finish, Game, GameKey, GameResult, Insight, Origin, Position,
    Shelf, Study, Topic, Totals,
};

/// Something to store. It is tried again until storage takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Saves a game.
    Save(Box<Save>),
    /// Deletes a game, but not its result.
    Delete(Box<GameKey>),
    /// Deletes a game, unless some tab has put something into it.
    Discard(Box<GameKey>),
    /// Gives the games and results of these givens their level.
    Rate(String, Level),
    /// Replaces the settings.
    Settings(Settings),
    /// Replaces what is being typed in.
    Draft(String),
    /// Keeps what a review found.
    Insight(Box<Insight>),
    /// Notes that the exercises of a stage of the course are done.
    Practiced(Topic),
    /// Deletes a collection, but not its games.
    Unshelve(CollectionId),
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
    /// One game.
    Game(Box<GameKey>),
    /// Every game of a puzzle.
    Games(Box<Grid>),
    /// The latest so many unfinished games, and as many finished ones.
    Lists(usize),
    /// The statistics.
    Totals,
    /// The settings.
    Settings,
    /// What is being typed in.
    Draft,
    /// The daily puzzles that are begun and not finished.
    Started,
    /// What has been practiced, and what the latest reviews found.
    Study,
    /// What a list shows of each collection.
    Shelves,
    /// A collection.
    Collection(CollectionId),
    /// A collection's first unsolved puzzle after this place.
    NextPuzzle(CollectionId, u32),
    /// Keeps a collection.
    Shelve(Rc<Collection>),
    /// Everything, as a backup.
    Export,
    /// Adds the text of a backup to what is stored.
    Import(String),
}

impl Query {
    /// Whether it adds something large. Unlike a change, that is tried only once, so that it cannot
    /// keep later moves off a full disk.
    pub(super) fn adds(&self) -> bool {
        matches!(self, Self::Import(_) | Self::Shelve(_))
    }
}

/// The answer to a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// To [`Query::Current`], [`Query::Game`] and [`Query::Games`].
    Games(Vec<Game>),
    /// The unfinished games, and the finished ones.
    Lists(Vec<Summary>, Vec<Summary>),
    /// The statistics.
    Totals(Box<Totals>),
    /// The settings.
    Settings(Settings),
    /// What is being typed in: a link, a line of givens, or nothing.
    Draft(String),
    /// The day and the level of each daily puzzle that is begun and not finished.
    Started(Vec<(Day, Level)>),
    /// What has been practiced, and what the latest reviews found.
    Study(Study),
    /// What a list shows of each collection.
    Shelves(Vec<Shelf>),
    /// A collection, unless it is gone.
    Collection(Option<Collection>),
    /// A puzzle's place in its collection and its link, unless all are solved.
    NextPuzzle(Option<(u32, String)>),
    /// Whether a collection was kept.
    Shelved(bool),
    /// The text of a backup.
    Export(String),
    /// What an import did, or why it did nothing.
    Import(Result<Imported, ImportError>),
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
    /// What reviews found.
    pub insights: Vec<Insight>,
    /// The stages of the course whose exercises are done.
    pub practiced: Vec<Topic>,
    /// The collections.
    pub collections: Vec<Collection>,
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
