//! The screen: its colors, its focus, and keeping it awake.

use gloo::utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Where `assets/preview.js` finds the theme, before the first paint.
const THEME_KEY: &str = "ninefold-theme";

/// Sets the theme of this name, now and for the next visit's first paint.
pub fn apply_theme(name: &str) {
    let _ = document_element().set_attribute("data-theme", name);
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(THEME_KEY, name);
    }
}

/// Whether nothing has the focus, as after the focused button is removed.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

// web-sys has the Screen Wake Lock API only among its unstable ones.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;
}

/// Keeps the screen awake until it is dropped, if the browser allows.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    /// Asks for one.
    pub fn request() -> Self {
        Self(request_wake_lock("screen").ok().map(JsFuture::from))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(granted) = self.0.take() {
            spawn_local(async {
                if let Ok(sentinel) = granted.await {
                    sentinel.unchecked_into::<Sentinel>().release();
                }
            });
        }
    }
}
