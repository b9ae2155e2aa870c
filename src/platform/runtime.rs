//! The loop that feeds events to the state, and carries out its effects.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::utils::{document, window};
use js_sys::Math;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::later::loaded_later;
use super::store::{self, Store};
use super::worker::WorkerClient;
use super::{address, clock, events, files, language, scanner, taps};
use crate::state::{Action, Effect, Event, Now, State};

type Update = fn(&mut State, Event, Now) -> Vec<Effect>;

loaded_later! {
    later: fn whole_update() -> Update = {
        crate::text::complete_english();
        State::update
    };
}

/// Holds the state, and connects it to the browser.
pub struct Runtime {
    state: RefCell<State>,
    /// Takes any event, once its code has loaded. Until then, only the basic ones are taken.
    update: Cell<Option<Update>>,
    /// The events that wait for that code, and the actions behind them.
    waiting: RefCell<Vec<Event>>,
    /// The choice of language that was last acted on.
    language: RefCell<String>,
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
    pub async fn start(show: fn(Rc<Self>)) {
        let choice = language::earlier_choice();
        // If it cannot be fetched, the page is in English.
        language::fetch(&choice).await.into_iter().for_each(|fetched| fetched.adopt(&choice));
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
                update: Cell::new(None),
                waiting: RefCell::default(),
                language: RefCell::new(choice),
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

    /// Whether the part of the page that loads later is here.
    pub fn is_whole(&self) -> bool {
        self.update.get().is_some()
    }

    /// Whether something that the player did waits for that part.
    pub fn is_loading(&self) -> bool {
        self.waiting.borrow().iter().any(is_from_player)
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
        if let Some(update) = self.update.get() {
            return self.run(update, event);
        }
        if matches!(event, Event::NotLoaded | Event::Action(Action::Leave)) {
            self.waiting.borrow_mut().retain(|event| !is_from_player(event));
        }
        if event.is_basic() && !(is_from_player(&event) && self.is_loading()) {
            return self.run(State::update_basic, event);
        }
        self.waiting.borrow_mut().push(event);
        self.redraw.borrow().emit(());
        spawn_local(Rc::clone(self).load_the_rest());
    }

    async fn load_the_rest(self: Rc<Self>) {
        match whole_update().await {
            Ok(update) => {
                self.update.set(Some(update));
                self.waiting.take().into_iter().for_each(|event| self.handle(event));
                self.redraw.borrow().emit(());
            }
            Err(_) if self.is_loading() => self.handle(Event::NotLoaded),
            Err(_) => {}
        }
    }

    fn run(self: &Rc<Self>, update: Update, event: Event) {
        // These come all the time, and seldom change what is shown.
        let is_routine = match &event {
            Event::Stored(outcome) => outcome.answers.is_empty(),
            event => matches!(event, Event::Tick),
        };
        let is_leaving = matches!(event, Event::Visible(false));
        let routine_view = || self.state().routine_view();
        let (was_ready, before) = (self.state().is_ready(), routine_view());

        let effects = update(&mut self.state.borrow_mut(), event, clock::now());
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.follow_language();
        if is_leaving {
            self.store.write_journal();
        }
        if !was_ready && self.state().is_ready() {
            (self.show)(Rc::clone(self));
        } else if !is_routine || routine_view() != before {
            self.redraw.borrow().emit(());
        }
    }

    fn follow_language(self: &Rc<Self>) {
        let choice = self.state().settings().language.clone();
        // The settings are known by the time that there is a game.
        if !self.state().is_ready() || self.language.replace(choice.clone()) == choice {
            return;
        }
        let runtime = Rc::clone(self);
        spawn_local(async move {
            match language::fetch(&choice).await {
                _ if *runtime.language.borrow() != choice => {}
                Some(fetched) => {
                    fetched.adopt(&choice);
                    runtime.handle(Event::LanguageChanged);
                }
                None => runtime.handle(Event::NotLoaded),
            }
        });
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Ask(id, request) => self.worker.ask(id, request),
            Effect::Cancel(id) => self.worker.cancel(id),
            Effect::Scan(id, request) => scanner::scan(id, request, self.send.clone()),
            Effect::LookUp(id, query) => self.store.look_up(id, query),
            Effect::Keep(change) => self.store.keep(change),
            Effect::Persist => {
                self.store.go();
                store::persist();
            }
            Effect::Remember(visit) => address::remember(&visit),
            Effect::Download(name, text) => files::download(name, &text),
            Effect::Copy(text) => files::copy(&text, &self.send),
            Effect::Print => drop(window().print()),
            Effect::Reload => drop(window().location().reload()),
        }
    }
}

fn is_from_player(event: &Event) -> bool {
    matches!(event, Event::Action(_) | Event::File(_) | Event::Visit(_))
}
