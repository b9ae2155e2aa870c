//! Pages that are printed in place of the game. `styles/print.css` fits them to the paper.

use std::rc::Rc;

use yew::prelude::*;

use super::pictures::drawing;
use crate::protocol::Printed;
use crate::state::{Options, Subject};
use crate::text::{self, tr};

const ANSWERS_PER_PAGE: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub printed: Rc<[Printed]>,
    pub options: Options,
}

#[component]
pub fn Sheets(Props { printed, options }: &Props) -> Html {
    let first = if options.subject == Subject::Collection { options.first } else { 1 };
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (number, Printed { puzzle, answer }) in (first..).zip(printed.iter()) {
        let level =
            answer.as_ref().map_or_else(|| tr!("level.unrated"), |&(level, _)| text::level(level));
        let caption = |key| tr!(key, number = number, level = level);
        if options.subject == Subject::Puzzle {
            let alone = sheet(&[figure(caption("print.caption"), puzzle)], 1, "", None);
            return html! { <div class="sheets">{alone}</div> };
        }
        puzzles.push(figure(caption("print.puzzle-caption"), puzzle));
        answers.extend(
            answer.as_ref().map(|(_, answer)| figure(caption("print.answer-caption"), answer)),
        );
    }
    let front = puzzles.chunks(options.per_page).map(|figures| (figures, options.per_page));
    let back = answers.chunks(ANSWERS_PER_PAGE).map(|figures| (figures, ANSWERS_PER_PAGE));
    let pages: Vec<_> = front.chain(back).collect();
    html! {
        <div class="sheets">
            for (page, &(figures, places)) in (1..).zip(&pages) {
                {sheet(figures, places, &options.title, Some(tr!("picker.page", page = page, pages = pages.len())))}
            }
        </div>
    }
}

fn figure(caption: String, grid: &str) -> Html {
    html! { <figure><figcaption>{caption}</figcaption>{drawing("grid", grid)}</figure> }
}

fn sheet(figures: &[Html], places: usize, title: &str, foot: Option<String>) -> Html {
    html! {
        <div class={format!("sheet of-{places}")}>
            <h2>{title}</h2>
            <div class="places">
                for figure in figures {
                    <div>{figure.clone()}</div>
                }
            </div>
            <p>{foot}</p>
        </div>
    }
}
