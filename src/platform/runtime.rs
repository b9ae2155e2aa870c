//! The loop that feeds events to the state, and carries out its effects.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::utils::{document, window};
use js_sys::Math;
use yew::Callback;

use super::store::{self, Store};
use super::worker::WorkerClient;
use super::{address, clock, events, files, taps};
use crate::state::{Effect, Event, State};

/// Holds the state, and connects it to the browser.
pub struct Runtime {
    state: RefCell<State>,
    send: Callback<Event>,
    worker: Rc<WorkerClient>,
    store: Rc<Store>,
    show: fn(Rc<Self>),
    redraw: RefCell<Callback<()>>,
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Runtime {
    /// Starts the page, and calls `show` once there is a game to show.
    pub fn start(show: fn(Rc<Self>)) {
        let (address, visit) = address::current();
        let seed = (Math::random() * (1_u64 << 52) as f64) as u64;
        let runtime = Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let send = Callback::from(move |event| {
                if let Some(runtime) = this.upgrade() {
                    runtime.handle(event);
                }
            });
            Self {
                state: RefCell::new(State::new(&address, &visit, seed, clock::now())),
                worker: WorkerClient::new(send.clone()),
                store: Store::new(seed, send.clone()),
                send,
                show,
                redraw: RefCell::default(),
            }
        });
        taps::guard();
        let for_keys = Rc::clone(&runtime);
        events::listen(&runtime.send, move |key| for_keys.state().actions_for(key));
        let for_leaving = Rc::clone(&runtime);
        events::on("pagehide", Box::new(move |_| for_leaving.handle(Event::Visible(false))));
        let for_returning = Rc::clone(&runtime);
        events::on(
            "pageshow",
            Box::new(move |_| for_returning.handle(Event::Visible(!document().hidden()))),
        );
        runtime.handle(Event::Visible(!document().hidden()));
    }

    /// The state as it stands.
    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    /// Where events are sent.
    pub fn sender(&self) -> Callback<Event> {
        self.send.clone()
    }

    /// Sets what is called when the state may look different.
    pub fn on_change(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    fn handle(self: &Rc<Self>, event: Event) {
        // These come all the time, and seldom change what is shown.
        let is_routine = match &event {
            Event::Stored(outcome) => outcome.answers.is_empty(),
            event => matches!(event, Event::Tick),
        };
        let is_leaving = matches!(event, Event::Visible(false));
        let routine_view = || (self.state().clock(), self.state().notices());
        let (was_ready, before) = (self.state().is_ready(), routine_view());

        let effects = self.state.borrow_mut().update(event, clock::now());
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        if is_leaving {
            self.store.write_journal();
        }
        if !was_ready && self.state().is_ready() {
            (self.show)(Rc::clone(self));
        } else if !is_routine || routine_view() != before {
            self.redraw.borrow().emit(());
        }
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Ask(id, request) => self.worker.ask(id, request),
            Effect::Cancel(id) => self.worker.cancel(id),
            Effect::LookUp(id, query) => self.store.look_up(id, query),
            Effect::Keep(change) => self.store.keep(change),
            Effect::Persist => {
                self.store.go();
                store::persist();
            }
            Effect::Remember(visit) => address::remember(&visit),
            Effect::Download(name, text) => files::download(name, &text),
            Effect::Copy(text) => files::copy(&text, &self.send),
            Effect::Reload => drop(window().location().reload()),
        }
    }
}
