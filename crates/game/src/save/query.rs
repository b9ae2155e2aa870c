//! What can be asked of storage.

use std::rc::Rc;

use super::asking::{Need, Query};
use super::backup::{self, Backup};
use super::collections::Listed;
use super::disk::Failure;
use super::encoding::Unreadable;
use super::opening::Opened;
use super::requests::Imported;
use super::transaction::{ALL, Transaction};
use super::{collections, games, import, keys, library, opening};
use crate::{CollectionId, Draft, Drill, Game, GameKey, INSIGHTS_SUMMED, Shelf};

/// A query's answer even if the disk cannot be read, and then why not. Such an answer knows only of
/// the changes that wait to be stored, so what it lacks may well exist.
pub struct SoFar<Q>(pub Q);

impl<Q: Query> Query for SoFar<Q> {
    type Answer = (Q::Answer, Option<Failure>);
    const NEED: Need = Need::Nothing;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        (self.0.answer(tx).await, tx.soundness().err())
    }
}

/// The game that was played last.
pub struct Current;

impl Query for Current {
    type Answer = Option<Game>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        let key = tx.get(keys::CURRENT).await?;
        games::game(tx, key).await
    }
}

/// One game.
pub struct GameAt(pub GameKey);

impl Query for GameAt {
    type Answer = Option<Game>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        games::game(tx, self.0).await
    }
}

/// The player's game from the starting position of this new one, or else this one. A position also
/// leads to a game that stands at it, and bare clues lead to one that was played from a position.
pub struct Open(pub Game);

impl Query for Open {
    type Answer = Opened;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        opening::open(tx, self.0).await
    }
}

/// The latest so many unfinished games, as many finished ones, and the drafts.
pub struct Library(pub usize);

impl Query for Library {
    type Answer = super::Library;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        library::library(tx, self.0).await
    }
}

/// The statistics.
pub struct Totals;

impl Query for Totals {
    type Answer = crate::Totals;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        games::totals(tx).await
    }
}

/// The settings.
pub struct Settings;

impl Query for Settings {
    type Answer = super::Settings;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        super::Settings::from_named(&tx.get(keys::SETTINGS).await.unwrap_or_default())
    }
}

/// The drafts, latest first.
pub struct Drafts;

impl Query for Drafts {
    type Answer = Vec<Draft>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        library::latest_first(tx.list(keys::DRAFTS, ALL).await)
    }
}

/// Every drill that was answered, oldest first.
pub struct Drills;

impl Query for Drills {
    type Answer = Vec<Drill>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        tx.list(keys::DRILLS, ALL).await
    }
}

/// What has been practiced, and what the latest reviews found.
pub struct Study;

impl Query for Study {
    type Answer = crate::Study;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        let insights = tx.list(keys::INSIGHTS, INSIGHTS_SUMMED).await;
        crate::Study::new(tx.list(keys::STAGES, ALL).await, &insights)
    }
}

/// What a list shows of each collection.
pub struct Shelves;

impl Query for Shelves {
    type Answer = Vec<Shelf>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        collections::shelves(tx).await
    }
}

/// A collection, unless it is gone.
pub struct Collection(pub CollectionId);

impl Query for Collection {
    type Answer = Option<crate::Collection>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        tx.get(&keys::collection(self.0)).await
    }
}

/// The first unsolved puzzle after this game's, if a collection lists that.
pub struct NextPuzzle(pub Game);

impl Query for NextPuzzle {
    type Answer = Option<Listed>;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        collections::next_puzzle(tx, &self.0).await
    }
}

/// Keeps a collection.
pub struct Shelve(pub Rc<crate::Collection>);

impl Query for Shelve {
    type Answer = ();
    const NEED: Need = Need::Commit;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        collections::shelve(tx, &self.0).await;
    }
}

/// Everything, as a backup.
pub struct Export;

impl Query for Export {
    type Answer = Backup;
    const NEED: Need = Need::Nothing;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        let mut records = Vec::new();
        for prefix in backup::EXPORTED {
            records.append(&mut tx.records(prefix, ALL).await);
        }
        backup::write(records, tx.reach().err())
    }
}

/// Adds the text of a backup to what is stored.
pub struct Import(pub String);

impl Query for Import {
    type Answer = Result<Imported, Unreadable>;
    const NEED: Need = Need::Commit;

    async fn answer(self, tx: &mut Transaction) -> Self::Answer {
        let contents = backup::read(&self.0)?;
        drop(self);
        Ok(import::import(tx, &contents).await)
    }
}
