//! Storing a game, with the summary, the standing and the totals that follow from it.

use super::keys;
use super::requests::{Cause, Save, Summary};
use super::transaction::{ALL, Transaction};
use crate::{Facts, Game, GameKey, PuzzleId, Standing, Totals};

/// A game, with what its puzzle's other games have shown the player.
pub async fn game(tx: &mut Transaction, key: GameKey) -> Option<Game> {
    let mut game: Game = tx.get(&keys::game(key)).await?;
    if let Some(standing) = standing(tx, key.puzzle).await {
        game.learn(&standing);
    }
    Some(game)
}

pub async fn games_of(tx: &mut Transaction, puzzle: PuzzleId) -> Vec<Game> {
    tx.list(&keys::games_of(puzzle), ALL).await
}

pub async fn standing(tx: &mut Transaction, puzzle: PuzzleId) -> Option<Standing> {
    tx.get(&keys::standing(puzzle)).await
}

/// Saves a tab's copy, and says whether what is stored now differs from it.
pub async fn save(tx: &mut Transaction, save: &Save) -> bool {
    let (copy, all) = (&save.game, games_of(tx, save.game.key.puzzle).await);
    let stored = all.iter().find(|stored| stored.key == copy.key);
    let mut game = match stored {
        None if save.cause == Cause::Clock => return false,
        None => copy.clone(),
        Some(stored) => merged(save, stored),
    };
    // Most moves leave the player's standing with the puzzle as it is.
    if stored.is_none_or(|stored| stored.is_disposable() || stored.standing() != game.standing()) {
        count(tx, &mut game, stored.is_some_and(|stored| stored.finish.is_some())).await;
    }
    if save.cause == Cause::Played {
        let others = all.iter().filter(|other| other.key != copy.key);
        game.turn = others.map(|other| other.turn.saturating_add(1)).fold(game.turn, u32::max);
        tx.put(keys::CURRENT, &game.key);
    }
    put_game(tx, stored, &game);
    game != *copy
}

/// Brings a game and its puzzle's standing up to date with each other.
async fn count(tx: &mut Transaction, game: &mut Game, was_finished: bool) {
    let old = standing(tx, game.key.puzzle).await.unwrap_or_else(|| Standing::new(game.clues()));
    game.learn(&old);
    // The tab may have finished without knowing what the player had seen in another.
    if let Some(finish) = game.finish.as_mut().filter(|_| !was_finished) {
        old.admit(finish);
    }
    if !game.is_disposable() {
        add_to_standing(tx, &old, &game.standing()).await;
    }
}

/// A tab that has not seen all of the stored copy's changes adds its own on top of them.
fn merged(save: &Save, stored: &Game) -> Game {
    let (copy, mut game) = (&save.game, save.game.clone());
    game.merge_records(stored);
    if !copy.version.includes(&stored.version) {
        game.history.clone_from(&stored.history);
        game.version.absorb(&stored.version);
        if !stored.version.includes(&copy.version) {
            game.history.add_from(&copy.history, &save.before, copy.millis);
        }
    }
    game
}

/// Stores a game in place of what was stored under its key.
pub fn put_game(tx: &mut Transaction, stored: Option<&Game>, game: &Game) {
    if let Some(stored) = stored {
        tx.delete(&keys::summary(stored));
    }
    tx.put(&keys::game(game.key), game);
    tx.put(&keys::summary(game), &Summary::from(game));
}

pub async fn delete_game(tx: &mut Transaction, key: GameKey, only_if_disposable: bool) {
    let game = game(tx, key).await;
    if let Some(game) = game.filter(|game| !only_if_disposable || game.is_disposable()) {
        tx.delete(&keys::game(key));
        tx.delete(&keys::summary(&game));
    }
}

pub async fn identify(tx: &mut Transaction, puzzle: PuzzleId, facts: &Facts) {
    for stored in games_of(tx, puzzle).await {
        let mut game = stored.clone();
        game.facts.merge(facts);
        put_game(tx, Some(&stored), &game);
    }
    if let Some(old) = standing(tx, puzzle).await {
        add_to_standing(tx, &old, &Standing { facts: facts.clone(), ..old.clone() }).await;
    }
}

/// The totals. Whatever makes them stale deletes them, and they are counted afresh here.
pub async fn totals(tx: &mut Transaction) -> Totals {
    if let Some(totals) = tx.get(keys::TOTALS).await {
        return totals;
    }
    let mut totals = Totals::default();
    tx.list(keys::STANDINGS, ALL).await.iter().for_each(|standing| totals.add(standing));
    tx.put(keys::TOTALS, &totals);
    totals
}

async fn add_to_standing(tx: &mut Transaction, old: &Standing, part: &Standing) {
    let mut new = old.clone();
    new.merge(part);
    if new == *old {
        return;
    }
    tx.put(&keys::standing(new.puzzle()), &new);
    let is_counted = !new.finishes.is_empty() || (new.is_begun && new.facts.daily.is_some());
    if is_counted && let Some(totals) = tx.get::<Totals>(keys::TOTALS).await {
        match totals.updated(old, &new) {
            Some(totals) => tx.put(keys::TOTALS, &totals),
            None => tx.delete(keys::TOTALS),
        }
    }
}
