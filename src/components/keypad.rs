//! The digits and Erase.

use ninefold::Digit;
use yew::Html;

use super::Ui;
use super::widgets::{Attributes, element, labelled};
use crate::save::Setting;
use crate::state::{Action, Mode};
use crate::words;

pub fn view(ui: Ui) -> Html {
    let state = ui.state;
    if !state.takes_digits() {
        return Html::default();
    }
    let mode = if state.is_playing() { state.mode } else { Mode::Digit };
    let remaining = state.remaining();
    let key = |digit: Digit| key(ui, digit, mode, remaining.map(|left| left[digit.index()]));
    let mut keys: Vec<Html> = Digit::all().map(key).collect();
    keys.push(ui.icon_button("tool", "erase", "Erase", Action::Erase));
    let class = match mode {
        Mode::Digit | Mode::Color => "keypad",
        Mode::Corner => "keypad corner-keys",
        Mode::Center => "keypad center-keys",
    };
    element("div", class, keys).role("group", "Keypad")
}

fn key(ui: Ui, digit: Digit, mode: Mode, left: Option<u8>) -> Html {
    let number = digit.to_string();
    let color = if mode == Mode::Color { words::color_name(digit) } else { "" };
    let note =
        left.filter(|_| color.is_empty()).map_or(color.into(), |left| format!("{left} left"));
    // The style sheet shows the note, which keeps the key's name to its digit.
    let class = if left == Some(0) && color.is_empty() { "key spent" } else { "key" };
    let key = ui
        .button_with(class, vec![labelled("span", "", &number)], Action::Keypad(digit))
        .with("aria-label", &number)
        .with("aria-description", &note)
        .with("data-color", color);
    if ui.state.settings.has(Setting::DigitFirst) {
        key.pressed(ui.state.brush == Some(digit))
    } else {
        key
    }
}
