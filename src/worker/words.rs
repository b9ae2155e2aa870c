//! The core's words about logic, in the player's language.

use std::cell::OnceCell;

use ninefold::Grid;
use ninefold::logic::{Explanation, Family, Language, Notation, Step, Technique};

use crate::game::Topic;
use crate::text::{self, tr};

thread_local! {
    static LANGUAGE: OnceCell<Language> = const { OnceCell::new() };
}

/// Gives the worker its language for life, from the page's catalog and the core's.
pub fn set_language(tag: &str, page: &str, logic: &str) {
    text::translate(text::read_translation(tag, page));
    LANGUAGE.with(|language| drop(language.set(Language::new(tag, logic))));
}

pub fn explain(step: &Step, grid: &Grid, notation: Notation) -> Explanation {
    in_language(|language| step.explain_with(grid, language, notation))
}

pub fn lesson(step: &Step) -> Vec<String> {
    in_language(|language| step.lesson_with(language))
}

pub fn technique(technique: Technique) -> String {
    in_language(|language| language.technique(technique))
}

pub fn family(family: Family) -> String {
    in_language(|language| language.family(family))
}

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Rules => tr!("rules.title"),
        Topic::Notes => tr!("notes.title"),
        Topic::Technique(taught) => technique(taught),
    }
}

fn in_language<T>(word: impl FnOnce(&Language) -> T) -> T {
    LANGUAGE.with(|language| word(language.get().unwrap_or(Language::english())))
}
