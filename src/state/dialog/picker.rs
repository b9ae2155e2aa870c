//! Picking a puzzle from a file that holds many.

use std::rc::Rc;

use crate::protocol::ReadPuzzle;

/// How many puzzles the picker shows at once.
const PAGE: usize = 8;

/// The puzzles of a file.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// The puzzles.
    pub puzzles: Vec<ReadPuzzle>,
    /// A sentence on those that could not be read, or nothing.
    pub warning: String,
}

/// Something done in the picker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PickerAction {
    /// Finds the puzzle with this number, and then those with this text in their titles.
    Search(String),
    /// Shows this page of the matches.
    TurnTo(usize),
}

/// The player's search in a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    collection: Rc<Collection>,
    query: String,
    matches: Rc<[usize]>,
    page: usize,
}

impl Picker {
    pub(super) fn open(collection: Rc<Collection>) -> Self {
        Self { matches: search(&collection, ""), collection, query: String::new(), page: 0 }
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

    pub(super) fn act(&mut self, action: PickerAction) {
        match action {
            PickerAction::Search(query) => {
                (self.matches, self.page) = (search(&self.collection, &query), 0);
                self.query = query;
            }
            PickerAction::TurnTo(page) => self.page = page % self.page().1,
        }
    }
}

fn search(collection: &Collection, query: &str) -> Rc<[usize]> {
    let query = query.trim_ascii().to_ascii_lowercase();
    let numbered = query.parse::<u32>().ok().and_then(|number| (number as usize).checked_sub(1));
    let numbered = numbered.filter(|&index| index < collection.puzzles.len());
    let titled = collection.puzzles.iter().enumerate().filter(|&(index, puzzle)| {
        Some(index) != numbered && puzzle.title.to_ascii_lowercase().contains(&query)
    });
    numbered.into_iter().chain(titled.map(|(index, _)| index)).collect()
}
