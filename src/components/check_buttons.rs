//! The three checks and Solve.

use ninefold::UnitKind;
use yew::prelude::*;

use super::button::Button;
use crate::state::{Action, PlayAction};
use crate::text::tr;

const BUTTONS: [(&str, PlayAction); 4] = [
    ("check.rows", PlayAction::Check(UnitKind::Row)),
    ("check.columns", PlayAction::Check(UnitKind::Column)),
    ("check.subgrids", PlayAction::Check(UnitKind::Subgrid)),
    ("check.solve", PlayAction::Solve),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub has_solve: bool,
}

#[component]
pub fn CheckButtons(props: &Props) -> Html {
    let is_shown =
        |&(_, action): &(&str, PlayAction)| props.has_solve || action != PlayAction::Solve;
    html! {
        <div class="checks">
            for (label, action) in BUTTONS.into_iter().filter(is_shown) {
                <Button key={label} class="quiet" label={tr!(label)} action={Action::Play(action)} />
            }
        </div>
    }
}
