//! The controls under the message.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::{Button, icon_button};
use super::dispatch::{Dispatch, acting, use_dispatch};
use super::pictures::drawing;
use crate::state::{Action, Controls, Plot, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controls: Controls,
    /// For the first button.
    pub node: NodeRef,
}

#[component]
pub fn MessageControls(Props { controls, node }: &Props) -> Html {
    let dispatch = use_dispatch();
    html! {
        if !controls.buttons.is_empty() {
            <div class="controls">
                {controls.parts.map(stepper)}
                <div class="actions">
                    for (index, control) in controls.buttons.iter().enumerate() {
                        <Button
                            key={control.label}
                            class={classes!(control.is_primary.then_some("primary"))}
                            label={tr!(control.label)}
                            action={control.action.clone()}
                            node={if index == 0 { node.clone() } else { NodeRef::default() }}
                        />
                    }
                </div>
                {controls.plot.as_ref().map(|plot| slider(plot, &dispatch))}
            </div>
        }
    }
}

fn stepper((part, parts): (usize, usize)) -> Html {
    let show = |part: usize| Action::ShowPart(part % (parts + 1));
    let place =
        tr!(if part == 0 { "hint.in-parts" } else { "hint.part" }, part = part, parts = parts);
    html! {
        <div class="stepper">
            {icon_button("back", tr!("hint.part-back"), show(part + parts))}
            <span>{place}</span>
            {icon_button("forward", tr!("hint.part-forward"), show(part + 1))}
        </div>
    }
}

fn slider(plot: &Plot, dispatch: &Dispatch) -> Html {
    let oninput = acting(dispatch, |event: InputEvent| {
        let index = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Some(Action::Tour(TourAction::ShowScene(index as usize)))
    });
    html! {
        <div class="plot">
            {drawing("bars", &plot.picture)}
            <input
                type="range"
                max={plot.place.1.to_string()}
                value={plot.place.0.to_string()}
                aria-label={tr!(plot.label)}
                aria-valuetext={plot.title.clone()}
                {oninput}
            />
        </div>
    }
}
