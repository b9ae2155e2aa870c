//! The name, the level, the clock, New game and the menu.

use ninefold_game::Day;
use yew::prelude::*;

use super::msg::Msg;
use crate::components::{Button, icon, icon_button, sending};
use crate::dialogs::Place;
use crate::platform::{DateStyle, day_name};
use crate::play;
use crate::text::{self, tr};
use crate::view::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game's name, unless the board shows something else.
    pub game: Option<String>,
    /// Its day, if it is a daily puzzle.
    pub day: Option<Day>,
    /// Whether it counts as helped.
    pub is_helped: bool,
    pub seconds: Option<u32>,
    /// Whether the game is paused, if it can be.
    pub paused: Option<bool>,
    pub send: Callback<Msg>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    // Pause and Resume are one button, so that it keeps the focus.
    let pause = props.paused.map(|paused| {
        let (icon, id) =
            if paused { (Icon::Play, "header-resume") } else { (Icon::Pause, "header-pause") };
        icon_button(icon, tr!(id), sending(&props.send, Msg::Play(play::Msg::TogglePause)))
    });
    let date = use_memo(props.day, |day| day.map(|day| day_name(day, DateStyle::Short)));
    let open = |place| sending(&props.send, Msg::Open(place));
    html! {
        <header>
            <div class="masthead">
                <h1>{tr!("header-name")}</h1>
                if let Some(game) = &props.game {
                    if let Some(date) = &*date {
                        <span class="date">{date}</span>
                    }
                    <p>
                        <span>{game}</span>
                        if let Some(seconds) = props.seconds {
                            <span role="timer">{text::time(seconds)}</span>
                        }
                        if props.is_helped {
                            <span class="helped" title={tr!("header-helped")}>
                                {icon(Icon::Hint)}<span class="spoken">{tr!("header-helped")}</span>
                            </span>
                        }
                    </p>
                }
            </div>
            {pause}
            <Button class="quiet" label={tr!("dialog-new-game")} onclick={open(Place::NewGame)} />
            {icon_button(Icon::Menu, tr!("dialog-menu"), open(Place::Menu))}
        </header>
    }
}
