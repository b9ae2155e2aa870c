//! Looking sentences up in `locales/`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;

use super::english;

/// The sentence with a key, and with its named arguments filled in. A first argument named `count`
/// also picks the plural form.
///
/// Unlike `rust_i18n::t!`, this expands to one call, and knows of plurals.
macro_rules! tr {
    ($key:expr, count = $count:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::plural($key, $count, &[$((stringify!($name), &$value)),*])
    };
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::sentence($key, &[$((stringify!($name), &$value)),*])
    };
}

pub(crate) use tr;

type Arguments<'a> = [(&'a str, &'a dyn Display)];

/// The sentences of a language other than English.
pub struct Translation {
    /// Keys and their patterns, in order.
    pub(super) messages: Vec<(String, String)>,
    /// Unicode's name for the case that a number takes, such as `few`.
    pub(super) plural_form: Box<dyn Fn(usize) -> &'static str>,
}

impl Translation {
    fn pattern(&self, key: &str) -> Option<String> {
        let index = self.messages.binary_search_by(|(known, _)| known.as_str().cmp(key)).ok()?;
        Some(self.messages[index].1.clone())
    }
}

thread_local! {
    static TRANSLATION: RefCell<Option<Translation>> = const { RefCell::new(None) };
}

/// Makes sentences come from a translation from now on, or with `None` from the English.
pub fn translate(translation: Option<Translation>) {
    TRANSLATION.set(translation);
}

/// Whether the sentences are other than English.
pub fn is_translated() -> bool {
    TRANSLATION.with_borrow(Option::is_some)
}

pub fn sentence(key: &str, arguments: &Arguments) -> String {
    fill(TRANSLATION.with_borrow(|own| own.as_ref()?.pattern(key)), key, arguments)
}

/// A plural sentence has a form for each of its language's cases, of which `other` is the default.
pub fn plural(key: &str, count: usize, arguments: &Arguments) -> String {
    let in_form = |form: &str| [key, ".", form].concat();
    let translated = TRANSLATION.with_borrow(|own| {
        let own = own.as_ref()?;
        own.pattern(&in_form((own.plural_form)(count))).or_else(|| own.pattern(&in_form("other")))
    });
    let english = in_form(if count == 1 { "one" } else { "other" });
    fill(translated, &english, &[arguments, &[("count", &count)]].concat())
}

/// Fills in a translated pattern, or failing that the English one with this key.
fn fill(translated: Option<String>, key: &str, arguments: &Arguments) -> String {
    let pattern =
        translated.map(Cow::Owned).or_else(|| english::pattern(key)).unwrap_or(key.into());
    let names: Vec<&str> = arguments.iter().map(|&(name, _)| name).collect();
    let values: Vec<String> = arguments.iter().map(|(_, value)| value.to_string()).collect();
    debug_assert!(pattern != key, "the catalog has no {key}");
    debug_assert!(
        pattern.split("%{").skip(1).all(|rest| names.iter().any(|name| rest.starts_with(name))),
        "{key} lacks an argument"
    );
    rust_i18n::replace_patterns(&pattern, &names, &values)
}
