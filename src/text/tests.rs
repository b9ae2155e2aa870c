use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ninefold::{Digit, Grid, Unit, UnitKind, check};

use super::*;
use crate::samples::game;

/// Every string in the source, apart from the tests, that is shaped like a key.
fn keys_in(path: &Path, sections: &BTreeSet<&str>) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return entries.flat_map(|path| keys_in(&path, sections)).collect();
    }
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(section, name)| {
            sections.contains(section) && name.bytes().all(|b| b.is_ascii_lowercase() || b == b'-')
        })
    };
    fs::read_to_string(path).unwrap().split('"').filter(is_key).map(str::to_owned).collect()
}

#[test]
fn the_catalog_has_just_the_sentences_that_the_source_uses() {
    let messages = catalog(ENGLISH).messages;
    let without_form = |key: &str| key.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
    let known: BTreeSet<String> = messages.iter().map(|(key, _)| without_form(key)).collect();
    let sections = known.iter().map(|key| key.split('.').next().unwrap()).collect();
    let used = keys_in(Path::new("src"), &sections).into_iter().collect::<BTreeSet<_>>();
    // `build.rs` reads this one.
    let used = &used | &["language.name".to_owned()].into();
    assert_eq!(known.symmetric_difference(&used).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn checks_are_worded_as_the_command_words_them() {
    let solved = ninefold::Puzzle::new(game().givens()).unwrap().solution().clone();
    let mut nearly = *solved.values();
    nearly[0] = None;
    let mut grids = vec![game().grid(), solved, Grid::from_givens(nearly)];
    for (unit, often) in Unit::all().zip((2..=9).cycle()) {
        let mut grid = Grid::default();
        unit.cells().iter().take(often).for_each(|cell| grid.place(cell, Digit::new(7).unwrap()));
        grids.push(grid);
    }
    for (grid, kind) in grids.iter().flat_map(|grid| UnitKind::ALL.map(|kind| (grid, kind))) {
        let report = check::units(grid, kind);
        assert_eq!(super::report(kind, &report), report.to_string());
    }
}

fn catalog(tag: &str) -> Translation {
    let text = fs::read_to_string(format!("locales/{tag}/page.{tag}.toml")).unwrap();
    read_translation(tag, &text).unwrap()
}

/// For each message, its plural forms, and the arguments that any of them has but the count.
fn shapes(catalog: &Translation) -> BTreeMap<String, (BTreeSet<&str>, BTreeSet<&str>)> {
    let mut shapes = BTreeMap::<_, (BTreeSet<_>, BTreeSet<_>)>::new();
    for (key, pattern) in &catalog.messages {
        let parts: Vec<&str> = key.split('.').collect();
        let (forms, arguments) = shapes.entry(parts[..2].join(".")).or_default();
        forms.extend(parts.get(2));
        arguments.extend(pattern.split("%{").skip(1).map(|rest| rest.split('}').next().unwrap()));
        arguments.retain(|&name| name != "count" || parts.len() == 2);
    }
    shapes
}

#[test]
fn each_translation_has_the_english_messages_with_their_arguments_in_its_own_plural_forms() {
    let english = catalog(ENGLISH);
    assert!(languages().count() >= 8);
    for (tag, _) in languages() {
        let own = catalog(tag);
        let forms: BTreeSet<&str> = (0..200).map(&own.plural_form).collect();
        let (mut expected, found) = (shapes(&english), shapes(&own));
        for (plurals, _) in expected.values_mut().filter(|(plurals, _)| !plurals.is_empty()) {
            plurals.clone_from(&forms);
        }
        let keys = expected.keys().chain(found.keys());
        let differing: BTreeSet<_> =
            keys.filter(|&key| expected.get(key) != found.get(key)).collect();
        assert!(differing.is_empty(), "{tag}: {differing:?}");
    }
}

#[test]
fn plurals_follow_the_language_and_what_is_missing_is_english() {
    translate(read_translation("ru", "[aloud]\nleft.one = '1'\nleft.few = '2'\nleft.many = '5'"));
    assert_eq!([21, 22, 11].map(|count| tr!("aloud.left", count = count)), ["1", "2", "5"]);
    assert_eq!(
        (tr!("tool.undo"), tr!("aloud.blanks", count = 21)),
        ("Undo".into(), "21 blanks".into())
    );
}

#[test]
fn the_first_language_that_is_to_be_had_is_chosen() {
    let best = |tags: &str| best_language(&tags.split(',').map(String::from).collect::<Vec<_>>());
    let wanted = ["de-AT,en", "nl,PT-pt", "en-GB,fr", ",zh", "tlh"];
    assert_eq!(wanted.map(best), ["de", "pt-BR", "en", "zh-CN", "en"]);
}
