//! Sue de Coq: cells where a line crosses a subgrid, locked together with more cells of each.

use crate::logic::board::Board;
use crate::logic::reason::{Crossing, Reason};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::{Step, Technique};
use crate::{CellSet, DigitSet, Unit, UnitKind};

pub fn find(board: &Board, sink: &mut Sink) -> Flow {
    for subgrid in UnitKind::Subgrid.units() {
        for line in Unit::all().filter(|line| line.kind() != UnitKind::Subgrid) {
            for core in subsets(board, line.cells() & subgrid.cells()) {
                if core.cells.len() >= 2 && core.digits.len() >= core.cells.len() + 2 {
                    around(board, sink, line, subgrid, core)?;
                }
            }
        }
    }
    GO_ON
}

fn around(board: &Board, sink: &mut Sink, line: Unit, subgrid: Unit, core: Cells) -> Flow {
    // How many of the core's surplus digits a side takes up.
    let takes = |side: &Cells| side.cells.len().saturating_sub((side.digits - core.digits).len());
    let sides = |unit: Unit| -> Vec<Cells> {
        subsets(board, unit.cells() - core.cells)
            .into_iter()
            .filter(|side| takes(side) > 0)
            .collect()
    };
    let inner_sides = sides(subgrid);
    for outer in sides(line) {
        sink.budget.spend(10 + inner_sides.len() / 4)?;
        for inner in &inner_sides {
            let apart = (outer.digits & inner.digits & core.digits).is_empty()
                && (outer.cells & inner.cells).is_empty();
            if apart && takes(&outer) + takes(inner) == core.digits.len() - core.cells.len() {
                let cells = core.cells | outer.cells | inner.cells;
                let removed = board
                    .among(outer.digits | (core.digits - inner.digits), line.cells() - cells)
                    | board.among(
                        inner.digits | (core.digits - outer.digits),
                        subgrid.cells() - cells,
                    );
                let reason = Reason::Crossing(Crossing { line, subgrid, cells });
                sink.offer(cells.len(), Step::removing(Technique::SueDeCoq, 63, removed, reason))?;
            }
        }
    }
    GO_ON
}

/// Some cells, and their candidates.
#[derive(Clone, Copy, Default)]
struct Cells {
    cells: CellSet,
    digits: DigitSet,
}

/// Every choice of the empty ones among `cells`.
fn subsets(board: &Board, cells: CellSet) -> Vec<Cells> {
    let mut subsets = vec![Cells::default()];
    for cell in cells & board.empty() {
        for index in 0..subsets.len() {
            let Cells { cells, digits } = subsets[index];
            subsets.push(Cells {
                cells: cells | CellSet::only(cell),
                digits: digits | board.digits(cell),
            });
        }
    }
    subsets
}
