//! One component for each dialog.

mod keys;
mod learn;
mod menu;
mod new_game;
mod parts;
mod picker;
mod print;
mod saved_games;
mod settings;
mod share;
mod statistics;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::keys::Keys;
use self::learn::Learn;
use self::menu::Menu;
use self::new_game::NewGame;
use self::picker::PuzzlePicker;
use self::print::PrintOptions;
use self::saved_games::SavedGames;
use self::settings::SettingsForm;
use self::share::ShareOptions;
use self::statistics::Statistics;
use super::dispatch::Dispatch;
use crate::platform::loaded_later;
use crate::state::{Dialog, Event, OpenDialog, State};

/// Gives the key of a dialog's title, and its body.
type View = fn(&OpenDialog, &State) -> (&'static str, Html);

loaded_later! {
    fn load() -> View = view;
}

/// What draws the dialogs, which is loaded when the first is wanted.
#[hook]
pub fn use_dialogs(is_wanted: bool, dispatch: Dispatch) -> Option<View> {
    let view = use_state(|| None);
    let set_view = view.setter();
    use_effect_with(is_wanted && view.is_none(), move |&must_load| {
        if must_load {
            spawn_local(async move {
                match load().await {
                    Ok(view) => set_view.set(Some(view)),
                    Err(_) => dispatch.emit(Event::NotLoaded),
                }
            });
        }
    });
    *view
}

fn view(open: &OpenDialog, state: &State) -> (&'static str, Html) {
    let today = state.now().day;
    match open.dialog().clone() {
        Dialog::Menu => ("dialog.menu", html! { <Menu has_game={state.board_use().is_game()} /> }),
        Dialog::NewGame(totals) => {
            let has_collection = state.has_collection();
            ("dialog.new-game", html! { <NewGame {totals} {today} {has_collection} /> })
        }
        Dialog::Saved(saved) => {
            ("dialog.saved", html! { <SavedGames {saved} current={state.game().key.clone()} /> })
        }
        Dialog::Statistics(totals, charted) => {
            ("dialog.statistics", html! { <Statistics {totals} {charted} {today} /> })
        }
        Dialog::Settings => {
            ("dialog.settings", html! { <SettingsForm settings={state.settings()} /> })
        }
        Dialog::Keys => ("dialog.keys", html! { <Keys /> }),
        Dialog::Learn(chapters) => ("dialog.learn", html! { <Learn {chapters} /> }),
        Dialog::Picker(picker) => ("dialog.picker", html! { <PuzzlePicker {picker} /> }),
        Dialog::Share(share) => ("dialog.share", html! { <ShareOptions {share} /> }),
        Dialog::Print(print) => {
            ("dialog.print", html! { <PrintOptions booklet={print.booklet()} /> })
        }
    }
}
