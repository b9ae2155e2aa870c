//! Screenshots of many boards, fonts and file formats.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, LumaA, Rgb, Rgba, imageops};
use imageproc::map::map_pixels;
use ninefold::{CellSet, Coord, Digit, DigitSet};
use ninefold_scan::{read, read_pixels};

use crate::camera::png;
use crate::draw::{DARK, LIGHT, Page, Theme, Type};
use crate::{cell, played, position, puzzle};

#[test]
fn a_highlight_may_nearly_hide_the_lines_of_a_row() {
    for row in [0, 1, 7, 8] {
        let mut page = Page::of(&played(), DARK);
        let cells = (0..9).map(|column| cell(row * 9 + column)).collect();
        page.shade(&played(), cells, [96, 101, 111]);
        assert_eq!(read(&png(&page.image)).unwrap().grid, played(), "row {row}");
    }
}

#[test]
fn tiles_need_no_lines_and_a_keypad_is_no_row() {
    for (theme, tile) in [(LIGHT, [222, 215, 200]), (DARK, [52, 56, 66]), (DARK, DARK.paper)] {
        let scan = read(&png(&Page::tiled(&played(), theme, tile).image)).unwrap();
        assert_eq!((scan.grid, scan.unsure.len()), (played(), 0), "{tile:?}");
    }
}

#[test]
fn digits_may_be_narrow_or_wide_or_have_a_short_1_and_2() {
    let scales: [fn(char) -> [f32; 2]; 5] = [
        |_| [0.36, 1.0],
        |_| [0.55, 1.0],
        |_| [1.3, 1.0],
        |digit| [1.0, if digit < '3' { 0.7 } else { 1.0 }],
        |digit| if digit < '3' { [0.7, 0.52] } else { [1.0, 1.0] },
    ];
    for (index, scale) in scales.into_iter().enumerate() {
        let mut page = Page::of(&puzzle(), LIGHT);
        for cell in !puzzle().empty_cells() {
            let digit = puzzle().value(cell).unwrap().to_char();
            page.rescale(cell, digit, scale(digit));
        }
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.unsure), (puzzle(), CellSet::EMPTY), "scale {index}");
    }
}

#[test]
fn digits_that_are_as_wide_as_high_or_far_wider_need_no_lines() {
    for scale in [[1.08, 0.7], [1.6, 0.8], [2.2, 0.7]] {
        let mut page = Page::of(&puzzle(), Theme { lines: LIGHT.paper, ..LIGHT });
        for cell in !puzzle().empty_cells() {
            page.rescale(cell, puzzle().value(cell).unwrap().to_char(), scale);
        }
        assert_eq!(read(&png(&page.image)).map(|scan| scan.grid), Ok(puzzle()), "{scale:?}");
    }
}

#[test]
fn digits_may_be_cut_in_two_like_stencils() {
    let mut page = Page::of(&played(), DARK);
    let is_round =
        |&cell: &Coord| played().value(cell).is_some_and(|it| "689".contains(it.to_char()));
    Coord::all().filter(is_round).for_each(|cell| page.slit(cell));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (played(), CellSet::EMPTY));

    let mut page = Page::of(&puzzle(), DARK);
    for cell in !puzzle().empty_cells() {
        page.rescale(cell, puzzle().value(cell).unwrap().to_char(), [1.5, 0.8]);
    }
    Coord::all().filter(|&cell| puzzle().value(cell) == Digit::new(8)).for_each(|it| page.slit(it));
    assert_eq!(read(&png(&page.image)).unwrap().grid, puzzle());
}

#[test]
fn a_heavy_digit_may_cover_most_of_the_middle_of_its_cell() {
    let mut page = Page::of(&puzzle(), DARK);
    for cell in !puzzle().empty_cells() {
        page.rescale(cell, puzzle().value(cell).unwrap().to_char(), [1.6, 1.25]);
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (puzzle(), CellSet::EMPTY));
}

