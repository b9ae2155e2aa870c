//! Looking sentences up in `locales/`.

use std::fmt::Display;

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

pub fn sentence(key: &str, arguments: &Arguments) -> String {
    let pattern = rust_i18n::t!(key, locale = "en");
    let names: Vec<&str> = arguments.iter().map(|&(name, _)| name).collect();
    let values: Vec<String> = arguments.iter().map(|(_, value)| value.to_string()).collect();
    debug_assert!(pattern != key, "the catalog has no {key}");
    debug_assert!(
        pattern.split("%{").skip(1).all(|rest| names.iter().any(|name| rest.starts_with(name))),
        "{key} lacks an argument"
    );
    rust_i18n::replace_patterns(&pattern, &names, &values)
}

/// A plural sentence has a form under each of Unicode's names for its language's cases.
pub fn plural(key: &str, count: usize, arguments: &Arguments) -> String {
    let form = if count == 1 { ".one" } else { ".other" };
    sentence(&[key, form].concat(), &[arguments, &[("count", &count)]].concat())
}
