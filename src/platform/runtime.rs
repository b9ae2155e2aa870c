//! The loop that feeds a root what happens in the browser, and has it drawn.

use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;

use gloo::utils::document;
use js_sys::Math;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::browser::Browser;
use super::{events, history, screen, taps};
use crate::root::Root;
use crate::shell::{Cx, Event};
use crate::text;

/// Holds a root, and connects it to the browser.
pub struct Runtime<R> {
    root: RefCell<R>,
    cx: Cx,
    redraw: OnceCell<UseForceUpdateHandle>,
}

/// What a root's component is given.
#[derive(Properties)]
pub struct RootProps<R> {
    /// Holds the root.
    pub runtime: Rc<Runtime<R>>,
}

impl<R> PartialEq for RootProps<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}

impl<R: Root> Runtime<R> {
    fn update(&self, msg: R::Msg) {
        self.root.borrow_mut().update(msg);
        self.draw();
    }

    fn hear(&self, event: Event) {
        // These come all the time, and seldom change what is shown.
        let is_routine = matches!(event, Event::Tick | Event::Stored(_));
        let before = self.root.borrow().glance();
        self.root.borrow_mut().hear(event);
        if !is_routine || self.root.borrow().glance() != before {
            self.draw();
        }
    }

    /// Waits a turn, so that storage and the workers get their requests first, and work meanwhile.
    fn draw(&self) {
        if let Some(redraw) = self.redraw.get().cloned() {
            spawn_local(async move { redraw.force_update() });
        }
    }
}

/// Starts a page. The board in `index.html` stands until storage has given the first game.
pub fn run<R: Root, Page: BaseComponent<Properties = RootProps<R>>>() {
    spawn_local(async {
        // What happens before there is a root waits for it.
        let (started, early) =
            (Rc::new(OnceCell::<Rc<Runtime<R>>>::new()), Rc::new(RefCell::new(Vec::new())));
        let (runtime, waiting) = (Rc::clone(&started), Rc::clone(&early));
        let hear = Callback::from(move |event| match runtime.get() {
            Some(runtime) => runtime.hear(event),
            None => waiting.borrow_mut().push(event),
        });
        let seed = (Math::random() * (1_u64 << 52) as f64) as u64;
        let browser = Rc::new(Browser::new(seed, hear.clone()));
        events::listen(&hear);
        browser.store.follow_page();
        taps::guard();

        let cx = Cx::new(browser, seed);
        let root = RefCell::new(R::start(history::current().1, cx.clone()).await);
        let runtime = Rc::clone(
            started.get_or_init(|| Rc::new(Runtime { root, cx, redraw: OnceCell::new() })),
        );
        early.take().into_iter().for_each(|event| runtime.hear(event));
        runtime.hear(Event::Visible(!document().hidden()));
        let for_keys = Rc::clone(&runtime);
        events::on_key(move |key| {
            let messages = for_keys.root.borrow().key(key);
            messages.into_iter().map(|msg| for_keys.update(msg)).count() > 0
        });
        if let Some(element) = document().get_element_by_id("app") {
            yew::Renderer::<Page>::with_root_and_props(element, RootProps { runtime }).render();
        }
    });
}

/// The root as it stands, and where its messages are sent. The component is drawn again whenever the
/// root may look different.
#[hook]
pub fn use_root<'a, R: Root>(runtime: &'a Rc<Runtime<R>>) -> (Ref<'a, R>, Callback<R::Msg>) {
    let redraw = use_force_update();
    runtime.redraw.get_or_init(|| redraw);
    let (settings, tag) = (runtime.cx.settings(), text::language().tag().to_owned());
    use_memo((settings.theme, settings.language.clone(), tag), |(theme, choice, tag)| {
        screen::apply_look(*theme, choice, tag);
    });
    let own = Rc::clone(runtime);
    (runtime.root.borrow(), use_callback((), move |msg, ()| own.update(msg)))
}
