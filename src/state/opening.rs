//! Finding the game that the player wants, which may need the worker and then storage.

use ninefold::Grid;
use ninefold::link::Link;
use ninefold::logic::Technique;
use ninefold::rate::Level;

use super::effect::Visit;
use super::requests::{Owner, Requests};
use crate::game::{Day, Game, GameId, GameKey, Origin, Position, Topic};
use crate::protocol::Request;
use crate::save::Query;
use crate::text;

/// A choice of game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Starts a new puzzle.
    New(Level),
    /// Opens today's puzzle.
    Daily(Level),
    /// Opens the puzzle of a day in the calendar.
    OfDay(Day, Level),
    /// Starts a puzzle that needs this technique and nothing harder.
    UpTo(Technique),
    /// Starts the puzzle that ends a stage of the course.
    Stage(Topic),
    /// Opens a collection's puzzle, by its link.
    Collected(Origin, String),
    /// Resumes a saved game.
    Resume(Box<GameKey>),
    /// Starts a new attempt at the same puzzle.
    Restart,
    /// Opens the position that a link offered, as a game of its own.
    SeeLinked,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    /// The game played last.
    Last,
    /// A puzzle that the worker is making.
    Fresh(Level),
    /// The same, with nothing harder than a technique.
    UpTo(Technique, Origin),
    /// A daily puzzle, whose givens are blank until the worker has made them.
    Daily(Day, Level, Grid),
    /// A puzzle from a link, the editor or a collection, with whatever was written on it.
    Brought(Grid, Box<Position>, Origin),
    /// A saved game; and if it is gone, this instead.
    Saved(GameKey, Box<Wanted>),
}

impl Wanted {
    pub fn linked(link: &Link, origin: Origin) -> Self {
        Self::Brought(link.grid.givens(), Box::new(Position::from_link(link)), origin)
    }
}

/// The end of a search.
pub enum Found {
    /// A game, and a linked position to offer beside it.
    Game(Box<Game>, Option<Box<Position>>),
    /// Nothing has been played yet.
    Nothing,
}

#[derive(Default)]
pub struct Opening {
    wanted: Option<Wanted>,
    /// Whether the browser's history still leads to the game that is being left.
    is_visit: bool,
    /// Why the link that led here could not be opened.
    complaint: Option<String>,
}

impl Opening {
    /// Starts a search, in place of any other.
    pub fn want(&mut self, wanted: Wanted, requests: &mut Requests) {
        self.cancel(requests);
        self.search(wanted, requests);
    }

    /// Looks for the game of an entry in the browser's history.
    pub fn visit(&mut self, visit: &Visit, current: Option<&GameKey>, requests: &mut Requests) {
        let link = (!visit.fragment.is_empty()).then(|| Link::parse(&visit.fragment));
        let wanted = match (&link, current) {
            (Some(Ok(link)), _) => Wanted::linked(link, Origin::Brought),
            (_, Some(key)) => Wanted::Saved(key.clone(), Box::new(Wanted::Last)),
            (_, None) => Wanted::Last,
        };
        match read_mark(&visit.mark) {
            Some(key) => self.want(Wanted::Saved(key, Box::new(wanted)), requests),
            None => self.want(wanted, requests),
        }
        self.is_visit = true;
        self.complaint = link.and_then(Result::err).map(text::bad_link);
    }

    pub fn cancel(&mut self, requests: &mut Requests) {
        requests.cancel(Owner::Opening);
        *self = Self::default();
    }

    /// Ends the search, and gives whether it was a visit, and any complaint.
    pub fn finish(&mut self, requests: &mut Requests) -> (bool, Option<String>) {
        let ending = (self.is_visit, self.complaint.take());
        self.cancel(requests);
        ending
    }

    /// The level of the new puzzle that the worker is making.
    pub fn fresh_level(&self) -> Option<Level> {
        if let Some(Wanted::Fresh(level)) = self.wanted { Some(level) } else { None }
    }

    /// Takes the worker's puzzle.
    pub fn take_puzzle(
        &mut self,
        givens: Grid,
        level: Level,
        requests: &mut Requests,
    ) -> Option<Found> {
        let game = generated(&givens, level, requests.fresh_seed());
        match self.wanted.as_mut()? {
            Wanted::Fresh(_) => Some(Found::Game(Box::new(game), None)),
            &mut Wanted::UpTo(_, origin) => {
                Some(Found::Game(Box::new(Game { origin, ..game }), None))
            }
            Wanted::Daily(.., made) => {
                requests.look_up(Owner::Opening, Query::Games(Box::new(givens.clone())));
                *made = givens;
                None
            }
            _ => None,
        }
    }

