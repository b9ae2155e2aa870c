//! New puzzles with nothing harder than a chosen technique.

use std::rc::Rc;

use ninefold::generate::COURSE;
use yew::prelude::*;

use super::parts::paragraph;
use crate::components::button::button;
use crate::game::Topic;
use crate::state::{Action, GameAction, Syllabus};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub syllabus: Rc<Syllabus>,
}

#[component]
pub fn UpTo(Props { syllabus }: &Props) -> Html {
    let start = |&technique| {
        let name = syllabus.name(Topic::Technique(technique))?;
        Some(button(name.into(), Action::Game(GameAction::UpTo(technique))))
    };
    html! {
        <>
            {paragraph(tr!("new-game.about-up-to"))}
            <div class="two">{for COURSE.iter().filter_map(start)}</div>
        </>
    }
}
