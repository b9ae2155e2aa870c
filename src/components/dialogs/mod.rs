//! One component for each dialog.

mod calendar;
mod corners;
mod course;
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
mod techniques;
mod up_to;

use yew::prelude::*;

use self::calendar::DailyCalendar;
use self::corners::CornerPicker;
use self::course::Course;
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
use self::techniques::Techniques;
use self::up_to::UpTo;
use crate::state::{Dialog, State};

/// The key of a dialog's title, and its body.
pub fn view(dialog: &Dialog, state: &State) -> (&'static str, Html) {
    let (today, settings) = (state.now().day, || state.settings().clone());
    match dialog.clone() {
        Dialog::Menu => {
            let origin = state.board_use().is_game().then_some(state.game().origin);
            ("dialog.menu", html! { <Menu {origin} /> })
        }
        Dialog::NewGame(totals, shelves) => {
            ("dialog.new-game", html! { <NewGame {totals} {shelves} {today} /> })
        }
        Dialog::Calendar(calendar) => {
            ("dialog.calendar", html! { <DailyCalendar {calendar} {today} /> })
        }
        Dialog::Saved(saved) => {
            ("dialog.saved", html! { <SavedGames {saved} current={state.game().key.clone()} /> })
        }
        Dialog::Statistics(syllabus, charted) => {
            ("dialog.statistics", html! { <Statistics {syllabus} {charted} {today} /> })
        }
        Dialog::Settings => ("dialog.settings", html! { <SettingsForm settings={settings()} /> }),
        Dialog::Keys => ("dialog.keys", html! { <Keys /> }),
        Dialog::Learn(syllabus) => ("dialog.learn", html! { <Learn {syllabus} /> }),
        Dialog::Course(syllabus) => ("dialog.course", html! { <Course {syllabus} /> }),
        Dialog::UpTo(syllabus) => ("dialog.up-to", html! { <UpTo {syllabus} /> }),
        Dialog::Techniques(syllabus) => {
            ("dialog.techniques", html! { <Techniques {syllabus} skipped={settings().skipped} /> })
        }
        Dialog::Picker(picker) => ("dialog.picker", html! { <PuzzlePicker {picker} /> }),
        Dialog::Share(share) => ("dialog.share", html! { <ShareOptions {share} /> }),
        Dialog::Corners(request) => ("picture.corners", html! { <CornerPicker {request} /> }),
        Dialog::Print(print) => ("dialog.print", html! { <PrintOptions {print} /> }),
    }
}
