//! Listing the player's games and drafts.

use std::cmp::Reverse;

use super::keys::{DRAFTS, FINISHED, GAMES, UNFINISHED, summary};
use super::requests::Summary;
use super::transaction::{ALL, Transaction};
use crate::{Draft, Game};

/// What a player has kept, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// The unfinished games, and the finished ones.
    pub games: [Vec<Summary>; 2],
    /// The drafts.
    pub drafts: Vec<Draft>,
}

/// The library, with so many games of each kind.
pub async fn library(tx: &mut Transaction, limit: usize) -> Library {
    let set_aside = tx.set_aside.take();
    let mut library = read(tx, limit).await;
    // A damaged summary must not hide its game.
    if tx.set_aside.is_some() {
        for game in tx.list::<Game>(GAMES, ALL).await {
            tx.put(&summary(&game), &Summary::from(&game));
        }
        library = read(tx, limit).await;
    }
    tx.set_aside = tx.set_aside.or(set_aside);
    library
}

async fn read(tx: &mut Transaction, limit: usize) -> Library {
    let [games @ .., drafts] =
        tx.runs([(UNFINISHED, limit), (FINISHED, limit), (DRAFTS, ALL)]).await;
    Library { games: games.map(|run| tx.decoded(run)), drafts: latest_first(tx.decoded(drafts)) }
}

pub fn latest_first(mut drafts: Vec<Draft>) -> Vec<Draft> {
    drafts.sort_by_key(|draft| Reverse(draft.at));
    drafts
}
