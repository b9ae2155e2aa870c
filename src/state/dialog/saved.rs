//! Saved games.

use crate::game::{Game, GameKey};
use crate::save::{Answer, Cause, Change, Query, Save, Summary};
use crate::state::requests::{Owner, Requests};

/// How many games of each kind are shown at first. Show more doubles that.
const PAGE: usize = 10;

/// Something done in Saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedAction {
    /// Lengthens the lists.
    ShowMore,
    /// Deletes a game.
    Delete(Box<GameKey>),
    /// Brings back a game that was deleted since the dialog opened.
    BringBack(Box<GameKey>),
}

/// The latest games. One that is deleted keeps its row, so that nothing moves under a finger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    lists: Option<[Vec<Summary>; 2]>,
    limit: usize,
    /// The games whose Delete has been pressed, which storage is fetching.
    doomed: Vec<GameKey>,
    deleted: Vec<Game>,
}

impl Saved {
    pub(super) fn open(requests: &mut Requests) -> Self {
        let mut saved = Self::default();
        saved.act(SavedAction::ShowMore, requests);
        saved
    }

    /// The unfinished games and the finished ones, once they are known.
    pub fn lists(&self) -> Option<[&[Summary]; 2]> {
        Some(self.lists.as_ref()?.each_ref().map(|list| &list[..list.len().min(self.limit)]))
    }

    /// Whether there are games that the lists leave out.
    pub fn has_more(&self) -> bool {
        self.lists.iter().flatten().any(|list| list.len() > self.limit)
    }

    /// Whether a game has been deleted here.
    pub fn is_deleted(&self, key: &GameKey) -> bool {
        self.deleted.iter().any(|game| game.key == *key)
    }

    pub(super) fn act(&mut self, action: SavedAction, requests: &mut Requests) {
        match action {
            SavedAction::ShowMore => {
                self.limit += PAGE.max(self.limit);
                requests.look_up(Owner::Dialog, Query::Lists(self.limit + 1));
            }
            SavedAction::Delete(key) => {
                requests.look_up(Owner::Dialog, Query::Games(Box::new(key.givens.clone())));
                self.doomed.push(*key);
            }
            SavedAction::BringBack(key) => {
                for game in self.deleted.extract_if(.., |game| game.key == *key) {
                    let before = game.position().clone();
                    requests.keep(Change::Save(Box::new(Save {
                        game,
                        before,
                        cause: Cause::Restored,
                    })));
                }
            }
        }
    }

    pub(super) fn take(&mut self, answer: Answer, requests: &mut Requests) {
        match answer {
            Answer::Lists(mut unfinished, finished) => {
                for gone in &self.deleted {
                    let place = unfinished.partition_point(|game| game.played_at > gone.played_at);
                    unfinished.insert(place, gone.into());
                }
                self.lists = Some([unfinished, finished]);
            }
            Answer::Games(games) => {
                for game in games {
                    if self.doomed.extract_if(.., |key| *key == game.key).count() > 0 {
                        requests.keep(Change::Delete(Box::new(game.key.clone())));
                        self.deleted.push(game);
                    }
                }
            }
            _ => {}
        }
    }
}
