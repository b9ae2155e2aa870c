//! The digits and Erase.

use ninefold::{Digit, DigitSet};
use yew::prelude::*;

use super::button::{Button, sending};
use super::cell::color_class;
use crate::input::{Input, Mode};
use crate::text::{self, tr};
use crate::view::Icon;

/// What a key says of its digit.
#[derive(Clone, Copy, PartialEq)]
pub enum Left {
    /// So many are still to be placed.
    Count(usize),
    /// Nine or more are placed, but not all rightly.
    Repeated,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub mode: Mode,
    #[prop_or_default]
    pub left: Option<[Left; 9]>,
    /// Whether a tool for experts has the keys.
    #[prop_or_default]
    pub has_tool: bool,
    /// The keys that are on, where keys are switches.
    pub held: Option<DigitSet>,
    pub send: Callback<Input>,
}

#[component]
pub fn Keypad(props: &Props) -> Html {
    let key = |digit: Digit| {
        let is_color = props.mode == Mode::Color;
        let left = props.left.map(|left| left[digit.index()]).filter(|_| !is_color);
        let description = match left {
            Some(Left::Count(count)) => Some(tr!("keypad-left", count = count)),
            Some(Left::Repeated) => Some(tr!("keypad-repeated")),
            None => is_color.then(|| text::color(digit)),
        };
        let is_spent = left == Some(Left::Count(0));
        // The style sheet shows the description, which keeps the key's name to its digit.
        html! {
            <Button
                key={digit.index()}
                class={classes!("key", is_spent.then_some("spent"), is_color.then(|| color_class(digit)))}
                label={digit.to_string()}
                name={digit.to_string()}
                description={description.map(AttrValue::from)}
                pressed={props.held.map(|held| held.contains(digit))}
                onclick={sending(&props.send, Input::Keypad(digit))}
            />
        }
    };
    let writes_notes = props.has_tool || matches!(props.mode, Mode::Corner | Mode::Center);
    let erase = sending(&props.send, Input::Erase);
    html! {
        <div class={classes!("keypad", writes_notes.then_some("noting"))} role="group" aria-label={tr!("keypad-name")}>
            {for Digit::all().map(key)}
            <Button class="tool" icon={Icon::Erase} label={tr!("tool-erase")} onclick={erase} />
        </div>
    }
}
