//! The page's end of the worker.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions};
use yew::Callback;

use super::later::loaded_later;
use super::{address, language};
use crate::protocol::Request;
use crate::state::{Event, RequestId};
use crate::text::ENGLISH;

/// A job that is no longer wanted may run this many milliseconds before its worker is replaced.
const PATIENCE: u32 = 400;
/// A worker that has not loaded after this many milliseconds counts as failed.
const LOADING_LIMIT: u32 = 30_000;

/// Starts the worker when it is needed, and gives it one job at a time.
pub struct WorkerClient {
    send: Callback<Event>,
    waiting: RefCell<VecDeque<(RequestId, Request)>>,
    running: RefCell<Option<Running>>,
    /// Gives up on a worker that is loading, or is stuck on a cancelled job.
    deadline: RefCell<Option<Timeout>>,
}

struct Running {
    worker: Worker,
    /// A worker speaks one language for life.
    language: String,
    status: Status,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Loading,
    Idle,
    Busy(RequestId),
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

loaded_later! {
    later: fn job_starter() -> fn(&Rc<WorkerClient>) -> Option<()> = WorkerClient::try_next_job;
}

impl WorkerClient {
    /// A client that sends replies and failures here.
    pub fn new(send: Callback<Event>) -> Rc<Self> {
        let (waiting, running, deadline) = Default::default();
        Rc::new(Self { send, waiting, running, deadline })
    }

    pub fn ask(self: &Rc<Self>, id: RequestId, request: Request) {
        self.waiting.borrow_mut().push_back((id, request));
        self.go_on();
    }

    pub fn cancel(self: &Rc<Self>, id: RequestId) {
        self.waiting.borrow_mut().retain(|(waiting, _)| *waiting != id);
        if self.running.borrow().as_ref().is_some_and(|running| running.status == Status::Busy(id))
        {
            let client = Rc::clone(self);
            self.deadline.replace(Some(Timeout::new(PATIENCE, move || {
                client.stop();
                client.go_on();
            })));
        }
    }

    fn go_on(self: &Rc<Self>) {
        let is_outdated =
            |old: &Running| old.status == Status::Idle && old.language != language::current();
        self.running.borrow_mut().take_if(|running| is_outdated(running));
        if self.running.borrow().is_none() && !self.waiting.borrow().is_empty() {
            let client = Rc::clone(self);
            self.deadline
                .borrow_mut()
                .get_or_insert_with(|| Timeout::new(LOADING_LIMIT, move || client.fail()));
        }
        let client = Rc::clone(self);
        spawn_local(async move {
            if job_starter().await.ok().and_then(|start| start(&client)).is_none() {
                client.fail();
            }
        });
    }

    fn try_next_job(self: &Rc<Self>) -> Option<()> {
        match &mut *self.running.borrow_mut() {
            none @ None if self.deadline.borrow().is_some() => *none = Some(self.start()?),
            Some(running)
                if running.status == Status::Idle && !self.waiting.borrow().is_empty() =>
            {
                let (id, request) = self.waiting.borrow_mut().pop_front()?;
                let bytes = Uint8Array::from(&postcard::to_allocvec(&request).ok()?[..]);
                running.worker.post_message(&bytes).ok()?;
                running.status = Status::Busy(id);
            }
            _ => {}
        }
        Some(())
    }

    fn start(self: &Rc<Self>) -> Option<Running> {
        let (language, options) = (language::current(), WorkerOptions::new());
        options.set_name(if language == ENGLISH { "" } else { &language });
        let worker = Worker::new_with_options(&address::built_file("worker")?, &options).ok()?;
        let listen = |name: &'static str, handler: fn(&Rc<Self>, &web_sys::Event)| {
            let client = Rc::clone(self);
            EventListener::new(&worker, name, move |event| handler(&client, event))
        };
        let _listeners = [listen("message", Self::receive), listen("error", |this, _| this.fail())];
        Some(Running { worker, language, status: Status::Loading, _listeners })
    }

    fn receive(self: &Rc<Self>, event: &web_sys::Event) {
        self.deadline.take();
        let was =
            self.running.borrow_mut().as_mut().map(|r| mem::replace(&mut r.status, Status::Idle));
        // A worker's first message only says that it has loaded.
        if let Some(Status::Busy(id)) = was {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
            let Ok(reply) = postcard::from_bytes(&bytes) else { return self.fail() };
            self.send.emit(Event::Reply(id, reply));
        }
        self.go_on();
    }

    fn stop(&self) {
        self.running.take();
        self.deadline.take();
    }

    fn fail(&self) {
        self.stop();
        self.waiting.take();
        self.send.emit(Event::WorkerFailed);
    }
}
