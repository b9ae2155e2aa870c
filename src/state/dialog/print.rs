//! Printing a puzzle or a booklet.

use ninefold::rate::Level;

use crate::game::Game;
use crate::protocol::{Booklet, Request};
use crate::state::requests::{Owner, Requests};

/// Something done in Print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintAction {
    /// Sets the booklet up.
    Choose(Booklet),
    /// Prints the game's puzzle.
    Puzzle,
    /// Prints the booklet.
    Booklet,
}

/// What can be printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Print {
    givens: String,
    booklet: Booklet,
}

impl Print {
    pub(super) fn open(game: &Game) -> Self {
        let booklet = Booklet { level: game.level.unwrap_or(Level::Easy), per_page: 4, pages: 2 };
        Self { givens: game.givens().to_string(), booklet }
    }

    /// The booklet, as it is set up.
    pub fn booklet(&self) -> Booklet {
        self.booklet
    }

    pub(super) fn act(&mut self, action: PrintAction, requests: &mut Requests) {
        // Whatever was being made is not what is wanted now.
        requests.cancel(Owner::Dialog);
        let seed = requests.fresh_seed();
        match action {
            PrintAction::Choose(booklet) => self.booklet = booklet,
            PrintAction::Puzzle => requests.ask(Owner::Dialog, Request::Print(self.givens.clone())),
            PrintAction::Booklet => {
                requests.ask(Owner::Dialog, Request::Booklet(self.booklet, seed))
            }
        }
    }
}
