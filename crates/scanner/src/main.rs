//! The entry point of the worker that reads pictures. `assets/worker-start.js` passes it each message.

use std::hint::black_box;

use ninefold::link::Link;
use ninefold_scan::{Scan, ScanError};
use ninefold_scanner::{FILE_LIMIT, Reading, Refusal, Reply, Request};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const _: () = assert!(FILE_LIMIT == ninefold_scan::MAX_BYTES);

/// Turns an encoded request into an encoded reply.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Result<Vec<u8>, JsError> {
    let Request { file, corners } = postcard::from_bytes(request)?;
    let scan = match corners {
        Some(corners) => ninefold_scan::read_within(&file, corners),
        None => ninefold_scan::read(&file),
    };
    let reply: Reply = scan.map(reading).map_err(refusal);
    Ok(postcard::to_allocvec(&reply)?)
}

fn reading(scan: Scan) -> Reading {
    let opaque = |rgb: &[u8]| [rgb[0], rgb[1], rgb[2], u8::MAX];
    let pixels = scan.straightened.chunks_exact(3).flat_map(opaque).collect();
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

/// Runs as the worker loads. A browser optimizes wasm only once it has run, so reading a small picture
/// while the player chooses theirs halves the time that theirs takes.
fn main() {
    black_box(ninefold_scan::read(include_bytes!("warm-up.jpg"))).ok();
}
