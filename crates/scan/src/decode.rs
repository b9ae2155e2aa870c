//! From a file to pixels, few enough to work with.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::imageops::{flip_horizontal, rotate90, rotate180, rotate270};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, Limits, RgbImage};

use crate::error::{MAX_BYTES, MAX_PIXELS, ScanError};

/// A larger picture is shrunk to this many pixels on its longer side.
const LONGEST_SIDE: u32 = 2048;

/// The picture as it is stored, and how its tag says that it should be turned.
pub fn decode(file: &[u8]) -> Result<(RgbImage, Orientation), ScanError> {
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

fn pixels(mut decoder: impl ImageDecoder) -> Result<(RgbImage, Orientation), ScanError> {
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS || decoder.total_bytes() > 4 * MAX_PIXELS {
        return Err(ScanError::TooManyPixels);
    }
    // Nothing would be left of a sliver once it was shrunk.
    if width.min(height) <= width.max(height) / LONGEST_SIDE {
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
    let to_rgb: ToRgb = match layout.channel_count() {
        1 => |line| recolored(line, |[gray]| [gray; 3]),
        2 => |line| recolored(line, |[gray, alpha]| on_white([gray, gray, gray, alpha])),
        3 => |line| line.into(),
        _ => |line| recolored(line, on_white),
    };
    Ok((shrunk(&bytes, (width, height), to_rgb), orientation))
}

/// Takes a line of pixels as the file has them.
type ToRgb = fn(&[u8]) -> Cow<[u8]>;

fn recolored<const N: usize>(line: &[u8], color: fn([u8; N]) -> [u8; 3]) -> Cow<'_, [u8]> {
    line.as_chunks().0.iter().copied().flat_map(color).collect()
}

fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8)
}

/// Averages square blocks of pixels. A whole factor keeps thin lines even.
fn shrunk(bytes: &[u8], (width, height): (u32, u32), to_rgb: ToRgb) -> RgbImage {
    let factor = width.max(height).div_ceil(LONGEST_SIDE);
    let mut picture = RgbImage::new(width / factor, height / factor);
    let mut lines = bytes.chunks_exact(bytes.len() / height as usize).map(to_rgb);
    for row in picture.chunks_exact_mut(3 * (width / factor) as usize) {
        average(&lines.by_ref().take(factor as usize).collect::<Vec<_>>(), row);
    }
    picture
}

/// Makes one row from as many lines as a block is wide.
// A browser optimizes a wasm function between calls, so a loop over all rows would stay slow.
#[inline(never)]
fn average(lines: &[Cow<[u8]>], row: &mut [u8]) {
    let mut sums = vec![0; lines[0].len()];
    for line in lines {
        sums.iter_mut().zip(&line[..]).for_each(|(sum, &level)| *sum += u32::from(level));
    }
    let share = (lines.len() as f32).powi(-2);
    let blocks = sums.as_chunks::<3>().0.chunks_exact(lines.len());
    for (pixel, block) in row.as_chunks_mut().0.iter_mut().zip(blocks) {
        let total = block.iter().fold([0; 3], |a, b| [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
        *pixel = total.map(|total| (total as f32 * share + 0.5) as u8);
    }
}

pub fn oriented(picture: RgbImage, orientation: Orientation) -> RgbImage {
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
