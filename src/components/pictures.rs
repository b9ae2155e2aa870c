//! Icons, and the pictures that the worker draws.

use yew::prelude::*;

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

/// Markup that the worker built from numbers. It must never hold a player's text.
pub fn drawing(class: &'static str, markup: &str) -> Html {
    html! {
        if !markup.is_empty() {
            <div {class} aria-hidden="true">{Html::from_html_unchecked(markup.to_owned().into())}</div>
        }
    }
}
