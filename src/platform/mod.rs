//! The browser: storage, time, chance, files, events and the worker.

mod events;
mod files;
mod storage;
mod worker;

pub use events::{cell_of, cell_under, listen, target_matches, value_of};
pub use files::{copy, download, read_file};
use gloo::utils::{document, window};
use js_sys::{Date, Math};
pub use storage::LocalStorage;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlElement, HtmlInputElement};
pub use worker::WorkerClient;

use crate::state::Now;

/// The first element that matches a selector.
pub fn element(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Focuses the first element that matches a selector, and says whether there is one.
pub fn focus(selector: &str) -> bool {
    element(selector).is_some_and(|element| element.focus().is_ok())
}

/// The text in the page's one text area.
pub fn typed_text() -> String {
    element("textarea")
        .map(|area| area.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

/// Whether nothing has the focus, as after the focused button is removed.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// A steady count of milliseconds, which wraps round.
pub fn ticks() -> u32 {
    window().performance().map_or(0, |performance| performance.now() as u64 as u32)
}

/// The time and the player's date.
pub fn now() -> Now {
    let date = Date::new_0();
    let seconds = date.get_time() / 1000.0;
    let day = (seconds - date.get_timezone_offset() * 60.0) / 86_400.0;
    Now { ticks: ticks(), seconds: seconds as u32, day: day as u32 }
}

/// 52 random bits.
pub fn random() -> u64 {
    (Math::random() * (1_u64 << 52) as f64) as u64
}

/// The page's whole address.
pub fn address() -> String {
    window().location().href().unwrap_or_default()
}

/// Replaces the address's fragment. A plain address stays plain, so that it can be bookmarked.
pub fn replace_fragment(fragment: &str) {
    if let (true, Ok(history)) = (address().contains('#'), window().history()) {
        // A browser that refuses merely leaves the old address.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&["#", fragment].concat()));
    }
}

/// Prints pages of HTML in place of the game.
pub fn print(pages: &str) {
    if let Some(sheets) = element("#sheets") {
        sheets.set_inner_html(pages);
        let _ = window().print();
    }
}

/// Makes the browser's own Print command show the board again.
pub fn clear_printed() {
    if let Some(sheets) = element("#sheets:not(:empty)") {
        sheets.set_inner_html("");
    }
}
