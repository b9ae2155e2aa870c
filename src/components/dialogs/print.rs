//! Printing a puzzle or a booklet.

use ninefold::rate::Level;
use yew::prelude::*;

use super::parts::section;
use crate::components::button::{Button, button, choice};
use crate::protocol::Booklet;
use crate::state::{Action, DialogAction, PrintAction};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub booklet: Booklet,
}

#[component]
pub fn PrintOptions(&Props { booklet }: &Props) -> Html {
    let act = |action| Action::Dialog(DialogAction::Print(action));
    let option = |label, other| choice(label, other == booklet, act(PrintAction::Choose(other)));
    let levels = Level::ALL.map(|level| option(text::level(level), Booklet { level, ..booklet }));
    let sizes =
        [1, 2, 4, 6].map(|per_page| option(per_page.to_string(), Booklet { per_page, ..booklet }));
    let lengths =
        [1, 2, 5, 10].map(|pages| option(pages.to_string(), Booklet { pages, ..booklet }));
    html! {
        <>
            {button(tr!("print.this"), act(PrintAction::Puzzle))}
            {section(tr!("print.level"), "three", levels.into())}
            {section(tr!("print.per-page"), "four", sizes.into())}
            {section(tr!("print.pages"), "four", lengths.into())}
            <Button class="primary" label={tr!("print.booklet")} action={act(PrintAction::Booklet)} />
        </>
    }
}
