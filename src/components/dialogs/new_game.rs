//! Levels, daily puzzles, and ways to bring a puzzle in.

use std::rc::Rc;

use ninefold::rate::Level;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::parts::{file_button, paragraph, picture_button, section};
use crate::components::button::{Button, button};
use crate::components::dispatch::use_dispatch;
use crate::game::{Day, Shelf, Totals};
use crate::platform::read_text;
use crate::state::{Action, DialogKind, EditorAction, GameAction};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub totals: Rc<Totals>,
    pub shelves: Rc<[Shelf]>,
    pub today: Day,
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let new = |level| button(text::level(level), Action::Game(GameAction::New(level)));
    let daily = |level| {
        let is_solved = props.totals.has_daily(props.today, level);
        let label = text::level(level);
        let name =
            tr!(if is_solved { "new-game.daily-solved" } else { "level.daily" }, level = label);
        let action = Action::Game(GameAction::Daily(level));
        html! { <Button key={level.id()} icon={is_solved.then_some("good")} {label} {name} {action} /> }
    };

    // Phones can paste only into a field. The page's own listener takes a paste from there, and the
    // button is for text that arrives otherwise, as from an on-screen keyboard's clipboard.
    let (dispatch, field) = (use_dispatch(), use_node_ref());
    let (send, typed) = (dispatch.clone(), field.clone());
    let onclick = Callback::from(move |_| {
        typed.cast::<HtmlTextAreaElement>().inspect(|field| read_text(field.value(), &send));
    });
    let own = vec![
        button(tr!("new-game.type"), Action::Editor(EditorAction::TypeIn)),
        picture_button(dispatch.clone()),
        file_button("new-game.file", dispatch),
        html! { <textarea ref={field} aria-label={tr!("new-game.paste")} placeholder={tr!("new-game.paste-here")} /> },
        html! { <button {onclick}>{tr!("new-game.read")}</button> },
    ];
    let open = |label, kind| button(tr!(label), Action::Open(Some(kind)));
    html! {
        <>
            {section(tr!("new-game.levels"), "three", Level::ALL.map(new).into())}
            {section(tr!("new-game.dailies"), "three", Level::ALL.map(daily).into())}
            <div class="two">
                {open("dialog.calendar", DialogKind::Calendar)}
                {open("dialog.up-to", DialogKind::UpTo)}
            </div>
            {section(tr!("new-game.own"), "two", own)}
            if !props.shelves.is_empty() {
                {section(tr!("new-game.collections"), "entries", props.shelves.iter().map(shelf).collect())}
            }
            {paragraph(tr!("new-game.kept"))}
        </>
    }
}

fn shelf(shelf: &Shelf) -> Html {
    let name = if shelf.name.is_empty() { tr!("picker.pasted") } else { shelf.name.clone() };
    let detail = tr!("picker.progress", solved = shelf.solved.len(), total = shelf.count);
    html! {
        <Button key={shelf.id} class="entry" action={Action::OpenCollection(shelf.id)}>
            <span><b>{name}</b><small>{detail}</small></span>
        </Button>
    }
}
