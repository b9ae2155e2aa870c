//! Pages for printing, as HTML that `styles/print.css` lays out.

use ninefold::format::Format;
use ninefold::generate::Generator;
use ninefold::{Grid, Puzzle};

use super::{Booklet, Outcome, Reply};
use crate::words::level_name;

const ANSWERS_PER_PAGE: u8 = 6;

pub(super) fn puzzle(givens: &str) -> Outcome {
    Ok(Reply::Print(pages(&[figure("Sudoku", &givens.parse()?)], 1)))
}

pub(super) fn booklet(booklet: Booklet, seed: u64) -> Reply {
    let mut generator = Generator::new(seed);
    let count = usize::from(booklet.pages) * usize::from(booklet.per_page);
    let puzzles: Vec<Puzzle> = (0..count).map(|_| generator.puzzle(booklet.level)).collect();
    let figures = |heading: &str, grid: fn(&Puzzle) -> &Grid| -> Vec<String> {
        let level = level_name(booklet.level);
        let caption = |number: usize| format!("{heading} {number} · {level}");
        (1..).zip(&puzzles).map(|(number, puzzle)| figure(&caption(number), grid(puzzle))).collect()
    };
    let front = pages(&figures("Puzzle", Puzzle::grid), booklet.per_page);
    let back = pages(&figures("Answer", Puzzle::solution), ANSWERS_PER_PAGE);
    Reply::Print(front + &back)
}

fn figure(caption: &str, grid: &Grid) -> String {
    format!("<figure><figcaption>{caption}</figcaption>{}</figure>", Format::Svg.write(grid))
}

fn pages(figures: &[String], per_page: u8) -> String {
    let page =
        |on_it: &[String]| format!(r#"<div class="sheet of-{per_page}">{}</div>"#, on_it.concat());
    figures.chunks(per_page.max(1).into()).map(page).collect()
}
