//! Coloring, one pair of places at a time.

use super::sentence::say;
use super::{Account, Passage, mark};
use crate::drawing::{Drawing, Role};
use crate::logic::board::{Board, seen_by_any};
use crate::logic::candidates::each;
use crate::logic::reason::Coloring;
use crate::{CellSet, Digit, Unit};

pub(super) fn coloring(&Coloring { digit, ref clusters }: &Coloring, board: &Board) -> Account {
    let (mut drawing, mut parts) = (Drawing::default(), Vec::new());
    for &[first, second] in clusters {
        for (unit, cells) in pairs(digit, first | second, board) {
            mark(&mut drawing, each(digit, cells & first), Role::Pattern);
            mark(&mut drawing, each(digit, cells & second), Role::Contrast);
            let shown = Drawing { units: vec![unit], groups: vec![cells], ..drawing.clone() };
            parts.push(Passage::new([say!("color-pair", unit, digit, cells)], &shown));
        }
        drawing.groups.extend([first, second]);
        let colors = [
            say!("color-first", cells = first),
            say!("color-second", cells = second),
            say!("color-either", digit),
        ];
        parts.push(Passage::new(colors, &drawing));
    }

    let [a, b, c, d] = [0, 1, 2, 3].map(|at| drawing.groups.get(at).copied().unwrap_or_default());
    let sees = |one: CellSet, other: CellSet| !(seen_by_any(one) & other).is_empty();
    let (choice, outcome) = if clusters.len() == 1 && sees(a, a) {
        (say!("color-choice", digit, first = a, second = b), say!("color-wrap", digit))
    } else if clusters.len() == 1 {
        (say!("color-choice", digit, first = a, second = b), say!("color-trap", digit))
    } else if sees(a, d) {
        let outcome = say!("color-sees-both", digit, cells = a);
        (say!("color-choice", digit, first = c, second = d), outcome)
    } else {
        let first: CellSet = (a & seen_by_any(c)).iter().take(1).collect();
        let second: CellSet = (c & seen_by_any(first)).iter().take(1).collect();
        parts.push(Passage::new([say!("color-clash", digit, first, second)], &drawing));
        (say!("color-choice", digit, first = b, second = d), say!("color-trap", digit))
    };
    parts.push(Passage::new([outcome.clone()], &drawing));
    Account {
        region: a.iter().take(1).map(|cell| cell.subgrid()).collect(),
        idea: say!("coloring-idea", digit),
        reason: Passage::new([choice, outcome], &drawing),
        parts,
        cells: seen_by_any(a | b | c | d),
    }
}

/// Units with two places that join a cluster up, each reaching one more of its cells.
fn pairs(digit: Digit, cluster: CellSet, board: &Board) -> Vec<(Unit, CellSet)> {
    let mut reached: CellSet = cluster.first().into_iter().collect();
    let next = || {
        let mut units = Unit::all().map(|unit| (unit, board.places_in(unit, digit)));
        let pair = units.find(|&(_, places)| {
            places.len() == 2 && places.is_subset(cluster) && (places & reached).len() == 1
        })?;
        reached |= pair.1;
        Some(pair)
    };
    std::iter::from_fn(next).collect()
}
