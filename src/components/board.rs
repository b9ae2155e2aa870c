//! The board: an ARIA grid with one tab stop. It handles its cells' events, so that they need no
//! callbacks.

use std::rc::Rc;

use gloo::utils::document;
use ninefold::{CellSet, Coord, Unit, UnitKind};
use web_sys::Element;
use yew::prelude::*;

use super::cell::Cell;
use super::dispatch::{acting, use_dispatch};
use super::pictures::drawing;
use crate::state::{Action, CellView, Event, InputAction, Marks, SelectAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cells: Vec<CellView>,
    /// One for each cell.
    pub nodes: Rc<[NodeRef]>,
    /// The cell whose units are shaded.
    pub shaded: Option<Coord>,
    pub marks: Marks,
    pub overlay: String,
    pub is_solved: bool,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let dispatch = use_dispatch();
    // Pressing selects, but only a click writes: a pinch or a drag makes none.
    let onpointerdown = acting(&dispatch, |event: PointerEvent| {
        press(&event).filter(|_| event.button() == 0 && event.is_primary())
    });
    let onpointermove = acting(&dispatch, |event: PointerEvent| {
        let is_drag = event.buttons() == 1 && event.is_primary();
        Some(Action::Select(SelectAction::Drag(is_drag.then(|| cell_under(&event))??)))
    });
    // The focus follows every arrow key, and that echo should not cost a second redraw.
    let onfocusin = acting(&dispatch, |event: FocusEvent| {
        let cell: Element = event.target_dyn_into()?;
        let is_echo = cell.matches("[tabindex='0'][aria-selected=true]").unwrap_or(false);
        Some(Action::Select(SelectAction::Focus(coord(&cell).filter(|_| !is_echo)?)))
    });
    let onclick = Callback::from(move |event: MouseEvent| {
        // Assistive technology may click with no pointer.
        let press = press(&event).filter(|_| event.detail() == 0);
        let tap = event.target_dyn_into().as_ref().and_then(coord).filter(|_| !extends(&event));
        let tap = tap.map(|cell| Action::Input(InputAction::Tap(cell)));
        press.into_iter().chain(tap).for_each(|action| dispatch.emit(Event::Action(action)));
    });

    let Marks { failed, repeated, lit, completed, .. } = &props.marks;
    let failure = if repeated.is_empty() { "unfinished" } else { "failed" };
    let peers = props.shaded.into_iter().flat_map(|cell| UnitKind::ALL.map(|kind| cell.unit(kind)));
    html! {
        <div class={classes!("board", props.is_solved.then_some("solved"))}>
            {frames("peers", peers.map(Unit::cells).collect())}
            <div
                class="cells"
                role="grid"
                aria-label={tr!("cell.board")}
                aria-multiselectable="true"
                {onpointerdown} {onpointermove} {onclick} {onfocusin}
            >
                for (number, row) in props.cells.chunks(9).enumerate() {
                    <div key={number} class="row" role="row">
                        for &view in row {
                            <Cell key={view.cell.index()} {view} node={&props.nodes[view.cell.index()]} />
                        }
                    </div>
                }
            </div>
            {frames("completed", completed.iter().map(|unit| unit.cells()).collect())}
            {frames(failure, failed.iter().map(|unit| unit.cells()).collect())}
            {frames("spotlight", lit.iter().map(CellSet::only).collect())}
            {drawing("overlay", &props.overlay)}
        </div>
    }
}

/// A layer with a rectangle round each set of cells.
fn frames(class: &'static str, sets: Vec<CellSet>) -> Html {
    let frame = |cells: CellSet| {
        let (first, last) = (cells.first()?.index(), cells.iter().last()?.index());
        let (x, y) = (first % 9, first / 9);
        let [x, y, width, height] =
            [x, y, last % 9 + 1 - x, last / 9 + 1 - y].map(|n| n.to_string());
        Some(html! { <rect key={first * 81 + last} {x} {y} {width} {height} /> })
    };
    html! {
        if !sets.is_empty() {
            <svg class={classes!("frames", class)} viewBox="0 0 9 9" aria-hidden="true">
                {for sets.into_iter().filter_map(frame)}
            </svg>
        }
    }
}

fn extends(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn press(event: &MouseEvent) -> Option<Action> {
    Some(Action::Select(SelectAction::Press(coord(&event.target_dyn_into()?)?, extends(event))))
}

/// A finger's events stay aimed at the cell where it came down.
fn cell_under(event: &MouseEvent) -> Option<Coord> {
    coord(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?)
}

fn coord(element: &Element) -> Option<Coord> {
    Coord::new(element.get_attribute("data-cell")?.parse::<u32>().ok()? as usize)
}
