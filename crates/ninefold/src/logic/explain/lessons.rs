//! A technique in general, to be read beside one example of it.

use super::Language;
use crate::UnitKind;
use crate::logic::Step;
use crate::logic::reason::{Bond, Reason};

pub fn lesson(step: &Step, language: &Language) -> Vec<String> {
    let id = format!("lesson-{}", step.technique.id());
    let text = language.message(&id, &[("lines", &lines(step).to_string())]);
    text.lines().map(str::to_owned).collect()
}

/// Whether the step starts from rows or from columns. Most lessons have no use for it.
fn lines(step: &Step) -> UnitKind {
    let line = match &step.reason {
        Reason::Fish(fish) => fish.base.first().copied(),
        Reason::Chain(chain) => chain.links.iter().find_map(|link| match link.bond {
            Bond::Unit(unit) if unit.kind() != UnitKind::Subgrid => Some(unit),
            _ => None,
        }),
        _ => None,
    };
    line.map_or(UnitKind::Row, |line| line.kind())
}
