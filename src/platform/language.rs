//! Choosing the page's language, and fetching its catalog.

use gloo::utils::{document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::address::built_file;
use super::later::loaded_later;
use crate::text::{self, ENGLISH, Translation};

/// A copy of the player's choice, which is needed before storage is open.
const CHOICE_KEY: &str = "ninefold-language";

loaded_later! {
    languages: fn reader() -> fn(&str, &str) -> Option<Translation> = text::read_translation;
}

/// The tag that the player chose on an earlier visit, or nothing.
pub fn earlier_choice() -> String {
    let storage = window().local_storage().ok().flatten();
    storage.and_then(|storage| storage.get_item(CHOICE_KEY).ok()?).unwrap_or_default()
}

/// The tag of the language that the page is in.
pub fn current() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// Fetches the chosen language, or with no choice the browser's.
pub async fn fetch(choice: &str) -> Option<Fetched> {
    let preferred = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let tag =
        text::best_language(&[choice.to_owned()].into_iter().chain(preferred).collect::<Vec<_>>());
    if tag == ENGLISH {
        return Some(Fetched { tag, translation: None });
    }
    let response = window().fetch_with_str(&format!("{}/{tag}/page.toml", built_file("locales")?));
    let (response, read) = (JsFuture::from(response), reader().await.ok()?);
    let response = Some(response.await.ok()?.unchecked_into::<Response>()).filter(Response::ok)?;
    let catalog = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    Some(Fetched { tag, translation: Some(read(tag, &catalog)?) })
}

/// A language that is ready.
pub struct Fetched {
    tag: &'static str,
    translation: Option<Translation>,
}

impl Fetched {
    /// Makes it the page's language, now and for the next visit.
    pub fn adopt(self, choice: &str) {
        text::translate(self.translation);
        let _ = document_element().set_attribute("lang", self.tag);
        if let Ok(Some(storage)) = window().local_storage() {
            let _ = storage.set_item(CHOICE_KEY, choice);
        }
    }
}
