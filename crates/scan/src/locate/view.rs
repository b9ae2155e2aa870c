//! The picture as the search for lines sees it: gray, at several sizes, and also in negative.

use glam::Vec2;
use image::{GrayImage, RgbImage, imageops};
use imageproc::filter::separable_filter_equal;

/// The widths of a cell, in pixels, for which a view is used. Each size is half the last, so every
/// grid suits one or two.
pub const CELL_WIDTHS: std::ops::Range<f32> = 14.0..64.0;

pub struct View {
    /// The lines that are sought are dark here.
    pub gray: GrayImage,
    /// How many of the picture's pixels make one of these, across and down.
    pub scale: Vec2,
}

impl View {
    /// From the smallest to the largest.
    pub fn all(picture: &RgbImage) -> Vec<Self> {
        let mut views = Vec::new();
        let mut level = imageops::grayscale(picture);
        while level.width().min(level.height()) >= 64 {
            let gray = separable_filter_equal(&level, &[0.25_f32, 0.5, 0.25]);
            let mut negative = gray.clone();
            imageops::invert(&mut negative);
            let scale = size(picture.dimensions()) / size(level.dimensions());
            views.extend([negative, gray].map(|gray| Self { gray, scale }));
            level = imageops::thumbnail(&level, level.width() / 2, level.height() / 2);
        }
        views.reverse();
        views
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmplt(size(self.gray.dimensions())).all()
    }

    /// The level at a point. The edge of the picture goes on for ever.
    pub fn level(&self, point: Vec2) -> f32 {
        let last = size(self.gray.dimensions()) - 1.01;
        let point = (point - 0.5).max(Vec2::ZERO).min(last);
        let (x, y) = (point.x as u32, point.y as u32);
        let at = |x, y| f32::from(self.gray.get_pixel(x, y).0[0]);
        let along = |y| at(x, y) + (at(x + 1, y) - at(x, y)) * (point.x - x as f32);
        along(y) + (along(y + 1) - along(y)) * (point.y - y as f32)
    }
}

pub fn size((width, height): (u32, u32)) -> Vec2 {
    Vec2::new(width as f32, height as f32)
}
