use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, LumaA, Rgb, Rgba, imageops};
use imageproc::map::map_pixels;
use ninefold::{CellSet, Coord, Digit, DigitSet, Grid};
use ninefold_scan::{read, read_pixels};

use crate::camera::png;
use crate::draw::{DARK, LIGHT, Page, Theme, Type};
use crate::{SAMPLE, cell, late_game, played, position, puzzle};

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
fn digits_that_are_wider_than_high_need_no_lines() {
    let mut page = Page::of(&puzzle(), Theme { lines: LIGHT.paper, ..LIGHT });
    for cell in !puzzle().empty_cells() {
        page.rescale(cell, puzzle().value(cell).unwrap().to_char(), [1.6, 0.8]);
    }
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
fn early_in_a_game_a_few_short_digits_are_entries_in_a_smaller_font() {
    let grid = position(&[(2, 4), (3, 6), (5, 8), (6, 9), (10, 7), (16, 4), (40, 5)]);
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in puzzle().empty_cells() - grid.empty_cells() {
        page.sized(cell, grid.value(cell).unwrap().to_char(), 26.0, LIGHT.entry);
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}

#[test]
fn beside_full_sized_entries_high_marks_of_several_digits_are_notes() {
    let mut page = Page::of(&played(), LIGHT);
    for (at, digit) in [(5, '8'), (10, '7'), (16, '4'), (17, '8')] {
        page.sized(cell(at), digit, 22.0, LIGHT.entry);
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (played(), CellSet::EMPTY));
}

#[test]
fn among_notes_a_digit_that_alone_is_low_is_named() {
    let mut page = Page::of(&played(), LIGHT);
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    page.sized(cell(33), '7', 28.0, LIGHT.entry);
    assert_eq!(read(&png(&page.image)).unwrap().unsure, CellSet::only(cell(33)));
}

#[test]
fn the_entries_alone_may_have_old_style_figures() {
    let grid = position(&[(2, 4), (3, 6), (6, 9), (7, 1), (8, 2), (10, 7), (16, 4), (40, 5)]);
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in puzzle().empty_cells() - grid.empty_cells() {
        page.old_style(cell, grid.value(cell).unwrap().to_char(), LIGHT.entry);
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}

#[test]
fn a_lone_note_that_is_level_with_old_style_entries_is_no_entry() {
    let grid = position(&[(2, 4), (3, 6), (6, 9), (16, 4), (40, 5)]);
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in puzzle().empty_cells() - grid.empty_cells() {
        page.old_style(cell, grid.value(cell).unwrap().to_char(), LIGHT.entry);
    }
    [10, 11, 17, 18].into_iter().for_each(|at| page.high_notes(cell(at), "279"));
    page.old_style(cell(8), '2', LIGHT.entry);
    assert_eq!(read(&png(&page.image)).unwrap().grid, grid);
}

#[test]
fn a_small_1_is_named_unless_its_own_ink_has_a_higher_one() {
    for (entries, unsure) in [(&[(2, 4), (3, 6)][..], 1), (&[(2, 4), (3, 6), (78, 1)], 0)] {
        let mut page = Page::of(&position(entries), LIGHT);
        page.sized(cell(7), '1', 18.0, LIGHT.entry);
        page.row_of_notes(cell(10), "27");
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.unsure.len()), (position(entries), unsure));
    }
}

#[test]
fn small_marks_at_the_middle_are_named_unless_other_notes_are_placed_like_them() {
    let small: CellSet = [2, 3, 40].map(cell).into_iter().collect();
    let others: [(fn(&mut Page), _); 3] = [
        (|_| {}, small),
        (|page| [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[7])), small),
        (|page| page.row_of_notes(cell(10), "27"), CellSet::EMPTY),
    ];
    for (draw_others, unsure) in others {
        let mut page = Page::of(&puzzle(), LIGHT);
        small.iter().zip("465".chars()).for_each(|(at, it)| page.sized(at, it, 15.0, LIGHT.entry));
        draw_others(&mut page);
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.unsure), (puzzle(), unsure));
    }
}

#[test]
fn one_cell_of_notes_does_not_explain_many_small_marks() {
    let mut page = Page::of(&puzzle(), LIGHT);
    let small: CellSet = [2, 3, 5, 6, 40].map(cell).into_iter().collect();
    small.iter().zip("46895".chars()).for_each(|(at, it)| page.sized(at, it, 15.0, LIGHT.entry));
    page.row_of_notes(cell(10), "27");
    assert_eq!(read(&png(&page.image)).unwrap().unsure, small | CellSet::only(cell(10)));
}

#[test]
fn a_lone_mark_over_half_as_high_as_the_entries_is_named() {
    for (size, unsure) in [(16.0, 0), (22.0, 1)] {
        let mut page = Page::of(&played(), LIGHT);
        page.sized(cell(10), '7', size, LIGHT.entry);
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.unsure.len()), (played(), unsure));
    }
}

