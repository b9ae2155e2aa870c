//! Routing the ways to another game: New game, links, files and the editor.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold::rate::Level;
use ninefold::{CellSet, Grid};

use super::State;
use crate::game::{Edit, Game, Position};
use crate::protocol::{FILE_LIMIT, Request};
use crate::save::{Change, Query};
use crate::state::activity::{Activity, Editor, EditorAction};
use crate::state::dialog::{Collection, DialogKind, OpenDialog};
use crate::state::effect::{Effect, Visit};
use crate::state::event::File;
use crate::state::feedback::{Marks, Tone};
use crate::state::opening::{self, Found, GameAction, Wanted};
use crate::state::play;
use crate::state::requests::Owner;
use crate::text::tr;

impl State {
    pub(super) fn choose_game(&mut self, action: GameAction) {
        let (game, id) = (self.session.game(), self.requests.fresh_seed());
        match action {
            GameAction::New(level) => {
                self.opening.cancel(&mut self.requests);
                self.new_game(level);
            }
            GameAction::Daily(level) => {
                let daily = Wanted::Daily(self.session.now().day, level, Grid::default());
                self.opening.want(daily, &mut self.requests);
            }
            GameAction::Resume(key) if *key == game.key => self.return_to_game(),
            GameAction::Resume(key) => {
                self.opening.want(Wanted::Saved(*key, Box::new(Wanted::Last)), &mut self.requests);
            }
            GameAction::Restart if game.history.moves().is_empty() => {
                self.feedback.say(Tone::Plain, &tr!("play.nothing-to-restart"));
            }
            GameAction::Restart => {
                self.open_game(game.replay(id), None);
                self.feedback.say(Tone::Plain, &tr!("play.restarted"));
            }
            GameAction::SeeLinked => {
                if let Activity::Offer(position) = &self.activity {
                    let linked =
                        Game { level: game.level, ..Game::linked(game.givens(), id, position) };
                    self.open_game(linked, None);
                    self.feedback.say(Tone::Plain, &tr!("link.shown"));
                }
            }
        }
    }

    pub(super) fn new_game(&mut self, level: Level) {
        let seed = self.requests.fresh_seed();
        match self.stock.take(level, seed) {
            Some(givens) => self.open_game(opening::generated(&givens, level, seed), None),
            None => self.opening.want(Wanted::Fresh(level), &mut self.requests),
        }
    }

    pub(super) fn visit(&mut self, visit: &Visit) {
        self.open_dialog(None);
        self.session.save_clock(&mut self.requests);
        let current = self.is_ready().then(|| &self.session.game().key);
        self.opening.visit(visit, current, &mut self.requests);
    }

    pub(super) fn open_found(&mut self, found: Option<Found>) {
        match found {
            Some(Found::Game(game, offer)) => self.open_game(*game, offer),
            Some(Found::Nothing) => self.new_game(Level::Easy),
            None => {}
        }
    }

    fn open_game(&mut self, game: Game, offer: Option<Box<Position>>) {
        let (is_visit, complaint) = self.opening.finish(&mut self.requests);
        self.session.save_clock(&mut self.requests);
        let left = self.session.game();
        // Back leads to the game before a visit, and Undo to the one before a replay.
        let may_return = is_visit || game.replay_of == Some(left.key.id) || game.key == left.key;
        if left.is_disposable() && !may_return {
            self.requests.keep(Change::Discard(left.key.clone()));
        }
        self.requests.order(Effect::Remember(opening::visit_of(&game)));
        self.session.open(game, &mut self.requests);
        if self.session.game().level.is_none() && self.session.solution().is_ok() {
            self.stock.rate_later(self.session.game().givens());
        }
        self.selection.reset();
        if !is_visit && self.dialog.is_none() {
            self.selection.request_focus();
        }
        // A dialog that was opened while the player waited may be about the game.
        self.open_dialog(self.dialog.as_ref().map(OpenDialog::kind));
        self.ready_since.get_or_insert(self.session.now().ticks);
        self.begin(offer.map_or(Activity::Play, Activity::Offer));
        play::greet(&self.session, &mut self.feedback);
        match (complaint, &self.activity) {
            (Some(complaint), _) => self.feedback.say(Tone::Bad, &complaint),
            (_, Activity::Offer(_)) => self.feedback.say(Tone::Plain, &tr!("link.offer")),
            _ => {}
        }
    }

    pub(super) fn take_file(&mut self, file: File) {
        match file {
            File::Backup(text) => {
                self.requests.look_up(Owner::File, Query::Import(text));
                self.note(tr!("import.working"));
            }
            File::Other(bytes) if bytes.len() <= FILE_LIMIT => {
                self.requests.ask(Owner::File, Request::Read(bytes));
            }
            File::Other(_) | File::TooLarge => self.refuse(&tr!("read.too-large")),
            File::Unreadable => self.refuse(&tr!("read.unreadable")),
        }
    }

    /// Says why something was not done, where the player can see it.
    pub(super) fn refuse(&mut self, cause: &str) {
        self.open_dialog(None);
        self.feedback.say(Tone::Bad, cause);
    }

    pub(super) fn open_collection(&mut self, collection: Collection) {
        self.collection = Rc::new(collection);
        match self.collection.puzzles.len() {
            1 => self.use_editor(EditorAction::Pick(0)),
            _ => self.open_dialog(Some(DialogKind::Picker)),
        }
    }

    pub(super) fn use_editor(&mut self, action: EditorAction) {
        match (action, &mut self.activity) {
            (EditorAction::TypeIn, _) => self.requests.look_up(Owner::Editor, Query::Draft),
            (EditorAction::EditGivens, _) => {
                let link = self.session.game().link();
                self.open_editor(Editor::new(&link, tr!("editor.title"), String::new()), true);
            }
            (EditorAction::Pick(index), _) => self.pick(index),
            (EditorAction::Skip, Activity::Editor(editor)) => {
                editor.skip(&mut self.selection, &mut self.requests);
            }
            (EditorAction::Clear, Activity::Editor(editor)) => {
                editor.edit(Edit::Erase(CellSet::ALL), &mut self.requests);
                self.selection.reset();
                self.selection.step(0);
            }
            (EditorAction::Play, Activity::Editor(editor)) => {
                if let Some((givens, progress)) =
                    editor.finish(&mut self.feedback, &mut self.requests)
                {
                    self.opening
                        .want(Wanted::Brought(givens, Box::new(progress)), &mut self.requests);
                }
            }
            _ => {}
        }
    }

    fn pick(&mut self, index: usize) {
        let Collection { puzzles, warning } = &*self.collection;
        let Some((puzzle, Ok(link))) = puzzles.get(index).map(|p| (p, Link::parse(&p.link))) else {
            return;
        };
        let title = match puzzle.title.as_str() {
            "" if puzzles.len() == 1 => tr!("editor.read"),
            "" => tr!("editor.numbered", number = index + 1, total = puzzles.len()),
            title => title.into(),
        };
        self.open_editor(Editor::new(&link, title, warning.clone()), false);
    }

    pub(super) fn open_editor(&mut self, editor: Editor, is_for_typing: bool) {
        self.open_dialog(None);
        self.begin(Activity::Play);
        editor.ask_for_verdict(&mut self.requests);
        self.activity = Activity::Editor(Box::new(editor));
        self.feedback.mark(Marks::default());
        self.selection.reset();
        if is_for_typing {
            self.selection.step(0);
        }
    }
}
