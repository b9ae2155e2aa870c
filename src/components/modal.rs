//! The page's one native dialog. It stays while one dialog leads to another, so that the browser
//! returns the focus to the button that opened the first.

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::icon_button;
use super::dispatch::{acting, use_dispatch};
use crate::state::Action;
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The key of its title, or `None` to close it.
    pub title: Option<&'static str>,
    /// The result of the last thing done in it.
    pub note: String,
    pub heading: NodeRef,
    pub children: Html,
}

#[component]
pub fn Modal(props: &Props) -> Html {
    let (dispatch, node) = (use_dispatch(), use_node_ref());
    let (dialog, heading) = (node.clone(), props.heading.clone());
    use_effect_with(props.title, move |title| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        if title.is_none() {
            dialog.close();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            heading.cast::<HtmlElement>().map(|heading| heading.focus());
        }
    });

    let close_if = |condition: bool| condition.then_some(Action::Open(None));
    let oncancel = acting(&dispatch, move |_| close_if(true));
    // This event comes late, by when another dialog may be open.
    let onclose = acting(&dispatch, move |event: Event| {
        close_if(!event.target_unchecked_into::<HtmlDialogElement>().open())
    });
    // The content covers the dialog, so a click on the dialog itself is on its backdrop.
    let onclick = acting(&dispatch, move |event: MouseEvent| {
        close_if(event.target_dyn_into::<HtmlDialogElement>().is_some())
    });
    html! {
        <dialog ref={node} aria-labelledby="title" {oncancel} {onclose} {onclick}>
            if let Some(title) = props.title {
                <div key={title} class="dialog-content">
                    <div class="dialog-heading">
                        <h2 ref={&props.heading} id="title" tabindex="-1">{tr!(title)}</h2>
                        {icon_button("close", tr!("button.close"), Action::Open(None))}
                    </div>
                    {props.children.clone()}
                    <p class="note" aria-live="polite">{&props.note}</p>
                </div>
            }
        </dialog>
    }
}
