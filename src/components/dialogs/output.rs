//! Taking a puzzle away: sharing and printing.

use yew::{Html, html};

use super::{level_choices, section};
use crate::components::Ui;
use crate::components::widgets::{Attributes, element, picture};
use crate::jobs::Booklet;
use crate::state::{Action, Dialog};

pub fn share(ui: Ui, with_progress: bool) -> Vec<Html> {
    let lookups = &ui.state.lookups;
    let choice = |label: &str, progress: bool| {
        ui.choice(label, progress == with_progress, Action::Open(Dialog::Share(progress)))
    };
    let link = html! { <input value={lookups.link.clone()} /> };
    let link = link.with("readonly", "readonly").with("aria-label", "Link");
    let qr_code = picture("", lookups.shared.as_ref().map_or("", |shared| &shared.qr_code));
    let texts = ["Copy a line", "Copy a grid", "Copy pencil marks"].into_iter().enumerate();
    let mut others: Vec<Html> =
        texts.map(|(index, label)| ui.button("", label, Action::CopyText(index))).collect();
    others.push(ui.button("", "Save as SVG", Action::SavePicture));
    vec![
        element("div", "two", vec![choice("The puzzle", false), choice("My position", true)]),
        element("div", "qr-code", vec![qr_code]).role("img", "The link as a QR code"),
        element("div", "line", vec![link, ui.button("primary", "Copy link", Action::CopyLink)]),
        section("For forums and other programs", "two", others),
    ]
}

pub fn print(ui: Ui, booklet: Booklet) -> Vec<Html> {
    let numbers = |title: &str, options: [u8; 4], with: &dyn Fn(u8) -> Booklet| {
        let choice = |&number: &u8| {
            let action = Action::Open(Dialog::Print(with(number)));
            ui.choice(&number.to_string(), with(number) == booklet, action)
        };
        section(title, "four", options.iter().map(choice).collect())
    };
    vec![
        ui.button("wide", "Print this puzzle", Action::PrintPuzzle),
        level_choices(ui, "Or a booklet of new puzzles", booklet.level, &|level| {
            Dialog::Print(Booklet { level, ..booklet })
        }),
        numbers("Puzzles to a page", [1, 2, 4, 6], &|per_page| Booklet { per_page, ..booklet }),
        numbers("Pages, before the answers", [1, 2, 5, 10], &|pages| Booklet { pages, ..booklet }),
        ui.button("wide primary", "Print the booklet", Action::PrintBooklet(booklet)),
    ]
}
