//! The name, the level, the clock, New game and the menu.

use yew::{Html, html};

use super::Ui;
use super::clock::Clock;
use super::widgets::{element, labelled};
use crate::save::Setting;
use crate::state::{Action, Dialog};
use crate::words;

pub fn view(ui: Ui) -> Html {
    let (state, game) = (ui.state, &ui.state.game);
    let mut status = Vec::new();
    if state.is_playing() {
        status.push(labelled("span", "level", &words::game_name(game)));
        if state.settings.has(Setting::ShowClock) {
            let finish = game.finish.filter(|_| game.is_played_out());
            let millis = finish.map_or(game.millis, |finish| finish.seconds.saturating_mul(1000));
            status.push(
                html! { <Clock {millis} since={state.clock_runs().then_some(state.now.ticks)} /> },
            );
        }
        if game.is_timed() {
            let (icon, label) = if state.paused { ("play", "Resume") } else { ("pause", "Pause") };
            status.push(ui.icon_button("bare", icon, label, Action::TogglePause));
        }
    }
    let parts = vec![
        labelled("h1", "", "Ninefold"),
        element("div", "game-status", status),
        ui.button("", "New game", Action::Open(Dialog::NewGame)),
        ui.icon_button("bare", "menu", "Menu", Action::Open(Dialog::Menu)),
    ];
    element("header", "", parts)
}
