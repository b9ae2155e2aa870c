//! Subsets, intersections and fish.

use super::sentence::{Term, say};
use super::{Account, Passage, mark};
use crate::drawing::{Drawing, Role};
use crate::logic::board::{Board, cells_of};
use crate::logic::candidates::each;
use crate::logic::reason::{Fish, Subset};

pub(super) fn subset(&Subset { unit, cells, digits, hidden }: &Subset, board: &Board) -> Account {
    let count = digits.len();
    let (idea, reason) = if hidden {
        (
            say!("hidden-subset-idea", unit, digits, count),
            say!("hidden-subset", unit, digits, cells, count),
        )
    } else {
        let digits = Term::AnyOf(digits);
        (
            say!("naked-subset-idea", unit, digits = digits.clone(), count),
            say!("naked-subset", unit, digits, cells, count),
        )
    };
    let mut drawing = Drawing { units: vec![unit], groups: vec![cells], ..Drawing::default() };
    mark(&mut drawing, board.among(digits, cells).iter(), Role::Pattern);
    Account {
        region: vec![unit],
        idea,
        reason: Passage::new([reason], &drawing),
        parts: Vec::new(),
        cells: if hidden { unit.cells() } else { cells },
    }
}

pub(super) fn fish(fish: &Fish, board: &Board) -> Account {
    let &Fish { digit, fins, .. } = fish;
    let mut parts = Vec::new();
    let mut drawing = Drawing::default();
    for &unit in &fish.base {
        let cells = board.places_in(unit, digit);
        drawing.units.push(unit);
        mark(&mut drawing, each(digit, cells), Role::Pattern);
        let shown = Drawing { groups: vec![cells], ..drawing.clone() };
        parts.push(Passage::new([say!("places", unit, digit, cells)], &shown));
    }
    drawing.cover_units.clone_from(&fish.cover);
    mark(&mut drawing, each(digit, fins), Role::Contrast);
    drawing.groups.extend(Some(fins).filter(|fins| !fins.is_empty()));

    let about = |sentence: super::Sentence| {
        let lines = sentence.with("base", fish.base.clone()).with("cover", fish.cover.clone());
        lines.with("kind", fish.cover[0].kind()).with("count", fish.base.len()).with("digit", digit)
    };
    let (idea, reason) = if let [unit] = fish.base[..] {
        parts.clear();
        let places = say!("places", unit, digit, cells = board.places_in(unit, digit));
        (say!("intersection-idea"), vec![places, about(say!("intersection"))])
    } else if let Some(fin) = fins.first() {
        let fin_is_false = [say!("fin-false", fins, digit), about(say!("fish-supplies"))];
        parts.push(Passage::new(fin_is_false, &drawing));
        let subgrid = fin.subgrid();
        let shown = Drawing { units: vec![subgrid], ..drawing.clone() };
        parts.push(Passage::new([about(say!("fin-true", subgrid))], &shown));
        (say!("finned-fish-idea"), vec![about(say!("finned-fish", fins))])
    } else {
        parts.push(Passage::new([about(say!("fish-supplies"))], &drawing));
        (say!("fish-idea"), vec![about(say!("fish"))])
    };
    Account {
        region: fish.base.clone(),
        idea: about(idea),
        reason: Passage::new(reason, &drawing),
        parts,
        cells: cells_of(&fish.base),
    }
}
