//! The time and the date.

use gloo::utils::{document_element, window};
use js_sys::{Date, JSON};

use crate::state::Now;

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

/// The player's date at a time in seconds since 1970, in the page's language.
pub fn date(seconds: u32) -> String {
    let language = document_element().get_attribute("lang").unwrap_or_default();
    let options = JSON::parse(r#"{"dateStyle": "medium"}"#).unwrap_or_default();
    Date::new(&(f64::from(seconds) * 1000.0).into())
        .to_locale_date_string(&language, &options)
        .into()
}
