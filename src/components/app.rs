//! The root component: it holds the state, and carries out its effects.

use std::cell::RefCell;
use std::mem::{self, Discriminant};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::{Callback, Component, Context, Html};

use super::widgets::{element, group};
use super::{Ui, board, dialogs, header, keypad, message_box, toolbars};
use crate::platform::{self, LocalStorage, WorkerClient};
use crate::save::Library;
use crate::state::{Action, Dialog, Effect, Event, State};

const CURSOR: &str = "[role=gridcell][tabindex='0']";

/// The whole page.
pub struct App {
    /// Shared with the key listener, which must answer before the browser acts on a key.
    state: Rc<RefCell<State>>,
    send: Callback<Event>,
    worker: WorkerClient,
    /// The effects that need the new markup in place.
    after_render: Vec<Effect>,
    had_focus: bool,
    shown_dialog: Option<Discriminant<Dialog>>,
    shown_message: u32,
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let library = Library::new(Box::new(LocalStorage::open()), platform::random() as u32);
        let state = State::new(library, &platform::address(), platform::random(), platform::now());
        let state = Rc::new(RefCell::new(state));
        let send = context.link().callback(|event| event);
        let for_keys = Rc::clone(&state);
        platform::listen(&send, move |key| for_keys.borrow().action_for(key));
        Self {
            state,
            worker: WorkerClient::new(send.clone()),
            send,
            after_render: Vec::new(),
            had_focus: false,
            shown_dialog: None,
            shown_message: 0,
        }
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        if matches!(event, Event::Action(action) if !matches!(action, Action::Focus(_) | Action::CloseDialog))
        {
            platform::clear_printed();
        }
        self.had_focus = !platform::focus_is_lost();
        let effects = self.state.borrow_mut().update(event, platform::now());
        for effect in effects {
            match effect {
                Effect::Ask(lane, request) => self.worker.ask(lane, &request),
                Effect::SetFragment(fragment) => platform::replace_fragment(&fragment),
                Effect::Download(name, text) => drop(platform::download(name, &text)),
                Effect::Copy(text) => platform::copy(&text, &self.send),
                Effect::FocusBoard | Effect::Print(_) => self.after_render.push(effect),
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let ui = Ui { state: &self.state.borrow(), send: &self.send };
        let side = vec![message_box::view(ui), keypad::view(ui), toolbars::view(ui)];
        let side =
            element("div", if ui.state.is_reading() { "side reading" } else { "side" }, side);
        group(vec![
            header::view(ui),
            element("main", "", vec![board::view(ui), side]),
            dialogs::view(ui),
        ])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.sync_dialog();
        let serial = self.state.borrow().message.serial;
        if mem::replace(&mut self.shown_message, serial) != serial {
            platform::element("[role=status]").inspect(|message| message.set_scroll_top(0));
        }
        for effect in mem::take(&mut self.after_render) {
            match effect {
                Effect::Print(pages) => platform::print(&pages),
                _ => drop(platform::focus(CURSOR)),
            }
        }
        // When the focused button goes, a keyboard user must not be thrown back to the top.
        if self.had_focus && platform::focus_is_lost() {
            let _ =
                ["dialog[open] h2", ".actions button", ".hint"].into_iter().any(platform::focus);
        }
    }
}

impl App {
    fn sync_dialog(&mut self) {
        let wanted = self.state.borrow().dialog.as_ref().map(mem::discriminant);
        let Some(dialog) = platform::element("dialog") else { return };
        let dialog: HtmlDialogElement = dialog.unchecked_into();
        if mem::replace(&mut self.shown_dialog, wanted) == wanted {
            return;
        }
        if wanted.is_none() {
            dialog.close();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            platform::focus("dialog h2");
        }
    }
}
