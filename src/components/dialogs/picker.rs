//! The puzzles of a collection.

use ninefold::link::Link;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{entry, paragraph};
use crate::components::button::{Button, button, icon_button};
use crate::components::dispatch::{acting, use_dispatch};
use crate::game::ReadPuzzle;
use crate::state::{Action, DialogAction, DialogKind, EditorAction, Picker, PickerAction, Subject};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picker: Picker,
}

#[component]
pub fn PuzzlePicker(Props { picker }: &Props) -> Html {
    let act = |action| Action::Dialog(DialogAction::Picker(action));
    let oninput = acting(&use_dispatch(), move |event: InputEvent| {
        Some(act(PickerAction::Search(event.target_unchecked_into::<HtmlInputElement>().value())))
    });
    let puzzle = |(index, puzzle): (usize, &ReadPuzzle)| {
        let grid = Link::parse(&puzzle.link).map(|link| link.grid).unwrap_or_default();
        let is_solved = picker.shelf().is_some_and(|shelf| shelf.has_solved(index as u32));
        let name = tr!(
            if is_solved { "picker.puzzle-solved" } else { "picker.puzzle" },
            number = index + 1
        );
        let pick = EditorAction::Pick(index);
        entry(!grid.empty_cells(), name, puzzle.title.clone(), Action::Editor(pick))
    };
    let (collection, (page, pages)) = (picker.collection(), picker.page());
    html! {
        <>
            {paragraph(tr!("picker.read", count = collection.puzzles.len(), warning = collection.warning))}
            <label class="field">
                {tr!("picker.find")}
                <input type="search" value={picker.query().to_owned()} {oninput} />
            </label>
            <div class="entries two">{for picker.shown().map(puzzle)}</div>
            if pages > 1 {
                <div class="stepper">
                    {icon_button("back", tr!("picker.previous"), act(PickerAction::TurnTo(page + pages - 1)))}
                    <span>{tr!("picker.page", page = page + 1, pages = pages)}</span>
                    {icon_button("forward", tr!("picker.next"), act(PickerAction::TurnTo(page + 1)))}
                </div>
            }
            <div class="two">
                {button(tr!("picker.print"), Action::Open(Some(DialogKind::Print(Subject::Collection))))}
                if picker.shelf().is_some() {
                    <Button key="remove" label={tr!("picker.remove")} action={act(PickerAction::Remove)} />
                } else {
                    <Button key="keep" label={tr!("picker.keep")} action={act(PickerAction::Keep)} />
                }
            </div>
        </>
    }
}
