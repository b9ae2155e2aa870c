//! The English catalog, which is compiled in. The first download holds only the start of it.

use std::borrow::Cow;
use std::cell::Cell;

use rust_i18n::Backend;

/// The tag of the language that is compiled in.
pub const ENGLISH: &str = "en";

/// `build.rs` cuts this from the whole.
mod start {
    include!(concat!(env!("OUT_DIR"), "/start.rs"));
}

mod whole {
    rust_i18n::i18n!("locales/en");
}

thread_local! {
    static CATALOG: Cell<&'static dyn Backend> = Cell::new(if cfg!(feature = "split") {
        start::_rust_i18n_backend()
    } else {
        whole::_rust_i18n_backend()
    });
}

/// Adds the rest of the catalog. Only the part of the page that loads later may call this.
pub fn complete_english() {
    CATALOG.set(whole::_rust_i18n_backend());
}

pub fn pattern(key: &str) -> Option<Cow<'static, str>> {
    CATALOG.get().translate(ENGLISH, key)
}
