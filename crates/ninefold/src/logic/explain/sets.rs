//! Wings and blossoms, Sue de Coq, and aligned exclusion.

use super::sentence::{Sentence, Term, say};
use super::{Account, Passage, group, mark};
use crate::drawing::{Arrow, Drawing, Role};
use crate::logic::Step;
use crate::logic::board::{Board, shared_units};
use crate::logic::candidates::{Candidates, each, within};
use crate::logic::reason::{Blossom, Crossing, Exclusion, Node};
use crate::{Candidate, CellSet, Digit, DigitSet};

/// What follows when an almost locked set loses a digit.
pub(super) fn locked(cells: CellSet, lost: Digit, digit: Digit, board: &Board) -> Sentence {
    let digits = board.digits_in(cells) - DigitSet::only(lost);
    match cells.single() {
        Some(cell) => say!("link-in-cell", cell, digit),
        None => say!("link-in-set", digits, digit, count = cells.len()),
    }
}

pub(super) fn blossom(&Blossom { stem, digit, ref petals }: &Blossom, board: &Board) -> Account {
    let options = || Term::AnyOf(board.digits(stem));
    let mut drawing = Drawing { groups: vec![CellSet::only(stem)], ..Drawing::default() };
    petals.iter().for_each(|&(_, cells)| group(&mut drawing, cells));
    let mut parts =
        vec![Passage::new([say!("options", cells = stem, digits = options())], &drawing)];
    let mut holders = CellSet::EMPTY;
    for &(key, cells) in petals {
        let [lost, kept] = [key, digit].map(|digit| board.places(digit) & cells);
        let from = Candidate { cell: stem, digit: key };
        holders |= kept;
        mark(&mut drawing, each(key, lost).chain([from]), Role::Contrast);
        mark(&mut drawing, each(digit, kept), Role::Pattern);
        drawing.arrows.extend(each(key, lost).take(1).map(|to| Arrow { from, to, strong: false }));
        let case = [say!("petal", stem, digit = key, cells), locked(cells, key, digit, board)];
        parts.push(Passage::new(case, &drawing));
    }
    if board.digits(stem).contains(digit) {
        holders.insert(stem);
        mark(&mut drawing, each(digit, holders), Role::Pattern);
        parts.push(Passage::new([say!("stem-itself", stem, digit)], &drawing));
    }
    let outcome = say!("sees-all", digit, count = holders.len());
    parts.push(Passage::new([say!("one-of", cells = holders, digit), outcome.clone()], &drawing));
    Account {
        region: vec![stem.subgrid()],
        idea: say!("blossom-idea", unit = stem.subgrid(), digits = options(), digit),
        reason: Passage::new([say!("blossom", stem, cells = holders, digit), outcome], &drawing),
        parts,
        cells: drawing.groups.iter().fold(CellSet::EMPTY, |all, &cells| all | cells),
    }
}

pub(super) fn crossing(&Crossing { line, subgrid, cells }: &Crossing, board: &Board) -> Account {
    let (digits, count) = (board.digits_in(cells), cells.len());
    let places = |digit: Digit| board.places(digit) & cells;
    let twice: DigitSet =
        digits.iter().filter(|&digit| shared_units(places(digit)).next().is_none()).collect();
    let [in_line, in_subgrid] = [line, subgrid].map(|unit| -> DigitSet {
        digits.iter().filter(|&digit| places(digit).is_subset(unit.cells())).collect()
    });
    let mut drawing = Drawing { groups: vec![cells], ..Drawing::default() };
    let mut parts =
        vec![Passage::new([say!("options", cells, digits = Term::AnyOf(digits))], &drawing)];
    drawing.units.push(line);
    mark(&mut drawing, board.among(in_line, cells).iter(), Role::Pattern);
    parts.push(Passage::new([say!("crossing-once", digits = in_line, unit = line)], &drawing));
    drawing.cover_units.push(subgrid);
    mark(&mut drawing, board.among((in_subgrid - in_line) | twice, cells).iter(), Role::Contrast);
    parts
        .push(Passage::new([say!("crossing-once", digits = in_subgrid, unit = subgrid)], &drawing));
    if !twice.is_empty() {
        parts.push(Passage::new([say!("crossing-twice", digits = twice, line, subgrid)], &drawing));
    }
    let outcome =
        say!("crossing-rest", line, subgrid, first = in_line | twice, second = in_subgrid | twice);
    parts.push(Passage::new([say!("crossing-enough", count)], &drawing));
    parts.push(Passage::new([outcome.clone()], &drawing));
    Account {
        region: vec![line, subgrid],
        idea: say!("crossing-idea", count, line, subgrid, digits),
        reason: Passage::new([say!("crossing", cells), outcome], &drawing),
        parts,
        cells,
    }
}

pub(super) fn exclusion(
    &Exclusion { cells, witnesses }: &Exclusion,
    step: &Step,
    board: &Board,
) -> Account {
    let mut drawing = Drawing { groups: vec![cells, witnesses], ..Drawing::default() };
    let mut parts = vec![Passage::new([say!("exclusion-cells", cells, witnesses)], &drawing)];
    for &tried @ Candidate { cell, digit } in &step.eliminations {
        let mut shown = drawing.clone();
        mark(&mut shown, [tried], Role::Pattern);
        parts.push(Passage::new([say!("exclusion-try", cell, digit)], &shown));
        for way in ways(tried, cells, board) {
            let is_emptied = |&witness: &_| board.digits(witness).is_subset(way.digits());
            let Some(witness) = witnesses.iter().find(is_emptied) else { continue };
            let mut shown = drawing.clone();
            mark(&mut shown, way.iter(), Role::Pattern);
            mark(&mut shown, within(witness, board.digits(witness)), Role::Contrast);
            parts.push(Passage::new([say!("exclusion-way", way, witness)], &shown));
        }
    }
    mark(&mut drawing, board.among(DigitSet::ALL, cells).iter(), Role::Pattern);
    mark(&mut drawing, board.among(DigitSet::ALL, witnesses).iter(), Role::Contrast);
    parts.push(Passage::new([say!("exclusion-none")], &drawing));
    Account {
        region: cells.iter().take(1).map(|cell| cell.subgrid()).collect(),
        idea: say!("exclusion-idea", count = cells.len(), digits = board.digits_in(cells)),
        reason: Passage::new([say!("exclusion", cells, witnesses)], &drawing),
        parts,
        cells: cells | witnesses,
    }
}

/// The ways to fill some cells that use one candidate, and repeat no digit in a unit.
fn ways(used: Candidate, cells: CellSet, board: &Board) -> Vec<Candidates> {
    let mut ways = vec![Candidates::from_iter([used])];
    for cell in cells - CellSet::only(used.cell) {
        let extended = |way: Candidates| {
            let fits = move |&next: &Candidate| {
                way.iter().all(|chosen| !Node::from(chosen).clashes(next.into()))
            };
            let choices = within(cell, board.digits(cell)).filter(fits);
            choices.map(move |next| way | Candidates::from_iter([next]))
        };
        ways = ways.into_iter().flat_map(extended).collect();
    }
    ways
}
