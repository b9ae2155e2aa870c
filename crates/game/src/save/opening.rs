//! Finding the player's game of a starting position.

use super::games;
use super::library::library;
use super::requests::Summary;
use super::transaction::Transaction;
use crate::start::{clues_of, is_taken_from};
use crate::{Attempt, Game, Origin};

/// So many of the latest games of each list are searched for the one that a grid was copied from.
const RECENT: usize = 20;

/// The game that a starting position leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The game: as it was left, or else new.
    pub game: Game,
    /// If that is new, the player's unfinished game of the same puzzle from its clues alone.
    pub own: Option<Game>,
}

pub async fn open(tx: &mut Transaction, fresh: Game) -> Opened {
    let mut all = games::games_of(tx, fresh.key.puzzle).await;
    all.sort_by_key(|game| (game.turn, game.played_at, game.replay_of.is_some()));
    let latest = |test: &dyn Fn(&Game) -> bool| all.iter().rfind(|game| test(game)).cloned();
    let (start, link) = (fresh.start(), fresh.link());
    let found = latest(&|game| game.start().link() == link).or_else(|| match start.is_bare() {
        true => latest(&Game::is_touched),
        false => latest(&|game| game.link() == link),
    });
    let mut own = latest(&|game| game.start().is_bare())
        .filter(|own| found.is_none() && own.is_touched() && !own.is_solved());

    let standing = games::standing(tx, fresh.key.puzzle).await;
    let mut game = match found {
        Some(mut game) => {
            game.facts.merge(&fresh.facts);
            game
        }
        None => {
            let mut game = fresh;
            if standing.as_ref().is_some_and(|standing| standing.is_begun) {
                game.attempt = game.attempt.max(Attempt::Later);
            } else if game.facts.daily.is_none() && game.origin != Origin::Generated {
                trace(tx, &mut game).await;
            }
            game
        }
    };
    if let Some(standing) = &standing {
        [&mut game].into_iter().chain(&mut own).for_each(|game| game.learn(standing));
    }
    Opened { game, own }
}

/// A position that was copied with its entries as givens is still part of the puzzle that it came
/// from, and has had that puzzle's help.
async fn trace(tx: &mut Transaction, game: &mut Game) {
    for Summary { key, grid, .. } in library(tx, RECENT).await.games.concat() {
        if is_taken_from(game.clues(), &clues_of(&grid))
            && let Some(standing) = games::standing(tx, key.puzzle).await
            && standing.is_begun
        {
            (game.attempt, game.help) = (Attempt::Partial, game.help.max(standing.help));
        }
    }
}