    /// Takes the games that storage holds.
    pub fn take_games(&mut self, games: Vec<Game>, requests: &mut Requests) -> Option<Found> {
        let id = requests.fresh_seed();
        let (game, offer) = match self.wanted.take()? {
            Wanted::Last | Wanted::Fresh(_) | Wanted::UpTo(..) => (latest(&games, |_| true), None),
            Wanted::Daily(day, level, givens) => {
                (Some(daily(&games, day, level, &givens, id)), None)
            }
            Wanted::Brought(givens, position, origin) => {
                let (mut game, is_offered) = brought(&games, &givens, &position, id);
                if origin != Origin::Brought
                    && matches!(game.origin, Origin::Brought | Origin::Linked)
                {
                    game.origin = origin;
                }
                (Some(game), is_offered.then_some(position))
            }
            Wanted::Saved(key, otherwise) => match latest(&games, |game| game.key == key) {
                None => {
                    self.search(*otherwise, requests);
                    return None;
                }
                game => (game, None),
            },
        };
        Some(game.map_or(Found::Nothing, |game| Found::Game(Box::new(game), offer)))
    }

    fn search(&mut self, wanted: Wanted, requests: &mut Requests) {
        let seed = requests.fresh_seed();
        match &wanted {
            Wanted::Last => requests.look_up(Owner::Opening, Query::Current),
            &Wanted::Fresh(level) => requests.ask(Owner::Opening, Request::Generate(level, seed)),
            &Wanted::UpTo(technique, _) => {
                requests.ask(Owner::Opening, Request::GenerateUpTo(technique, seed));
            }
            &Wanted::Daily(day, level, _) => {
                // Players compare daily puzzles, so this seed must never change.
                let seed = u64::from(day) * 10 + level as u64;
                requests.ask(Owner::Opening, Request::Generate(level, seed));
            }
            Wanted::Brought(givens, ..) | Wanted::Saved(GameKey { givens, .. }, _) => {
                requests.look_up(Owner::Opening, Query::Games(Box::new(givens.clone())));
            }
        }
        self.wanted = Some(wanted);
    }
}

/// What makes an entry of the browser's history lead back to a game.
pub fn visit_of(game: &Game) -> Visit {
    let fragment = Link::new(game.givens().clone()).to_string();
    Visit { fragment, mark: format!("{}/{}", game.givens(), game.key.id) }
}

fn read_mark(mark: &str) -> Option<GameKey> {
    let (givens, id) = mark.split_once('/')?;
    Some(GameKey { givens: givens.parse().ok()?, id: id.parse().ok()? })
}

pub fn generated(givens: &Grid, level: Level, id: GameId) -> Game {
    Game { level: Some(level), ..Game::new(givens, id, Origin::Generated) }
}

fn latest(games: &[Game], test: impl Fn(&Game) -> bool) -> Option<Game> {
    let games = games.iter().filter(|game| test(game));
    games.max_by_key(|game| (game.played_at, game.replay_of.is_some())).cloned()
}

fn is_own(game: &Game) -> bool {
    game.origin != Origin::Linked
}

/// The player's own game of the puzzle becomes the daily one; someone else's position never does.
fn daily(games: &[Game], day: Day, level: Level, givens: &Grid, id: GameId) -> Game {
    let game = latest(games, is_own).unwrap_or_else(|| Game::new(givens, id, Origin::Brought));
    Game { origin: Origin::Daily(day), level: Some(level), ..game }
}

/// The game to go on with, and whether it differs from a position that was brought, which is then
/// only offered.
fn brought(games: &[Game], givens: &Grid, position: &Position, id: GameId) -> (Game, bool) {
    let is_blank = *position == Position::default();
    let goes_on = |game: &Game| is_own(game) && (is_blank || has_begun(game));
    match latest(games, goes_on)
        .or_else(|| latest(games, |game| !is_own(game) && !game.is_disposable()))
    {
        Some(game) => {
            let is_offered = !is_blank && game.link() != position.to_link(givens);
            (game, is_offered)
        }
        None if is_blank => (Game::new(givens, id, Origin::Brought), false),
        None => (Game::linked(givens, id, position), false),
    }
}

fn has_begun(game: &Game) -> bool {
    matches!(game.origin, Origin::Daily(_)) || !game.history.moves().is_empty()
}
