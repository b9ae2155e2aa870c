//! The events that concern the whole page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, KeyboardEvent};
use yew::Callback;

use super::address;
use super::files::{read_file, read_text};
use crate::state::{Action, Event, Focus, Key};

/// The milliseconds between ticks, few enough that the clock skips no second.
const TICK: u32 = 250;

type Handler = fn(&web_sys::Event, &Callback<Event>);

/// Listens for as long as the page lives. `key_map` decides at once whether a key is ours, as the
/// browser must otherwise be left to act on it.
pub fn listen(send: &Callback<Event>, key_map: impl Fn(Key) -> Vec<Action> + 'static) {
    let handlers: [(&'static str, Handler); 6] = [
        ("popstate", |_, send| send.emit(Event::Visit(address::current().1))),
        ("visibilitychange", |_, send| send.emit(Event::Visible(!document().hidden()))),
        // `assets/start.js` sends this one.
        ("updateready", |_, send| send.emit(Event::UpdateReady)),
        ("dragover", |event, _| event.prevent_default()),
        ("drop", |event, send| {
            take(event, event.unchecked_ref::<DragEvent>().data_transfer(), send);
        }),
        ("paste", |event, send| {
            if !is_within(event, "input") {
                take(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
            }
        }),
    ];
    for (name, handler) in handlers {
        let send = send.clone();
        on(name, Box::new(move |event| handler(event, &send)));
    }
    let tick = send.clone();
    Interval::new(TICK, move || tick.emit(Event::Tick)).forget();

    let send = send.clone();
    let on_key = move |event: &web_sys::Event| {
        for action in map_key(event.unchecked_ref(), &key_map) {
            event.prevent_default();
            send.emit(Event::Action(action));
        }
    };
    on("keydown", Box::new(on_key));
}

/// Hears an event before its target does, for as long as the page lives.
pub fn on(name: &'static str, handler: Box<dyn Fn(&web_sys::Event)>) {
    // Listeners are passive by default, and could then not prevent anything.
    let options =
        EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    EventListener::new_with_options(&window(), name, options, handler).forget();
}

/// The nearest element at or round an event's target that matches a selector.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn map_key(event: &KeyboardEvent, key_map: &dyn Fn(Key) -> Vec<Action>) -> Vec<Action> {
    let focus = if is_within(event, "[role=gridcell]") {
        Focus::Board
    } else if is_within(event, "input, [role=status]") {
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
        Some(file) if text.is_empty() || event.type_() == "drop" => read_file(file, send),
        _ => read_text(text, send),
    }
}
