//! The shapes that lie under and over the board's cells.

use ninefold::CellSet;
use ninefold::drawing::geometry::corner;
use yew::prelude::*;

use crate::view::Highlights;

/// The highlights, as one path for each color. Moving the selection then redraws no cell.
pub fn shading(lit: &Highlights) -> Html {
    // In hundredths of a cell, as `styles/board.css` places the notes.
    let index = lit.digit.map_or(0, |digit| digit.index() as i32);
    let place = (4 + index % 3 * 30, 4 + index / 3 * 30);
    let notes = squares(lit.in_corner, place, 30) + &squares(lit.noted, (20, 20), 58);
    html! {
        <svg class="frames shading" viewBox="0 0 900 900" aria-hidden="true">
            <path class="peers" d={squares(lit.peers, (0, 0), 100)} />
            <path class="lit" d={squares(lit.holding, (0, 0), 100) + &notes} />
        </svg>
    }
}

pub fn squares(cells: CellSet, (left, top): (i32, i32), side: i32) -> String {
    let sides = format!("h{side}v{side}h-{side}z");
    cells.iter().map(corner).map(|(x, y)| format!("M{} {}{sides}", x + left, y + top)).collect()
}

/// A layer with a rectangle round each set of cells.
pub fn frames(class: &'static str, sets: Vec<CellSet>) -> Html {
    let frame = |cells: CellSet| {
        let (first, last) = (cells.first()?.index(), cells.iter().last()?.index());
        let (x, y) = (first % 9, first / 9);
        let [x, y, width, height] =
            [x, y, last % 9 + 1 - x, last / 9 + 1 - y].map(|n| n.to_string());
        Some(html! { <rect key={first * 81 + last} {x} {y} {width} {height} /> })
    };
    html! {
        if !sets.is_empty() {
            <svg class={classes!("frames", class)} viewBox="0 0 9 9" aria-hidden="true">
                {for sets.into_iter().filter_map(frame)}
            </svg>
        }
    }
}
