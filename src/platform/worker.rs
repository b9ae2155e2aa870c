//! The page's end of the worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::{element, ticks};
use crate::jobs::Request;
use crate::state::{Event, Lane};

/// A job that is no longer wanted may run this many milliseconds before its worker is replaced.
const PATIENCE: u32 = 400;
/// A worker that has not loaded after this many milliseconds counts as failed.
const LOADING_LIMIT: u32 = 30_000;

/// Starts the worker when it is needed, and matches its replies to the jobs that are still wanted.
#[derive(Clone)]
pub struct WorkerClient(Rc<RefCell<Client>>);

struct Client {
    send: Callback<Event>,
    running: Option<(Worker, [EventListener; 2])>,
    /// The worker answers in order, so the first job is the one under way.
    jobs: Vec<Job>,
    /// Set while the worker loads, when replacing it would gain nothing.
    loading: Option<Timeout>,
}

struct Job {
    /// `None` once a later job has taken the lane.
    lane: Option<Lane>,
    request: Uint8Array,
    sent: u32,
}

impl WorkerClient {
    /// A client that sends replies and failures here.
    pub fn new(send: Callback<Event>) -> Self {
        Self(Rc::new(RefCell::new(Client { send, running: None, jobs: Vec::new(), loading: None })))
    }

    /// Gives the worker a job, in place of the last one in the same lane.
    pub fn ask(&self, lane: Lane, request: &Request) {
        if self.try_ask(lane, request).is_none() {
            self.fail();
        }
    }

    fn try_ask(&self, lane: Lane, request: &Request) -> Option<()> {
        let client = &mut *self.0.borrow_mut();
        for job in client.jobs.iter_mut().filter(|job| job.lane == Some(lane)) {
            job.lane = None;
        }
        let is_in_the_way =
            |job: &Job| job.lane.is_none() && ticks().wrapping_sub(job.sent) > PATIENCE;
        if client.loading.is_none() && client.jobs.iter().any(is_in_the_way) {
            client.stop();
            client.jobs.retain(|job| job.lane.is_some());
        }
        let unsent = if client.running.is_some() { client.jobs.len() } else { 0 };
        let request = Uint8Array::from(&postcard::to_allocvec(request).ok()?[..]);
        client.jobs.push(Job { lane: Some(lane), request, sent: ticks() });
        if client.running.is_none() {
            client.running = Some(self.start()?);
            let this = self.clone();
            client.loading = Some(Timeout::new(LOADING_LIMIT, move || this.fail()));
        }
        let (worker, _) = client.running.as_ref()?;
        client.jobs[unsent..].iter().try_for_each(|job| worker.post_message(&job.request).ok())
    }

    fn start(&self) -> Option<(Worker, [EventListener; 2])> {
        // The build gives the worker a name of its own, so a page never meets another build's.
        let worker = Worker::new(&element("meta[name=worker]")?.get_attribute("content")?).ok()?;
        let listen = |name: &'static str, handler: fn(&Self, &web_sys::Event)| {
            let client = self.clone();
            EventListener::new(&worker, name, move |event| handler(&client, event))
        };
        let listeners = [listen("message", Self::receive), listen("error", |this, _| this.fail())];
        Some((worker, listeners))
    }

    fn receive(&self, event: &web_sys::Event) {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        // A worker's first message only says that it has loaded.
        if self.0.borrow_mut().loading.take().is_some() {
            return;
        }
        let Ok(reply) = postcard::from_bytes(&bytes) else { return self.fail() };
        let client = &mut *self.0.borrow_mut();
        if let Some(Job { lane: Some(lane), .. }) =
            client.jobs.drain(..client.jobs.len().min(1)).next()
        {
            client.send.emit(Event::Reply(lane, reply));
        }
    }

    fn fail(&self) {
        let client = &mut *self.0.borrow_mut();
        client.stop();
        client.jobs.clear();
        client.send.emit(Event::WorkerFailed);
    }
}

impl Client {
    fn stop(&mut self) {
        self.loading = None;
        if let Some((worker, _)) = self.running.take() {
            worker.terminate();
        }
    }
}
