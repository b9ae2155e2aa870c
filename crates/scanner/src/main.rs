//! The scanner's entry point. `assets/worker-start.js` passes it each message.

use js_sys::{Array, Uint8Array};
use ninefold::link::Link;
use ninefold_scan::{MAX_BYTES, MAX_PIXELS, ScanError, read_pixels, working_size};
use ninefold_scanner::{Corners, PICTURE_LIMIT, ReadPicture, Reading, Refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    WorkerGlobalScope,
};

const _: () = assert!(PICTURE_LIMIT == MAX_BYTES as u64);

/// Turns an encoded job into its encoded answer.
#[wasm_bindgen]
pub async fn answer(message: Vec<u8>) -> Result<Vec<u8>, JsError> {
    let (_number, job): (u8, _) = postcard::from_bytes(&message)?;
    let reading = match job {
        ReadPicture::File(file, corners) => read(&file, corners).await,
        ReadPicture::WarmUp => read(include_bytes!("sample.jpg"), None).await,
    };
    Ok(postcard::to_allocvec(&reading)?)
}

async fn read(file: &[u8], corners: Option<Corners>) -> Result<Reading, Refusal> {
    // A small file can hold more pixels than a phone has memory for.
    let pixels =
        |size: imagesize::ImageSize| (size.width as u64).saturating_mul(size.height as u64);
    if imagesize::blob_size(file).is_ok_and(|size| pixels(size) > MAX_PIXELS) {
        return Err(Refusal::TooLarge);
    }
    let picture = decode(file).await.map_err(|_| Refusal::Undecodable)?;
    let scan = read_pixels(picture.width(), picture.data().0, corners).map_err(refusal)?;
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    let mut board = Link::new(scan.grid);
    board.corner = scan.notes;
    Ok(Reading {
        board,
        unsure: scan.unclear,
        undecided: scan.undecided,
        pixels: scan.straightened.as_chunks().0.iter().flat_map(opaque).collect(),
    })
}

/// The picture at its working size, turned as its tag says.
async fn decode(file: &[u8]) -> Result<ImageData, JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file)))?;
    let worker: WorkerGlobalScope = js_sys::global().unchecked_into();
    let bitmap: ImageBitmap =
        JsFuture::from(worker.create_image_bitmap_with_blob(&blob)?).await?.dyn_into()?;
    let (width, height) = working_size(bitmap.width(), bitmap.height());
    let painter = OffscreenCanvas::new(width, height)?.get_context("2d")?;
    let painter: OffscreenCanvasRenderingContext2d = JsValue::from(painter).dyn_into()?;
    let (width, height) = (width.into(), height.into());
    painter.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
    bitmap.close();
    painter.get_image_data(0.0, 0.0, width, height)
}

fn refusal(error: ScanError) -> Refusal {
    match error {
        ScanError::CutOff => Refusal::CutOff,
        ScanError::OtherSize { rows, columns } => Refusal::OtherSize(rows, columns),
        _ => Refusal::NoGrid,
    }
}

fn main() {}
