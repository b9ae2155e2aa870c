//! Which controls go with the message.

use std::rc::Rc;

use super::State;
use crate::protocol::TourKind;
use crate::state::activity::{Activity, EditorAction, HintAction, OpenHint, OpenTour, TourAction};
use crate::state::dialog::DialogKind;
use crate::state::event::Action;
use crate::state::opening::GameAction;

/// The controls under the message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The buttons.
    pub buttons: Vec<Control>,
    /// The part of the argument being shown and how many there are, if it has any.
    pub parts: Option<(usize, usize)>,
    /// A walkthrough's plot of difficulty.
    pub plot: Option<Plot>,
}

/// A button under the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    /// The key of its name in the catalog.
    pub label: &'static str,
    /// What it does.
    pub action: Action,
    /// Whether it is the natural thing to do next.
    pub is_primary: bool,
}

/// A walkthrough's plot of difficulty, which is also a slider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    /// The bars, as SVG.
    pub picture: Rc<str>,
    /// The scene being shown, and the last one.
    pub place: (usize, usize),
    /// That scene's title.
    pub title: String,
}

fn plain(label: &'static str, action: Action) -> Control {
    Control { label, action, is_primary: false }
}

fn primary(label: &'static str, action: Action) -> Control {
    Control { label, action, is_primary: true }
}

impl State {
    /// The controls that go with the message.
    pub fn controls(&self) -> Controls {
        let parts = self.activity.argument().map(|(scene, part)| (part, scene.parts.len()));
        let plot = match &self.activity {
            Activity::Tour(tour) => plot(tour),
            _ => None,
        };
        Controls { buttons: self.buttons(), parts: parts.filter(|&(_, parts)| parts > 0), plot }
    }

    fn buttons(&self) -> Vec<Control> {
        let game = self.session.game();
        match &self.activity {
            Activity::Play => match (self.session.solution(), game.level) {
                (Err(_), _) => vec![plain("editor.edit", Action::Editor(EditorAction::EditGivens))],
                (_, Some(level)) if game.grid().is_solved() => {
                    vec![primary("play.another", Action::Game(GameAction::New(level)))]
                }
                _ => Vec::new(),
            },
            Activity::Offer(_) => vec![
                primary("link.see", Action::Game(GameAction::SeeLinked)),
                plain("button.close", Action::Leave),
            ],
            Activity::Hint(hint) if hint.is_complete() => hint_buttons(hint),
            Activity::Hint(_) => Vec::new(),
            Activity::Tour(tour) => tour_buttons(tour),
            Activity::Editor(_) => {
                let mut buttons = vec![primary("editor.play", Action::Editor(EditorAction::Play))];
                if self.has_collection() {
                    buttons
                        .push(plain("editor.pick-another", Action::Open(Some(DialogKind::Picker))));
                }
                buttons.push(plain("button.cancel", Action::Leave));
                buttons
            }
        }
    }
}

fn plot(tour: &OpenTour) -> Option<Plot> {
    let TourKind::Walkthrough(picture) = tour.kind() else { return None };
    Some(Plot {
        picture: picture.as_str().into(),
        place: tour.place(),
        title: tour.scene().title.clone(),
    })
}

fn hint_buttons(hint: &OpenHint) -> Vec<Control> {
    let mut buttons = vec![primary("hint.apply", Action::Hint(HintAction::Apply))];
    if hint.can_go_back() {
        buttons.push(plain("hint.go-back", Action::Hint(HintAction::GoBack)));
    }
    if let Some(step) = hint.explained() {
        buttons.push(plain("tour.lesson", Action::Tour(TourAction::Lesson(step.topic))));
    }
    buttons.push(plain("button.close", Action::Leave));
    buttons
}

fn tour_buttons(tour: &OpenTour) -> Vec<Control> {
    let mut buttons = Vec::new();
    if let (index, 1..) = tour.place() {
        let show = |index| Action::Tour(TourAction::ShowScene(index));
        buttons.push(plain("tour.previous", show(index.saturating_sub(1))));
        buttons.push(primary("tour.next", show(index + 1)));
    }
    let practice = |label, topic| primary(label, Action::Tour(TourAction::Practice(topic)));
    let elsewhere = match tour.hint() {
        Some(_) => plain("tour.back-to-hint", Action::Tour(TourAction::BackToHint)),
        None => plain("tour.lessons", Action::Open(Some(DialogKind::Learn))),
    };
    match *tour.kind() {
        TourKind::Walkthrough(_) => {}
        TourKind::Lesson(_, false) => buttons.push(elsewhere),
        TourKind::Lesson(topic, true) => {
            buttons.extend([practice("practice.start", topic), elsewhere])
        }
        TourKind::Question(exercise) => buttons.extend([
            plain("practice.show-answer", Action::Tour(TourAction::ShowAnswer)),
            plain("tour.lesson", Action::Tour(TourAction::Lesson(exercise.topic))),
        ]),
        TourKind::Answer(exercise) => {
            buttons.extend([practice("practice.another", exercise.topic), elsewhere]);
        }
    }
    buttons.push(plain("tour.back-to-game", Action::Leave));
    buttons
}
