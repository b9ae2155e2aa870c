//! One game: a puzzle, the player's moves, and the time and help that it took.

mod history;
mod position;
pub mod statistics;
#[cfg(test)]
mod tests;

pub use history::{History, Move};
use ninefold::link::Link;
use ninefold::rate::Level;
use ninefold::{CellSet, Coord, Grid, Puzzle, SolveError};
pub use position::{Edit, Layer, Position, Writing};

/// A date on the player's calendar, as days since 1 January 1970.
pub type Day = u32;

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From New game.
    Generated,
    /// The daily puzzle of this day.
    Daily(Day),
    /// From a link, a file or the editor.
    Brought,
}

/// The most help that a player has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// Nothing that knows the solution.
    None,
    /// Hints, the walkthrough, or a digit marked against the solution.
    Hints,
    /// The Solve button.
    Solve,
}

/// How a game was first finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// When, in seconds since 1970.
    pub at: u32,
    /// How long it took, in seconds.
    pub seconds: u32,
    /// The help used until then.
    pub help: Help,
}

/// A game. Time and help lie outside its history, so undo does not take them back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    givens: Grid,
    puzzle: Result<Puzzle, SolveError>,
    /// The moves.
    pub history: History,
    /// Where the puzzle came from.
    pub origin: Origin,
    /// Its level, once known.
    pub level: Option<Level>,
    /// The time played, in milliseconds.
    pub millis: u32,
    /// The help used.
    pub help: Help,
    /// The first finish. Undoing it and finishing again does not change it.
    pub finish: Option<Finish>,
    /// When it was last played, in seconds since 1970.
    pub played_at: u32,
    /// How often each of the latest tabs has saved it, oldest first. A tab that finds its own count
    /// too low in a save knows that the save lacks some of its moves.
    pub saves: Vec<(u32, u32)>,
}

impl Game {
    /// A new game on a grid's givens, which need not have one solution.
    pub fn new(grid: &Grid, origin: Origin) -> Self {
        let givens = grid.givens();
        Self {
            puzzle: Puzzle::new(&givens),
            givens,
            history: History::default(),
            origin,
            level: None,
            millis: 0,
            help: Help::None,
            finish: None,
            played_at: 0,
            saves: Vec::new(),
        }
    }

    /// The puzzle's givens.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one solution of the givens, or why there is none.
    pub fn solution(&self) -> Result<&Grid, SolveError> {
        self.puzzle.as_ref().map(Puzzle::solution).map_err(|error| *error)
    }

    /// What the player has written.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The givens with the entries.
    pub fn grid(&self) -> Grid {
        self.position().grid(&self.givens)
    }

    /// A link to the present position.
    pub fn link(&self) -> Link {
        self.position().to_link(&self.givens)
    }

    /// Makes a move, and says whether it changed anything.
    pub fn play(&mut self, edit: Edit) -> bool {
        self.play_all(&[edit])
    }

    /// Makes several edits as one move, and says whether it changed anything.
    pub fn play_all(&mut self, edits: &[Edit]) -> bool {
        let mut next = self.position().clone();
        for &edit in edits {
            next.apply(&self.givens, edit);
        }
        self.history.push(&next)
    }

    /// The entries that differ from the solution; none, if there is not exactly one.
    pub fn mistakes(&self) -> CellSet {
        self.solution().map_or(CellSet::EMPTY, |solution| self.differences(solution))
    }

    /// The entries that differ from this grid's digits.
    pub fn differences(&self, grid: &Grid) -> CellSet {
        let entry = |cell: Coord| self.position()[cell].digit;
        Coord::all().filter(|&c| entry(c).is_some() && entry(c) != grid.value(c)).collect()
    }

    /// Notes that the player has had this help.
    pub fn record_help(&mut self, help: Help) {
        self.help = self.help.max(help);
    }

    /// Records the finish, if the board is solved for the first time.
    pub fn record_finish(&mut self, at: u32) {
        if self.finish.is_none() && self.grid().is_solved() {
            self.finish = Some(Finish { at, seconds: self.millis / 1000, help: self.help });
        }
    }

    /// Whether time counts: until the player has finished it, other than by Solve.
    pub fn is_timed(&self) -> bool {
        !self.is_played_out() && !self.grid().is_solved()
    }

    /// Whether it was finished without Solve.
    pub fn is_played_out(&self) -> bool {
        self.finish.is_some_and(|finish| finish.help != Help::Solve)
    }

    /// Joins two copies of a game that were played apart. The digits of a solved copy stand, or
    /// else those of the one played later; the other's moves go into the remaining cells.
    pub fn join(self, other: Self) -> Self {
        let rank = |game: &Self| (game.grid().is_solved(), game.played_at);
        let (mut kept, added) =
            if rank(&other) > rank(&self) { (other, self) } else { (self, other) };
        kept.history.merge(&added.history, !kept.grid().empty_cells());
        kept.merge_records(&added);
        kept
    }

    /// Takes in the time, help and finish of another copy of this game.
    pub fn merge_records(&mut self, other: &Self) {
        self.millis = self.millis.max(other.millis);
        self.played_at = self.played_at.max(other.played_at);
        self.level = self.level.or(other.level);
        self.record_help(other.help);
        self.finish = self.finish.into_iter().chain(other.finish).min_by_key(|finish| finish.at);
    }
}
