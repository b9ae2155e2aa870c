//! The page's one native dialog. It stays while one dialog leads to another, so that the browser
//! returns the focus to the button that opened the first.

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::{icon_button, sending, sending_if};
use crate::text::tr;
use crate::view::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The id of its title, or `None` to close it.
    pub title: Option<&'static str>,
    /// The result of the last thing done in it.
    pub note: String,
    pub heading: NodeRef,
    pub close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(props: &Props) -> Html {
    let node = use_node_ref();
    let (dialog, heading) = (node.clone(), props.heading.clone());
    use_effect_with(props.title, move |title| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        if title.is_none() {
            dialog.close();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            dialog.set_scroll_top(0);
            heading.cast::<HtmlElement>().map(|heading| heading.focus());
        }
    });

    // A file input's `cancel` bubbles up to here too.
    let oncancel = sending_if(&props.close, |event: Event| {
        event.target_dyn_into::<HtmlDialogElement>().map(drop)
    });
    // This event comes late, by when another dialog may be open.
    let onclose = sending_if(&props.close, |event: Event| {
        (!event.target_unchecked_into::<HtmlDialogElement>().open()).then_some(())
    });
    // The content covers the dialog, so a click on the dialog itself is on its backdrop.
    let onclick = sending_if(&props.close, |event: MouseEvent| {
        event.target_dyn_into::<HtmlDialogElement>().map(drop)
    });
    html! {
        <dialog ref={node} data-title={props.title} aria-labelledby="title" {oncancel} {onclose} {onclick}>
            if let Some(title) = props.title {
                <div key={title} class="dialog-content">
                    <div class="dialog-heading">
                        <h2 ref={&props.heading} id="title" tabindex="-1">{tr!(title)}</h2>
                        {icon_button(Icon::Close, tr!("button-close"), sending(&props.close, ()))}
                    </div>
                    {props.children.clone()}
                    <p class="note" aria-live="polite">{&props.note}</p>
                </div>
            }
        </dialog>
    }
}
