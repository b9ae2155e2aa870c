//! The events that concern the whole page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use ninefold::Coord;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, HtmlInputElement, KeyboardEvent, MouseEvent,
};
use yew::Callback;

use super::{address, read_file};
use crate::state::keys::{Focus, Key};
use crate::state::{Action, Event};

/// The milliseconds that the first paint has to itself, before the worker is fetched.
const SETTLING_TIME: u32 = 500;

type Handler = fn(&web_sys::Event, &Callback<Event>);

/// Listens for as long as the page lives. `key_map` decides at once whether a key is ours, as the
/// browser must otherwise be left to act on it.
pub fn listen(send: &Callback<Event>, key_map: impl Fn(Key) -> Option<Action> + 'static) {
    let handlers: [(&'static str, Handler); 6] = [
        ("hashchange", |_, send| {
            send.emit(Event::Link(address().split_once('#').unwrap_or_default().1.into()));
        }),
        ("storage", |_, send| send.emit(Event::Stored)),
        ("visibilitychange", |_, send| send.emit(Event::Visible(!document().hidden()))),
        ("dragover", |event, _| event.prevent_default()),
        ("drop", |event, send| {
            take(event, event.unchecked_ref::<DragEvent>().data_transfer(), send);
        }),
        ("paste", |event, send| {
            if !target_matches(event, "input") {
                take(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
            }
        }),
    ];
    for (name, handler) in handlers {
        let send = send.clone();
        on(name, Box::new(move |event| handler(event, &send)));
    }
    if document().hidden() {
        send.emit(Event::Visible(false));
    }
    let idle = send.clone();
    Timeout::new(SETTLING_TIME, move || idle.emit(Event::Idle)).forget();

    let send = send.clone();
    let on_key = move |event: &web_sys::Event| {
        if let Some(action) = map_key(event.unchecked_ref(), &key_map) {
            event.prevent_default();
            // Escape leaves a cell focused but not selected, and typing is still meant for it.
            if matches!(action, Action::Type(..) | Action::Erase)
                && target_matches(event, "[aria-selected=false]")
            {
                send.emit(Event::Action(Action::SelectCursor));
            }
            send.emit(Event::Action(action));
        }
    };
    on("keydown", Box::new(on_key));
}

fn on(name: &'static str, handler: Box<dyn Fn(&web_sys::Event)>) {
    // Listeners are passive by default, and could then not prevent anything.
    let options =
        EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(&window(), name, options, handler).forget();
}

fn map_key(event: &KeyboardEvent, key_map: &dyn Fn(Key) -> Option<Action>) -> Option<Action> {
    let focus = if target_matches(event, "[role=gridcell]") {
        Focus::Board
    } else if target_matches(event, "input, [role=status]") {
        Focus::Arrows
    } else {
        Focus::Other
    };
    key_map(Key {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
        focus,
    })
}

/// Sends what was pasted or dropped. Spreadsheets offer a picture beside the text, so text comes first.
fn take(event: &web_sys::Event, data: Option<DataTransfer>, send: &Callback<Event>) {
    let Some(data) = data else { return };
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if text.is_empty() || event.type_() == "drop" => read_file(&file, send),
        _ => send.emit(Event::File(text.into_bytes())),
    }
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether an event is aimed at an element that matches a selector.
pub fn target_matches(event: &web_sys::Event, selector: &str) -> bool {
    target(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}

/// The cell that an event is aimed at.
pub fn cell_of(event: &web_sys::Event) -> Option<Coord> {
    cell(&target(event)?)
}

/// The cell under the pointer. A finger's events stay aimed at the cell where it came down.
pub fn cell_under(event: &MouseEvent) -> Option<Coord> {
    cell(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?)
}

fn cell(element: &Element) -> Option<Coord> {
    Coord::new(element.get_attribute("data-cell")?.parse::<u32>().ok()? as usize)
}

/// The value of the input that an event is aimed at.
pub fn value_of(event: &web_sys::Event) -> String {
    event
        .target()
        .map(|input| input.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}
