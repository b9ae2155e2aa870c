//! Routing hints, lists of steps, walkthroughs, reviews, lessons and practice.

use ninefold::link::Link;

use super::State;
use crate::game::{Author, Game, Help, Position};
use crate::protocol::{Attempt, Exercise, Hint, Inquiry, Request, Tour, TourKind};
use crate::save::{Cause, Change, Query, Save, Setting};
use crate::state::activity::{
    Activity, HintAction, OpenHint, OpenTour, StepList, StepsAction, TourAction, hint,
};
use crate::state::effect::Effect;
use crate::state::event::Post;
use crate::state::feedback::Tone;
use crate::state::requests::Owner;
use crate::text::tr;

impl State {
    pub(super) fn use_hint(&mut self, action: HintAction) {
        match (action, &mut self.activity) {
            (HintAction::More, Activity::Hint(hint)) => {
                hint.say_more();
                hint.show(&mut self.feedback);
            }
            (HintAction::More, Activity::Play | Activity::Offer(_) | Activity::Steps(_)) => {
                if let Some((awaited, inquiry)) = self.ask_for_help() {
                    self.activity = Activity::Hint(awaited);
                    self.requests.ask(Owner::Hint, Request::Hint(inquiry));
                }
            }
            (HintAction::Apply, activity) => {
                if let Some(hint) = activity.hint().filter(|hint| hint.is_complete()) {
                    let edits = hint.edits(self.settings.has(Setting::ClearNotes));
                    self.play_unaimed(&edits, Author::Hint);
                }
            }
            (HintAction::GoBack, Activity::Hint(hint)) if hint.can_go_back() => {
                let outcome = hint::go_back(&mut self.session, &mut self.requests);
                self.return_to_game();
                self.feedback.say(Tone::Plain, &outcome);
            }
            _ => {}
        }
    }

    /// A hint that awaits its step, and the position, if logic can go on from there. If it cannot,
    /// the player is told why.
    fn ask_for_help(&mut self) -> Option<(OpenHint, Inquiry)> {
        self.return_to_game();
        let hint = OpenHint::new(&mut self.session, &mut self.feedback, &mut self.requests)?;
        if hint.is_awaited() {
            let link = self.session.game().link().to_string();
            let (notation, skipped) = (self.settings.notation, self.settings.skipped.clone());
            return Some((hint, Inquiry { link, notation, skipped }));
        }
        hint.show(&mut self.feedback);
        self.activity = Activity::Hint(hint);
        None
    }

    /// Takes the worker's step; or without one, offers a cell for this reason.
    pub(super) fn take_step(&mut self, step: Option<Box<Hint>>, otherwise: &str) {
        match &mut self.activity {
            Activity::Hint(hint) => {
                match step {
                    Some(step) => hint.take_step(step),
                    None => hint.reveal(&self.session, tr!(otherwise)),
                }
                hint.show(&mut self.feedback);
            }
            Activity::Steps(list) => list.take_step(step, &mut self.feedback),
            _ => {}
        }
    }

    pub(super) fn use_steps(&mut self, action: StepsAction) {
        match (action, &mut self.activity) {
            (StepsAction::Open, _) => {
                if let Some((_, inquiry)) = self.ask_for_help() {
                    let list = StepList::open(inquiry, &mut self.requests);
                    list.show(&mut self.feedback);
                    self.activity = Activity::Steps(Box::new(list));
                }
            }
            (StepsAction::Stop, Activity::Steps(list)) => {
                list.stop(&mut self.feedback, &mut self.requests)
            }
            (StepsAction::Choose(technique, index), Activity::Steps(list)) => {
                list.choose(technique, index, &mut self.requests);
            }
            _ => {}
        }
    }

