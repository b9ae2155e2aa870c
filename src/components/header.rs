//! The name, the level, the clock, New game and the menu.

use yew::prelude::*;

use super::button::{Button, icon_button};
use crate::game::Day;
use crate::platform::{DateStyle, day_name};
use crate::state::{Action, DialogKind, PlayAction};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game's name, unless the board shows something else.
    pub game: Option<String>,
    /// Its day, if it is a daily puzzle.
    pub day: Option<Day>,
    pub seconds: Option<u32>,
    /// Whether the game is paused, if it can be.
    pub paused: Option<bool>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let pause = props.paused.map(|paused| {
        let (icon, label) =
            if paused { ("play", "header.resume") } else { ("pause", "header.pause") };
        icon_button(icon, tr!(label), Action::Play(PlayAction::TogglePause))
    });
    let date = use_memo(props.day, |day| day.map(|day| day_name(day, DateStyle::Short)));
    let new_game = Action::Open(Some(DialogKind::NewGame));
    html! {
        <header>
            <div class="masthead">
                <h1>{tr!("header.name")}</h1>
                if let Some(game) = &props.game {
                    if let Some(date) = &*date {
                        <span class="date">{date}</span>
                    }
                    <p>
                        <span>{game}</span>
                        if let Some(seconds) = props.seconds {
                            <span role="timer">{text::time(seconds)}</span>
                        }
                    </p>
                }
            </div>
            {pause}
            <Button class="quiet" label={tr!("dialog.new-game")} action={new_game} />
            {icon_button("menu", tr!("dialog.menu"), Action::Open(Some(DialogKind::Menu)))}
        </header>
    }
}
