//! The page's end of every worker.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::pin;

use futures::channel::{mpsc, oneshot};
use futures::future::{Either, select};
use futures::{FutureExt, StreamExt};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use ninefold_job::Job;
use ninefold_worker::Generate;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use super::address::built_file;

/// A job that is no longer wanted may run this many milliseconds before its worker is replaced.
const PATIENCE: u32 = 400;
/// A worker that has not loaded after this many milliseconds counts as failed.
const LOADING_LIMIT: u32 = 30_000;
/// A reader is let go after this many idle milliseconds, since a picture or a file takes much memory,
/// and WebAssembly never gives any back.
const READER_KEPT: u32 = 120_000;

/// A message, and the way back for its reply. Dropping that tells the asker of a failure.
type Order = (Vec<u8>, oneshot::Sender<Vec<u8>>);

/// The queue of each worker that has been asked for, by its name.
#[derive(Default)]
pub struct Workers(RefCell<BTreeMap<&'static str, mpsc::UnboundedSender<Order>>>);

impl Workers {
    /// Queues a message. Dropping the receiver cancels it.
    pub fn ask(&self, name: &'static str, message: Vec<u8>) -> oneshot::Receiver<Vec<u8>> {
        let mut queues = self.0.borrow_mut();
        let queue = queues.entry(name).or_insert_with(|| {
            let (queue, orders) = mpsc::unbounded();
            spawn_local(serve(name, orders));
            queue
        });
        let (sender, reply) = oneshot::channel();
        let _ = queue.unbounded_send((message, sender));
        reply
    }
}

/// Starts the worker when it is needed, and gives it one job at a time.
async fn serve(name: &'static str, mut orders: mpsc::UnboundedReceiver<Order>) {
    let mut kept: Option<Running> = None;
    loop {
        let order = match kept.is_some() && name != Generate::WORKER {
            true => within(READER_KEPT, orders.next()).await,
            false => orders.next().await,
        };
        let (Some((message, mut sender)), idle) = (order, kept.take()) else { continue };
        let started = match idle.and_then(Running::unless_failed) {
            None if sender.is_canceled() => continue,
            None => within(LOADING_LIMIT, Running::start(name)).await,
            idle => idle,
        };
        let Some(mut running) = started else {
            // Those who wait would only meet the same failure, one after another.
            while orders.try_recv().is_ok() {}
            continue;
        };
        if sender.is_canceled() {
            kept = Some(running);
            continue;
        }
        let abandoned = sender.cancellation().then(|()| TimeoutFuture::new(PATIENCE));
        if let Some(reply) = unless(abandoned, running.ask(&message)).await {
            let _ = sender.send(reply);
            kept = Some(running);
        }
    }
}

async fn within<T>(millis: u32, work: impl Future<Output = Option<T>>) -> Option<T> {
    unless(TimeoutFuture::new(millis), work).await
}

/// The result of some work, unless something else ends first.
async fn unless<T>(other: impl Future, work: impl Future<Output = Option<T>>) -> Option<T> {
    match select(pin!(work), pin!(other)).await {
        Either::Left((result, _)) => result,
        Either::Right(_) => None,
    }
}

/// A worker that has loaded. Dropping it ends it.
struct Running {
    worker: Worker,
    /// `None` stands for an error.
    messages: mpsc::UnboundedReceiver<Option<Vec<u8>>>,
    _listeners: [EventListener; 2],
}

impl Running {
    async fn start(name: &str) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(name);
        let worker = Worker::new_with_options(&built_file("worker")?, &options).ok()?;
        let (sender, messages) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|kind| {
            let sender = sender.clone();
            EventListener::new(&worker, kind, move |event| {
                let data = event.dyn_ref().map(MessageEvent::data);
                let _ = sender.unbounded_send(data.map(|data| Uint8Array::new(&data).to_vec()));
            })
        });
        let mut running = Self { worker, messages, _listeners };
        // Its first message only says that it has loaded.
        running.messages.next().await?.and(Some(running))
    }

    /// An idle worker sends nothing but errors, and those must not fail the next job.
    fn unless_failed(mut self) -> Option<Self> {
        self.messages.try_recv().is_err().then_some(self)
    }

    async fn ask(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        self.worker.post_message(&Uint8Array::from(message)).ok()?;
        self.messages.next().await?
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
