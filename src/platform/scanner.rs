//! The page's end of the worker that reads pictures. Each picture gets a worker of its own, whose
//! memory goes with it.

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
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
    static READY: RefCell<Option<Reader>> = const { RefCell::new(None) };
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

/// Starts the worker, as the player is about to choose a picture.
pub fn prepare() {
    READY.set(Reader::start());
}

async fn read(request: &Request) -> Option<Reply> {
    let mut reader = READY.take().or_else(Reader::start)?;
    // Its first message only says that it has loaded.
    reader.messages.next().await??;
    reader
        .worker
        .post_message(&Uint8Array::from(&postcard::to_allocvec(request).ok()?[..]))
        .ok()?;
    postcard::from_bytes(&Uint8Array::new(&reader.messages.next().await??).to_vec()).ok()
}

struct Reader {
    worker: Worker,
    /// `None` stands for an error.
    messages: mpsc::UnboundedReceiver<Option<JsValue>>,
    _listeners: [EventListener; 2],
}

impl Reader {
    fn start() -> Option<Self> {
        let worker = Worker::new(&built_file("scanner")?).ok()?;
        let (sender, messages) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| {
                let _ = sender.unbounded_send(event.dyn_ref().map(MessageEvent::data));
            })
        });
        Some(Self { worker, messages, _listeners })
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
