use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, LumaA, Rgb, Rgba, imageops};
use imageproc::map::map_pixels;
use ninefold::{CellSet, Coord, Digit, DigitSet, Grid, Puzzle};
use ninefold_scan::{Scan, read, read_pixels};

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
fn the_lowest_digits_of_a_smaller_font_are_no_notes() {
    let mut page = Page::of(&late_game(), DARK);
    for cell in late_game().givens().empty_cells() - late_game().empty_cells() {
        let digit = late_game().value(cell).unwrap().to_char();
        page.fill(cell, DARK.paper);
        page.sized(cell, digit, if digit == '1' { 23.5 } else { 26.0 }, DARK.entry);
    }
    assert_eq!(read(&png(&page.image)).unwrap().grid.values(), late_game().values());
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
fn notes_are_read_in_their_places_whether_or_not_they_are_candidates() {
    let kinds: [&[u8]; 4] = [&[5], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[2, 5, 8], &[1, 9]];
    for theme in [LIGHT, DARK] {
        let (mut page, mut notes) = (Page::of(&played(), theme), [DigitSet::EMPTY; 81]);
        for (cell, digits) in played().empty_cells().iter().zip(kinds.iter().cycle()) {
            page.notes(cell, digits);
            notes[cell.index()] = digits.iter().copied().filter_map(Digit::new).collect();
        }
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.notes), (played(), notes));
    }
}

#[test]
fn notes_are_read_in_a_row_at_the_middle() {
    let (mut page, mut notes) = (Page::of(&puzzle(), LIGHT), [DigitSet::EMPTY; 81]);
    for cell in puzzle().empty_cells() {
        notes[cell.index()] = puzzle().cell(cell).candidates().iter().take(4).collect();
        page.row_of_notes(
            cell,
            &notes[cell.index()].iter().map(Digit::to_char).collect::<String>(),
        );
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.notes), (puzzle(), notes));
}

#[test]
fn a_cell_with_an_unclear_note_has_none() {
    let mut page = Page::of(&puzzle(), LIGHT);
    [2, 10, 11].into_iter().for_each(|index| page.notes(cell(index), &[2, 4, 7]));
    page.stroke(cell(2), &[[-14, 0], [-24, 0]], LIGHT.entry.color);
    let notes = read(&png(&page.image)).unwrap().notes;
    assert_eq!([notes[2].len(), notes[10].len()], [0, 3]);
}

/// Paints these digits of a position red.
fn with_red(grid: &Grid, cells: &[usize]) -> Scan {
    let mut page = Page::of(grid, LIGHT);
    for cell in cells.iter().copied().map(cell) {
        page.fill(cell, LIGHT.paper);
        let digit = grid.value(cell).unwrap().to_char();
        page.digit(cell, digit, Type { color: [215, 35, 35], is_bold: false });
    }
    read(&png(&page.image)).unwrap()
}

#[test]
fn a_given_that_is_painted_for_a_clash_is_known_by_the_rules_and_the_symmetry() {
    let scan = with_red(&played(), &[0, 8]);
    assert_eq!((scan.grid, scan.unsure.len()), (played(), 0));
}

#[test]
fn a_digit_that_could_be_either_is_named() {
    // The puzzle has no symmetry, and does without its 6 in row 1, which the wrong 6 repeats.
    let mut grid: Grid =
        "534678...6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            .parse()
            .unwrap();
    [(8, 6), (40, 5), (78, 1)]
        .into_iter()
        .for_each(|(at, it)| grid.place(cell(at), Digit::new(it).unwrap()));
    let scan = with_red(&grid, &[3, 8, 25, 53]);
    assert_eq!(scan.grid.values(), grid.values());
    assert!(scan.undecided.contains(cell(3)) && scan.undecided.is_subset(scan.unsure));
    assert!(!scan.undecided.contains(cell(8)) && !scan.grid.is_given(cell(8)));
}

#[test]
fn the_givens_may_be_the_colored_digits() {
    let theme = Theme { given: LIGHT.entry, entry: LIGHT.given, ..LIGHT };
    let solution = Puzzle::new(&puzzle()).unwrap().solution().clone();
    let mut grid = puzzle();
    for cell in puzzle().empty_cells().iter().skip(3) {
        grid.place(cell, solution.value(cell).unwrap());
    }
    assert_eq!(read(&png(&Page::of(&grid, theme).image)).unwrap().grid, grid);
}

/// A game whose 33 givens have no symmetry, and whose 44 entries make a puzzle too.
fn late_game() -> Grid {
    let mut grid: Grid = SAMPLE.replacen("53..7.", "534678", 1).parse().unwrap();
    let solution = Puzzle::new(&grid).unwrap().solution().clone();
    for cell in grid.empty_cells().iter().enumerate().filter(|(at, _)| at % 12 != 0).map(|it| it.1)
    {
        grid.place(cell, solution.value(cell).unwrap());
    }
    grid
}

#[test]
fn color_alone_does_not_choose_between_two_puzzles() {
    let tinted = Theme { given: LIGHT.entry, entry: LIGHT.given, ..LIGHT };
    for theme in [LIGHT, tinted] {
        let scan = read(&png(&Page::of(&late_game(), theme).image)).unwrap();
        assert_eq!(scan.grid.values(), late_game().values());
        assert_eq!(scan.undecided, !late_game().empty_cells());
    }
}

#[test]
fn bold_type_chooses_between_two_puzzles() {
    let scan = read(&png(&Page::of(&late_game(), DARK).image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (late_game(), CellSet::EMPTY));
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
fn a_clash_in_red_rings_is_still_a_given_and_an_entry() {
    let mut page = Page::of(&played(), DARK);
    let red = [255, 140, 130];
    for (index, style) in [(0, DARK.given), (8, DARK.entry)] {
        page.fill(cell(index), [45, 70, 120]);
        page.digit(cell(index), '5', Type { color: red, ..style });
        page.ring(cell(index), 20, red);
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

#[test]
fn a_plain_misprint_is_kept_and_marked() {
    let misprint: Grid = SAMPLE.replacen('.', "5", 1).parse().unwrap();
    let scan = read(&png(&Page::of(&misprint, LIGHT).image)).unwrap();
    assert_eq!(scan.grid, misprint);
    assert_eq!(scan.unsure, [cell(0), cell(2)].into_iter().collect());
    assert_eq!(scan.undecided, CellSet::EMPTY);
}

#[test]
fn no_kind_is_trusted_if_two_looks_make_no_puzzle() {
    let mut grid: Grid = SAMPLE.replacen('.', "5", 1).parse().unwrap();
    for (at, digit) in [(3, 6), (40, 5), (78, 1), (28, 2), (63, 2), (52, 5)] {
        grid.place(cell(at), Digit::new(digit).unwrap());
    }
    let scan = read(&png(&Page::of(&grid, LIGHT).image)).unwrap();
    assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), !grid.empty_cells()));
}

#[test]
fn no_cell_is_trusted_where_most_digits_clash() {
    let eights: Grid = SAMPLE.replace(char::is_numeric, "8").parse().unwrap();
    assert_eq!(read(&png(&Page::of(&eights, LIGHT).image)).unwrap().unsure, CellSet::ALL);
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
