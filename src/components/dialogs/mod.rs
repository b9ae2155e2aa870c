//! The one native dialog, and what it can hold.

mod games;
mod menu;
mod output;
mod statistics;

use ninefold::rate::Level;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlInputElement, MouseEvent};
use yew::{Callback, Html, html};

use super::Ui;
use super::widgets::{Attributes, element, group, labelled, text};
use crate::platform::read_file;
use crate::state::{Action, Dialog, Event};
use crate::words;

const CLOSE: Option<Event> = Some(Event::Action(Action::CloseDialog));

pub fn view(ui: Ui) -> Html {
    let oncancel = ui.handler(|_: &web_sys::Event| CLOSE);
    // This event comes late, by when another dialog may be open.
    let onclose = ui.handler(|event: &web_sys::Event| {
        CLOSE.filter(|_| {
            event.target().is_some_and(|d| !d.unchecked_into::<HtmlDialogElement>().open())
        })
    });
    // The content covers the dialog, so a click on the dialog itself is on its backdrop.
    let onclick = ui.handler(|event: &MouseEvent| {
        CLOSE
            .filter(|_| event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>()))
    });
    let content = ui.state.dialog.map(|dialog| content(ui, dialog)).unwrap_or_default();
    html! { <dialog {oncancel} {onclose} {onclick}>{content}</dialog> }
        .with("aria-labelledby", "title")
}

fn content(ui: Ui, dialog: Dialog) -> Html {
    let (title, body) = match dialog {
        Dialog::Menu => ("Menu", menu::menu(ui)),
        Dialog::Settings => ("Settings", menu::settings(ui)),
        Dialog::Keys => ("Keys", menu::keys()),
        Dialog::Learn => ("Learn", menu::lessons(ui)),
        Dialog::NewGame => ("New game", games::new_game(ui)),
        Dialog::Games => ("Saved games", games::saved(ui)),
        Dialog::Picker => ("Pick a puzzle", games::picker(ui)),
        Dialog::Statistics(level) => ("Statistics", statistics::view(ui, level)),
        Dialog::Share(with_progress) => ("Share", output::share(ui, with_progress)),
        Dialog::Print(booklet) => ("Print", output::print(ui, booklet)),
    };
    let heading = vec![
        labelled("h2", "", title).with("id", "title").with("tabindex", "-1"),
        ui.icon_button("bare", "close", "Close", Action::CloseDialog),
    ];
    let note = labelled("p", "note", &ui.state.lookups.note).with("aria-live", "polite");
    element(
        "div",
        "dialog-content",
        vec![element("div", "dialog-heading", heading), group(body), note],
    )
}

fn heading(text: &str) -> Html {
    labelled("h3", "", text)
}

fn paragraph(text: &str) -> Html {
    labelled("p", "", text)
}

/// Buttons under a heading, which also names them as a group.
fn section(title: &str, class: &'static str, buttons: Vec<Html>) -> Html {
    group(vec![heading(title), element("div", class, buttons).role("group", title)])
}

fn level_choices(ui: Ui, title: &str, chosen: Level, open: &dyn Fn(Level) -> Dialog) -> Html {
    let choice =
        |level| ui.choice(words::level_name(level), level == chosen, Action::Open(open(level)));
    section(title, "three", Level::ALL.into_iter().map(choice).collect())
}

fn file_button(ui: Ui, label: &str) -> Html {
    let send = ui.send.clone();
    let onchange = Callback::from(move |event: web_sys::Event| {
        let input = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
        if let Some(file) = input.and_then(|input| input.files()?.get(0)) {
            read_file(&file, &send);
        }
    });
    element(
        "label",
        "button",
        vec![text(label), html! { <input {onchange} /> }.with("type", "file")],
    )
}
