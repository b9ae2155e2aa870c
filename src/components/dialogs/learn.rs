//! The way into the course, and the list of lessons.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{paragraph, section};
use crate::components::button::{Button, button};
use crate::game::Topic;
use crate::state::{Action, DialogKind, Syllabus, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub syllabus: Rc<Syllabus>,
}

#[component]
pub fn Learn(Props { syllabus }: &Props) -> Html {
    // Nothing shows until all can, so that no button moves from under a finger.
    if syllabus.chapters.is_empty() || syllabus.totals.is_none() {
        return Html::default();
    }
    let lesson = |(topic, name): &(Topic, String)| {
        button(name.clone(), Action::Tour(TourAction::Lesson(*topic)))
    };
    html! {
        <>
            {next_stage(syllabus)}
            {button(tr!("course.all-stages"), Action::Open(Some(DialogKind::Course)))}
            {suggestion(syllabus)}
            {paragraph(tr!("tour.about-lessons"))}
            for (family, lessons) in &syllabus.chapters {
                {section(family.clone(), "two", lessons.iter().map(lesson).collect())}
            }
        </>
    }
}

fn next_stage(syllabus: &Syllabus) -> Option<Html> {
    let stage = syllabus.totals.as_ref()?.next_stage()?;
    let key = if stage == Topic::Rules { "course.start" } else { "course.continue" };
    let (label, action) = (tr!(key, topic = syllabus.name(stage)?), TourAction::Stage(stage));
    Some(html! { <Button class="primary" {label} action={Action::Tour(action)} /> })
}

/// The technique that the reviews point to: its stage if it has one, or else its lesson.
pub fn suggestion(syllabus: &Syllabus) -> Option<Html> {
    let topic = syllabus.study.findings.advice()?;
    let is_stage = Topic::course().contains(&topic);
    let action = if is_stage { TourAction::Stage(topic) } else { TourAction::Lesson(topic) };
    Some(button(tr!("course.suggested", topic = syllabus.name(topic)?), Action::Tour(action)))
}
