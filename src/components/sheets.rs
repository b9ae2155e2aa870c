//! Pages that are printed in place of the game.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::pictures::drawing;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As HTML from the worker.
    pub sheets: Rc<str>,
}

#[component]
pub fn Sheets(props: &Props) -> Html {
    use_effect_with(Rc::clone(&props.sheets), |_| drop(window().print()));
    drawing("sheets", &props.sheets)
}
