//! Picking a puzzle from a file that holds many.

use std::rc::Rc;

use crate::game::{Collection, ReadPuzzle, Shelf};
use crate::save::{Answer, Change, Query};
use crate::state::requests::{Owner, Requests};

/// How many puzzles the picker shows at once.
const PAGE: usize = 8;

/// Something done in the picker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickerAction {
    /// Finds the puzzle with this number, and then those with this text in their titles.
    Search(String),
    /// Shows this page of the matches.
    TurnTo(usize),
    /// Stops keeping the collection.
    Remove,
    /// Keeps it again.
    Keep,
}

/// The player's search in a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    collection: Rc<Collection>,
    query: String,
    matches: Rc<[usize]>,
    page: usize,
    /// What is solved, while the collection is kept.
    shelf: Option<Shelf>,
}

impl Picker {
    pub(super) fn open(collection: Rc<Collection>, requests: &mut Requests) -> Self {
        requests.look_up(Owner::Dialog, Query::Shelves);
        let (matches, query) = (search(&collection, ""), String::new());
        Self { matches, collection, query, page: 0, shelf: None }
    }

    /// What is solved, while the collection is kept.
    pub fn shelf(&self) -> Option<&Shelf> {
        self.shelf.as_ref()
    }

    /// What is searched.
    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// What is searched for.
    pub fn query(&self) -> &str {
        &self.query
    }

    /// The page being shown, counted from 0, and how many there are.
    pub fn page(&self) -> (usize, usize) {
        (self.page, self.matches.len().div_ceil(PAGE).max(1))
    }

    /// The page's puzzles, each with its place in the collection.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &ReadPuzzle)> {
        let places = self.matches.iter().skip(self.page * PAGE).take(PAGE);
        places.map(|&index| (index, &self.collection.puzzles[index]))
    }

    pub(super) fn act(&mut self, action: PickerAction, requests: &mut Requests) {
        match action {
            PickerAction::Search(query) => {
                (self.matches, self.page) = (search(&self.collection, &query), 0);
                self.query = query;
            }
            PickerAction::TurnTo(page) => self.page = page % self.page().1,
            PickerAction::Remove => {
                self.shelf = None;
                requests.keep(Change::Unshelve(self.collection.id));
            }
            PickerAction::Keep => {
                requests.look_up(Owner::Dialog, Query::Shelve(Rc::clone(&self.collection)));
                requests.look_up(Owner::Dialog, Query::Shelves);
            }
        }
    }

    pub(super) fn take(&mut self, answer: Answer) {
        if let Answer::Shelves(shelves) = answer {
            self.shelf = shelves.into_iter().find(|shelf| shelf.id == self.collection.id);
        }
    }
}

fn search(collection: &Collection, query: &str) -> Rc<[usize]> {
    let query = query.trim().to_lowercase();
    let numbered = query.parse::<u32>().ok().and_then(|number| (number as usize).checked_sub(1));
    let numbered = numbered.filter(|&index| index < collection.puzzles.len());
    let titled = collection.puzzles.iter().enumerate().filter(|&(index, puzzle)| {
        Some(index) != numbered && puzzle.title.to_lowercase().contains(&query)
    });
    numbered.into_iter().chain(titled.map(|(index, _)| index)).collect()
}
