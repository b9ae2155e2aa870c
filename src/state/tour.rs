//! Walkthroughs, lessons and practice, which borrow the board and leave the game as it is.

use ninefold::{Candidate, CellSet};

use super::{Activity, Flags, State, Tone, Waiting};
use crate::jobs::{Attempt, Exercise, Request, Scene, Topic, Tour, TourKind};
use crate::words;

/// A tour, and the player's place in it.
pub struct OpenTour {
    /// The tour.
    pub tour: Tour,
    /// The scene being shown.
    pub index: usize,
    /// The link or branch being shown, counted from 1; or 0 for the whole argument.
    pub(super) part: usize,
}

impl OpenTour {
    /// The scene being shown.
    pub fn scene(&self) -> &Scene {
        &self.tour.scenes[self.index]
    }

    /// The exercise, if it waits for an answer.
    pub(super) fn question(&self) -> Option<Exercise> {
        match self.tour.kind {
            TourKind::Question(exercise) => Some(exercise),
            _ => None,
        }
    }
}

impl State {
    pub(super) fn walkthrough(&mut self) {
        if let Some(snapshot) = self.snapshot_for_help() {
            self.say(Tone::Plain, words::WORKING_OUT_PATH);
            self.ask(Waiting::Other, Request::Walkthrough(snapshot));
        }
    }

    pub(super) fn practice(&mut self, topic: Topic) {
        let exercise = Exercise { topic, seed: self.next_seed() };
        self.ask(Waiting::Other, Request::Practice(exercise, Attempt::None));
    }

    pub(super) fn guess(&mut self, candidate: Candidate) {
        self.attempt(Attempt::Guess(candidate));
    }

    pub(super) fn show_answer(&mut self) {
        self.attempt(Attempt::GiveUp);
    }

    fn attempt(&mut self, attempt: Attempt) {
        if let Some(exercise) = self.question() {
            self.ask(Waiting::Other, Request::Practice(exercise, attempt));
        }
    }

    pub(super) fn question(&self) -> Option<Exercise> {
        match &self.activity {
            Activity::Tour(open) => open.question(),
            _ => None,
        }
    }

    pub(super) fn open_tour(&mut self, tour: Tour) {
        let open = OpenTour { tour, index: 0, part: 0 };
        if open.question().is_none() || open.question() != self.question() {
            (self.selection, self.brush) = (CellSet::EMPTY, None);
        }
        (self.activity, self.flags) = (Activity::Tour(open), Flags::default());
        self.show_part(0);
    }

    pub(super) fn show_scene(&mut self, index: usize) {
        if let Activity::Tour(open) = &mut self.activity {
            open.index = index.min(open.tour.scenes.len() - 1);
            self.show_part(0);
        }
    }

    pub(super) fn show_part(&mut self, part: usize) {
        match &mut self.activity {
            Activity::Hint(hint) => {
                hint.part = part;
                self.show_hint();
            }
            Activity::Tour(open) => {
                open.part = part;
                let title = words::scene_title(open.scene(), part);
                let text = open.scene().frame(part).text.clone();
                self.say_titled(Tone::Plain, &title, &text);
            }
            _ => {}
        }
    }
}
