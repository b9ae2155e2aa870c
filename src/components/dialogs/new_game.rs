//! Levels, daily puzzles, and ways to bring a puzzle in.

use std::rc::Rc;

use ninefold::rate::Level;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::parts::{file_button, paragraph, section};
use crate::components::button::{Button, button};
use crate::components::dispatch::use_dispatch;
use crate::game::{Day, Totals};
use crate::platform::read_text;
use crate::state::{Action, DialogKind, EditorAction, GameAction};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub totals: Option<Rc<Totals>>,
    pub today: Day,
    pub has_collection: bool,
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let new = |level| button(text::level(level), Action::Game(GameAction::New(level)));
    let daily = |level| {
        let is_solved =
            props.totals.as_ref().is_some_and(|totals| totals.has_daily(props.today, level));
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
    let mut own = vec![
        button(tr!("new-game.type"), Action::Editor(EditorAction::TypeIn)),
        file_button("new-game.file", dispatch),
        html! { <textarea ref={field} aria-label={tr!("new-game.paste")} placeholder={tr!("new-game.paste-here")} /> },
        html! { <button {onclick}>{tr!("new-game.read")}</button> },
    ];
    if props.has_collection {
        own.push(button(tr!("new-game.last-file"), Action::Open(Some(DialogKind::Picker))));
    }
    html! {
        <>
            {section(tr!("new-game.levels"), "three", Level::ALL.map(new).into())}
            {section(tr!("new-game.dailies"), "three", Level::ALL.map(daily).into())}
            {section(tr!("new-game.own"), "two", own)}
            {paragraph(tr!("new-game.kept"))}
        </>
    }
}
