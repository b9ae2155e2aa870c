//! The page's entry point.

use ninefold_web::components::{App, AppProps};
use ninefold_web::platform::Runtime;

fn main() {
    // The board in `index.html` stands until storage has given the first game.
    wasm_bindgen_futures::spawn_local(Runtime::start(|runtime| {
        if let Some(root) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<App>::with_root_and_props(root, AppProps { runtime }).render();
        }
    }));
}
