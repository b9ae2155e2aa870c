//! The picture as the search for lines sees it: gray, at several sizes, and also in negative.

use glam::{FloatExt, Vec2};
use image::{GrayImage, RgbImage, imageops};
use imageproc::filter::separable_filter_equal;
use imageproc::map::map_subpixels;
use imageproc::stats::percentile;

/// The widths of a cell, in pixels, for which a view is used. Each size is half the last, so every
/// grid suits two or three.
pub const CELL_WIDTHS: std::ops::Range<f32> = 14.0..80.0;

/// No grid fits in a view with a side shorter than this.
const SMALLEST: u32 = 64;

/// Paper that is darker than this level is brightened to it.
const DIMMEST: u8 = 150;

pub struct View {
    /// The lines that are sought are dark here.
    pub gray: GrayImage,
    /// How many of the picture's pixels make one of these, across and down.
    pub scale: Vec2,
}

impl View {
    /// Each size and its negative, from the smallest to the largest, which costs the most, and is only
    /// made if it is asked for.
    pub fn pairs(picture: &RgbImage) -> impl Iterator<Item = [Self; 2]> {
        let halved = |level: &GrayImage| {
            let (width, height) = (level.width() / 2, level.height() / 2);
            (width.min(height) >= SMALLEST).then(|| imageops::thumbnail(level, width, height))
        };
        let full = Some(brightened(imageops::grayscale(picture)))
            .filter(|full| full.width().min(full.height()) >= SMALLEST);
        let levels: Vec<_> = std::iter::successors(full, halved).collect();
        levels.into_iter().rev().map(|level| {
            let gray = separable_filter_equal(&level, &[0.25_f32, 0.5, 0.25]);
            let mut negative = gray.clone();
            imageops::invert(&mut negative);
            let scale = size(picture.dimensions()) / size(level.dimensions());
            [gray, negative].map(|gray| Self { gray, scale })
        })
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmplt(size(self.gray.dimensions())).all()
    }

    /// The level at a point. The edge of the picture goes on for ever.
    #[inline]
    pub fn level(&self, point: Vec2) -> f32 {
        let last = size(self.gray.dimensions()) - 1.01;
        let point = (point - 0.5).max(Vec2::ZERO).min(last);
        let (x, y, width) = (point.x as usize, point.y as usize, self.gray.width() as usize);
        let block = &self.gray.as_raw()[y * width + x..][..width + 2];
        let along = |at: usize| f32::from(block[at]).lerp(block[at + 1].into(), point.x - x as f32);
        along(0).lerp(along(width), point.y - y as f32)
    }
}

/// Lines are sought by a few levels of contrast, which they lack in a photo taken in poor light.
fn brightened(gray: GrayImage) -> GrayImage {
    match percentile(&gray, 95) {
        paper @ 1..DIMMEST => {
            let gain = f32::from(DIMMEST) / f32::from(paper);
            map_subpixels(&gray, |level| (f32::from(level) * gain.min(4.0)) as u8)
        }
        _ => gray,
    }
}

pub fn size((width, height): (u32, u32)) -> Vec2 {
    Vec2::new(width as f32, height as f32)
}
