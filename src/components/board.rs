//! The board: an ARIA grid with one tab stop. It handles its cells' events, so that they need no
//! callbacks.

use std::rc::Rc;

use gloo::utils::document;
use ninefold::{Candidate, CellSet, Coord, Digit};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::cell::Cell;
use super::dispatch::{acting, use_dispatch};
use super::layers::{frames, shading};
use super::pictures::drawing;
use crate::state::{
    Action, CellView, Event, Highlights, InputAction, Marks, SelectAction, ToolAction,
};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cells: Vec<CellView>,
    /// One for each cell.
    pub nodes: Rc<[NodeRef]>,
    pub highlights: Highlights,
    pub marks: Marks,
    /// What a screen reader is told of some cells besides.
    pub remarks: Vec<(Coord, String)>,
    pub overlay: String,
    pub is_solved: bool,
    /// Whether it matters where in a cell a tap lands.
    pub aims_at_notes: bool,
    /// More layers.
    pub children: Html,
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
    let aims_at_notes = props.aims_at_notes;
    let onclick = Callback::from(move |event: MouseEvent| {
        let is_mouse =
            event.dyn_ref().is_some_and(|event: &PointerEvent| event.pointer_type() == "mouse");
        // Assistive technology may click with no pointer.
        let press = press(&event).filter(|_| event.detail() == 0);
        let tap = event.target_dyn_into().as_ref().and_then(coord).filter(|_| !extends(&event));
        let tap =
            tap.map(|cell| match note_under(&event).filter(|_| aims_at_notes && press.is_none()) {
                Some(digit) => Action::Tool(ToolAction::Tap(Candidate { cell, digit }, is_mouse)),
                None => Action::Input(InputAction::Tap(cell)),
            });
        press.into_iter().chain(tap).for_each(|action| dispatch.emit(Event::Action(action)));
    });

    let Marks { failed, repeated, lit, completed, .. } = &props.marks;
    let failure = if repeated.is_empty() { "unfinished" } else { "failed" };
    let remarks_in = |row: usize| -> Vec<_> {
        props.remarks.iter().filter(|(cell, _)| cell.index() / 9 == row).cloned().collect()
    };
    html! {
        <div class={classes!("board", props.is_solved.then_some("solved"))}>
            {shading(&props.highlights)}
            <div
                class="cells"
                role="grid"
                aria-label={tr!("cell.board")}
                aria-multiselectable="true"
                {onpointerdown} {onpointermove} {onclick} {onfocusin}
            >
                for (number, row) in props.cells.chunks(9).enumerate() {
                    <Row
                        key={number}
                        cells={row.to_vec()}
                        remarks={remarks_in(number)}
                        nodes={Rc::clone(&props.nodes)}
                    />
                }
            </div>
            {props.children.clone()}
            {frames("completed", completed.iter().map(|unit| unit.cells()).collect())}
            {frames(failure, failed.iter().map(|unit| unit.cells()).collect())}
            {frames("spotlight", lit.iter().map(CellSet::only).collect())}
            {drawing("overlay", &props.overlay)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<CellView>,
    remarks: Vec<(Coord, String)>,
    nodes: Rc<[NodeRef]>,
}

#[component]
fn Row(RowProps { cells, remarks, nodes }: &RowProps) -> Html {
    let remarks_on = |cell: Coord| -> Vec<String> {
        remarks.iter().filter(|(on, _)| *on == cell).map(|(_, remark)| remark.clone()).collect()
    };
    html! {
        <div class="row" role="row">
            for &view in cells {
                <Cell key={view.cell.index()} {view} remarks={remarks_on(view.cell)} node={&nodes[view.cell.index()]} />
            }
        </div>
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

/// The digit whose corner note would lie where a cell was clicked.
fn note_under(event: &MouseEvent) -> Option<Digit> {
    let side = event.target_dyn_into::<Element>()?.client_width();
    let third = |offset: i32| Some((offset * 3).checked_div(side)?.clamp(0, 2) as u8);
    Digit::new(third(event.offset_y())? * 3 + third(event.offset_x())? + 1)
}

fn coord(element: &Element) -> Option<Coord> {
    Coord::new(element.get_attribute("data-cell")?.parse::<u32>().ok()? as usize)
}
