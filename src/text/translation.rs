//! The languages other than English, whose catalogs are read while the page runs.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use toml::de::{DeTable, DeValue};
use unic_langid::LanguageIdentifier;

use super::catalog::Translation;
use super::english::ENGLISH;

/// Each language's tag, and its own name for itself.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    env!("LANGUAGES").split(',').filter_map(|language| language.split_once('='))
}

/// The language to speak, given tags in order of preference. Where a tag's region is not to be had,
/// another will do.
pub fn best_language(wanted: &[String]) -> &'static str {
    let base = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    let tags = || languages().map(|(tag, _)| tag);
    let find = |wanted: &String| {
        let exact = tags().find(|tag| tag.eq_ignore_ascii_case(wanted));
        exact.or_else(|| tags().find(|tag| base(tag) == base(wanted)))
    };
    wanted.iter().find_map(find).unwrap_or(ENGLISH)
}

/// Reads the text of a catalog in `locales/`.
pub fn read_translation(tag: &str, text: &str) -> Option<Translation> {
    let mut messages = Vec::new();
    flatten("", DeTable::parse(text).ok()?.get_ref(), &mut messages);
    let language =
        LanguageIdentifier::from_parts(tag.split('-').next()?.parse().ok()?, None, None, &[]);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let plural_form = move |count: usize| match rules.select(count) {
        Ok(PluralCategory::ZERO) => "zero",
        Ok(PluralCategory::ONE) => "one",
        Ok(PluralCategory::TWO) => "two",
        Ok(PluralCategory::FEW) => "few",
        Ok(PluralCategory::MANY) => "many",
        Ok(PluralCategory::OTHER) | Err(_) => "other",
    };
    messages.sort();
    Some(Translation { messages, plural_form: Box::new(plural_form) })
}

fn flatten(prefix: &str, table: &DeTable, messages: &mut Vec<(String, String)>) {
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        match value.get_ref() {
            DeValue::Table(inner) => flatten(&(key + "."), inner, messages),
            DeValue::String(text) => messages.push((key, text.replace("\r\n", "\n"))),
            _ => {}
        }
    }
}
