//! From a file to pixels, upright and few enough to work with.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::imageops::{flip_horizontal, rotate90, rotate180, rotate270};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, Limits, Rgb, RgbImage};

use crate::error::{MAX_BYTES, MAX_PIXELS, ScanError};

/// A larger picture is shrunk to this many pixels on its longer side.
const LONGEST_SIDE: usize = 2048;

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
    // Nothing would be left of a sliver once it was shrunk.
    if width.min(height) <= width.max(height) / LONGEST_SIDE as u32 {
        return Err(ScanError::NoGrid);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let layout = decoder.color_type();
    let mut bytes = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut bytes).map_err(cause)?;
    if layout.bytes_per_pixel() > layout.channel_count() {
        let high_byte = |pair: &[u8]| (u16::from_ne_bytes([pair[0], pair[1]]) >> 8) as u8;
        bytes = bytes.chunks_exact(2).map(high_byte).collect();
    }
    // `DynamicImage` does all this too, but in ten versions, which the page would have to download.
    let size = (width as usize, height as usize);
    let picture = match layout.channel_count() {
        1 => shrunk(&bytes, size, |[gray]| [gray; 3]),
        2 => shrunk(&bytes, size, |[gray, alpha]| on_white([gray, gray, gray, alpha])),
        3 => shrunk(&bytes, size, |color| color),
        _ => shrunk(&bytes, size, on_white),
    };
    Ok(oriented(picture, orientation))
}

fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8)
}

/// Averages square blocks of pixels. A whole factor keeps thin lines even.
fn shrunk<const CHANNELS: usize>(
    bytes: &[u8],
    (width, height): (usize, usize),
    color: impl Fn([u8; CHANNELS]) -> [u8; 3],
) -> RgbImage {
    let factor = width.max(height).div_ceil(LONGEST_SIDE);
    let pixels = bytes.as_chunks().0;
    RgbImage::from_fn((width / factor) as u32, (height / factor) as u32, |x, y| {
        let mut sum = [0; 3];
        for row in 0..factor {
            let start = (y as usize * factor + row) * width + x as usize * factor;
            for &pixel in &pixels[start..][..factor] {
                let color = color(pixel);
                sum = std::array::from_fn(|channel| sum[channel] + usize::from(color[channel]));
            }
        }
        Rgb(sum.map(|sum| (sum / (factor * factor)) as u8))
    })
}

fn oriented(picture: RgbImage, orientation: Orientation) -> RgbImage {
    match orientation {
        Orientation::NoTransforms => picture,
        Orientation::Rotate90 => rotate90(&picture),
        Orientation::Rotate180 => rotate180(&picture),
        Orientation::Rotate270 => rotate270(&picture),
        Orientation::FlipHorizontal => flip_horizontal(&picture),
        Orientation::FlipVertical => flip_horizontal(&rotate180(&picture)),
        Orientation::Rotate90FlipH => flip_horizontal(&rotate90(&picture)),
        Orientation::Rotate270FlipH => flip_horizontal(&rotate270(&picture)),
    }
}
