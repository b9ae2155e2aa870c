//! Drawing grids, as a newspaper or a program would.

use ab_glyph::{Font, FontRef, PxScale};
use glam::Vec2;
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_hollow_circle_mut};
use imageproc::pixelops::interpolate;
use imageproc::rect::Rect;
use itertools::iproduct;
use ninefold::{CellSet, Coord, Grid};

const CELL: u32 = 48;
const MARGIN: u32 = 72;

pub type Color = [u8; 3];

#[derive(Clone, Copy)]
pub struct Type {
    pub color: Color,
    pub is_bold: bool,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub paper: Color,
    pub lines: Color,
    pub given: Type,
    pub entry: Type,
}

pub const LIGHT: Theme = Theme {
    paper: [245, 243, 235],
    lines: [60, 60, 60],
    given: Type { color: [25, 25, 25], is_bold: false },
    entry: Type { color: [30, 70, 200], is_bold: false },
};

pub const DARK: Theme = Theme {
    paper: [28, 30, 36],
    lines: [110, 115, 125],
    given: Type { color: [235, 235, 235], is_bold: true },
    entry: Type { color: [130, 175, 250], is_bold: false },
};

pub struct Page {
    pub image: RgbImage,
    theme: Theme,
}

impl Page {
    /// An empty grid, with so many rows and columns to a subgrid.
    pub fn ruled(theme: Theme, rows: u32, columns: u32) -> Self {
        let cells = rows * columns;
        let side = cells * CELL + 2 * MARGIN;
        let mut image = RgbImage::from_pixel(side, side, Rgb(theme.paper));
        for line in 0..=cells {
            let width = |every: u32| if line % every == 0 { 3 } else { 1 };
            let at = |every| (MARGIN + line * CELL - width(every) / 2) as i32;
            let across = Rect::at(MARGIN as i32, at(rows)).of_size(cells * CELL, width(rows));
            let down = Rect::at(at(columns), MARGIN as i32).of_size(width(columns), cells * CELL);
            draw_filled_rect_mut(&mut image, across, Rgb(theme.lines));
            draw_filled_rect_mut(&mut image, down, Rgb(theme.lines));
        }
        Self { image, theme }
    }

    /// A position, with a line of print above and below it.
    pub fn of(grid: &Grid, theme: Theme) -> Self {
        let mut page = Self::ruled(theme, 3, 3);
        Coord::all().for_each(|cell| page.value(grid, cell));
        for (index, letter) in "Sudoku No. 1789, 24 May".chars().enumerate() {
            for y in [MARGIN - 22, MARGIN + 9 * CELL + 22] {
                let at = Vec2::new(80.0 + 17.0 * index as f32, y as f32);
                page.print(letter, at, 24.0, theme.given);
            }
        }
        page
    }

    /// A position on tiles, with no lines, and a keypad below it that could pass for a tenth row.
    pub fn tiled(grid: &Grid, theme: Theme, tile: Color) -> Self {
        let mut page = Self::ruled(Theme { lines: theme.paper, ..theme }, 3, 3);
        for cell in Coord::all() {
            let (left, top) = pixel(middle(cell) - 21.0);
            draw_filled_rect_mut(&mut page.image, Rect::at(left, top).of_size(42, 42), Rgb(tile));
            page.value(grid, cell);
        }
        for (cell, digit) in Coord::all().skip(72).zip('1'..='9') {
            page.print(digit, middle(cell) + Vec2::Y * CELL as f32, 38.0, theme.entry);
        }
        page
    }

    /// Gives these cells of a position another background.
    pub fn shade(&mut self, grid: &Grid, cells: CellSet, color: Color) {
        for cell in cells {
            self.fill(cell, color);
            self.value(grid, cell);
        }
    }

    fn value(&mut self, grid: &Grid, cell: Coord) {
        if let Some(digit) = grid.value(cell) {
            let style = if grid.is_given(cell) { self.theme.given } else { self.theme.entry };
            self.digit(cell, digit.to_char(), style);
        }
    }

    pub fn digit(&mut self, cell: Coord, digit: char, style: Type) {
        self.sized(cell, digit, 38.0, style);
    }

    pub fn sized(&mut self, cell: Coord, digit: char, size: f32, style: Type) {
        self.print(digit, middle(cell), size, style);
    }

    /// Draws a given again, with its width and its height scaled.
    pub fn rescale(&mut self, cell: Coord, digit: char, [x, y]: [f32; 2]) {
        self.fill(cell, self.theme.paper);
        self.print(digit, middle(cell), PxScale { x: 38.0 * x, y: 38.0 * y }, self.theme.given);
    }

    /// Small digits, in their places on a keypad.
    pub fn notes(&mut self, cell: Coord, digits: &[u8]) {
        self.spread_notes(cell, digits, 14.0);
    }

    /// The same, with their places so many pixels apart.
    pub fn spread_notes(&mut self, cell: Coord, digits: &[u8], pitch: f32) {
        for digit in digits {
            let place = Vec2::new(((digit - 1) % 3).into(), ((digit - 1) / 3).into()) - 1.0;
            self.print(
                char::from(b'0' + digit),
                middle(cell) + place * pitch,
                14.0,
                self.theme.entry,
            );
        }
    }

    /// Small digits in a row, at the middle.
    pub fn row_of_notes(&mut self, cell: Coord, digits: &str) {
        for (index, digit) in digits.chars().enumerate() {
            let along = index as f32 - (digits.len() - 1) as f32 / 2.0;
            self.print(digit, middle(cell) + Vec2::X * along * 9.0, 16.0, self.theme.entry);
        }
    }

