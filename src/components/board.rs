//! The board: an ARIA grid with one tab stop. It handles its cells' events, so that they need no callbacks.

use ninefold::Unit;
use web_sys::{FocusEvent, MouseEvent, PointerEvent};
use yew::{Html, html};

use super::Ui;
use super::cell::CellBox;
use super::widgets::{Attributes, element, group, picture};
use crate::platform::{cell_of, cell_under, target_matches};
use crate::state::{Action, Event};

pub fn view(ui: Ui) -> Html {
    let views = ui.state.cell_views();
    let rows = views.chunks(9).map(|row| {
        let cells = row.iter().map(|&view| html! { <CellBox {view} /> });
        element("div", "", cells.collect()).with("role", "row")
    });
    let onpointerdown =
        ui.handler(|event: &PointerEvent| press(event).filter(|_| event.button() == 0));
    // Assistive technology may click with no pointer.
    let onclick = ui.handler(|event: &MouseEvent| press(event).filter(|_| event.detail() == 0));
    let onpointermove = ui.handler(|event: &PointerEvent| {
        (event.buttons() == 1)
            .then(|| cell_under(event))?
            .map(|cell| Event::Action(Action::Drag(cell)))
    });
    // The focus follows every arrow key, and that echo should not cost a second redraw.
    let onfocusin = ui.handler(|event: &FocusEvent| {
        let is_echo = target_matches(event, "[tabindex='0'][aria-selected=true]");
        cell_of(event).filter(|_| !is_echo).map(|cell| Event::Action(Action::Focus(cell)))
    });
    let grid = html! {
        <div {onpointerdown} {onclick} {onpointermove} {onfocusin}>{group(rows.collect())}</div>
    };
    let grid = grid.role("grid", "Sudoku board").flag("aria-multiselectable", true);
    let solved = ui.state.is_playing() && ui.state.game.grid().is_solved();
    let layers = vec![grid, flagged_units(ui), picture("overlay", ui.state.overlay())];
    element("div", if solved { "board solved" } else { "board" }, layers)
}

fn press(event: &MouseEvent) -> Option<Event> {
    let extend = event.shift_key() || event.ctrl_key() || event.meta_key();
    Some(Event::Action(Action::Press(cell_of(event)?, extend)))
}

/// A frame round each unit that failed a check, placed by the style sheet.
fn flagged_units(ui: Ui) -> Html {
    let flags = &ui.state.flags;
    let frame = |unit: &Unit| element("div", "", Vec::new()).with("data-unit", &unit.to_string());
    let class = if flags.repeated.is_empty() { "flags unfinished" } else { "flags" };
    element("div", class, flags.units.iter().map(frame).collect())
}
