//! Files and the clipboard.

use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, Url};
use yew::Callback;

use crate::state::{Event, FILE_LIMIT};
use crate::words;

/// Reads a file, unless it is too large, and sends it.
pub fn read_file(file: &File, send: &Callback<Event>) {
    if file.size() > FILE_LIMIT as f64 {
        return send.emit(Event::FileRefused(words::FILE_TOO_LARGE));
    }
    when_settled(file.array_buffer(), send, |buffer| match buffer {
        Some(buffer) => Event::File(Uint8Array::new(&buffer).to_vec()),
        None => Event::FileRefused(words::FILE_UNREADABLE),
    });
}

/// Copies a text, and sends whether that worked.
pub fn copy(text: &str, send: &Callback<Event>) {
    let clipboard = window().navigator().clipboard();
    // Over plain HTTP there is no clipboard.
    if clipboard.is_undefined() {
        return send.emit(Event::Copied(false));
    }
    when_settled(clipboard.write_text(text), send, |result| Event::Copied(result.is_some()));
}

/// Saves a text as a file.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

fn when_settled(promise: Promise, send: &Callback<Event>, event: fn(Option<JsValue>) -> Event) {
    let send = send.clone();
    spawn_local(async move { send.emit(event(JsFuture::from(promise).await.ok())) });
}
