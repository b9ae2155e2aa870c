//! Keeps a double tap, or a held key, from acting on whatever took its button's place.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, KeyboardEvent, MouseEvent, PointerEvent};

use super::events::{closest, on};

/// A second tap comes within this many milliseconds of the first, and this many pixels.
const DOUBLE_TAP: (f64, i32) = (450.0, 32);

/// A press of a button, or of a dialog's backdrop.
struct Tap {
    target: Element,
    /// What the button said then. One that says something else is another to the player.
    label: Option<String>,
    place: (i32, i32),
    time: f64,
}

#[derive(Default)]
struct Guard {
    last: RefCell<Option<Tap>>,
    /// Whether the press under way is the stray half of a double tap.
    is_stray: Cell<bool>,
    /// Where the key that is held went down.
    key_target: RefCell<Option<EventTarget>>,
}

type Handler = fn(&Guard, &web_sys::Event);

/// Guards the page for as long as it lives.
pub fn guard() {
    let guard = Rc::new(Guard::default());
    let handlers: [(&'static str, Handler); 4] = [
        ("pointerdown", |guard, event| guard.pointer_down(event.unchecked_ref())),
        ("mousedown", |guard, event| guard.mouse_down(event.unchecked_ref())),
        ("click", |guard, event| guard.click(event.unchecked_ref())),
        ("keydown", |guard, event| guard.key_down(event.unchecked_ref())),
    ];
    for (name, handler) in handlers {
        let guard = Rc::clone(&guard);
        on(name, Box::new(move |event| handler(&guard, event)));
    }
}

impl Guard {
    fn pointer_down(&self, event: &PointerEvent) {
        self.is_stray.set(event.pointer_type() != "mouse" && self.follows_a_lost_button(event));
        self.stop_if_stray(event);
    }

    /// A mouse counts its own clicks, so quick single ones are told from a double one.
    fn mouse_down(&self, event: &MouseEvent) {
        self.is_stray
            .set(self.is_stray.get() || (event.detail() > 1 && self.follows_a_lost_button(event)));
        self.stop_if_stray(event);
    }

    fn click(&self, event: &MouseEvent) {
        // A click with no count comes from a key, or from assistive technology.
        if event.detail() == 0 {
            return;
        }
        self.stop_if_stray(event);
        if !self.is_stray.take() {
            let (place, time) = ((event.client_x(), event.client_y()), event.time_stamp());
            self.last.replace(closest(event, "button, dialog").map(|target| Tap {
                label: label(&target),
                target,
                place,
                time,
            }));
        }
    }

    fn key_down(&self, event: &KeyboardEvent) {
        if !event.repeat() {
            self.key_target.replace(event.target());
        } else if event.key() == "Enter" && *self.key_target.borrow() != event.target() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }

    /// Whether a press comes just after and beside a tap whose button has gone or been covered.
    fn follows_a_lost_button(&self, event: &MouseEvent) -> bool {
        self.last.borrow().as_ref().is_some_and(|tap| {
            let Tap { ref target, place: (x, y), time, .. } = *tap;
            let distance = (event.client_x() - x).abs().max((event.client_y() - y).abs());
            let is_gone = || {
                let there = document().element_from_point(x as f32, y as f32);
                !target.contains(there.as_deref()) || label(target) != tap.label
            };
            event.time_stamp() - time < DOUBLE_TAP.0 && distance < DOUBLE_TAP.1 && is_gone()
        })
    }

    fn stop_if_stray(&self, event: &MouseEvent) {
        if self.is_stray.get() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }
}

/// The name of a button that shows only an icon, as Pause does.
fn label(target: &Element) -> Option<String> {
    target.get_attribute("aria-label").filter(|_| target.class_name() == "bare")
}
