//! The list of lessons.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{paragraph, section};
use crate::components::button::button;
use crate::protocol::{Chapter, Topic};
use crate::state::{Action, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chapters: Rc<[Chapter]>,
}

#[component]
pub fn Learn(props: &Props) -> Html {
    let lesson = |(topic, name): &(Topic, String)| {
        button(name.clone(), Action::Tour(TourAction::Lesson(*topic)))
    };
    html! {
        <>
            {paragraph(tr!("tour.about-lessons"))}
            for (family, lessons) in props.chapters.iter() {
                {section(family.clone(), "two", lessons.iter().map(lesson).collect())}
            }
        </>
    }
}
