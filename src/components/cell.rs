//! One cell. It is redrawn only when its view changes.

use ninefold::{Digit, DigitSet};
use yew::{Component, Context, Html, Properties};

use super::widgets::{Attributes, element, labelled};
use crate::state::CellView;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: CellView,
}

pub struct CellBox;

impl Component for CellBox {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let view = context.props().view;
        let writing = view.writing;
        let mut content = Vec::new();
        content.extend(writing.digit.map(|digit| labelled("span", "digit", &digit.to_string())));
        let corner = if writing.center.is_empty() { "corner" } else { "corner beside" };
        for (class, digits) in [(corner, writing.corner), ("center", writing.center)] {
            if !digits.is_empty() {
                content.push(notes(class, digits, view.lit));
            }
        }
        element("div", "", content)
            .with("class", &classes(view))
            .role("gridcell", &words::cell_label(view))
            .with("data-cell", &view.cell.index().to_string())
            .with("data-color", writing.color.map_or("", words::color_name))
            .with("tabindex", if view.cursor { "0" } else { "-1" })
            .flag("aria-selected", view.selected)
            .flag("aria-readonly", view.given)
    }
}

fn notes(class: &'static str, digits: DigitSet, lit: Option<Digit>) -> Html {
    let note = |digit: Digit| {
        let number = digit.to_string();
        labelled("span", if lit == Some(digit) { "lit" } else { "" }, &number)
            .with("data-note", &number)
    };
    element("span", class, digits.iter().map(note).collect())
}

fn classes(view: CellView) -> String {
    let mut classes = String::from("cell");
    for (on, class) in [
        (view.given, " given"),
        (view.peer, " peer"),
        (view.lit.is_some() && view.writing.digit.is_some(), " lit"),
        (view.repeated, " repeated"),
        (view.wrong, " wrong"),
        (view.pointed, " pointed"),
    ] {
        if on {
            classes += class;
        }
    }
    classes
}
