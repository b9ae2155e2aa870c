//! The controls under the message.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::{Button, icon_button, sending, sending_if};
use crate::text::tr;
use crate::view::{Bar, Controls, Icon, Plot, Stepper};

/// `first` is for the first button.
pub fn controls<M: Clone + 'static>(
    controls: Controls<M>,
    first: &NodeRef,
    send: &Callback<M>,
) -> Html {
    html! {
        if !controls.buttons.is_empty() {
            <div class="controls">
                {controls.stepper.map(|own| stepper(own, send))}
                <div class="actions">
                    for (index, control) in controls.buttons.into_iter().enumerate() {
                        <Button
                            key={control.label}
                            class={classes!(control.is_primary.then_some("primary"), control.icon.and(Some("bare")))}
                            icon={control.icon}
                            label={tr!(control.label)}
                            description={control.detail.map(AttrValue::from)}
                            onclick={sending(send, control.msg)}
                            node={if index == 0 { first.clone() } else { NodeRef::default() }}
                        />
                    }
                </div>
                if let Some(plot) = controls.plot {
                    {slider(plot, send)}
                }
            </div>
        }
    }
}

fn stepper<M: Clone + 'static>(stepper: Stepper<M>, send: &Callback<M>) -> Html {
    let Stepper { part, parts, turns: [back, forward] } = stepper;
    let id = if part == 0 { "hint-in-parts" } else { "hint-part" };
    html! {
        <div class="stepper">
            {icon_button(Icon::Back, tr!("hint-part-back"), sending(send, back))}
            <span>{tr!(id, part = part, parts = parts)}</span>
            {icon_button(Icon::Forward, tr!("hint-part-forward"), sending(send, forward))}
        </div>
    }
}

fn slider<M: Clone + 'static>(plot: Plot<M>, send: &Callback<M>) -> Html {
    let Plot { label, bars, place, title } = plot;
    let shapes = bars
        .iter()
        .enumerate()
        .map(|(index, bar)| format!("M{index}.1 1000v-{}h.8V1000z", bar.height));
    let (path, count) = (shapes.collect::<String>(), bars.len());
    let mark = |(index, bar): (usize, &Bar<M>)| {
        let x = format!("{}%", (index * 100 + 50) / count);
        let class = match bar.icon? {
            Icon::Bad => Some("bad"),
            Icon::Hint => Some("helped"),
            Icon::Leap => Some("leap"),
            _ => None,
        };
        Some(html! {
            <svg key={index} {class} {x} width="12" height="12" viewBox="0 0 24 24">
                <path d={bar.icon?.path()} />
            </svg>
        })
    };
    let marks: Html = bars.iter().enumerate().filter_map(mark).collect();
    let oninput = sending_if(send, move |event: InputEvent| {
        let index = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Some(bars.get(index as usize)?.msg.clone())
    });
    html! {
        <div class="plot">
            <svg viewBox={format!("0 0 {count} 1000")} preserveAspectRatio="none" aria-hidden="true">
                <path d={path} />
            </svg>
            <svg class="marks" aria-hidden="true">{marks}</svg>
            <input
                type="range"
                max={(count - 1).to_string()}
                value={place.to_string()}
                aria-label={tr!(label)}
                aria-valuetext={title}
                {oninput}
            />
        </div>
    }
}
