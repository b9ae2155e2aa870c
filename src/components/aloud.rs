//! The buttons for play without sight. Each is out of sight until it has the focus.

use ninefold::UnitKind;
use yew::prelude::*;

use super::button::Button;
use crate::state::{Action, ReadAction};
use crate::text::tr;

const BUTTONS: [(&str, ReadAction); 10] = [
    ("aloud.read-row", ReadAction::Unit(UnitKind::Row)),
    ("aloud.read-column", ReadAction::Unit(UnitKind::Column)),
    ("aloud.read-subgrid", ReadAction::Unit(UnitKind::Subgrid)),
    ("aloud.find-digit", ReadAction::FindDigit),
    ("aloud.cells-left", ReadAction::CellsLeft),
    ("aloud.next-empty", ReadAction::NextEmpty),
    ("aloud.next-subgrid", ReadAction::NextSubgrid),
    ("aloud.next-repeat", ReadAction::NextRepeat),
    ("aloud.next-marked", ReadAction::NextMarked),
    ("aloud.go-to", ReadAction::GoTo),
];

#[component]
pub fn ReadingButtons() -> Html {
    html! {
        <div class="aloud" role="group" aria-label={tr!("aloud.name")}>
            for (label, action) in BUTTONS {
                <Button key={label} label={tr!(label)} action={Action::Read(action)} />
            }
        </div>
    }
}
