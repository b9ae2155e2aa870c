//! Today's puzzle, a new one of some level, and ways to bring a puzzle in.

use std::rc::Rc;

use futures::future::try_join;
use ninefold::rate::Level;
use ninefold_game::save::query;
use ninefold_game::{Origin, Shelf, Totals};
use ninefold_scanner::ReadPicture;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::days::{Days, Status, weekdays};
use super::parts::{choosing, failure, file_button, heading, section};
use super::{Behind, Dialog, Out, Place, Sender};
use crate::components::{Button, button, icon_button, sending_if};
use crate::opening::Wanted;
use crate::platform::{DateStyle, day_name};
use crate::shell::{Answer, Cx};
use crate::text::{self, tr};
use crate::view::Icon;
use crate::wish::Wish;

/// Something done in New game.
#[derive(Clone, Copy, Debug)]
pub enum Msg {
    /// Chooses the level of today's puzzle, and of a new one.
    Level(Level),
    /// The player is about to choose a picture.
    Choosing,
}

/// The level that is chosen, and the player's record.
pub struct NewGame {
    level: Option<Level>,
    record: Answer<(Totals, Vec<Shelf>)>,
    field: NodeRef,
}

impl NewGame {
    pub(super) fn open(Behind { game, .. }: &Behind, cx: &Cx) -> Self {
        let record = cx
            .start(async |cx| try_join(cx.recall(query::Totals), cx.recall(query::Shelves)).await);
        let was_chosen = game.origin == Origin::Generated && game.facts.stage.is_none();
        Self { level: game.facts.level.filter(|_| was_chosen), record, field: NodeRef::default() }
    }

    /// At the level that was last chosen, or else the player's usual one.
    fn days(&self, cx: &Cx) -> Days<'_> {
        let totals = self.record.value().map(|(totals, _)| totals);
        let level = self.level.or(totals.and_then(Totals::usual_level)).unwrap_or(Level::Easy);
        Days { totals, level, today: cx.now().day }
    }

    fn own_puzzle(&self, send: &Sender<Msg>) -> Vec<Html> {
        // Phones can paste only into a field. The page's own listener takes a paste from there, and
        // the button is for text that arrives otherwise, as from an on-screen keyboard's clipboard.
        let field = self.field.clone();
        let read = sending_if(&send.out, move |_| {
            Some(Out::Wish(Wish::Read(Rc::new(field.cast::<HtmlTextAreaElement>()?.value()))))
        });
        // Android's chooser of pictures has no camera, so that has a button of its own.
        let picture = |label: String, capture: Option<&'static str>| {
            let (onclick, onchange) =
                (send.own(Msg::Choosing), choosing(&send.out, |file| Wish::Scan(file, None)));
            html! {
                <label class={classes!("button", capture.and(Some("camera")))}>
                    {label}<input type="file" accept="image/*" {capture} {onclick} {onchange} />
                </label>
            }
        };
        vec![
            button(tr!("new-game-type"), send.wish(Wish::TypeIn)),
            picture(tr!("picture-take"), Some("environment")),
            picture(tr!("picture-choose"), None),
            file_button(tr!("new-game-file"), &send.out),
            html! {
                <textarea ref={&self.field} aria-label={tr!("new-game-paste")} placeholder={tr!("new-game-paste-here")} />
            },
            button(tr!("new-game-read"), read),
        ]
    }
}

impl Dialog for NewGame {
    const TITLE: &'static str = "dialog-new-game";
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &Cx) {
        match msg {
            Msg::Level(level) => self.level = Some(level),
            // If this fails, so will the picture, and the player is told then.
            Msg::Choosing => cx.detach(async |cx| drop(cx.work(ReadPicture::WarmUp).await)),
        }
    }

    fn note(&self) -> Option<String> {
        failure(&self.record)
    }

    fn view(&self, send: &Sender<Msg>, cx: &Cx) -> Html {
        let days = self.days(cx);
        let shelves = self.record.value().map_or(&[][..], |(_, shelves)| shelves);
        html! {
            <>
                {today(days, send)}
                {levels(days.level, send)}
                {section(tr!("new-game-own"), "three", self.own_puzzle(send))}
                if !shelves.is_empty() {
                    {section(tr!("new-game-collections"), "entries", shelves.iter().map(|own| shelf(own, send)).collect())}
                }
            </>
        }
    }
}

/// Today's puzzle, and the six days before it.
fn today(days: Days, send: &Sender<Msg>) -> Html {
    let Days { today, level, .. } = days;
    let (icon, id) = match days.status(today) {
        Status::Solved => (Some(Icon::Good), "new-game-daily-solved"),
        Status::Started => (None, "new-game-daily-started"),
        Status::Open | Status::Missed | Status::Future => (None, "new-game-daily"),
    };
    let (first, play) =
        (today.saturating_sub(6), send.wish(Wish::Game(Wanted::Daily(today, level))));
    html! {
        <section class="today">
            <div class="line">
                <h3>{tr!("new-game-today")}{" "}<small>{day_name(today, DateStyle::Short)}</small></h3>
                {icon_button(Icon::Calendar, tr!("dialog-calendar"), send.open(Place::Calendar))}
            </div>
            <div class="calendar">
                {weekdays(first)}
                {for (first..=today).map(|day| days.button(day, true, &send.out))}
            </div>
            <Button class="primary" {icon} label={tr!(id, level = text::level(level))} onclick={play} />
        </section>
    }
}

fn levels(chosen: Level, send: &Sender<Msg>) -> Html {
    let about = [
        "level-about-beginner",
        "level-about-easy",
        "level-about-medium",
        "level-about-hard",
        "level-about-expert",
        "level-about-extreme",
    ];
    let start = send.wish(Wish::Game(Wanted::New(chosen)));
    html! {
        <section>
            {heading(tr!("statistics-level"))}
            <div class="levels" role="radiogroup" aria-label={tr!("statistics-level")}>
                for (level, about) in Level::ALL.into_iter().zip(about) {
                    <label key={about}>
                        <input type="radio" name="level" checked={level == chosen} onchange={send.own(Msg::Level(level))} />
                        <b>{text::level(level)}</b>{" "}<small>{tr!(about)}</small>
                    </label>
                }
            </div>
            <div class="two">
                <Button class="strong" label={tr!("new-game-start")} onclick={start} />
                <Button class="quiet" label={tr!("dialog-up-to")} onclick={send.open(Place::UpTo)} />
            </div>
        </section>
    }
}

fn shelf(shelf: &Shelf, send: &Sender<Msg>) -> Html {
    let name = if shelf.name.is_empty() { tr!("picker-pasted") } else { shelf.name.clone() };
    let detail = tr!("picker-progress", solved = shelf.solved.len(), total = shelf.count);
    html! {
        <Button key={shelf.id} class="entry" onclick={send.wish(Wish::Collection(shelf.id))}>
            <span><b>{name}</b><small>{detail}</small></span>
        </Button>
    }
}
