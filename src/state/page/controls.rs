//! Which controls go with the message.

use super::State;
use crate::game::{Origin, Version};
use crate::protocol::TourKind;
use crate::state::activity::{
    Activity, Editor, EditorAction, HintAction, OpenHint, OpenTour, StepsAction, TourAction,
};
use crate::state::coach::Coach;
use crate::state::dialog::DialogKind;
use crate::state::event::{Action, Post};
use crate::state::opening::GameAction;

/// The controls under the message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// The buttons.
    pub buttons: Vec<Control>,
    /// The part of the argument being shown and how many there are, if it has any.
    pub parts: Option<(usize, usize)>,
    /// A walkthrough's plot of difficulty, or a review's of time.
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

/// A bar for each scene of a tour, which is also a slider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    /// The key of its name in the catalog.
    pub label: &'static str,
    /// The bars, as SVG.
    pub picture: String,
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
        let copy =
            self.has_expert_tools().then(|| plain("tour.copy-step", Action::Copy(Post::Step)));
        match &self.activity {
            _ if self.is_embedded() => Vec::new(),
            Activity::Play => self.game_buttons(),
            Activity::Offer(_) => vec![
                primary("link.see", Action::Game(GameAction::SeeLinked)),
                plain("button.close", Action::Leave),
            ],
            Activity::Hint(hint) if hint.is_complete() => hint_buttons(hint, copy),
            Activity::Hint(_) => Vec::new(),
            Activity::Steps(list) => {
                let stop = list
                    .is_searching()
                    .then(|| plain("steps.stop", Action::Steps(StepsAction::Stop)));
                let mut buttons = Vec::new();
                if list.hint().is_some() {
                    buttons.push(primary("hint.apply", Action::Hint(HintAction::Apply)));
                    buttons.extend(copy);
                }
                buttons.extend(stop);
                buttons.push(plain("button.close", Action::Leave));
                buttons
            }
            Activity::Tour(tour) => tour_buttons(tour, copy),
            Activity::Editor(editor) => editor_buttons(editor),
        }
    }

    fn game_buttons(&self) -> Vec<Control> {
        let (game, edit) = (self.session.game(), Action::Editor(EditorAction::EditGivens));
        if self.session.solution().is_err() {
            return vec![plain("editor.edit", edit)];
        }
        let mut buttons = Vec::new();
        if game.grid().is_solved() {
            let another =
                game.level.map(|level| ("play.another", Action::Game(GameAction::New(level))));
            let next = self.coach.sequel().cloned().or(another);
            buttons.extend(next.map(|(label, action)| primary(label, action)));
            if game.is_played_out() {
                buttons.push(plain("review.name", Action::Tour(TourAction::Review(None))));
                buttons.push(plain("coach.share", Action::Copy(Post::Result)));
            }
        } else if game.version == Version::default()
            && self.edited.as_deref() == Some(game.givens())
            && !matches!(game.origin, Origin::Collected(..))
        {
            buttons.push(plain("editor.back", edit));
        }
        let daily = self.coach.daily().filter(|_| Coach::is_welcome(game));
        buttons.extend(
            daily.map(|level| plain("coach.play-daily", Action::Game(GameAction::Daily(level)))),
        );
        buttons
    }
}

fn plot(open: &OpenTour) -> Option<Plot> {
    let label = match open.kind() {
        TourKind::Walkthrough(_) => "tour.plot",
        TourKind::Review(_) => "review.plot",
        _ => return None,
    };
    let (picture, title) = (open.tour().plot.clone(), open.scene().title.clone());
    Some(Plot { label, picture, place: open.place(), title })
}

fn hint_buttons(hint: &OpenHint, copy: Option<Control>) -> Vec<Control> {
    let mut buttons = vec![primary("hint.apply", Action::Hint(HintAction::Apply))];
    if hint.can_go_back() {
        buttons.push(plain("hint.go-back", Action::Hint(HintAction::GoBack)));
    }
    if let Some(step) = hint.explained() {
        buttons.push(plain("tour.lesson", Action::Tour(TourAction::Lesson(step.topic))));
        buttons.extend(copy);
    }
    buttons.push(plain("button.close", Action::Leave));
    buttons
}

fn editor_buttons(editor: &Editor) -> Vec<Control> {
    let act = |label, action| plain(label, Action::Editor(action));
    let mut buttons = vec![primary("editor.play", Action::Editor(EditorAction::Play))];
    let fixes = ["editor.fix-first", "editor.fix-second", "editor.fix-third"];
    let offered = fixes.into_iter().enumerate().take(editor.verdict().fixes.len());
    buttons.extend(offered.map(|(index, label)| act(label, EditorAction::Fix(index))));
    if editor.is_from_collection() {
        buttons.push(plain("editor.pick-another", Action::Open(Some(DialogKind::Picker))));
    } else if editor.verdict().redundant.is_some() {
        buttons.push(act("editor.redundant", EditorAction::ShowRedundant));
    }
    buttons.push(plain("button.cancel", Action::Leave));
    buttons
}

fn tour_buttons(tour: &OpenTour, copy: Option<Control>) -> Vec<Control> {
    let (mut buttons, (index, last)) = (Vec::new(), tour.place());
    let act =
        |label, action, is_primary| Control { label, action: Action::Tour(action), is_primary };
    if last > 0 {
        buttons.push(act("tour.previous", TourAction::ShowScene(index.saturating_sub(1)), false));
        buttons.push(act("tour.next", TourAction::ShowScene(index + 1), index < last));
    }
    let is_practiced = tour.is_practiced() == Some(true);
    let elsewhere = match (tour.hint(), tour.is_practiced().and(tour.topic())) {
        (_, Some(stage)) => {
            let label = if is_practiced { "course.puzzle" } else { "course.skip" };
            Control {
                label,
                action: Action::Game(GameAction::Stage(stage)),
                is_primary: is_practiced,
            }
        }
        (Some(_), _) => act("tour.back-to-hint", TourAction::BackToHint, false),
        _ => plain("tour.lessons", Action::Open(Some(DialogKind::Learn))),
    };
    match *tour.kind() {
        TourKind::Walkthrough(_) => {
            buttons.push(act("tour.play-on", TourAction::PlayOn, false));
            let path = copy.is_some().then(|| plain("tour.copy-path", Action::Copy(Post::Path)));
            buttons.extend(copy.into_iter().chain(path));
        }
        TourKind::Review(advice) => {
            buttons.extend(
                advice.map(|topic| act("practice.start", TourAction::Practice(topic), false)),
            );
        }
        TourKind::Lesson(_, false) => buttons.push(elsewhere),
        TourKind::Lesson(topic, true) => {
            buttons.push(act("practice.start", TourAction::Practice(topic), index == last));
            buttons.push(elsewhere);
        }
        TourKind::Question(exercise) => buttons.extend([
            act("practice.show-answer", TourAction::ShowAnswer, false),
            act("tour.lesson", TourAction::Lesson(exercise.topic), false),
        ]),
        TourKind::Answer(exercise, _) => {
            buttons.push(act(
                "practice.another",
                TourAction::Practice(exercise.topic),
                !is_practiced,
            ));
            buttons.push(elsewhere);
        }
    }
    buttons.push(plain("tour.back-to-game", Action::Leave));
    buttons
}
