//! Routing the worker's replies and storage's answers to their owners.

use std::rc::Rc;

use super::State;
use crate::game::{Game, Insight, Totals};
use crate::protocol::Reply;
use crate::save::{Answer, Change, Outcome, Query};
use crate::state::activity::{Activity, Editor, StepsAction};
use crate::state::coach::Coach;
use crate::state::dialog::DialogKind;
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
            (Owner::Opening, Reply::Puzzle(givens, level)) => {
                let found = self.opening.take_puzzle(
                    givens.parse().unwrap_or_default(),
                    level,
                    &mut self.requests,
                );
                self.open_found(found);
            }
            (Owner::Hint, Reply::Hint(step)) => {
                let uses_all = self.settings.skipped.is_empty();
                self.take_step(
                    step,
                    if uses_all { "hint.out-of-budget" } else { "hint.out-of-techniques" },
                );
            }
            (Owner::Steps, Reply::Steps(steps)) => {
                if let Activity::Steps(list) = &mut self.activity {
                    list.take_steps(steps, &mut self.feedback, &mut self.requests);
                }
            }
            (Owner::Tour | Owner::Stage, Reply::Tour(tour)) => {
                self.open_tour(tour, owner == Owner::Stage)
            }
            (Owner::Tour, Reply::Review(tour, insight)) => {
                self.keep_insight(insight);
                self.open_tour(tour, false);
            }
            (_, Reply::Assessed(insight)) => self.keep_insight(insight),
            (Owner::Editor, Reply::Verdict(verdict)) => {
                if let Activity::Editor(editor) = &mut self.activity {
                    editor.take_verdict(verdict, &mut self.feedback);
                }
            }
            (Owner::File, Reply::Read(collection)) => self.take_puzzles(collection),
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
                if self
                    .dialog
                    .as_ref()
                    .is_some_and(|open| open.kind() == Some(DialogKind::Statistics))
                {
                    self.open_dialog(Some(DialogKind::Statistics));
                }
            }
            (Owner::Stock, _) => {}
            (_, Reply::Refused(cause)) => self.refuse(&cause),
            _ => {}
        }
    }

    fn keep_insight(&mut self, insight: Option<Box<Insight>>) {
        if let Some(insight) = insight {
            self.requests.keep(Change::Insight(insight));
        }
    }

    pub(super) fn lose_worker(&mut self) {
        self.stock.set_worker(Worker::Failed);
        for owner in self.requests.close_jobs() {
            match (owner, self.opening.fresh_level()) {
                (Owner::Stock, _) => {}
                (Owner::Opening, Some(level)) => self.new_game(level),
                (Owner::Steps, _) => self.use_steps(StepsAction::Stop),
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

    /// Until the rest of the page has loaded, only the search for a game needs an answer.
    pub(super) fn take_nothing(&mut self, ids: Vec<RequestId>, is_failing: bool) {
        self.notices.set_failing(is_failing);
        for id in ids {
            if self.requests.close(id) == Some(Owner::Opening) {
                let found = self.opening.take_games(Vec::new(), &mut self.requests);
                self.open_found(found);
            }
        }
    }

    fn take_answer(&mut self, owner: Owner, answer: Answer) {
        match (owner, answer) {
            (Owner::Opening, Answer::Games(games)) => {
                let found = self.opening.take_games(games, &mut self.requests);
                let is_found = found.is_some();
                self.open_found(found);
                if is_found && Coach::is_welcome(self.session.game()) && !self.is_embedded() {
                    Coach::consult(&mut self.requests);
                }
            }
            (Owner::Coach, Answer::Totals(totals)) => self.hear_coach(&totals),
            (Owner::Coach, Answer::NextPuzzle(next)) => {
                self.coach.take_next_puzzle(next, self.session.game())
            }
            (Owner::Tour, Answer::Games(games)) => {
                games.into_iter().for_each(|game| self.review(game))
            }
            (Owner::File, Answer::Shelved(is_kept)) => self.open_picker(is_kept),
            (Owner::File, Answer::Collection(Some(collection))) => {
                self.collection = Rc::new(collection);
                self.open_picker(true);
            }
            (Owner::Refresh, Answer::Settings(settings)) => self.settings = settings,
            (Owner::Refresh, Answer::Games(games)) => self.catch_up(games),
            (Owner::Editor, Answer::Draft(text)) => self.open_editor(Editor::draft(&text), true),
            (Owner::Export, Answer::Export(backup)) => {
                self.requests.order(Effect::Download("ninefold-backup.txt", backup));
            }
            (Owner::File, Answer::Import(result)) => {
                self.open_dialog(Some(DialogKind::Saved));
                self.note(text::import(&result));
                self.requests.look_up(Owner::Stock, Query::Totals);
            }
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

    fn hear_coach(&mut self, totals: &Totals) {
        let (game, is_new_day) = (self.session.game(), self.coach.is_new_day());
        self.coach.take_totals(totals, game, self.session.now().day, &mut self.requests);
        match self.activity {
            Activity::Play if game.grid().is_solved() => self.return_to_game(),
            Activity::Play if Coach::is_welcome(game) && self.coach.daily().is_some() => {
                self.feedback.say(Tone::Plain, self.coach.remarks());
            }
            Activity::Play if is_new_day && !game.paused => {
                self.feedback.say(Tone::Plain, &tr!("coach.new-day"))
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
