//! The pieces that several dialogs share.

use std::rc::Rc;

use ninefold::Grid;
use ninefold::rate::Level;
use ninefold_game::save::query;
use ninefold_game::{Study, Totals};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Out;
use crate::components::{button, sending, sending_if, thumbnail};
use crate::shell::{Answer, Cx, File};
use crate::text::{self, tr};
use crate::wish::{Way, Wish};

/// How far the player has come.
pub struct Progress {
    pub totals: Totals,
    pub study: Study,
}

impl Progress {
    pub fn look_up(cx: &Cx) -> Answer<Self> {
        cx.start(async |cx| {
            let both = futures::future::try_join(cx.recall(query::Totals), cx.recall(query::Study));
            both.await.map(|(totals, study)| Self { totals, study })
        })
    }

    /// The technique that the reviews point to, which leads to its lesson.
    pub fn suggestion(&self, send: &Callback<Out>) -> Option<Html> {
        let topic = self.study.findings.advice()?;
        let onclick = sending(send, Out::Wish(Wish::Lesson(Way::Browsing.to(topic))));
        Some(button(tr!("course-suggested", topic = text::topic(topic)), onclick))
    }
}

/// Why an answer has not come, once that is known.
pub fn failure<T: 'static>(answer: &Answer<T>) -> Option<String> {
    answer.failure().map(ToString::to_string)
}

pub fn heading(text: String) -> Html {
    html! { <h3>{text}</h3> }
}

pub fn paragraph(text: String) -> Html {
    html! { <p>{text}</p> }
}

/// Buttons under a heading, which also names them as a group.
pub fn section(title: String, class: &'static str, buttons: Vec<Html>) -> Html {
    html! {
        <section>
            {heading(title.clone())}
            <div {class} role="group" aria-label={title}>{buttons}</div>
        </section>
    }
}

pub fn checkbox(label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="setting"><span>{label}</span><input type="checkbox" {checked} {onchange} /></label> }
}

/// A choice of level, in little room.
pub fn level_menu(chosen: Level, choose: &Callback<Level>) -> Html {
    let onchange = sending_if(choose, |event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok()
    });
    html! {
        <select aria-label={tr!("statistics-level")} {onchange}>
            for level in Level::ALL {
                <option key={level.id()} value={level.id()} selected={level == chosen}>{text::level(level)}</option>
            }
        </select>
    }
}

/// A field that finds things as the player types.
pub fn search(label: String, query: &str, find: &Callback<String>) -> Html {
    let oninput = find.reform(|event| typed(&event));
    html! { <input type="search" aria-label={label.clone()} placeholder={label} value={query.to_owned()} {oninput} /> }
}

/// What has been typed into a field.
pub fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A handler for a file input, which asks this of the file.
pub fn choosing(send: &Callback<Out>, wish: fn(Rc<dyn File>) -> Wish) -> Callback<Event> {
    sending_if(send, move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        Some(Out::Wish(wish(Rc::new(gloo::file::File::from(file)))))
    })
}

pub fn file_button(label: String, send: &Callback<Out>) -> Html {
    html! { <label class="button">{label}<input type="file" onchange={choosing(send, Wish::Read)} /></label> }
}

/// A button for a game or a puzzle, with its picture, its name and some lines on it.
pub fn entry(
    grid: &Grid,
    name: String,
    details: Vec<String>,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button class="entry" {onclick}>
            {thumbnail(grid)}
            <span>
                <b>{name}</b>
                for detail in details.into_iter().filter(|detail| !detail.is_empty()) {
                    <small>{detail}</small>
                }
            </span>
        </button>
    }
}
