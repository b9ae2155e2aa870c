//! The page's end of the worker that reads pictures. Each picture gets a worker of its own, whose
//! memory goes with it.

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use futures::future::OptionFuture;
use gloo::events::EventListener;
use js_sys::Uint8Array;
use ninefold_scanner::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::address::built_file;
use super::later::loaded_later;
use crate::state::{Event, RequestId};

thread_local! {
    static READY: RefCell<Option<oneshot::Receiver<Reader>>> = const { RefCell::new(None) };
}

loaded_later! {
    later: fn starter() -> fn(RequestId, Rc<Request>, Callback<Event>) = |id, request, send| {
        spawn_local(async move {
            let reply = read(&request).await;
            send.emit(Event::Scanned(id, request, reply));
        });
    };
}

/// Has a picture read, and sends the reply.
pub fn scan(id: RequestId, request: Rc<Request>, send: Callback<Event>) {
    spawn_local(async move {
        match starter().await {
            Ok(start) => start(id, request, send),
            Err(_) => send.emit(Event::Scanned(id, request, None)),
        }
    });
}

/// Starts the worker, as the player is about to choose a picture. A browser optimizes wasm only once it
/// has run, so the worker reads a picture of its own meanwhile.
pub fn prepare() {
    let (sender, receiver) = oneshot::channel();
    READY.set(Some(receiver));
    spawn_local(async move {
        let Some(mut reader) = Reader::start().await else { return };
        if reader.ask(None).await.is_some() {
            let _ = sender.send(reader);
        }
    });
}

async fn read(request: &Request) -> Option<Reply> {
    let prepared = OptionFuture::from(READY.take()).await;
    let mut reader = match prepared {
        Some(Ok(reader)) => reader,
        _ => Reader::start().await?,
    };
    reader.ask(Some(request)).await
}

struct Reader {
    worker: Worker,
    /// `None` stands for an error.
    messages: mpsc::UnboundedReceiver<Option<JsValue>>,
    _listeners: [EventListener; 2],
}

impl Reader {
    async fn start() -> Option<Self> {
        let worker = Worker::new(&built_file("scanner")?).ok()?;
        let (sender, messages) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| {
                let _ = sender.unbounded_send(event.dyn_ref().map(MessageEvent::data));
            })
        });
        let mut reader = Self { worker, messages, _listeners };
        // Its first message only says that it has loaded.
        reader.messages.next().await?.and(Some(reader))
    }

    async fn ask(&mut self, request: Option<&Request>) -> Option<Reply> {
        let request = Uint8Array::from(&postcard::to_allocvec(&request).ok()?[..]);
        self.worker.post_message(&request).ok()?;
        postcard::from_bytes(&Uint8Array::new(&self.messages.next().await??).to_vec()).ok()
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
