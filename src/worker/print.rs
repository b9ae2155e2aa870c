//! Pages for printing, as HTML that `styles/print.css` lays out.

use ninefold::format::Format;
use ninefold::generate::Generator;
use ninefold::{Grid, Puzzle};

use super::outcome::Outcome;
use crate::protocol::{Booklet, Reply};
use crate::text::{self, tr};

const ANSWERS_PER_PAGE: u8 = 6;

pub(super) fn puzzle(givens: &str) -> Outcome {
    Ok(Reply::Print(pages(&[figure(&tr!("print.caption"), &givens.parse()?)], 1)))
}

pub(super) fn booklet(booklet: Booklet, seed: u64) -> Reply {
    let mut generator = Generator::new(seed);
    let count = usize::from(booklet.pages) * usize::from(booklet.per_page);
    let puzzles: Vec<Puzzle> = (0..count).map(|_| generator.puzzle(booklet.level)).collect();
    let figures = |caption: &str, grid: fn(&Puzzle) -> &Grid| -> Vec<String> {
        let level = text::level(booklet.level);
        let caption = |number: usize| tr!(caption, number = number, level = level);
        (1..).zip(&puzzles).map(|(number, puzzle)| figure(&caption(number), grid(puzzle))).collect()
    };
    let front = pages(&figures("print.puzzle-caption", Puzzle::grid), booklet.per_page);
    let back = pages(&figures("print.answer-caption", Puzzle::solution), ANSWERS_PER_PAGE);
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
