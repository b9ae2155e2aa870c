//! The root component: it hands each of the others its part of the state.

use std::rc::Rc;

use ninefold::DigitSet;
use yew::prelude::*;

use super::aloud::ReadingButtons;
use super::board::Board;
use super::check_buttons::CheckButtons;
use super::dispatch::Dispatch;
use super::focus::{Targets, use_focus};
use super::header::Header;
use super::keypad::Keypad;
use super::later::{Extras, use_extras};
use super::message_box::MessageBox;
use super::toolbar::{Toolbar, Tools};
use crate::game::Origin;
use crate::platform::{Runtime, WakeLock, apply_theme, current_language};
use crate::save::Setting;
use crate::state::{State, Tool, Use};
use crate::text;

/// What [`App`] is given.
#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// Holds the state.
    pub runtime: Rc<Runtime>,
}

/// The whole page.
#[component]
pub fn App(AppProps { runtime }: &AppProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| runtime.on_change(Callback::from(move |()| redraw.force_update())));
    let state = runtime.state();
    let targets = use_focus(state.cursor(), state.focus_requests());
    use_effect_with(state.settings().theme_name(), |name| apply_theme(name));
    let stays_awake = state.settings().has(Setting::KeepAwake) && state.clock_runs();
    use_memo(stays_awake, |stays_awake| stays_awake.then(WakeLock::request));

    let draw_extras = use_extras(runtime.is_whole());
    let extras = draw_extras.map(|draw| draw(&state, &targets)).unwrap_or_default();
    let is_loading = runtime.is_loading() || (runtime.is_whole() && draw_extras.is_none());
    let cells = state.cell_views();
    let highlights = state.highlights(&cells);
    let (game, is_game) = (state.game(), state.board_use().is_game());
    html! {
        // A new key draws everything afresh, in the new language.
        <ContextProvider<Dispatch> key={current_language()} context={runtime.sender()}>
            {extras.sheets.clone()}
            if !state.is_embedded() {
                <Header
                    game={is_game.then(|| text::game(game.origin, game.level))}
                    day={if let Origin::Daily(day) = game.origin { Some(day) } else { None }}
                    seconds={state.clock()}
                    paused={(is_game && game.is_timed()).then_some(game.paused)}
                />
            }
            <main>
                <Board
                    {cells}
                    {highlights}
                    nodes={Rc::clone(&targets.cells)}
                    marks={state.marks().clone()}
                    remarks={extras.remarks.clone()}
                    overlay={state.overlay().to_owned()}
                    is_solved={is_game && game.grid().is_solved()}
                    aims_at_notes={state.has_expert_tools()}
                >
                    {extras.drawings.clone()}
                </Board>
                {side(&state, &targets, &extras, state.is_busy() || is_loading)}
            </main>
            {extras.dialog.clone()}
        </ContextProvider<Dispatch>>
    }
}

/// The message and the controls, in their three ranks.
fn side(state: &State, targets: &Targets, extras: &Extras, is_busy: bool) -> Html {
    let (board_use, mode, is_embedded) = (state.board_use(), state.mode(), state.is_embedded());
    let has_more = state.settings().has(Setting::MoreTools);
    let has_tools = board_use.is_game() && !is_embedded;
    let class = match board_use {
        Use::Reading => "side reading",
        Use::Playing => "side playing",
        Use::Watching | Use::Practicing | Use::Editing(_) => "side",
    };
    html! {
        <div {class}>
            <MessageBox
                message={Rc::clone(state.message())}
                {is_busy}
                announcement={state.announcement().clone()}
                notices={state.notices()}
            >
                {extras.controls.clone()}
            </MessageBox>
            {extras.aside.clone()}
            if has_tools && has_more {
                <div class="extra">
                    {extras.expert_tools.clone()}
                    <Toolbar tools={Tools::More(state.has_expert_tools())} {mode} />
                </div>
            }
            if board_use != Use::Watching {
                <Keypad {mode} left={state.left()} has_tool={state.tool().is_some()} held={held_digits(state)} />
            }
            if has_tools {
                <Toolbar tools={Tools::Main(has_more)} {mode} hint_node={&targets.hint} />
            } else if let Use::Editing(types_own) = board_use {
                <Toolbar tools={Tools::Editor(types_own)} {mode} />
            }
            if board_use.is_game() {
                <CheckButtons has_solve={!is_embedded} />
            }
            <ReadingButtons />
        </div>
    }
}

/// The keys that are on, where keys are switches.
fn held_digits(state: &State) -> Option<DigitSet> {
    match state.tool() {
        Some(Tool::Filter) => Some(state.filter().0),
        Some(_) => None,
        None => {
            state.settings().has(Setting::DigitFirst).then(|| state.brush().into_iter().collect())
        }
    }
}
