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

#[component]
pub fn CheckButtons() -> Html {
    html! {
        <div class="checks">
            for (label, action) in BUTTONS {
                <Button key={label} class="quiet" label={tr!(label)} action={Action::Play(action)} />
            }
        </div>
    }
}
