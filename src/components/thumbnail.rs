//! A grid, too small to read, but not to know again.

use ninefold::{CellSet, Coord, Grid};
use yew::prelude::*;

pub fn thumbnail(grid: &Grid) -> Html {
    let givens: CellSet = Coord::all().filter(|&cell| grid.is_given(cell)).collect();
    html! {
        <svg class="thumbnail" viewBox="0.5 0.5 9 9" aria-hidden="true">
            <path d={dots(givens)} />
            <path class="own" d={dots(!grid.empty_cells() - givens)} />
        </svg>
    }
}

/// A stroke of no length in each cell, which its cap makes a square.
fn dots(cells: CellSet) -> String {
    let figure = |index: usize| char::from(b'1' + index as u8);
    cells
        .iter()
        .flat_map(|cell| ['M', figure(cell.index() % 9), ' ', figure(cell.index() / 9), 'h', '0'])
        .collect()
}
