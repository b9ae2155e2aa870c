//! The events that concern the whole page.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, KeyboardEvent};
use yew::Callback;

use crate::input::{Focused, Key};
use crate::shell::Event;

/// The milliseconds between ticks, few enough that the clock skips no second.
const TICK: u32 = 250;

type Reader = fn(&web_sys::Event) -> Option<Event>;

/// Listens for as long as the page lives.
pub fn listen(send: &Callback<Event>) {
    let readers: [(&'static str, Reader); 7] = [
        ("visibilitychange", |_| Some(Event::Visible(!document().hidden()))),
        ("pageshow", |_| Some(Event::Visible(!document().hidden()))),
        ("pagehide", |_| Some(Event::Visible(false))),
        // `assets/start.js` sends this one.
        ("updateready", |_| Some(Event::UpdateReady)),
        ("dragover", |event| {
            event.prevent_default();
            None
        }),
        ("drop", |event| take(event, &event.unchecked_ref::<DragEvent>().data_transfer()?)),
        ("paste", |event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            take(event, &data.filter(|_| !is_within(event, "input"))?)
        }),
    ];
    for (name, read) in readers {
        let send = send.clone();
        on(name, Box::new(move |event| read(event).into_iter().for_each(|own| send.emit(own))));
    }
    let send = send.clone();
    Interval::new(TICK, move || send.emit(Event::Tick)).forget();
}

/// Hears keys for as long as the page lives. `take` says at once whether a key is ours, as the browser
/// must otherwise be left to act on it.
pub fn on_key(take: impl Fn(Key) -> bool + 'static) {
    let handler = move |event: &web_sys::Event| {
        let focus = match event {
            _ if is_within(event, "[role=gridcell]") => Focused::Board,
            _ if is_within(event, "input, [role=status]") => Focused::Arrows,
            _ => Focused::Other,
        };
        let event: &KeyboardEvent = event.unchecked_ref();
        let is_taken = take(Key {
            key: &event.key(),
            code: &event.code(),
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            num_lock: event.get_modifier_state("NumLock"),
            focus,
        });
        if is_taken {
            event.prevent_default();
        }
    };
    on("keydown", Box::new(handler));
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

/// What was pasted or dropped. Spreadsheets offer a picture beside the text, so text comes first.
fn take(event: &web_sys::Event, data: &DataTransfer) -> Option<Event> {
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    Some(Event::File(match data.files().and_then(|files| files.get(0)) {
        Some(file) if text.is_empty() || event.type_() == "drop" => {
            Rc::new(gloo::file::File::from(file))
        }
        _ => Rc::new(text),
    }))
}
