//! The pieces that several dialogs share.

use ninefold::CellSet;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::dispatch::{Dispatch, acting};
use crate::game::{Day, Totals};
use crate::platform::{prepare_scanner, read_file, read_picture};
use crate::state::Action;
use crate::text::tr;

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

pub fn checkbox(label: String, checked: bool, action: Action, dispatch: &Dispatch) -> Html {
    let onchange = acting(dispatch, move |_| Some(action.clone()));
    html! { <label class="setting"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

pub fn streaks(totals: &Totals, today: Day) -> Html {
    heading(tr!("statistics.streak", count = totals.streak(today), best = totals.best_streak()))
}

pub fn file_button(label: &str, dispatch: Dispatch) -> Html {
    chooser(label, None, read_file, dispatch)
}

/// A phone offers its camera here, beside its pictures.
pub fn picture_button(dispatch: Dispatch) -> Html {
    chooser("picture.choose", Some("image/*"), read_picture, dispatch)
}

fn chooser(
    label: &str,
    accept: Option<&'static str>,
    read: fn(File, &Dispatch),
    dispatch: Dispatch,
) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(file, &dispatch);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    });
    let onclick = accept.map(|_| Callback::from(|_| prepare_scanner()));
    html! {
        <label class="button">{tr!(label)}<input type="file" {accept} {onclick} {onchange} /></label>
    }
}

/// A button for a game or a puzzle, with a dot for each filled cell.
pub fn entry(filled: CellSet, name: String, detail: String, action: Action) -> Html {
    let dots =
        filled.iter().map(|cell| format!("M{} {}h.8v.8h-.8z", cell.index() % 9, cell.index() / 9));
    html! {
        <Button class="entry" {action}>
            <svg viewBox="-.6 -.6 10 10" aria-hidden="true"><path d={dots.collect::<String>()} /></svg>
            <span><b>{name}</b><small>{detail}</small></span>
        </Button>
    }
}
