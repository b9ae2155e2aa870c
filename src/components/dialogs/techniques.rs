//! Which techniques hints may use.

use std::rc::Rc;

use ninefold::logic::Technique;
use yew::prelude::*;

use super::parts::{checkbox, paragraph};
use crate::components::dispatch::use_dispatch;
use crate::game::Topic;
use crate::protocol::Chapter;
use crate::state::{Action, SettingAction, Syllabus};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub syllabus: Rc<Syllabus>,
    pub skipped: Vec<Technique>,
}

#[component]
pub fn Techniques(Props { syllabus, skipped }: &Props) -> Html {
    let dispatch = use_dispatch();
    let switch = |name: &String, techniques: Vec<Technique>| {
        let is_on = techniques.iter().any(|technique| !skipped.contains(technique));
        checkbox(
            name.clone(),
            is_on,
            Action::Set(SettingAction::Allow(techniques, !is_on)),
            &dispatch,
        )
    };
    let family = |(name, lessons): &Chapter| {
        html! {
            <section class="family">
                {switch(name, lessons.iter().map(|(topic, _)| topic.technique()).collect())}
                <div class="two">
                    for (topic, name) in lessons {
                        {switch(name, vec![topic.technique()])}
                    }
                </div>
            </section>
        }
    };
    let is_family =
        |(_, lessons): &&Chapter| matches!(lessons.first(), Some((Topic::Technique(_), _)));
    html! {
        <>
            {paragraph(tr!("settings.about-techniques"))}
            {for syllabus.chapters.iter().filter(is_family).map(family)}
        </>
    }
}
