//! The root component: it hands each of the others its part of the state.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::check_buttons::CheckButtons;
use super::controls::MessageControls;
use super::dialogs::use_dialogs;
use super::dispatch::Dispatch;
use super::focus::{Targets, use_focus};
use super::header::Header;
use super::keypad::Keypad;
use super::message_box::MessageBox;
use super::modal::Modal;
use super::sheets::Sheets;
use super::toolbar::{Toolbar, Tools};
use crate::platform::{Runtime, WakeLock, apply_theme};
use crate::save::Setting;
use crate::state::{OpenDialog, State, Use};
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

    let (game, is_game) = (state.game(), state.board_use().is_game());
    let view = use_dialogs(state.dialog().is_some(), runtime.sender());
    let (title, dialog) = state.dialog().zip(view).map(|(open, view)| view(open, &state)).unzip();
    let is_busy = state.is_busy() || (state.dialog().is_some() && view.is_none());
    html! {
        <ContextProvider<Dispatch> context={runtime.sender()}>
            if let Some(sheets) = state.sheets() {
                <Sheets sheets={Rc::clone(sheets)} />
            }
            <Header
                game={is_game.then(|| text::game(game.origin, game.level))}
                seconds={state.clock()}
                paused={(is_game && game.is_timed()).then_some(game.paused)}
            />
            <main>
                <Board
                    cells={state.cell_views()}
                    nodes={Rc::clone(&targets.cells)}
                    shaded={state.shaded()}
                    marks={state.marks().clone()}
                    overlay={state.overlay().to_owned()}
                    is_solved={is_game && game.grid().is_solved()}
                />
                {side(&state, &targets, is_busy)}
            </main>
            <Modal {title} note={state.dialog().map_or("", OpenDialog::note).to_owned()} heading={&targets.dialog_heading}>
                {dialog}
            </Modal>
        </ContextProvider<Dispatch>>
    }
}

/// The message and the controls, in their three ranks.
fn side(state: &State, targets: &Targets, is_busy: bool) -> Html {
    let (board_use, mode, settings) = (state.board_use(), state.mode(), state.settings());
    let has_more = settings.has(Setting::MoreTools);
    let class = match board_use {
        Use::Reading => "side reading",
        Use::Playing => "side playing",
        Use::Watching | Use::Practicing | Use::Editing => "side",
    };
    html! {
        <div {class}>
            <MessageBox
                message={Rc::clone(state.message())}
                {is_busy}
                announcement={state.announcement().to_owned()}
                notices={state.notices()}
            >
                <MessageControls controls={state.controls()} node={&targets.first_control} />
            </MessageBox>
            if board_use.is_game() && has_more {
                <Toolbar tools={Tools::More} {mode} />
            }
            if board_use != Use::Watching {
                <Keypad {mode} left={state.left()} is_digit_first={settings.has(Setting::DigitFirst)} brush={state.brush()} />
            }
            if board_use.is_game() {
                <Toolbar tools={Tools::Main(has_more)} {mode} hint_node={&targets.hint} />
                <CheckButtons />
            } else if board_use == Use::Editing {
                <Toolbar tools={Tools::Editor} {mode} />
            }
        </div>
    }
}
