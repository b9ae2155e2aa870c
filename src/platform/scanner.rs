//! The page's end of the worker that reads pictures. Each picture gets a worker of its own, whose
//! memory goes with it.

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
use gloo::events::EventListener;
use js_sys::Uint8Array;
use ninefold_scanner::{Reply, Request};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::address::built_file;
use super::later::loaded_later;
use crate::state::{Event, RequestId};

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

async fn read(request: &Request) -> Option<Reply> {
    let worker = Worker::new(&built_file("scanner")?).ok()?;
    let reply = converse(&worker, request).await;
    worker.terminate();
    reply
}

async fn converse(worker: &Worker, request: &Request) -> Option<Reply> {
    let (sender, mut messages) = mpsc::unbounded();
    let _listeners = ["message", "error"].map(|name| {
        let sender = sender.clone();
        EventListener::new(worker, name, move |event| {
            let _ = sender.unbounded_send(event.dyn_ref().map(MessageEvent::data));
        })
    });
    // Its first message only says that it has loaded.
    messages.next().await??;
    worker.post_message(&Uint8Array::from(&postcard::to_allocvec(request).ok()?[..])).ok()?;
    postcard::from_bytes(&Uint8Array::new(&messages.next().await??).to_vec()).ok()
}
