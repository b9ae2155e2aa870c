//! The list beside the board.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::button::Button;
use crate::state::{Item, Outline};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outline: Outline,
}

#[component]
pub fn OutlineList(Props { outline }: &Props) -> Html {
    let node = use_node_ref();
    let items = outline.groups.iter().flat_map(|(_, items)| items);
    let current = node.clone();
    use_effect_with(items.clone().position(|item| item.is_current), move |_| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        current
            .cast::<Element>()
            .inspect(|item| item.scroll_into_view_with_scroll_into_view_options(&options));
    });
    let item = |(index, item): (usize, &Item)| {
        html! {
            <li key={index}>
                <Button
                    class={classes!("quiet", item.is_notable.then_some("notable"))}
                    label={item.text.clone()}
                    pressed={item.is_current}
                    action={item.action.clone()}
                />
                if item.is_current {
                    <span ref={&node} class="current" />
                }
            </li>
        }
    };
    let name = tr!(outline.name);
    html! {
        <div class="outline">
            for (index, (heading, items)) in outline.groups.iter().enumerate() {
                <div key={index}>
                    if !heading.is_empty() {
                        <h2>{heading}</h2>
                    }
                    <ol aria-label={if heading.is_empty() { name.clone() } else { heading.clone() }}>
                        {for items.iter().enumerate().map(item)}
                    </ol>
                </div>
            }
        </div>
    }
}
