//! A map of what there is to learn: the course as a path, and every technique with its pattern.

use ninefold::logic::{Family, Technique};
use ninefold_game::save::query;
use ninefold_game::{Study, Topic, Totals};
use ninefold_trainer::{Learner, syllabus};
use yew::prelude::*;

use super::parts::{failure, heading, paragraph};
use super::{Behind, Dialog, Sender, train};
use crate::components::{Button, icon, mastery, pattern};
use crate::shell::{Answer, Cx};
use crate::text::{self, tr};
use crate::view::Icon;
use crate::wish::{Way, Wish};

pub struct Learn(Answer<Known>);

/// How far the player has come.
struct Known {
    totals: Totals,
    study: Study,
    learner: Learner,
}

impl Learn {
    pub(super) fn open(_: &Behind, cx: &Cx) -> Self {
        Self(cx.start(async |cx| {
            let (totals, study) = (cx.recall(query::Totals).await?, cx.recall(query::Study).await?);
            let learner = cx.recall(query::Drills).await?.into_iter().collect();
            Ok(Known { totals, study, learner })
        }))
    }
}

impl Dialog for Learn {
    const TITLE: &'static str = "dialog-learn";
    type Msg = ();

    fn note(&self) -> Option<String> {
        failure(&self.0)
    }

    fn view(&self, send: &Sender<()>, _: &Cx) -> Html {
        // Nothing shows until all can, so that no button moves from under a finger.
        if !self.0.is_done() {
            return Html::default();
        }
        let known = self.0.value();
        html! {
            <>
                {known.and_then(|known| known.continuation(send))}
                {known.and_then(|known| train::advice(&known.learner, send))}
                {known.map(|known| known.course(send))}
                <section>
                    {heading(tr!("learn-techniques"))}
                    {paragraph(tr!("tour-about-lessons"))}
                    {for Family::all().map(|family| chapter(family, known.map(|it| &it.learner), send))}
                </section>
            </>
        }
    }
}

impl Known {
    /// The stage that the player is in the middle of, or else the next.
    fn current(&self) -> Option<Topic> {
        let is_open = |&stage: &Topic| !self.totals.has_stage(stage) && self.is_begun(stage);
        let next = self.totals.next_stage();
        next.filter(is_open).or_else(|| Topic::course().into_iter().rfind(is_open)).or(next)
    }

    fn is_begun(&self, stage: Topic) -> bool {
        self.study.stages.iter().any(|progress| progress.stage == stage)
    }

    fn continuation(&self, send: &Sender<()>) -> Option<Html> {
        let stage = self.current()?;
        let is_new = stage == Topic::Rules && !self.is_begun(stage);
        let label = tr!(
            if is_new { "course-start" } else { "course-continue" },
            topic = text::topic(stage)
        );
        Some(html! { <Button class="primary" {label} onclick={send.wish(Wish::Stage(stage))} /> })
    }

    fn course(&self, send: &Sender<()>) -> Html {
        let current = self.current();
        let stop = |(number, stage): (usize, Topic)| {
            let is_done = self.totals.has_stage(stage);
            let (id, class) = match (is_done, self.is_begun(stage)) {
                (true, _) => ("course-stage-finished", "done"),
                (false, true) => ("course-stage-begun", "begun"),
                (false, false) => ("course-stage", ""),
            };
            html! {
                <li key={number} {class} aria-current={(current == Some(stage)).then_some("step")}>
                    <Button
                        name={tr!(id, number = number, topic = text::topic(stage))}
                        label={text::topic(stage)}
                        onclick={send.wish(Wish::Stage(stage))}
                    >
                        {pattern(stage)}
                        <i>if is_done { {icon(Icon::Good)} } else { {number} }</i>
                    </Button>
                </li>
            }
        };
        html! {
            <section>
                {heading(tr!("dialog-course"))}
                {paragraph(tr!("course-about"))}
                <ol class="trail">{for (1..).zip(Topic::course()).map(stop)}</ol>
            </section>
        }
    }
}

/// A family's techniques. The lessons are there even if the player's record cannot be read.
fn chapter(family: Family, learner: Option<&Learner>, send: &Sender<()>) -> Html {
    let name = text::language().family(family);
    let members = Technique::all().filter(|member| member.family() == family);
    let card = |technique: Technique| {
        let (topic, level) = (Topic::Technique(technique), text::level(syllabus::level(technique)));
        let known =
            learner.filter(|_| syllabus::has_drills(technique)).map(|it| it.mastery(technique));
        let facts = [level.clone()].into_iter().chain(known.map(text::mastery)).collect();
        html! {
            <Button
                key={technique.id()}
                class={classes!("lesson-card", known.is_some_and(|it| it.is_reached()).then_some("mastered"))}
                name={text::topic(topic)}
                description={text::series(facts)}
                onclick={send.wish(Wish::Lesson(Way::Browsing.to(topic)))}
            >
                {pattern(topic)}
                <span><b>{text::topic(topic)}</b><small>{level}</small>{known.map(mastery)}</span>
            </Button>
        }
    };
    html! {
        <div class="chapter" role="group" aria-label={name.clone()}>
            <h4>{name}</h4>
            {for members.map(card)}
        </div>
    }
}