#[test]
fn no_cell_is_trusted_where_many_doubtful_marks_are_not_the_solution() {
    // The solution has an 8 in none of these cells.
    for (count, unsure) in [(4, 4), (5, 81)] {
        let mut page = Page::of(&puzzle(), LIGHT);
        for at in [2, 16, 33, 46, 72].into_iter().take(count) {
            page.sized(cell(at), '8', 27.0, LIGHT.entry);
        }
        assert_eq!(read(&png(&page.image)).unwrap().unsure.len(), unsure);
    }
}

#[test]
fn no_cell_is_trusted_where_many_givens_are_doubtful() {
    for (count, unsure) in [(6, 6), (7, 81)] {
        let mut page = Page::of(&puzzle(), LIGHT);
        let digits = Coord::all().filter_map(|it| Some((it, puzzle().value(it)?.to_char())));
        for (cell, digit) in digits.filter(|&(_, digit)| digit > '2').step_by(3).take(count) {
            page.rescale(cell, digit, [0.7, 0.7]);
        }
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid.values(), scan.unsure.len()), (puzzle().values(), unsure));
    }
}

#[test]
fn no_cell_is_trusted_where_many_small_marks_may_be_digits() {
    for (count, unsure) in [(4, 4), (17, 81)] {
        let mut page = Page::of(&puzzle(), LIGHT);
        for cell in puzzle().empty_cells().iter().take(count) {
            page.sized(cell, '7', 15.0, LIGHT.entry);
        }
        assert_eq!(read(&png(&page.image)).unwrap().unsure.len(), unsure);
    }
}

#[test]
fn among_notes_a_mark_at_the_middle_that_reads_as_none_is_named() {
    let mut page = Page::of(&played(), LIGHT);
    [10, 11].into_iter().for_each(|at| page.row_of_notes(cell(at), "27"));
    page.stroke(cell(33), &[[-4, -6], [4, -6], [-4, -2]], LIGHT.entry.color);
    page.stroke(cell(33), &[[-4, 4], [4, 4], [-4, 8]], LIGHT.entry.color);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (played(), CellSet::only(cell(33))));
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
fn notes_keep_their_places_between_the_lines_though_the_digits_hang_low() {
    let (mut page, mut notes) = (Page::of(&puzzle(), LIGHT), [DigitSet::EMPTY; 81]);
    for cell in Coord::all() {
        if let Some(digit) = puzzle().value(cell) {
            page.lower(cell, digit.to_char(), 8.0);
        } else {
            notes[cell.index()] = puzzle().cell(cell).candidates();
            page.notes(cell, &notes[cell.index()].iter().map(Digit::get).collect::<Vec<_>>());
        }
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.notes), (puzzle(), notes));
}

#[test]
fn small_marks_beside_full_sized_entries_are_notes() {
    let mut page = Page::of(&played(), LIGHT);
    for (at, digit) in [(5, '8'), (10, '7'), (71, '5')] {
        page.sized(cell(at), digit, 15.0, LIGHT.entry);
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure - scan.undecided), (played(), CellSet::EMPTY));
}

#[test]
fn lone_notes_of_1_and_2_are_no_old_style_figures_beside_the_same_digits_at_full_height() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for (at, digit) in [(2, '1'), (10, '2'), (18, '2')] {
        page.sized(cell(at), digit, 19.0, LIGHT.entry);
    }
    [3, 5].into_iter().for_each(|at| page.row_of_notes(cell(at), "26"));
    assert_eq!(read(&png(&page.image)).unwrap().grid, puzzle());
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

#[test]
fn a_plain_misprint_is_kept_and_marked() {
    let misprint: Grid = SAMPLE.replacen('.', "5", 1).parse().unwrap();
    let scan = read(&png(&Page::of(&misprint, LIGHT).image)).unwrap();
    assert_eq!(scan.grid, misprint);
    assert_eq!(scan.unsure, [cell(0), cell(2)].into_iter().collect());
    assert_eq!(scan.undecided, CellSet::EMPTY);
}

#[test]
fn no_cell_is_trusted_where_an_edge_is_empty_and_a_digit_is_doubtful() {
    let rows = "534678...6..195....98....6.8...6...34268.37.17...2...696.5.728428.419.35";
    let grid: Grid = format!("{rows:.<81}").parse().unwrap();
    let mut page = Page::of(&grid, LIGHT);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((&scan.grid, scan.unsure), (&grid, CellSet::EMPTY));
    page.rescale(cell(0), '5', [0.7, 0.7]);
    assert_eq!(read(&png(&page.image)).unwrap().unsure, CellSet::ALL);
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
