//! The messages of one language, from the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const ENGLISH_FILES: [&str; 3] = [
    include_str!("../../../locales/en/names.ftl"),
    include_str!("../../../locales/en/hints.ftl"),
    include_str!("../../../locales/en/lessons.ftl"),
];

pub static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::new("en", &ENGLISH_FILES));

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    /// The language's tag chooses its plural rules. A message that does not parse is left out.
    fn new(tag: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The invisible marks around each argument would end up in the command's output.
        bundle.set_use_isolating(false);
        for &file in files {
            let parsed = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
        }
        Self(bundle)
    }

    /// A message with its arguments filled in, or its id if there is none.
    pub fn message(&self, id: &str, args: &FluentArgs) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert_eq!(errors, [], "in {id}");
        text
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;
    use crate::logic::Technique;

    /// The message ids that follow each `opening` in a text.
    fn ids_after<'a>(opening: &'a str, text: &'a str) -> impl Iterator<Item = String> {
        text.split(opening).skip(1).map(|rest| {
            let id = rest.trim_start().trim_start_matches('"').chars();
            id.take_while(|&letter| letter.is_ascii_lowercase() || letter == '-').collect()
        })
    }

    #[test]
    fn no_message_is_broken_missing_or_unused() {
        let mut defined = BTreeSet::new();
        for file in ENGLISH_FILES {
            FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors).unwrap();
            let heads = file.lines().filter(|line| line.starts_with(char::is_lowercase));
            for (id, _) in heads.filter_map(|line| line.split_once(" =")) {
                assert!(defined.insert(id.to_owned()), "{id} is defined twice");
            }
        }
        let mut used: BTreeSet<String> = Technique::all()
            .flat_map(|each| ["technique", "lesson"].map(|kind| format!("{kind}-{}", each.id())))
            .collect();
        used.extend(ENGLISH_FILES.iter().flat_map(|file| ids_after("{ ", file)));
        for entry in fs::read_dir("src/logic/explain").unwrap() {
            let source = fs::read_to_string(entry.unwrap().path()).unwrap();
            used.extend(ids_after(concat!("say", "!("), &source));
        }
        used.remove("");
        assert_eq!(&used - &defined, BTreeSet::new(), "missing");
        assert_eq!(&defined - &used, BTreeSet::new(), "unused");
    }

    #[test]
    fn techniques_have_their_own_names() {
        for technique in Technique::all() {
            let id = format!("technique-{}", technique.id());
            assert_eq!(ENGLISH.message(&id, &FluentArgs::new()), technique.name());
        }
    }

    #[test]
    fn another_language_has_its_own_plurals() {
        let file = "cells = { $count ->\n [one] one\n [few] few\n *[many] many\n}";
        let russian = Catalog::new("ru", &[file]);
        let form = |count| russian.message("cells", &FluentArgs::from_iter([("count", count)]));
        assert_eq!([21, 3, 5].map(form), ["one", "few", "many"]);
    }
}
