//! Files and the clipboard.

use gloo::file::futures::{read_as_bytes, read_as_text};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlAnchorElement;
use yew::Callback;

use super::later::loaded_later;
use crate::protocol::FILE_LIMIT;
use crate::save::is_backup;
use crate::state::{Event, File};

/// A backup may be far larger than a file of puzzles: years of games must come back.
const BACKUP_LIMIT: u64 = 400_000_000;
/// Enough bytes to tell a backup by.
const HEAD: u64 = 200;
/// How long a download has to start, in milliseconds.
const DOWNLOAD_TIME: u32 = 60_000;

loaded_later! {
    later: fn file_reader() -> fn(web_sys::File, bool, Callback<Event>) = |file, is_picture, send| {
        spawn_local(async move {
            let file = read(&file.into(), is_picture).await;
            send.emit(Event::File(file.unwrap_or(File::Unreadable)));
        });
    };
}

/// Reads a file, unless it is too large, and sends it.
pub fn read_file(file: web_sys::File, send: &Callback<Event>) {
    let is_picture = file.type_().starts_with("image/");
    send_file(file, is_picture, send);
}

/// The same for a file that the player says is a picture.
pub fn read_picture(file: web_sys::File, send: &Callback<Event>) {
    send_file(file, true, send);
}

fn send_file(file: web_sys::File, is_picture: bool, send: &Callback<Event>) {
    let send = send.clone();
    spawn_local(async move {
        match file_reader().await {
            Ok(read) => read(file, is_picture, send),
            Err(_) => send.emit(Event::NotLoaded),
        }
    });
}

async fn read(blob: &gloo::file::File, is_picture: bool) -> Option<File> {
    let head = read_as_text(&blob.slice(0, HEAD)).await.ok()?;
    Some(match blob.size() {
        size if is_picture && size > ninefold_scanner::FILE_LIMIT as u64 => File::PictureTooLarge,
        _ if is_picture => File::Picture(ninefold_scanner::Request {
            file: read_as_bytes(blob).await.ok()?,
            corners: None,
        }),
        ..=BACKUP_LIMIT if is_backup(&head) => File::Backup(read_as_text(blob).await.ok()?),
        size if size <= FILE_LIMIT as u64 => {
            File::Other(blob.name(), read_as_bytes(blob).await.ok()?)
        }
        _ => File::TooLarge,
    })
}

/// Sends a text that was pasted or typed.
pub fn read_text(text: String, send: &Callback<Event>) {
    send.emit(Event::File(if is_backup(&text) {
        File::Backup(text)
    } else {
        File::Other(String::new(), text.into())
    }));
}

/// Copies a text, and sends whether that worked.
pub fn copy(text: &str, send: &Callback<Event>) {
    let (clipboard, send) = (window().navigator().clipboard(), send.clone());
    // Over plain HTTP there is no clipboard.
    let written = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    spawn_local(async move {
        send.emit(Event::Copied(match written {
            Some(written) => written.await.is_ok(),
            None => false,
        }));
    });
}

/// Saves a text as a file.
pub fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, address) =
        (link.unchecked_into::<HtmlAnchorElement>(), ObjectUrl::from(Blob::new(text)));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_TIME, move || drop(address)).forget();
}
