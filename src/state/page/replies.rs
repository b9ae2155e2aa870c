//! Routing the worker's replies and storage's answers to their owners.

use super::State;
use crate::game::Game;
use crate::protocol::Reply;
use crate::save::{Answer, Change, Outcome, Query};
use crate::state::activity::{Activity, Editor};
use crate::state::dialog::{Collection, DialogKind};
use crate::state::effect::{Effect, RequestId};
use crate::state::feedback::Tone;
use crate::state::requests::Owner;
use crate::state::stock::Worker;
use crate::text::{self, tr};

impl State {
    pub(super) fn take_reply(&mut self, id: RequestId, reply: Reply) {
        self.stock.set_worker(Worker::Ready);
        let Some(owner) = self.requests.close(id) else { return };
        match (owner, reply) {
            (Owner::Opening, Reply::Puzzle(givens, _)) => {
                let found = self
                    .opening
                    .take_puzzle(givens.parse().unwrap_or_default(), &mut self.requests);
                self.open_found(found);
            }
            (Owner::Hint, Reply::Hint(step)) => self.take_step(step, "hint.out-of-budget"),
            (Owner::Tour, Reply::Tour(tour)) => self.open_tour(tour),
            (Owner::Editor, Reply::Verdict(verdict, cells)) => {
                if let Activity::Editor(editor) = &self.activity {
                    editor.show_verdict(&verdict, cells, &mut self.feedback);
                }
            }
            (Owner::File, Reply::Read(puzzles, warning)) => {
                self.open_collection(Collection { puzzles, warning });
            }
            (Owner::Dialog, Reply::Print(sheets)) => {
                self.open_dialog(None);
                self.sheets = Some(sheets.into());
            }
            (Owner::Dialog, reply) => {
                self.dialog.iter_mut().for_each(|dialog| dialog.take_reply(reply.clone()));
            }
            (Owner::Stock, Reply::Puzzle(givens, level)) => {
                self.stock.add(level, givens.parse().unwrap_or_default());
            }
            (Owner::Stock, Reply::Rated(givens, level)) => {
                if givens == self.session.game().givens().to_string() {
                    self.session.learn_level(level);
                }
                self.requests.keep(Change::Rate(givens, level));
                if let Some(dialog) =
                    self.dialog.as_ref().filter(|d| d.kind() == DialogKind::Statistics)
                {
                    self.open_dialog(Some(dialog.kind()));
                }
            }
            (Owner::Stock, _) => {}
            (_, Reply::Refused(cause)) => self.refuse(&cause),
            _ => {}
        }
    }

    pub(super) fn lose_worker(&mut self) {
        self.stock.set_worker(Worker::Failed);
        for owner in self.requests.close_jobs() {
            match (owner, self.opening.fresh_level()) {
                (Owner::Stock, _) => {}
                (Owner::Opening, Some(level)) => self.new_game(level),
                (Owner::Hint, _) => self.take_step(None, "hint.no-worker"),
                _ if self.dialog.is_some() => self.note(tr!("notice.needs-worker")),
                _ => self.feedback.say(Tone::Bad, &tr!("notice.needs-worker")),
            }
        }
    }

    pub(super) fn take_outcome(&mut self, outcome: Outcome) {
        self.notices.take_outcome(&outcome);
        for (id, answer) in outcome.answers {
            if let Some(owner) = self.requests.close(id) {
                self.take_answer(owner, answer);
            }
        }
        if outcome.has_merged {
            self.refresh();
        }
    }

    fn take_answer(&mut self, owner: Owner, answer: Answer) {
        match (owner, answer) {
            (Owner::Opening, Answer::Games(games)) => {
                let found = self.opening.take_games(games, &mut self.requests);
                self.open_found(found);
            }
            (Owner::Refresh, Answer::Settings(settings)) => self.settings = settings,
            (Owner::Refresh, Answer::Games(games)) => self.catch_up(games),
            (Owner::Editor, Answer::Draft(givens)) => {
                self.open_editor(Editor::draft(*givens), true)
            }
            (Owner::Export, Answer::Export(backup)) => {
                self.requests.order(Effect::Download("ninefold-backup.txt", backup));
            }
            (Owner::File, Answer::Import(result)) => {
                self.open_dialog(Some(DialogKind::Saved));
                self.note(text::import(&result));
                self.requests.look_up(Owner::Stock, Query::Totals);
            }
            (_, Answer::Unavailable) => self.refuse(&tr!("notice.not-loaded")),
            (Owner::Stock, Answer::Totals(totals)) => {
                totals
                    .unrated()
                    .iter()
                    .for_each(|result| self.stock.rate_later(&result.game.givens));
            }
            (Owner::Dialog, answer) => {
                if let Some(dialog) = &mut self.dialog {
                    dialog.take_answer(answer, &mut self.requests);
                }
            }
            _ => {}
        }
    }

    /// Asks what other tabs have done to the settings and the game.
    pub(super) fn refresh(&mut self) {
        if self.is_ready() {
            let givens = Box::new(self.session.game().givens().clone());
            self.requests.cancel(Owner::Refresh);
            self.requests.look_up(Owner::Refresh, Query::Settings);
            self.requests.look_up(Owner::Refresh, Query::Games(givens));
        }
    }

    fn catch_up(&mut self, games: Vec<Game>) {
        let stored = games.into_iter().find(|game| game.key == self.session.game().key);
        if stored.is_some_and(|stored| self.session.catch_up(stored)) && self.activity.is_game() {
            self.return_to_game();
        }
    }
}
