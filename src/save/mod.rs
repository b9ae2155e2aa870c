//! Keeping games and settings, across visits and tabs.

mod backup;
mod game_text;
mod record;
mod settings;
mod storage;
#[cfg(test)]
mod tests;

use std::mem;

pub use backup::is_backup;
pub use game_text::{read_game, write_game};
use ninefold::{CellSet, Grid};
pub use record::Unreadable;
pub use settings::{Setting, Settings};
pub use storage::{Memory, Storage};

use crate::game::Game;

/// Other sites may share the origin's storage, so every key starts with this.
const PREFIX: &str = "ninefold:";
const GAME: &str = "ninefold:game:";
const ASIDE: &str = "ninefold:aside:";
const CURRENT: &str = "ninefold:current";
const DRAFT: &str = "ninefold:draft";
const SETTINGS: &str = "ninefold:settings";

/// How many tabs a save remembers; see [`Game::saves`].
const TABS_REMEMBERED: usize = 8;
/// Storage holds 5 MiB, so only this many of the latest finished games keep their undo history.
const HISTORIES_KEPT: usize = 50;

/// Everything that the player has stored.
pub struct Library {
    storage: Box<dyn Storage>,
    /// What storage refused, kept so that play goes on and a backup is whole.
    unsaved: Memory,
    /// Keys whose unreadable texts could not be copied aside, and so must not be written.
    locked: Vec<String>,
    tab: u32,
    /// The game's text in storage when this tab last looked, to tell that no other tab has written.
    seen: String,
    /// Why a text was set aside, until the player has been told.
    pub set_aside: Option<Unreadable>,
}

fn game_key(givens: &Grid) -> String {
    format!("{GAME}{givens}")
}

impl Library {
    /// A library on this storage, for a tab with this random number.
    pub fn new(storage: Box<dyn Storage>, tab: u32) -> Self {
        let (unsaved, locked, seen) = Default::default();
        Self { storage, unsaved, locked, tab, seen, set_aside: None }
    }

    /// Whether storage is blocked or full, so that something would be lost with the page.
    pub fn is_failing(&self) -> bool {
        !self.unsaved.keys().is_empty()
    }

    /// The stored settings, or the defaults.
    pub fn settings(&mut self) -> Settings {
        let text = self.get(SETTINGS);
        text.and_then(|text| self.readable(SETTINGS, &text, Settings::read(&text)))
            .unwrap_or_default()
    }

    /// Stores the settings.
    pub fn save_settings(&mut self, settings: Settings) {
        // Reading sets aside what a newer release may have written.
        self.settings();
        self.set(SETTINGS, &settings.write());
    }

    /// The givens of the game that was played last.
    pub fn current(&self) -> Option<Grid> {
        self.get(CURRENT)?.parse().ok()
    }

    /// The saved game on these givens.
    pub fn load(&mut self, givens: &Grid) -> Option<Game> {
        self.load_key(&game_key(givens))
    }

    /// Every saved game, in the order in which they were finished or last played.
    pub fn games(&mut self) -> Vec<Game> {
        let time = |game: &Game| game.finish.map_or(game.played_at, |finish| finish.at);
        let mut games: Vec<Game> = Vec::new();
        for key in self.keys(GAME) {
            if let Some(game) = self.load_key(&key) {
                // The standard sort would add kilobytes to the first download.
                games.insert(games.partition_point(|other| time(other) <= time(&game)), game);
            }
        }
        games
    }

    /// Saves the game being played.
    pub fn save(&mut self, game: &mut Game) {
        let key = game_key(game.givens());
        let text = self.store(game);
        self.set(CURRENT, &game.givens().to_string());
        self.retry_unsaved();
        let refused = self.unsaved.get(&key).is_some();
        self.seen = if refused { self.storage.get(&key).unwrap_or_default() } else { text };
    }

    /// Brings the game being played up to date with other tabs, and says whether its moves changed.
    pub fn refresh(&mut self, game: &mut Game) -> bool {
        let key = game_key(game.givens());
        let Some(text) = self.storage.get(&key).filter(|text| *text != self.seen) else {
            return false;
        };
        let Some(theirs) = self.readable(&key, &text, read_game(&text)) else { return false };
        self.seen = text;
        let (stored, made) = (self.own_saves(&theirs), self.own_saves(game));
        let ours = mem::replace(game, theirs);
        game.merge_records(&ours);
        if stored < made {
            game.history.merge(&ours.history, CellSet::EMPTY);
            self.count_saves(game, made);
            self.save(game);
        }
        game.history != ours.history
    }

