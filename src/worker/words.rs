//! The core's words about logic.

use ninefold::Grid;
use ninefold::logic::{Explanation, Family, Notation, Step, Technique};

use crate::game::Topic;
use crate::text::tr;

pub fn explain(step: &Step, grid: &Grid, notation: Notation) -> Explanation {
    step.explain_in(grid, notation)
}

pub fn lesson(step: &Step) -> Vec<String> {
    step.lesson()
}

pub fn technique(technique: Technique) -> String {
    technique.name().into()
}

pub fn family(family: Family) -> String {
    family.name().into()
}

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Rules => tr!("rules.title"),
        Topic::Notes => tr!("notes.title"),
        Topic::Technique(taught) => technique(taught),
    }
}
