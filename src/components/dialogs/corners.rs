//! A picture in which no grid was found, with four corners to drag onto the grid's.

use std::rc::Rc;

use gloo::file::Blob;
use gloo::utils::window;
use ninefold_scanner::{Corners, Request};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, ImageBitmap};
use yew::prelude::*;

use super::parts::paragraph;
use crate::components::dispatch::use_dispatch;
use crate::components::photo::painter;
use crate::state::{Event, File};
use crate::text::tr;

const START: Corners = [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]];
/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;
/// The width at which the picture is drawn, in pixels.
const WIDTH: u32 = 900;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub request: Rc<Request>,
}

#[component]
pub fn CornerPicker(Props { request }: &Props) -> Html {
    let (dispatch, canvas) = (use_dispatch(), use_node_ref());
    let corners = use_state(|| request.corners.unwrap_or(START));
    let node = canvas.clone();
    use_effect_with(Rc::clone(request), move |request| {
        let file = Blob::new(&request.file[..]);
        spawn_local(async move { _ = draw(file, node).await });
    });

    let handle = |index: usize| {
        let ([x, y], corners, canvas) = (corners[index], corners.clone(), canvas.clone());
        let move_to = Callback::from(move |point: Option<[f32; 2]>| {
            let mut moved = *corners;
            moved[index] = point.unwrap_or([x, y]).map(|share| share.clamp(0.0, 1.0));
            corners.set(moved);
        });
        let onpointerdown = Callback::from(|event: PointerEvent| {
            let _ =
                event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        });
        let onpointermove = move_to.reform(move |event: PointerEvent| dragged_to(&event, &canvas));
        let onkeydown = move_to.reform(move |event: KeyboardEvent| nudged(&event, [x, y]));
        html! {
            <circle
                key={index}
                cx={format!("{}%", x * 100.0)}
                cy={format!("{}%", y * 100.0)}
                r="20"
                role="button"
                tabindex="0"
                aria-label={tr!("picture.corner", number = index + 1)}
                {onpointerdown} {onpointermove} {onkeydown}
            />
        }
    };
    let points: Vec<String> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
    let (request, chosen) = (Rc::clone(request), Some(*corners));
    let onclick = dispatch.reform(move |_| {
        Event::File(File::Picture(Request { file: request.file.clone(), corners: chosen }))
    });
    html! {
        <>
            {paragraph(tr!("picture.no-grid"))}
            <div class="corners">
                <canvas ref={&canvas} />
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <polygon points={points.join(" ")} />
                </svg>
                <svg>{for (0..4).map(handle)}</svg>
            </div>
            <button class="primary" {onclick}>{tr!("picture.read")}</button>
        </>
    }
}

/// The browser turns the picture as its orientation tag says, and so does the reader.
async fn draw(file: Blob, canvas: NodeRef) -> Option<()> {
    let decoding = window().create_image_bitmap_with_blob(file.as_ref()).ok()?;
    let picture: ImageBitmap = JsFuture::from(decoding).await.ok()?.dyn_into().ok()?;
    let height = f64::from(WIDTH) * f64::from(picture.height()) / f64::from(picture.width());
    let painter = painter(&canvas, WIDTH, height as u32)?;
    painter
        .draw_image_with_image_bitmap_and_dw_and_dh(&picture, 0.0, 0.0, WIDTH.into(), height)
        .ok()
}

fn dragged_to(event: &PointerEvent, canvas: &NodeRef) -> Option<[f32; 2]> {
    let frame =
        canvas.cast::<Element>().filter(|_| event.buttons() == 1)?.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
    let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
    Some([x as f32, y as f32])
}

fn nudged(event: &KeyboardEvent, [x, y]: [f32; 2]) -> Option<[f32; 2]> {
    let point = match event.key().as_str() {
        "ArrowLeft" => [x - NUDGE, y],
        "ArrowRight" => [x + NUDGE, y],
        "ArrowUp" => [x, y - NUDGE],
        "ArrowDown" => [x, y + NUDGE],
        _ => return None,
    };
    event.prevent_default();
    Some(point)
}
