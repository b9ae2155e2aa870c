//! Which controls are on offer.

use super::hint::{Advice, OpenHint};
use super::{Action, Activity, Dialog, OpenTour, State};
use crate::jobs::{Scene, TourKind};

/// A button under the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// Its name.
    pub label: &'static str,
    /// What it does.
    pub action: Action,
    /// Whether it is the natural thing to do next.
    pub primary: bool,
}

fn plain(label: &'static str, action: Action) -> Control {
    Control { label, action, primary: false }
}

fn primary(label: &'static str, action: Action) -> Control {
    Control { label, action, primary: true }
}

impl State {
    /// The buttons that go with the message.
    pub fn controls(&self) -> Vec<Control> {
        match &self.activity {
            Activity::Play => match (self.game.solution(), self.game.level) {
                (Err(_), _) => vec![plain("Edit the givens", Action::EditPuzzle)],
                (_, Some(level)) if self.game.grid().is_solved() => {
                    vec![primary("Play another", Action::NewGame(level))]
                }
                _ => Vec::new(),
            },
            Activity::Hint(hint) => hint_controls(hint),
            Activity::Tour(open) => tour_controls(open),
            Activity::Editor(_) => {
                let mut controls = vec![primary("Play this puzzle", Action::PlayDraft)];
                if self.collection.puzzles.len() > 1 {
                    controls.push(plain("Pick another", Action::Open(Dialog::Picker)));
                }
                controls.push(plain("Cancel", Action::Leave));
                controls
            }
        }
    }

    /// The link or branch being shown, and how many there are, if the argument has any.
    pub fn parts(&self) -> Option<(usize, usize)> {
        let (scene, part): (&Scene, usize) = match &self.activity {
            Activity::Hint(hint) => (&hint.explained()?.scene, hint.part),
            Activity::Tour(open) => (open.scene(), open.part),
            _ => return None,
        };
        (!scene.parts.is_empty()).then_some((part, scene.parts.len()))
    }

    /// Whether the board takes digits.
    pub fn takes_digits(&self) -> bool {
        !matches!(self.activity, Activity::Tour(_)) || self.question().is_some()
    }

    /// Whether a full explanation is being read, so that a small screen should give it the keypad's room.
    pub fn is_reading(&self) -> bool {
        matches!(&self.activity, Activity::Hint(hint) if hint.is_complete() && !hint.trying)
    }
}

fn hint_controls(hint: &OpenHint) -> Vec<Control> {
    if !hint.is_complete() {
        return Vec::new();
    }
    let mut controls = vec![primary("Apply hint", Action::ApplyHint)];
    if matches!(hint.advice, Advice::Mistakes(_)) {
        controls.push(plain("Go back to before it", Action::BackBeforeMistake));
    }
    controls.push(plain("Close", Action::Leave));
    controls
}

fn tour_controls(open: &OpenTour) -> Vec<Control> {
    let mut controls = Vec::new();
    if open.tour.scenes.len() > 1 {
        controls.push(plain("Previous", Action::ShowScene(open.index.saturating_sub(1))));
        controls.push(primary("Next", Action::ShowScene(open.index + 1)));
    }
    let lessons = plain("Lessons", Action::Open(Dialog::Learn));
    match open.tour.kind {
        TourKind::Walkthrough(_) => {}
        TourKind::Lesson(_, false) => controls.push(lessons),
        TourKind::Lesson(topic, true) => {
            controls.extend([primary("Practice", Action::Practice(topic)), lessons]);
        }
        TourKind::Question(exercise) => controls.extend([
            plain("Show answer", Action::ShowAnswer),
            plain("Lesson", Action::Lesson(exercise.topic)),
        ]),
        TourKind::Answer(exercise) => {
            controls.extend([primary("Try another", Action::Practice(exercise.topic)), lessons]);
        }
    }
    controls.push(plain("Back to game", Action::Leave));
    controls
}
