//! Printing a puzzle or a booklet. The pages are made as soon as they are chosen, since iOS lets a
//! page print only within a click.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold::rate::Level;

use crate::game::{Collection, Game};
use crate::protocol::{Printed, Request};
use crate::state::effect::Effect;
use crate::state::requests::{Owner, Requests};

/// The most puzzles in a booklet.
pub const MOST_PRINTED: usize = 200;

/// Something done in Print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintAction {
    /// Changes the options.
    Choose(Options),
    /// Prints what has been made.
    Print,
}

/// What is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The game's puzzle.
    Puzzle,
    /// A booklet of new puzzles.
    New,
    /// A booklet from the collection that was opened last.
    Collection,
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// What is printed.
    pub subject: Subject,
    /// The levels of new puzzles.
    pub levels: Vec<Level>,
    /// The number of the first puzzle to take from the collection.
    pub first: usize,
    /// How many puzzles.
    pub count: usize,
    /// How many to a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// The booklet's title, or nothing.
    pub title: String,
}

/// What can be printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Print {
    link: String,
    collection: Rc<Collection>,
    options: Options,
    printed: Option<Rc<[Printed]>>,
}

impl Print {
    pub(super) fn open(
        subject: Subject,
        game: &Game,
        collection: Rc<Collection>,
        requests: &mut Requests,
    ) -> Self {
        let levels = vec![game.level.unwrap_or(Level::Easy)];
        let options =
            Options { subject, levels, first: 1, count: 8, per_page: 4, title: String::new() };
        let link = Link::new(game.givens().clone()).to_string();
        let print = Self { link, collection, options, printed: None };
        print.make(requests);
        print
    }

    /// What the player has chosen.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many puzzles the collection has.
    pub fn collection_size(&self) -> usize {
        self.collection.puzzles.len()
    }

    /// The puzzles, once they are made for these very options.
    pub fn printed(&self) -> Option<&Rc<[Printed]>> {
        self.printed.as_ref()
    }

    pub(super) fn act(&mut self, action: PrintAction, requests: &mut Requests) {
        match action {
            PrintAction::Choose(options) if options.levels.is_empty() => {}
            PrintAction::Choose(mut options) => {
                options.count = options.count.clamp(1, MOST_PRINTED);
                options.first = options.first.min(self.collection_size()).max(1);
                let puzzles = |o: &Options| (o.subject, o.levels.clone(), o.first, o.count);
                let needs_others = puzzles(&options) != puzzles(&self.options);
                self.options = options;
                if needs_others {
                    self.printed = None;
                    self.make(requests);
                }
            }
            PrintAction::Print if self.printed.is_some() => requests.order(Effect::Print),
            PrintAction::Print => {}
        }
    }

    pub(super) fn take(&mut self, printed: Vec<Printed>) {
        self.printed = Some(printed.into());
    }

    fn make(&self, requests: &mut Requests) {
        let Options { subject, ref levels, first, count, .. } = self.options;
        let request = match subject {
            Subject::Puzzle => Request::Print(vec![self.link.clone()]),
            Subject::New => Request::Booklet(levels.clone(), count, requests.fresh_seed()),
            Subject::Collection => {
                let puzzles = self.collection.puzzles.iter().skip(first - 1).take(count);
                Request::Print(puzzles.map(|puzzle| puzzle.link.clone()).collect())
            }
        };
        requests.cancel(Owner::Dialog);
        requests.ask(Owner::Dialog, request);
    }
}