#[test]
fn a_short_digit_is_read_though_a_line_comes_near_it() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in !puzzle().empty_cells() {
        let digit = puzzle().value(cell).unwrap().to_char();
        page.rescale(cell, digit, if digit < '3' { [0.7, 0.52] } else { [1.0, 1.0] });
    }
    page.stroke(cell(12), &[[-24, 16], [24, 16]], LIGHT.lines);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (puzzle(), CellSet::EMPTY));
}

#[test]
fn a_digit_may_hang_together_by_hairlines() {
    let mut page = Page::of(&played(), LIGHT);
    for cell in (!puzzle().empty_cells()).iter().step_by(2) {
        page.fade_waist(cell);
    }
    assert_eq!(read(&png(&page.image)).unwrap().grid, played());
}

#[test]
fn a_faint_ring_in_every_cell_is_no_mark() {
    let mut page = Page::of(&played(), Theme { lines: LIGHT.paper, ..LIGHT });
    Coord::all().for_each(|cell| page.ring(cell, 22, [150; 3]));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (played(), CellSet::EMPTY));
    assert_eq!(scan.notes, [DigitSet::EMPTY; 81]);
}

#[test]
fn a_transparent_picture_may_have_both_white_and_black_digits() {
    let [given, entry] = [[255; 3], [0; 3]].map(|color| Type { color, is_bold: false });
    let page = Page::of(&played(), Theme { paper: [128; 3], lines: [128; 3], given, entry }).image;
    let clear = map_pixels(&page, |Rgb([level, ..])| {
        let ink = if level > 128 { 255 } else { 0 };
        Rgba([ink, ink, ink, level.abs_diff(128).saturating_mul(2)])
    });
    assert_eq!(read_pixels(clear.width(), clear.into_raw(), None).unwrap().grid, played());
}

#[test]
fn webp_gif_and_decoded_pixels_read_alike() {
    let page = DynamicImage::from(Page::of(&played(), DARK).image).into_rgba8();
    for format in [ImageFormat::WebP, ImageFormat::Gif] {
        let mut file = Cursor::new(Vec::new());
        page.write_to(&mut file, format).unwrap();
        assert_eq!(read(file.get_ref()).unwrap().grid, played(), "{format:?}");
    }
    assert_eq!(read_pixels(page.width(), page.into_raw(), None).unwrap().grid, played());
}

#[test]
fn a_grid_may_be_cropped_inside_its_border() {
    let page = Page::of(&played(), LIGHT).image;
    let cropped = imageops::crop_imm(&page, 75, 75, 426, 426).to_image();
    assert_eq!(read(&png(&cropped)).unwrap().grid, played());
}

#[test]
fn a_png_may_be_gray_deep_or_transparent() {
    let page = DynamicImage::from(Page::of(&puzzle(), LIGHT).image);
    let clear = |ink| {
        map_pixels(&page.to_luma8(), |Luma([level])| LumaA([ink, 243_u8.saturating_sub(level)]))
    };
    let [black, white] = [0, 255].map(|ink| DynamicImage::from(clear(ink)));
    for picture in [page.to_luma8().into(), page.to_rgba16().into(), black, white] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Png).unwrap();
        assert_eq!(read(file.get_ref()).unwrap().grid, puzzle(), "{:?}", picture.color());
    }
}

/// Other tests use this file. To draw it again, run this test with `REDRAW=1`.
#[test]
fn the_fixture_holds_the_sample() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sample.png");
    let grid = position(&[(2, 4), (3, 6)]);
    if std::env::var_os("REDRAW").is_some() {
        Page::of(&grid, LIGHT).image.save(path).unwrap();
    }
    let scan = read(&std::fs::read(path).unwrap()).unwrap();
    assert_eq!((scan.grid.givens(), scan.grid, scan.unsure.len()), (puzzle(), grid, 0));
}
