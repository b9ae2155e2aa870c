//! Walkthroughs, reviews, lessons and practice, which borrow the board and leave the game as it is.

use super::hint::OpenHint;
use crate::game::{GameKey, Topic};
use crate::protocol::{Exercise, Frame, Scene, Tour, TourKind};
use crate::state::feedback::{Feedback, Marks};
use crate::text::tr;

/// How many exercises a stage of the course sets before its puzzle.
const EXERCISES: u8 = 3;

/// Something done to start a tour, or within one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TourAction {
    /// Opens the logical path from here.
    Walkthrough,
    /// Starts a game of its own from the walkthrough's position.
    PlayOn,
    /// Reviews a saved game, or with `None` the one that is open.
    Review(Option<Box<GameKey>>),
    /// Starts a stage of the course.
    Stage(Topic),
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
    /// In a stage of the course, how many exercises the player has solved.
    solved: Option<u8>,
}

impl OpenTour {
    pub fn new(tour: Tour, hint: Option<OpenHint>) -> Self {
        Self { tour, index: 0, part: 0, hint, solved: None }
    }

    /// The lesson that starts a stage of the course.
    pub fn stage(tour: Tour) -> Self {
        Self { solved: Some(0), ..Self::new(tour, None) }
    }

    /// The tour that this one has led to. A stage goes on for as long as the topic does.
    pub fn followed_by(&self, tour: Tour) -> Self {
        let found = matches!(tour.kind, TourKind::Answer(_, true));
        let next = Self::new(tour, self.hint.clone());
        let solved = self.solved.filter(|_| next.topic() == self.topic());
        Self { solved: solved.map(|solved| solved.saturating_add(found.into())), ..next }
    }

    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// What a lesson or an exercise is about.
    pub fn topic(&self) -> Option<Topic> {
        match self.tour.kind {
            TourKind::Lesson(topic, _) => Some(topic),
            TourKind::Question(exercise) | TourKind::Answer(exercise, _) => Some(exercise.topic),
            TourKind::Walkthrough(_) | TourKind::Review(_) => None,
        }
    }

    /// In a stage of the course, whether its exercises are done.
    pub fn is_practiced(&self) -> Option<bool> {
        self.solved.map(|solved| solved >= EXERCISES)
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
        match (self.solved, &self.tour.kind) {
            (Some(EXERCISES..), TourKind::Answer(..)) => feedback.add(&tr!("course.practiced")),
            (Some(solved), TourKind::Answer(..)) => {
                feedback.add(&tr!("course.solved", solved = solved, total = EXERCISES));
            }
            _ => {}
        }
    }
}
