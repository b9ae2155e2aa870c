//! The page's entry point.

use ninefold_web::components::App;

fn main() {
    if let Some(root) = ninefold_web::platform::element("#app") {
        yew::Renderer::<App>::with_root(root.into()).render();
    }
}