    pub(super) fn use_tour(&mut self, action: TourAction) {
        let notation = self.settings.notation;
        match (action, &mut self.activity) {
            (TourAction::Walkthrough, _) => {
                if let Some((_, inquiry)) = self.ask_for_help() {
                    self.feedback.say(Tone::Plain, &tr!("tour.working"));
                    self.ask_for_tour(Request::Walkthrough(inquiry));
                }
            }
            (TourAction::PlayOn, Activity::Tour(tour)) => {
                if let TourKind::Walkthrough(walk) = tour.kind()
                    && let Some(Ok(link)) =
                        walk.positions.get(tour.place().0).map(|at| Link::parse(at))
                {
                    self.branch(&Position::from_link(&link), "tour.playing-on");
                    self.session.record_help(Help::Hints, &mut self.requests);
                }
            }
            (TourAction::Review(None), _) => self.review(self.session.game().clone()),
            (TourAction::Review(Some(key)), _) => {
                self.requests.look_up(Owner::Tour, Query::Game(key))
            }
            (TourAction::Stage(stage), _) => {
                self.requests.ask(Owner::Stage, Request::Lesson(stage, notation))
            }
            (TourAction::Lesson(topic), _) => self.ask_for_tour(Request::Lesson(topic, notation)),
            (TourAction::Practice(topic), _) => {
                let exercise = Exercise { topic, seed: self.requests.fresh_seed() };
                self.ask_for_tour(Request::Practice(exercise, Attempt::None, notation));
            }
            (TourAction::ShowAnswer, _) => self.attempt(Attempt::GiveUp),
            (TourAction::ShowScene(index), Activity::Tour(tour)) => {
                tour.turn_to(index, 0);
                tour.show(&mut self.feedback);
            }
            (TourAction::BackToHint, Activity::Tour(tour)) => {
                if let Some(hint) = tour.hint().cloned() {
                    hint.show(&mut self.feedback);
                    self.begin(Activity::Hint(hint));
                }
            }
            _ => {}
        }
    }

    /// A review tells which digits are wrong, which is help in a game that is not finished.
    pub(super) fn review(&mut self, game: Game) {
        if game.finish.is_none() && game.key == self.session.game().key {
            self.session.record_help(Help::Hints, &mut self.requests);
        } else if game.finish.is_none() {
            let (before, help) = (game.position().clone(), game.help.max(Help::Hints));
            let save = Save { game: Game { help, ..game.clone() }, before, cause: Cause::Clock };
            self.requests.keep(Change::Save(Box::new(save)));
        }
        self.ask_for_tour(Request::Review(Box::new(game), self.settings.notation));
    }

    pub(super) fn copy(&mut self, post: Post) {
        let text = match (post, &self.activity) {
            (Post::Result, _) => self.coach.result(self.session.game(), &self.address),
            (Post::Step, activity) => activity.argument().map(|(scene, _)| scene.post.clone()),
            (Post::Path, Activity::Tour(tour)) => match tour.kind() {
                TourKind::Walkthrough(walk) => Some(walk.post.clone()),
                _ => None,
            },
            (Post::Path, _) => None,
        };
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            self.requests.order(Effect::Copy(text));
        }
    }

    pub(super) fn attempt(&mut self, attempt: Attempt) {
        if let Some(exercise) = self.question() {
            self.ask_for_tour(Request::Practice(exercise, attempt, self.settings.notation));
        }
    }

    pub(super) fn question(&self) -> Option<Exercise> {
        if let Activity::Tour(tour) = &self.activity { tour.question() } else { None }
    }

    fn ask_for_tour(&mut self, request: Request) {
        self.requests.cancel(Owner::Tour);
        self.requests.ask(Owner::Tour, request);
    }

    pub(super) fn open_tour(&mut self, tour: Tour, starts_stage: bool) {
        let tour = match &self.activity {
            _ if starts_stage => OpenTour::stage(tour),
            Activity::Tour(open) => open.followed_by(tour),
            activity => {
                OpenTour::new(tour, activity.hint().filter(|hint| hint.is_complete()).cloned())
            }
        };
        if let (Some(true), Some(stage)) = (tour.is_practiced(), tour.topic()) {
            self.requests.keep(Change::Practiced(stage));
        }
        if tour.question().is_none() || tour.question() != self.question() {
            self.selection.clear();
        }
        tour.show(&mut self.feedback);
        self.begin(Activity::Tour(Box::new(tour)));
    }

    pub(super) fn show_part(&mut self, part: usize) {
        match &mut self.activity {
            Activity::Tour(tour) => {
                tour.turn_to(tour.place().0, part);
                tour.show(&mut self.feedback);
            }
            activity => {
                if let Some(hint) = activity.hint_mut() {
                    hint.turn_to(part);
                    hint.show(&mut self.feedback);
                }
            }
        }
    }
}
