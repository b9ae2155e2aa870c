//! The straightened picture beside the editor. A small screen has room for the cursor's row of it.

use std::rc::Rc;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::{sending, sending_if};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A square, in four bytes a pixel.
    pub pixels: Rc<[u8]>,
    /// The cursor's row.
    pub row: u8,
}

#[component]
pub fn Photo(Props { pixels, row }: &Props) -> Html {
    let (node, is_enlarged) = (use_node_ref(), use_state(|| false));
    let canvas = node.clone();
    use_effect_with(Rc::clone(pixels), move |pixels| {
        let side = (pixels.len() / 4).isqrt() as u32;
        if let Ok(picture) = ImageData::new_with_u8_clamped_array(Clamped(pixels), side) {
            painter(&canvas, side, side).map(|painter| painter.put_image_data(&picture, 0.0, 0.0));
        }
    });
    let class = classes!("photo", format!("row-{row}"), is_enlarged.then_some("enlarged"));
    let enlarge = Callback::from(is_enlarged.setter());
    let onclick = sending(&enlarge, !*is_enlarged);
    let onkeydown = sending_if(&enlarge, |event: KeyboardEvent| {
        matches!(&*event.key(), "Escape" | "Tab").then_some(false)
    });
    html! {
        <button {class} aria-label={tr!("picture-enlarge")} {onclick} {onkeydown}>
            <canvas ref={node} />
        </button>
    }
}

/// Sizes a canvas, and gives what draws on it.
pub fn painter(canvas: &NodeRef, width: u32, height: u32) -> Option<CanvasRenderingContext2d> {
    let canvas = canvas.cast::<HtmlCanvasElement>()?;
    canvas.set_width(width);
    canvas.set_height(height);
    canvas.get_context("2d").ok()??.dyn_into().ok()
}