    /// Deletes a saved game.
    pub fn delete(&mut self, givens: &Grid) {
        self.remove(&game_key(givens));
    }

    /// The givens that were being typed in, unless they were played or cancelled.
    pub fn draft(&self) -> Option<Grid> {
        self.get(DRAFT)?.parse().ok()
    }

    /// Keeps the givens being typed in.
    pub fn save_draft(&mut self, givens: &Grid) {
        self.set(DRAFT, &givens.to_string());
    }

    /// Forgets the draft, if it is these givens.
    pub fn discard_draft(&mut self, givens: &Grid) {
        if self.draft().as_ref() == Some(givens) {
            self.remove(DRAFT);
        }
    }

    /// Makes room by reducing the histories of long-finished games to a single move.
    pub fn compact(&mut self) {
        let finished = self.games().into_iter().rev().filter(|game| game.grid().is_solved());
        for mut game in finished.skip(HISTORIES_KEPT).filter(|game| game.history.done() > 1) {
            let whole = mem::take(&mut game.history);
            game.history.push(whole.position());
            self.store(&mut game);
        }
    }

    fn store(&mut self, game: &mut Game) -> String {
        self.count_saves(game, self.own_saves(game).saturating_add(1));
        let text = write_game(game);
        self.set(&game_key(game.givens()), &text);
        text
    }

    /// Offers storage what it refused before, as there may be room now.
    fn retry_unsaved(&mut self) {
        for key in self.unsaved.keys() {
            self.set(&key, &self.unsaved.get(&key).unwrap_or_default());
        }
    }

    fn own_saves(&self, game: &Game) -> u32 {
        game.saves.iter().find(|(tab, _)| *tab == self.tab).map_or(0, |&(_, count)| count)
    }

    fn count_saves(&self, game: &mut Game, count: u32) {
        game.saves.retain(|(tab, _)| *tab != self.tab);
        if game.saves.len() >= TABS_REMEMBERED {
            game.saves.remove(0);
        }
        game.saves.push((self.tab, count));
    }

    fn load_key(&mut self, key: &str) -> Option<Game> {
        let text = self.get(key)?;
        self.readable(key, &text, read_game(&text))
    }

    /// Passes on what was read, and moves a text that could not be read out of harm's way.
    fn readable<T>(&mut self, key: &str, text: &str, read: Result<T, Unreadable>) -> Option<T> {
        read.inspect_err(|&cause| self.rescue(key, text, cause)).ok()
    }

    fn rescue(&mut self, key: &str, text: &str, cause: Unreadable) {
        if self.is_locked(key) {
            return;
        }
        self.set_aside = Some(cause);
        if self.set_aside(text) {
            self.storage.remove(key);
        } else {
            self.locked.push(key.into());
        }
    }

    /// Keeps a text under the first free number, unless it is kept already.
    fn set_aside(&mut self, text: &str) -> bool {
        let mut number: u32 = 1;
        loop {
            let key = format!("{ASIDE}{number}");
            if self.get(&key).is_none_or(|kept| kept == text) {
                return self.set(&key, text);
            }
            number += 1;
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).or_else(|| self.storage.get(key))
    }

    /// Stores a text, in memory if storage will not have it. Says whether storage took it.
    fn set(&mut self, key: &str, text: &str) -> bool {
        let stored = !self.is_locked(key) && self.storage.set(key, text);
        if stored {
            self.unsaved.remove(key);
        } else {
            let _ = self.unsaved.set(key, text);
        }
        stored
    }

    fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.is_locked(key) {
            self.storage.remove(key);
        }
    }

    fn is_locked(&self, key: &str) -> bool {
        self.locked.iter().any(|locked| locked == key)
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| self.unsaved.get(key).is_none());
        keys.append(&mut self.unsaved.keys());
        keys.retain(|key| key.starts_with(prefix));
        keys
    }
}
