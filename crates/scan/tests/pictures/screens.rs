use image::imageops;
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
