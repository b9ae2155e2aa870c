use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, LumaA, imageops};
use imageproc::map::map_pixels;
use ninefold::{Coord, Grid};
use ninefold_scan::read;

use crate::camera::png;
use crate::draw::{DARK, LIGHT, Page, Theme, Type};
use crate::{SAMPLE, cell, position, puzzle};

/// The 5 repeats a given, and the 9 is wrong without a repeat.
fn played() -> Grid {
    position(&[(2, 4), (3, 6), (8, 5), (40, 5), (78, 1), (28, 2), (63, 2), (52, 9)])
}

#[test]
fn entries_differ_by_color_or_by_weight() {
    let gray = Theme { entry: Type { is_bold: false, ..DARK.given }, ..DARK };
    for theme in [LIGHT, DARK, gray] {
        let scan = read(&png(&Page::of(&played(), theme).image)).unwrap();
        assert_eq!((scan.grid, scan.unsure.len()), (played(), 0));
    }
}

#[test]
fn givens_may_differ_only_by_their_shading() {
    let mut page = Page::of(&played(), Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&played(), !puzzle().empty_cells(), [215, 215, 210]);
    assert_eq!(read(&png(&page.image)).unwrap().grid, played());
}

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
fn notes_are_not_digits() {
    let notes: [&[u8]; 4] = [&[5], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[2, 5, 8], &[1, 9]];
    for theme in [LIGHT, DARK] {
        let mut page = Page::of(&played(), theme);
        for (cell, notes) in played().empty_cells().iter().zip(notes.iter().cycle()) {
            page.notes(cell, notes);
        }
        assert_eq!(read(&png(&page.image)).unwrap().grid, played());
    }
}

#[test]
fn a_clash_in_red_rings_is_still_a_given_and_an_entry() {
    let mut page = Page::of(&played(), DARK);
    let red = [255, 140, 130];
    for (index, style) in [(0, DARK.given), (8, DARK.entry)] {
        page.fill(cell(index), [45, 70, 120]);
        page.digit(cell(index), '5', Type { color: red, ..style });
        page.ring(cell(index), red);
    }
    assert_eq!(read(&png(&page.image)).unwrap().grid, played());
}

#[test]
fn a_selected_cell_may_be_in_reverse_video() {
    let mut page = Page::of(&played(), LIGHT);
    page.fill(cell(2), [30, 70, 200]);
    page.digit(cell(2), '4', Type { color: [255; 3], is_bold: false });
    assert_eq!(read(&png(&page.image)).unwrap().grid, played());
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
    let clear = map_pixels(&page.to_luma8(), |Luma([level])| LumaA([0, 255 - level]));
    for picture in [page.to_luma8().into(), page.to_rgba16().into(), DynamicImage::from(clear)] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, ImageFormat::Png).unwrap();
        assert_eq!(read(file.get_ref()).unwrap().grid, puzzle(), "{:?}", picture.color());
    }
}

#[test]
fn a_plain_misprint_is_kept_and_marked() {
    let misprint: Grid = SAMPLE.replacen('.', "5", 1).parse().unwrap();
    let scan = read(&png(&Page::of(&misprint, LIGHT).image)).unwrap();
    assert_eq!(scan.grid, misprint);
    assert!(scan.unsure.contains(Coord::FIRST) && scan.unsure.contains(cell(2)));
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
