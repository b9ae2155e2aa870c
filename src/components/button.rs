//! Buttons, and the handlers that send their messages.

use yew::prelude::*;

use crate::text::tr;
use crate::view::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclick: Callback<MouseEvent>,
    /// Its text; or with the class `bare`, only its name and its tooltip.
    #[prop_or_default]
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub class: Classes,
    /// Whether it is on, if it is a choice.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether it would do nothing just now. It still keeps the focus.
    #[prop_or_default]
    pub is_off: bool,
    /// Its name, where that says more than its text.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub description: Option<AttrValue>,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let unseen = props.class.contains("bare").then_some(&props.label);
    html! {
        <button
            ref={&props.node}
            class={props.class.clone()}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-disabled={props.is_off.then_some("true")}
            title={unseen.cloned()}
            aria-label={props.name.as_ref().or(unseen).cloned()}
            aria-description={&props.description}
            onclick={&props.onclick}
        >
            {props.icon.map(icon)}
            {props.children.clone()}
            if unseen.is_none() && !props.label.is_empty() {
                <span class="label">{&props.label}</span>
            }
        </button>
    }
}

/// A handler that sends this message.
pub fn sending<M: Clone + 'static, E>(send: &Callback<M>, msg: M) -> Callback<E> {
    send.reform(move |_| msg.clone())
}

/// A handler that sends the message, if any, that `read` makes of a browser's event.
pub fn sending_if<M: 'static, E>(
    send: &Callback<M>,
    read: impl Fn(E) -> Option<M> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|msg| send.emit(msg)))
}

pub fn icon(icon: Icon) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={icon.path()} /></svg> }
}

/// A plain button.
pub fn button(label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button {label} {onclick} /> }
}

/// A button that shows whether it is the current choice.
pub fn choice(label: String, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button {label} {pressed} {onclick} /> }
}

/// A button that shows only its icon. It is no component, since a list of those is slow to draw.
pub fn icon_button(icon: Icon, label: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="bare" title={label.clone()} aria-label={label} {onclick}>{self::icon(icon)}</button>
    }
}

/// A button in a toolbar, with the id of its name.
pub fn tool(icon: Icon, id: &str, pressed: Option<bool>, onclick: Callback<MouseEvent>) -> Html {
    html! { <Button class="tool" {icon} label={tr!(id)} {pressed} {onclick} /> }
}
