//! Routing hints, walkthroughs, lessons and practice.

use super::State;
use crate::protocol::{Attempt, Exercise, Hint, Request, Tour};
use crate::save::Setting;
use crate::state::activity::{Activity, HintAction, OpenHint, OpenTour, TourAction, hint};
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
            (HintAction::More, Activity::Play | Activity::Offer(_)) => {
                if let Some((awaited, link)) = self.ask_for_help() {
                    self.activity = Activity::Hint(awaited);
                    self.requests.ask(Owner::Hint, Request::Hint(link, self.settings.notation));
                }
            }
            (HintAction::Apply, Activity::Hint(hint)) if hint.is_complete() => {
                let edits = hint.edits(self.settings.has(Setting::ClearNotes));
                self.play_unaimed(&edits);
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
    fn ask_for_help(&mut self) -> Option<(OpenHint, String)> {
        self.return_to_game();
        let hint = OpenHint::new(&mut self.session, &mut self.feedback, &mut self.requests)?;
        if hint.is_awaited() {
            return Some((hint, self.session.game().link().to_string()));
        }
        hint.show(&mut self.feedback);
        self.activity = Activity::Hint(hint);
        None
    }

    /// Takes the worker's step; or without one, offers a cell for this reason.
    pub(super) fn take_step(&mut self, step: Option<Box<Hint>>, otherwise: &str) {
        if let Activity::Hint(hint) = &mut self.activity {
            match step {
                Some(step) => hint.take_step(step),
                None => hint.reveal(&self.session, tr!(otherwise)),
            }
            hint.show(&mut self.feedback);
        }
    }

    pub(super) fn use_tour(&mut self, action: TourAction) {
        let notation = self.settings.notation;
        match (action, &mut self.activity) {
            (TourAction::Walkthrough, _) => {
                if let Some((_, link)) = self.ask_for_help() {
                    self.feedback.say(Tone::Plain, &tr!("tour.working"));
                    self.ask_for_tour(Request::Walkthrough(link, notation));
                }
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

    pub(super) fn open_tour(&mut self, tour: Tour) {
        let hint = match &self.activity {
            Activity::Hint(hint) if hint.is_complete() => Some(hint.clone()),
            Activity::Tour(tour) => tour.hint().cloned(),
            _ => None,
        };
        let tour = OpenTour::new(tour, hint);
        if tour.question().is_none() || tour.question() != self.question() {
            self.selection.clear();
        }
        tour.show(&mut self.feedback);
        self.begin(Activity::Tour(tour));
    }

    pub(super) fn show_part(&mut self, part: usize) {
        match &mut self.activity {
            Activity::Hint(hint) => {
                hint.turn_to(part);
                hint.show(&mut self.feedback);
            }
            Activity::Tour(tour) => {
                tour.turn_to(tour.place().0, part);
                tour.show(&mut self.feedback);
            }
            _ => {}
        }
    }
}
