//! The way into training: the player's rating, today's set or how it went, and Rush.

use ninefold_game::save::query;
use ninefold_game::{Day, Topic};
use ninefold_trainer::{Learner, Rush, Set};
use yew::prelude::*;

use super::parts::{failure, heading, paragraph};
use super::{Behind, Dialog, Sender};
use crate::components::{Button, pattern, pips, rating, rating_plot};
use crate::shell::{Answer, Cx};
use crate::text::{self, tr};
use crate::view::Icon;
use crate::wish::{Training, Way, Wish};

/// A family's bar is full at this many points above the player's rating, and empty as far below.
const FAMILY_RANGE: i32 = 300;

/// The Train dialog.
pub struct Train(Answer<Learner>);

impl Train {
    pub(super) fn open(_: &Behind, cx: &Cx) -> Self {
        Self(cx.start(async |cx| Ok(cx.recall(query::Drills).await?.into_iter().collect())))
    }

    /// What it shows, once that is known.
    pub fn learner(&self) -> Option<&Learner> {
        self.0.value()
    }
}

impl Dialog for Train {
    const TITLE: &'static str = "train-name";
    type Msg = ();

    fn note(&self) -> Option<String> {
        failure(&self.0)
    }

    fn view(&self, send: &Sender<()>, cx: &Cx) -> Html {
        let Some(learner) = self.learner() else { return Html::default() };
        let (ratings, set) = (learner.ratings(), learner.set(cx.now().day));
        let rush = match learner.best_rush() {
            Some(score) => tr!("rush-best", score = score),
            None => tr!("rush-about", misses = Rush::MISSES),
        };
        html! {
            <>
                <section class="form">
                    {rating(ratings.overall(), set.rating_before.unwrap_or(ratings.overall()))}
                    {rating_plot(ratings.days()).unwrap_or_else(|| paragraph(tr!("train-no-plot")))}
                </section>
                {today(learner, &set, cx.now().day, send)}
                {advice(learner, send)}
                <Button class="lesson-card" icon={Icon::Rush} onclick={send.wish(Wish::Train(Training::Rush))}>
                    <span><b>{tr!("rush-name")}</b><small>{rush}</small></span>
                </Button>
                {families(learner)}
            </>
        }
    }
}

/// What the set holds, or once it is done, how it went.
fn today(learner: &Learner, set: &Set, day: Day, send: &Sender<()>) -> Html {
    let due = |id, day| {
        Some(learner.due(day)).filter(|&count| count > 0).map(|count| tr!(id, count = count))
    };
    let lines = if set.is_done() {
        let (total, time) = (set.answers.len(), text::time(set.millis / 1000));
        let summary = tr!("train-summary", solved = set.solved(), total = total, time = time);
        vec![Some(summary), due("train-tomorrow", day + 1), Some(tr!("train-more"))]
    } else if learner.ratings().is_placing() {
        vec![Some(tr!("train-first")), Some(tr!("train-how"))]
    } else {
        vec![
            Some(tr!("train-plan", done = set.answers.len(), total = set.size)),
            due("train-due", day),
        ]
    };
    let mut missed: Vec<Topic> = Vec::new();
    for &(topic, answer) in set.answers.iter().filter(|_| set.is_done()) {
        if answer.is_miss() && !missed.contains(&topic) {
            missed.push(topic);
        }
    }
    html! {
        <section class="todays-set">
            {heading(tr!(if set.is_done() { "train-done" } else { "train-today" }))}
            {pips(set.answers.iter().map(|&(_, answer)| answer), set.size)}
            {for lines.into_iter().flatten().map(paragraph)}
            if !missed.is_empty() {
                <div class="missed-topics" role="group" aria-label={tr!("train-missed")}>
                    <small aria-hidden="true">{tr!("train-missed")}</small>
                    for topic in missed {
                        <Button label={text::topic(topic)} onclick={send.wish(Wish::Lesson(Way::Browsing.to(topic)))} />
                    }
                </div>
            }
            <Button
                class={classes!((!set.is_done()).then_some("primary"))}
                label={tr!("train-start")}
                onclick={send.wish(Wish::Train(Training::Set))}
            />
        </section>
    }
}

/// The technique to learn next, which leads to its lesson.
pub(super) fn advice(learner: &Learner, send: &Sender<()>) -> Option<Html> {
    let technique = learner.to_learn()?;
    let id = if learner.weakest().is_some() { "train-weakest" } else { "train-learn-next" };
    let topic = Topic::Technique(technique);
    Some(html! {
        <Button class="lesson-card" onclick={send.wish(Wish::Lesson(Way::Browsing.to(topic)))}>
            {pattern(topic)}
            <span><small>{tr!(id)}</small><b>{text::topic(topic)}</b></span>
        </Button>
    })
}

fn families(learner: &Learner) -> Option<Html> {
    let ratings = learner.ratings();
    let lead = |rating: u16| i32::from(rating) - i32::from(ratings.overall());
    let width = |rating| (50 + 50 * lead(rating) / FAMILY_RANGE).clamp(3, 100).to_string();
    ratings.families().next().map(|_| {
        html! {
            <section>
                {heading(tr!("train-families"))}
                <dl class="family-ratings">
                    for (family, rating) in ratings.families() {
                        <dt>{text::language().family(family)}</dt>
                        <dd>
                            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                                <rect width={width(rating)} height="1" />
                            </svg>
                            {rating}
                        </dd>
                    }
                </dl>
            </section>
        }
    })
}
