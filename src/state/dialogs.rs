//! Opening dialogs, and what can be done without leaving them.

use ninefold::link::Link;

use super::{Dialog, Effect, State, Waiting};
use crate::jobs::{Booklet, Request};
use crate::save::Setting;
use crate::words;

impl State {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.lookups.note.clear();
        self.lookups.deleting = None;
        match dialog {
            Dialog::NewGame | Dialog::Games | Dialog::Statistics(_) => {
                self.library.save(&mut self.game);
                self.lookups.games = self.library.games();
            }
            Dialog::Learn if self.lookups.chapters.is_empty() => {
                self.ask(Waiting::Other, Request::Contents);
            }
            Dialog::Picker => self.collection.search(""),
            Dialog::Share(with_progress) => {
                let link = if with_progress {
                    self.game.link()
                } else {
                    Link::new(self.game.givens().clone())
                };
                self.lookups.link = format!("{}#{link}", self.address);
                self.ask(Waiting::Other, Request::Share(self.lookups.link.clone()));
                self.lookups.shared = None;
            }
            _ => {}
        }
    }

    pub(super) fn delete(&mut self, index: usize) {
        if self.lookups.deleting.replace(index) == Some(index)
            && let Some(game) = self.lookups.games.get(index)
        {
            self.library.delete(game.givens());
            self.open_dialog(Dialog::Games);
        }
    }

    pub(super) fn toggle(&mut self, setting: Setting) {
        self.settings.toggle(setting);
        self.library.save_settings(self.settings);
        self.brush = None;
        self.record_marked_mistakes();
    }

    pub(super) fn export(&mut self) {
        self.effects.push(Effect::Download("ninefold-backup.txt", self.library.export()));
    }

    pub(super) fn copy_link(&mut self) {
        self.effects.push(Effect::Copy(self.lookups.link.clone()));
    }

    pub(super) fn copy_text(&mut self, index: usize) {
        let text = self.lookups.shared.as_ref().and_then(|shared| shared.texts.get(index));
        self.effects.extend(text.cloned().map(Effect::Copy));
    }

    pub(super) fn save_picture(&mut self) {
        let picture = self.lookups.shared.as_ref().map(|shared| shared.picture.clone());
        self.effects.extend(picture.map(|picture| Effect::Download("sudoku.svg", picture)));
    }

    pub(super) fn print_puzzle(&mut self) {
        self.ask(Waiting::Other, Request::Print(self.game.givens().to_string()));
    }

    pub(super) fn print_booklet(&mut self, booklet: Booklet) {
        self.lookups.note = words::MAKING_BOOKLET.into();
        let seed = self.next_seed();
        self.ask(Waiting::Other, Request::Booklet(booklet, seed));
    }

    /// Prints, unless the player has given up waiting.
    pub(super) fn print(&mut self, pages: String) {
        if self.dialog.take_if(|dialog| matches!(dialog, Dialog::Print(_))).is_some() {
            self.effects.push(Effect::Print(pages));
        }
    }
}
