//! A picture's grid, as the reader has straightened it.

use std::rc::Rc;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A square, in four bytes a pixel.
    pub pixels: Rc<[u8]>,
}

#[component]
pub fn Photo(Props { pixels }: &Props) -> Html {
    let node = use_node_ref();
    let canvas = node.clone();
    use_effect_with(Rc::clone(pixels), move |pixels| {
        let side = (pixels.len() / 4).isqrt() as u32;
        if let Ok(picture) = ImageData::new_with_u8_clamped_array(Clamped(pixels), side) {
            painter(&canvas, side, side).map(|painter| painter.put_image_data(&picture, 0.0, 0.0));
        }
    });
    html! { <canvas ref={node} /> }
}

/// Sizes a canvas, and gives what draws on it.
pub fn painter(canvas: &NodeRef, width: u32, height: u32) -> Option<CanvasRenderingContext2d> {
    let canvas = canvas.cast::<HtmlCanvasElement>()?;
    canvas.set_width(width);
    canvas.set_height(height);
    canvas.get_context("2d").ok()??.dyn_into().ok()
}
