use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ninefold::{Digit, Grid, Unit, UnitKind, check};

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
    let messages = crate::_rust_i18n_backend().messages_for_locale("en").unwrap();
    let without_form = |key: &str| key.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
    let known: BTreeSet<String> = messages.iter().map(|(key, _)| without_form(key)).collect();
    let sections = known.iter().map(|key| key.split('.').next().unwrap()).collect();
    let used = keys_in(Path::new("src"), &sections).into_iter().collect::<BTreeSet<_>>();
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
