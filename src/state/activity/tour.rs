//! Walkthroughs, lessons and practice, which borrow the board and leave the game as it is.

use super::hint::OpenHint;
use crate::protocol::{Exercise, Frame, Scene, Topic, Tour, TourKind};
use crate::state::feedback::{Feedback, Marks};

/// Something done to start a tour, or within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourAction {
    /// Opens the logical path from here.
    Walkthrough,
    /// Opens a lesson.
    Lesson(Topic),
    /// Starts a new exercise.
    Practice(Topic),
    /// Shows an exercise's answer.
    ShowAnswer,
    /// Shows this scene.
    ShowScene(usize),
    /// Returns to the hint that led here.
    BackToHint,
}

/// A tour, and the player's place in it.
pub struct OpenTour {
    tour: Tour,
    index: usize,
    /// The part of the argument being shown, counted from 1; or 0 for the whole.
    part: usize,
    /// The hint that led here.
    hint: Option<OpenHint>,
}

impl OpenTour {
    pub fn new(tour: Tour, hint: Option<OpenHint>) -> Self {
        Self { tour, index: 0, part: 0, hint }
    }

    pub fn kind(&self) -> &TourKind {
        &self.tour.kind
    }

    /// The scene being shown, and the last one.
    pub fn place(&self) -> (usize, usize) {
        (self.index, self.tour.scenes.len() - 1)
    }

    pub fn scene(&self) -> &Scene {
        &self.tour.scenes[self.index]
    }

    pub fn part(&self) -> usize {
        self.part
    }

    pub fn frame(&self) -> &Frame {
        self.scene().frame(self.part)
    }

    pub fn hint(&self) -> Option<&OpenHint> {
        self.hint.as_ref()
    }

    /// The exercise, if it waits for an answer.
    pub fn question(&self) -> Option<Exercise> {
        match self.tour.kind {
            TourKind::Question(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub fn turn_to(&mut self, index: usize, part: usize) {
        (self.index, self.part) = (index.min(self.place().1), part);
    }

    pub fn show(&self, feedback: &mut Feedback) {
        feedback.mark(Marks::default());
        feedback.show_scene(self.scene(), self.part);
    }
}
