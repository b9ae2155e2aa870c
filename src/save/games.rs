//! Storing a game, with the summary, the result and the totals that follow from it.

use ninefold::Grid;
use ninefold::rate::Level;

use super::disk::Disk;
use super::keys;
use super::requests::{Cause, Save, Summary};
use super::transaction::{ALL, Transaction};
use crate::game::{Author, Day, Game, GameKey, GameResult, Origin, Totals};

impl<D: Disk> Transaction<D> {
    pub async fn game(&mut self, key: &GameKey) -> Option<Game> {
        self.get(&keys::game(key)).await
    }

    pub async fn games_of(&mut self, givens: &Grid) -> Vec<Game> {
        self.list(&keys::puzzle(givens), ALL).await
    }

    /// Saves a tab's copy, and says whether what is stored now differs from it.
    pub async fn save(&mut self, save: &Save) -> bool {
        let (copy, stored) = (&save.game, self.game(&save.game.key).await);
        let mut game = copy.clone();
        match &stored {
            None if save.cause == Cause::Clock => return false,
            None => {}
            Some(stored) => {
                game.merge_records(stored);
                if !copy.version.includes(&stored.version) {
                    game.history = stored.history.clone();
                    game.version.absorb(&stored.version);
                    if !stored.version.includes(&copy.version) {
                        let both = stored.position().changed_as(&save.before, copy.position());
                        game.history.push(&both, Some(copy.millis), Author::Player);
                    }
                }
            }
        }
        if save.cause == Cause::Played {
            self.put(keys::CURRENT, &game.key);
        }
        self.put_game(stored.as_ref(), &game).await;
        game != *copy
    }

    /// Stores a game in place of what was stored under its key.
    pub async fn put_game(&mut self, stored: Option<&Game>, game: &Game) {
        if let Some(stored) = stored {
            self.delete(&keys::summary(stored));
        }
        self.put(&keys::game(&game.key), game);
        self.put(&keys::summary(game), &Summary::from(game));
        match (stored.and_then(started), started(game)) {
            (None, Some(daily)) => self.put(&keys::started(&game.key), &daily),
            (Some(_), None) => self.delete(&keys::started(&game.key)),
            _ => {}
        }

        let old = stored.and_then(GameResult::of);
        let Some(result) = GameResult::of(game).filter(|new| old.as_ref() != Some(new)) else {
            return;
        };
        if let Some(old) = old {
            self.delete(&keys::result(&old));
            self.totals_are_stale = true;
        }
        self.add_result(result).await;
    }

    /// Stores a result, unless it is known.
    pub async fn add_result(&mut self, result: GameResult) {
        let key = keys::result(&result);
        if self.get::<GameResult>(&key).await.is_some_and(|known| known.level >= result.level) {
            return;
        }
        if !self.totals_are_stale {
            let mut totals = self.totals().await;
            totals.add(result.clone());
            self.put(keys::TOTALS, &totals);
        }
        self.mark_solved(&result).await;
        self.put(&key, &result);
    }

    pub async fn delete_game(&mut self, key: &GameKey, only_if_disposable: bool) {
        let game = self.game(key).await;
        if let Some(game) = game.filter(|game| !only_if_disposable || game.is_disposable()) {
            self.delete(&keys::game(key));
            self.delete(&keys::summary(&game));
            self.delete(&keys::started(key));
        }
    }

    pub async fn rate(&mut self, givens: &Grid, level: Level) {
        for result in self.totals().await.unrated().iter().filter(|r| r.game.givens == *givens) {
            self.totals_are_stale = true;
            self.add_result(GameResult { level: Some(level), ..result.clone() }).await;
        }
        for stored in self.games_of(givens).await.iter().filter(|game| game.level.is_none()) {
            self.put_game(Some(stored), &Game { level: Some(level), ..stored.clone() }).await;
        }
    }

    /// The totals, counted afresh only if a result has changed or many were added.
    pub async fn totals(&mut self) -> Totals {
        let stored = self.get(keys::TOTALS).await;
        if !self.totals_are_stale {
            return stored.unwrap_or_default();
        }
        let mut totals = Totals::default();
        self.list(keys::RESULTS, ALL).await.into_iter().for_each(|result| totals.add(result));
        self.put(keys::TOTALS, &totals);
        self.totals_are_stale = false;
        totals
    }
}

/// The day and the level of a daily puzzle that is begun and not played out.
fn started(game: &Game) -> Option<(Day, Level)> {
    let Origin::Daily(day) = game.origin else { return None };
    (!game.history.moves().is_empty() && !game.is_played_out()).then_some((day, game.level?))
}
