//! From a file to pixels, upright and few enough to work with.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, Limits, Rgb, RgbImage, Rgba};

use crate::error::{MAX_BYTES, MAX_PIXELS, ScanError};

/// A larger picture is shrunk to this many pixels on its longer side.
const LONGEST_SIDE: u32 = 2048;

pub fn decode(file: &[u8]) -> Result<RgbImage, ScanError> {
    if file.len() > MAX_BYTES {
        return Err(ScanError::TooManyBytes);
    }
    match file {
        [0x89, b'P', b'N', b'G', ..] => {
            // This bounds the metadata, which may be compressed.
            let mut limits = Limits::default();
            limits.max_alloc = Some(MAX_BYTES as u64);
            pixels(PngDecoder::with_limits(Cursor::new(file), limits).map_err(cause)?)
        }
        [0xff, 0xd8, segments @ ..] if has_end(segments) => {
            pixels(JpegDecoder::new(Cursor::new(file)).map_err(cause)?)
        }
        [0xff, 0xd8, ..] => Err(ScanError::Damaged),
        _ => Err(ScanError::NotAPicture),
    }
}

/// Whether a JPEG has its end marker. The decoder would paint a missing part gray.
fn has_end(mut segments: &[u8]) -> bool {
    // The headers are skipped, as they may hold a thumbnail with an end of its own.
    while let [0xff, 0xdb..=0xfe | 0xc0..=0xcf, high, low, ..] = *segments {
        let length = usize::from(u16::from_be_bytes([high, low]));
        segments = segments.get(2 + length..).unwrap_or_default();
    }
    segments.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}

fn cause(error: ImageError) -> ScanError {
    match error {
        ImageError::Limits(_) => ScanError::TooManyPixels,
        _ => ScanError::Damaged,
    }
}

fn pixels(mut decoder: impl ImageDecoder) -> Result<RgbImage, ScanError> {
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS || decoder.total_bytes() > 4 * MAX_PIXELS {
        return Err(ScanError::TooManyPixels);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(cause)?;
    // A whole factor gives every new pixel as many old ones, so thin lines stay even.
    let factor = width.max(height).div_ceil(LONGEST_SIDE);
    if factor > 1 {
        picture = picture.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor));
    }
    picture.apply_orientation(orientation);
    Ok(if picture.has_alpha() { on_white(picture) } else { picture.into_rgb8() })
}

fn on_white(picture: DynamicImage) -> RgbImage {
    imageproc::map::map_pixels(&picture.into_rgba8(), |Rgba([red, green, blue, alpha])| {
        let blend = |level: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
        Rgb([red, green, blue].map(blend))
    })
}
