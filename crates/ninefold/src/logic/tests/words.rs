//! What every explanation must have, and a few in full.

use std::collections::BTreeSet;

use super::positions;
use crate::drawing::{Drawing, Role};
use crate::logic::reason::Reason;
use crate::logic::{Explanation, Solver, Technique};
use crate::samples::{SAMPLE, grid};
use crate::{Candidate, CellSet, Coord, Digit, Puzzle};

fn marked(drawing: &Drawing, role: Role) -> BTreeSet<Candidate> {
    drawing.marks.iter().filter(|mark| mark.role == role).map(|mark| mark.candidate).collect()
}

#[test]
fn stages_give_away_more_and_more() {
    for position in positions() {
        for step in position.steps() {
            let Explanation { nudge, name, full, parts, cells } = step.explain(position.grid());
            assert!(nudge.text.starts_with("Look at ") && !nudge.drawing.units.is_empty());
            assert!(nudge.drawing.marks.is_empty() && name.drawing.marks.is_empty());
            assert!(name.text.starts_with(step.technique().name()));

            assert!(marked(&full.drawing, Role::Placed).iter().eq(step.placements()));
            assert_eq!(
                marked(&full.drawing, Role::Removed),
                step.eliminations().iter().copied().collect()
            );
            let shown: BTreeSet<Candidate> =
                full.drawing.marks.iter().map(|mark| mark.candidate).collect();
            assert_eq!(shown.len(), full.drawing.marks.len());
            assert!(
                shown.iter().all(|shown| position
                    .grid()
                    .cell(shown.cell)
                    .candidates()
                    .contains(shown.digit))
            );
            assert!(
                full.drawing
                    .arrows
                    .iter()
                    .all(|arrow| shown.contains(&arrow.from) && shown.contains(&arrow.to))
            );
            assert!(step.eliminations().iter().all(|gone| cells.contains(gone.cell)));

            let pieces = match &step.reason {
                Reason::Chain(chain) => chain.links.len(),
                Reason::Forcing(forcing) => forcing.branches.len(),
                _ => 0,
            };
            assert_eq!(parts.len(), pieces);
            for text in [nudge, name, full].into_iter().chain(parts).map(|part| part.text) {
                assert!(text.ends_with('.') && text.len() < 5000, "{text}");
                assert!(![" .", " ,", "  ", "()"].iter().any(|gap| text.contains(gap)), "{text}");
                let is_short = |word: &[u8]| matches!(word, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
                assert!(
                    text.contains("r3c5 means") || !text.as_bytes().windows(4).any(is_short),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_single_is_told_from_the_digits_on_the_board() {
    let grid = grid(SAMPLE);
    let step = Solver::new(&Puzzle::new(&grid).unwrap()).next_step(&grid).unwrap();
    let Explanation { nudge, name, full, cells, .. } = step.explain(&grid);
    assert_eq!(nudge.text, "Look at subgrid 2.");
    assert_eq!(name.text, "Hidden Single: 8 fits in only one cell of subgrid 2.");
    assert_eq!(
        full.text,
        "Subgrid 2 needs an 8. The 8s in row 3, column 3 and row 5, column 4 rule out every empty \
         cell there but one. So row 1, column 6 is 8."
    );
    assert_eq!(cells, CellSet::EMPTY);
}

#[test]
fn a_single_that_needs_an_elimination_says_so() {
    let mut grid = grid(SAMPLE);
    let solver = Solver::new(&Puzzle::new(&grid).unwrap());
    let cell = Coord::at(1, 3).unwrap();
    for digit in [1, 2].into_iter().filter_map(Digit::new) {
        grid.eliminate(Candidate { cell, digit });
    }
    let explanation = solver.steps(&grid, Technique::NakedSingle)[0].explain(&grid);
    assert!(
        explanation
            .full
            .text
            .ends_with("Earlier steps ruled out 1 and 2. So row 1, column 3 is 4.")
    );
    assert_eq!(explanation.cells, CellSet::only(cell));
}

#[test]
fn a_chain_reads_link_by_link() {
    let position = positions().find(|position| position.technique == Technique::WWing).unwrap();
    let parts = position.steps()[0].explain(position.grid()).parts;
    assert_eq!(
        parts[0].text,
        "Suppose row 2, column 1 is not 6. It must be 8, its only other candidate."
    );
    assert_eq!(
        parts[1].text,
        "Then row 2, column 5 is not 8 (same row). In column 5, that leaves only row 4, column 5 for 8."
    );
    assert!(parts[2].text.ends_with("So remove 6 from row 1, column 3."));
    assert_eq!(parts.iter().map(|part| part.drawing.arrows.len()).collect::<Vec<_>>(), [1, 3, 5]);
}
