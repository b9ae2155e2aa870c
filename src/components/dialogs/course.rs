//! The stages of the course.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::paragraph;
use crate::components::button::Button;
use crate::game::{Topic, Totals};
use crate::state::{Action, Syllabus, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub syllabus: Rc<Syllabus>,
}

#[component]
pub fn Course(Props { syllabus }: &Props) -> Html {
    let Some(totals) = &syllabus.totals else { return Html::default() };
    html! {
        <>
            {paragraph(tr!("course.about"))}
            <ol class="entries stages">
                for (number, stage) in (1..).zip(Topic::course()) {
                    <li key={number}>{button(number, stage, syllabus, totals)}</li>
                }
            </ol>
        </>
    }
}

fn button(number: usize, stage: Topic, syllabus: &Syllabus, totals: &Totals) -> Option<Html> {
    let is_done = totals.has_stage(stage);
    let key = match (is_done, syllabus.study.practiced.contains(&stage)) {
        (true, _) => "course.stage-finished",
        (false, true) => "course.stage-practiced",
        (false, false) => "course.stage",
    };
    Some(html! {
        <Button
            class={classes!((totals.next_stage() == Some(stage)).then_some("primary"))}
            icon={is_done.then_some("good")}
            label={tr!(key, number = number, topic = syllabus.name(stage)?)}
            action={Action::Tour(TourAction::Stage(stage))}
        />
    })
}
