//! The entry point of the worker that reads pictures. `assets/worker-start.js` passes it each message.

use ninefold::link::Link;
use ninefold_scan::{Scan, ScanError};
use ninefold_scanner::{FILE_LIMIT, Reading, Refusal, Reply, Request};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const _: () = assert!(FILE_LIMIT == ninefold_scan::MAX_BYTES);

/// Turns an encoded request into an encoded reply. With no request, it reads a small picture of its own.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<Vec<u8>, JsError> {
    let scan = match postcard::from_bytes(request)? {
        Some(Request { file, corners: Some(corners) }) => {
            ninefold_scan::read_within(&file, corners)
        }
        Some(Request { file, corners: None }) => ninefold_scan::read(&file),
        None => ninefold_scan::read(include_bytes!("warm-up.jpg")),
    };
    let reply: Reply = scan.map(reading).map_err(refusal);
    Ok(postcard::to_allocvec(&reply)?)
}

fn reading(scan: Scan) -> Reading {
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    let pixels =
        Vec::from_iter(scan.straightened.as_chunks().0.iter().map(opaque)).into_flattened();
    Reading { link: Link::new(scan.grid).to_string(), unsure: scan.unsure, pixels }
}

fn refusal(error: ScanError) -> Refusal {
    match error {
        ScanError::NotAPicture => Refusal::NotAPicture,
        ScanError::Damaged => Refusal::Damaged,
        ScanError::TooManyBytes | ScanError::TooManyPixels => Refusal::TooLarge,
        ScanError::OtherSize { rows, columns } => Refusal::OtherSize(rows, columns),
        _ => Refusal::NoGrid,
    }
}

fn main() {}