    /// Rows of small digits at the middle, set so tightly that they touch.
    pub fn heap_of_notes(&mut self, cell: Coord, rows: &[&str]) {
        let style = Type { is_bold: true, ..self.theme.entry };
        let along = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        for (down, row) in rows.iter().enumerate() {
            for (across, digit) in row.chars().enumerate() {
                let place =
                    Vec2::new(6.0 * along(across, row.len()), 10.0 * along(down, rows.len()));
                self.print(digit, middle(cell) + place, 17.0, style);
            }
        }
    }

    /// Notes in the corners, as high as an old-style 1 or 2.
    pub fn high_notes(&mut self, cell: Coord, digits: &str) {
        for (digit, (y, x)) in digits.chars().zip(iproduct!([-11.0, 11.0], [-13.0, 13.0])) {
            self.print(digit, middle(cell) + Vec2::new(x, y), 21.0, self.theme.entry);
        }
    }

    /// Draws a cell's digit again, so many pixels below the middle.
    pub fn lower(&mut self, cell: Coord, digit: char, pixels: f32) {
        self.fill(cell, self.theme.paper);
        self.print(digit, middle(cell) + Vec2::Y * pixels, 30.0, self.theme.given);
    }

    /// A short entry that stands nearly on the cell's bottom line.
    pub fn sunk(&mut self, cell: Coord, digit: char) {
        self.print(digit, middle(cell) + Vec2::Y * 12.0, 24.0, self.theme.entry);
    }

    /// An old-style entry: 1 and 2 are low, and all but 6 and 8 hang from the line of their tops.
    pub fn old_style(&mut self, cell: Coord, digit: char) {
        let style = self.theme.entry;
        let (size, drop, style) = match digit {
            // At this size, the bold face has the strokes of the others.
            '1' | '2' => (21.0, 3.0, Type { is_bold: true, ..style }),
            '6' | '8' => (34.0, 0.0, style),
            _ => (34.0, 7.0, style),
        };
        self.print(digit, middle(cell) + Vec2::Y * drop, size, style);
    }

    /// Leaves a fifth of the ink in a band across the middle of a cell.
    pub fn fade_waist(&mut self, cell: Coord) {
        let (x, y) = pixel(middle(cell));
        for (x, y) in iproduct!(x - 16..x + 16, y - 1..y + 1) {
            let pixel = self.image.get_pixel_mut(x as u32, y as u32);
            *pixel = interpolate(*pixel, Rgb(self.theme.paper), 0.2);
        }
    }

    /// Cuts a cell's digit into an upper and a lower half.
    pub fn cut_waist(&mut self, cell: Coord) {
        let (x, y) = pixel(middle(cell));
        let cut = Rect::at(x - 16, y - 1).of_size(32, 3);
        draw_filled_rect_mut(&mut self.image, cut, Rgb(self.theme.paper));
    }

    /// Cuts a cell's digit into a left and a right half, as a stencil does.
    pub fn slit(&mut self, cell: Coord) {
        let (x, y) = pixel(middle(cell));
        let slit = Rect::at(x - 1, y - 16).of_size(2, 32);
        draw_filled_rect_mut(&mut self.image, slit, Rgb(self.theme.paper));
    }

    /// Breaks a cell's digit into dots, which are so many pixels wide and as far apart.
    pub fn stipple(&mut self, cell: Coord, side: i32) {
        let (x, y) = pixel(middle(cell));
        let is_gap = |(x, y): &(i32, i32)| x / side % 2 == 1 || y / side % 2 == 1;
        let gaps = iproduct!(x - 16..x + 16, y - 16..y + 16).filter(is_gap);
        gaps.for_each(|(x, y)| self.image.put_pixel(x as u32, y as u32, Rgb(self.theme.paper)));
    }

    /// Paints over a cell.
    pub fn fill(&mut self, cell: Coord, color: Color) {
        let (left, top) = pixel(middle(cell) - CELL as f32 / 2.0 + 1.0);
        let inside = Rect::at(left, top).of_size(CELL - 1, CELL - 1);
        draw_filled_rect_mut(&mut self.image, inside, Rgb(color));
    }

    pub fn ring(&mut self, cell: Coord, radius: i32, color: Color) {
        draw_hollow_circle_mut(&mut self.image, pixel(middle(cell)), radius, Rgb(color));
    }

    /// A stroke of a pen through these points, in pixels from the middle of the cell.
    pub fn stroke(&mut self, cell: Coord, points: &[[i8; 2]], color: Color) {
        for ends in points.windows(2) {
            let [from, to] =
                [ends[0], ends[1]].map(|at| middle(cell) + Vec2::from(at.map(f32::from)));
            for step in 0..=40_u8 {
                let at = pixel(from.lerp(to, f32::from(step) / 40.0));
                draw_filled_circle_mut(&mut self.image, at, 1, Rgb(color));
            }
        }
    }

    fn print(&mut self, letter: char, middle: Vec2, size: impl Into<PxScale>, style: Type) {
        let file = if style.is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
        let font = FontRef::try_from_slice(file).unwrap();
        let Some(glyph) = font.outline_glyph(font.glyph_id(letter).with_scale(size)) else {
            return;
        };
        let bounds = glyph.px_bounds();
        let corner = middle - Vec2::new(bounds.width(), bounds.height()) / 2.0;
        glyph.draw(|x, y, cover| {
            let pixel = self.image.get_pixel_mut(corner.x as u32 + x, corner.y as u32 + y);
            *pixel = interpolate(Rgb(style.color), *pixel, cover.min(1.0));
        });
    }
}

fn middle(cell: Coord) -> Vec2 {
    let place = Vec2::new((cell.index() % 9) as f32, (cell.index() / 9) as f32);
    (place + 0.5) * CELL as f32 + MARGIN as f32
}

fn pixel(point: Vec2) -> (i32, i32) {
    (point.x as i32, point.y as i32)
}
