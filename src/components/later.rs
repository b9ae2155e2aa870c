//! The markup that plain play does not need. Its code loads after the board is up.

use ninefold::Coord;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::MessageControls;
use super::expert_tools::ExpertTools;
use super::focus::Targets;
use super::modal::Modal;
use super::outline::OutlineList;
use super::photo::Photo;
use super::sheets::Sheets;
use super::{dialogs, drawings};
use crate::platform::loaded_later;
use crate::state::{Dialog, OpenDialog, State};

/// The pieces, each for its place in the page.
#[derive(Default)]
pub struct Extras {
    pub controls: Html,
    /// The list or the picture beside the board.
    pub aside: Html,
    pub expert_tools: Html,
    pub drawings: Html,
    /// What a screen reader is told of the drawings.
    pub remarks: Vec<(Coord, String)>,
    pub dialog: Html,
    pub sheets: Html,
}

type Draw = fn(&State, &Targets) -> Extras;

loaded_later! {
    later: fn load() -> Draw = draw;
}

/// What draws the extras, a moment after the runtime has loaded their code.
#[hook]
pub fn use_extras(is_loaded: bool) -> Option<Draw> {
    let draw = use_state(|| None);
    let set_draw = draw.setter();
    use_effect_with(is_loaded, move |&is_loaded| {
        if is_loaded {
            spawn_local(async move { set_draw.set(load().await.ok()) });
        }
    });
    *draw
}

fn draw(state: &State, targets: &Targets) -> Extras {
    let (drawn, open) = (state.drawings(), state.dialog());
    let (title, body) = open.map(|open| dialogs::view(open.dialog(), state)).unzip();
    let note = open.map_or("", OpenDialog::note).to_owned();
    Extras {
        controls: html! { <MessageControls controls={state.controls()} node={&targets.first_control} /> },
        aside: html! {
            if let Some(outline) = state.outline() {
                <OutlineList {outline} />
            } else if let Some(pixels) = state.picture().cloned() {
                <Photo {pixels} row={state.cursor().row().number()} />
            }
        },
        expert_tools: html! {
            if state.has_expert_tools() {
                <ExpertTools
                    tool={state.tool()}
                    wants_pairs={state.filter().1}
                    is_automatic={state.game().position().extras.is_automatic}
                />
            }
        },
        drawings: drawings::layer(&drawn),
        remarks: drawings::remarks(&drawn),
        dialog: html! { <Modal {title} {note} heading={&targets.dialog_heading}>{body}</Modal> },
        sheets: html! {
            if let Some(Dialog::Print(print)) = open.map(OpenDialog::dialog) {
                if let Some(printed) = print.printed().cloned() {
                    <Sheets {printed} options={print.options().clone()} />
                }
            }
        },
    }
}
