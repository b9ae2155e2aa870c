//! The list of keys.

use yew::prelude::*;

use crate::text::tr;

/// The names of some keys, and what they do.
const KEYS: [(&str, &str); 15] = [
    ("keys.digits", "keys.enter"),
    ("keys.shift-digit", "keys.note"),
    ("keys.delete", "tool.erase"),
    ("keys.arrows", "keys.move"),
    ("keys.home", "keys.edge"),
    ("keys.space", "keys.press"),
    ("keys.control-a", "keys.select-all"),
    ("keys.n", "keys.modes"),
    ("keys.z", "keys.digit-mode"),
    ("keys.f", "keys.fill"),
    ("keys.control-z", "keys.undo"),
    ("keys.h", "keys.hint"),
    ("keys.p", "header.pause"),
    ("keys.escape", "keys.leave"),
    ("keys.question", "keys.list"),
];

#[component]
pub fn Keys() -> Html {
    html! {
        <dl>
            for (keys, effect) in KEYS {
                <div key={keys}><dt>{tr!(keys)}</dt><dd>{tr!(effect)}</dd></div>
            }
        </dl>
    }
}
