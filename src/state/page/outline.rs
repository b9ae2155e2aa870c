//! The list beside the board: a review's moves, a walkthrough's steps, or all steps.

use super::State;
use crate::protocol::{Line, Steps, TourKind};
use crate::state::activity::{Activity, OpenTour, StepList, StepsAction, TourAction};
use crate::state::event::Action;
use crate::text::tr;

/// A list beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The key of its name in the catalog.
    pub name: &'static str,
    /// Its items, each group under a heading or under none.
    pub groups: Vec<(String, Vec<Item>)>,
}

/// An item in the list beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Its words.
    pub text: String,
    /// What pressing it does.
    pub action: Action,
    /// Whether the board shows it.
    pub is_current: bool,
    /// Whether it stands out.
    pub is_notable: bool,
}

impl State {
    /// The list beside the board, if there is one.
    pub fn outline(&self) -> Option<Outline> {
        match &self.activity {
            Activity::Tour(tour) => of_tour(tour),
            Activity::Steps(list) => Some(of_steps(list)),
            _ => None,
        }
    }
}

fn of_tour(open: &OpenTour) -> Option<Outline> {
    let (mut lines, (index, last)) = (open.tour().outline.clone(), open.place());
    let name = match open.kind() {
        TourKind::Review(_) => "review.moves",
        TourKind::Walkthrough(_) => {
            lines.insert(0, Line { text: tr!("tour.summary"), scene: last, is_notable: true });
            "tour.steps"
        }
        _ => return None,
    };
    let current = lines.iter().map(|line| line.scene).filter(|&scene| scene <= index).max();
    let item = |Line { text, scene, is_notable }| {
        let action = Action::Tour(TourAction::ShowScene(scene));
        Item { text, action, is_current: Some(scene) == current, is_notable }
    };
    Some(Outline { name, groups: vec![(String::new(), lines.into_iter().map(item).collect())] })
}

fn of_steps(list: &StepList) -> Outline {
    let group = |&Steps { technique, ref name, ref conclusions, is_whole }: &Steps| {
        let item = |(index, text): (usize, &String)| Item {
            text: text.clone(),
            action: Action::Steps(StepsAction::Choose(technique, index)),
            is_current: list.chosen() == Some((technique, index)),
            is_notable: false,
        };
        let key = if is_whole { "steps.group" } else { "steps.group-cut" };
        (
            tr!(key, technique = name, found = conclusions.len()),
            conclusions.iter().enumerate().map(item).collect(),
        )
    };
    Outline { name: "steps.name", groups: list.found().iter().map(group).collect() }
}
