//! A button that sends an action.

use yew::prelude::*;

use super::dispatch::{acting, use_dispatch};
use super::pictures::icon;
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub action: Action,
    /// Its text, which the class `bare` hides from sight.
    #[prop_or_default]
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
    /// Whether it is on, if it is a choice.
    #[prop_or_default]
    pub pressed: Option<bool>,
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
    let (dispatch, action) = (use_dispatch(), props.action.clone());
    html! {
        <button
            ref={&props.node}
            class={props.class.clone()}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-label={&props.name}
            aria-description={&props.description}
            onclick={acting(&dispatch, move |_| Some(action.clone()))}
        >
            {props.icon.map(icon)}
            {props.children.clone()}
            if !props.label.is_empty() {
                <span class="label">{&props.label}</span>
            }
        </button>
    }
}

/// A plain button.
pub fn button(label: String, action: Action) -> Html {
    html! { <Button {label} {action} /> }
}

/// A button that shows whether it is the current choice.
pub fn choice(label: String, pressed: bool, action: Action) -> Html {
    html! { <Button {label} {pressed} {action} /> }
}

/// A button that shows only its icon. One with another icon is another button, so a double tap does
/// not press both.
pub fn icon_button(icon: &'static str, label: String, action: Action) -> Html {
    html! { <Button key={icon} class="bare" {icon} {label} {action} /> }
}
