//! What a camera does to a page, and the files that come of it.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into_with};
use oorandom::Rand32;

/// Where the page's corners are in the photo, clockwise from its top left.
pub type Corners = [(f32, f32); 4];

pub const ASKEW: Corners = [(90.0, 30.0), (590.0, 70.0), (630.0, 540.0), (20.0, 500.0)];

/// A blurred, grainy photo on a dark table, half in shadow. The page's rows sag by `curl` pixels.
pub fn photo(page: &RgbImage, corners: Corners, curl: f32) -> RgbImage {
    let side = page.width() as f32;
    let square = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let projection = Projection::from_control_points(corners, square).unwrap();
    let source = |x, y| {
        let (x, y) = projection * (x, y);
        (x, y - curl * (x / side * std::f32::consts::PI).sin())
    };
    let mut photo = RgbImage::new(640, 560);
    let table = Border::Constant(Rgb([70, 50, 35]));
    warp_into_with(page, source, Interpolation::Bilinear, table, &mut photo);

    let mut photo = gaussian_blur_f32(&photo, 1.0);
    let mut random = Rand32::new(1);
    for (x, y, Rgb(levels)) in photo.enumerate_pixels_mut() {
        let light = 0.7 + 0.2 * ((x as f32 + y as f32 - 600.0) / 60.0).tanh();
        let grain = random.rand_float() * 10.0;
        *levels = levels.map(|level| (f32::from(level) * light + grain) as u8);
    }
    photo
}

pub fn png(image: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn jpeg(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 80).encode_image(image).unwrap();
    file
}
