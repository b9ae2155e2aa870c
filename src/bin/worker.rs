//! The worker's entry point. `assets/worker-start.js` passes it each message.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Turns an encoded request into an encoded reply.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<Vec<u8>, JsError> {
    let reply = ninefold_web::worker::answer(postcard::from_bytes(request)?);
    Ok(postcard::to_allocvec(&reply)?)
}

/// Takes a language's tag, the page's catalog and the core's.
#[wasm_bindgen]
pub fn set_language(tag: &str, page: &str, logic: &str) {
    ninefold_web::worker::set_language(tag, page, logic);
}

fn main() {}
