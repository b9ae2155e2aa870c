//! Making changes and answering queries, in one transaction.

use std::rc::Rc;

use super::disk::Disk;
use super::encoding::Unreadable;
use super::requests::{Answer, Change, Contents, ImportError, Imported, Query};
use super::settings::Settings;
use super::transaction::{ALL, Transaction};
use super::{backup, keys};
use crate::game::{INSIGHTS_SUMMED, Study};

/// Work for one transaction.
pub struct Batch {
    pub(super) old_items: Option<Rc<Contents>>,
    pub(super) changes: Vec<Change>,
    pub(super) queries: Vec<(u32, Query)>,
}

/// How a batch ended.
#[derive(Debug, Default)]
pub struct Outcome {
    /// Each query's id and answer. They hold whether or not the changes were stored.
    pub answers: Vec<(u32, Answer)>,
    /// Whether the changes are on the disk.
    pub is_stored: bool,
    /// Whether anything was written, so that other tabs should look.
    pub has_written: bool,
    /// Whether storage holds something that this tab did not put there, so that it should look.
    pub has_merged: bool,
    /// Why something was set aside.
    pub set_aside: Option<Unreadable>,
}

impl Batch {
    /// Does the work on a disk, or on none if storage is blocked.
    pub async fn run(&self, disk: Option<impl Disk>) -> Outcome {
        let (mut transaction, mut outcome) = (Transaction::new(disk), Outcome::default());
        if let Some(items) = &self.old_items {
            outcome.has_merged |= transaction.migrate(items).await;
        }
        for change in &self.changes {
            outcome.has_merged |= transaction.make(change).await;
        }
        for (id, query) in &self.queries {
            outcome.answers.push((*id, transaction.answer(query).await));
            outcome.has_merged |= matches!(query, Query::Import(_));
        }
        if transaction.totals_are_stale {
            transaction.totals().await;
        }
        (outcome.set_aside, outcome.has_written) =
            (transaction.set_aside, transaction.has_writes());
        outcome.is_stored = transaction.commit().await;
        if !outcome.is_stored {
            // Looking again would only make the same changes again, for ever.
            (outcome.has_written, outcome.has_merged) = (false, false);
            for (_, answer) in &mut outcome.answers {
                match answer {
                    Answer::Import(result @ Ok(_)) => *result = Err(ImportError::NotStored),
                    Answer::Shelved(is_kept) => *is_kept = false,
                    _ => {}
                }
            }
        }
        outcome
    }
}

impl<D: Disk> Transaction<D> {
    /// Takes in version 1 storage, and says whether it held a game.
    async fn migrate(&mut self, items: &Contents) -> bool {
        self.import(items).await;
        self.set_aside = self.set_aside.or(items.unread.first().map(|&(_, cause)| cause));
        if let Some(current) = &items.current {
            self.put(keys::CURRENT, current);
        }
        if let Some(settings) = &items.settings
            && self.get::<Settings>(keys::SETTINGS).await.is_none()
        {
            self.put(keys::SETTINGS, settings);
        }
        !items.games.is_empty()
    }

    /// Makes a change, and says whether it was merged with another tab's.
    async fn make(&mut self, change: &Change) -> bool {
        match change {
            Change::Save(save) => return self.save(save).await,
            Change::Delete(key) => self.delete_game(key, false).await,
            Change::Discard(key) => self.delete_game(key, true).await,
            Change::Rate(givens, level) => {
                self.rate(&givens.parse().unwrap_or_default(), *level).await
            }
            Change::Settings(settings) => self.put(keys::SETTINGS, settings),
            Change::Draft(draft) => self.put(keys::DRAFT, draft),
            Change::Insight(insight) => self.put(&keys::insight(insight), insight),
            Change::Practiced(stage) => self.put(&keys::practiced(*stage), stage),
            Change::Unshelve(id) => self.unshelve(*id),
        }
        false
    }

    async fn answer(&mut self, query: &Query) -> Answer {
        match query {
            Query::Current => Answer::Games(match self.get(keys::CURRENT).await {
                Some(key) => self.game(&key).await.into_iter().collect(),
                None => Vec::new(),
            }),
            Query::Game(key) => Answer::Games(self.game(key).await.into_iter().collect()),
            Query::Games(givens) => Answer::Games(self.games_of(givens).await),
            &Query::Lists(limit) => Answer::Lists(
                self.list(keys::UNFINISHED, limit).await,
                self.list(keys::FINISHED, limit).await,
            ),
            Query::Totals => Answer::Totals(Box::new(self.totals().await)),
            Query::Settings => Answer::Settings(self.get(keys::SETTINGS).await.unwrap_or_default()),
            Query::Draft => Answer::Draft(self.get(keys::DRAFT).await.unwrap_or_default()),
            Query::Started => Answer::Started(self.list(keys::STARTED, ALL).await),
            Query::Study => {
                let insights = self.list(keys::INSIGHTS, INSIGHTS_SUMMED).await;
                Answer::Study(Study::new(self.list(keys::PRACTICED, ALL).await, &insights))
            }
            Query::Shelves => Answer::Shelves(self.list(keys::SHELVES, ALL).await),
            &Query::Collection(id) => Answer::Collection(self.get(&keys::collection(id)).await),
            &Query::NextPuzzle(id, place) => Answer::NextPuzzle(self.next_puzzle(id, place).await),
            Query::Shelve(collection) => {
                self.shelve(collection).await;
                Answer::Shelved(true)
            }
            Query::Export => {
                let mut records = Vec::new();
                for prefix in backup::EXPORTED {
                    records.append(&mut self.records(prefix, ALL).await);
                }
                Answer::Export(backup::write(&records))
            }
            Query::Import(text) => Answer::Import(self.restore(text).await),
        }
    }

    async fn restore(&mut self, text: &str) -> Result<Imported, ImportError> {
        let contents = backup::read(text).map_err(ImportError::Unreadable)?;
        if let Some(settings) = &contents.settings {
            self.put(keys::SETTINGS, settings);
        }
        Ok(self.import(&contents).await)
    }
}
