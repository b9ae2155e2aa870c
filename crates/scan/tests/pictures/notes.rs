//! Reading notes, and telling them from short digits.

use ninefold::{CellSet, Coord, Digit, DigitSet, Grid};
use ninefold_scan::read;

use crate::camera::png;
use crate::draw::{DARK, LIGHT, Page};
use crate::{cell, late_game, played, position, puzzle};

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

fn with_old_style_entries(grid: &Grid) -> Page {
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in puzzle().empty_cells() - grid.empty_cells() {
        page.old_style(cell, grid.value(cell).unwrap().to_char());
    }
    page
}

#[test]
fn the_entries_alone_may_have_old_style_figures() {
    let grid = position(&[(2, 4), (3, 6), (6, 9), (7, 1), (8, 2), (10, 7), (16, 4), (40, 5)]);
    let page = with_old_style_entries(&grid);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}

#[test]
fn a_lone_note_that_is_level_with_old_style_entries_is_no_entry() {
    let grid = position(&[(2, 4), (3, 6), (6, 9), (16, 4), (40, 5)]);
    let mut page = with_old_style_entries(&grid);
    [10, 11, 17, 18].into_iter().for_each(|at| page.high_notes(cell(at), "279"));
    page.old_style(cell(8), '2');
    assert_eq!(read(&png(&page.image)).unwrap().grid, grid);
}

#[test]
fn notes_keep_their_places_between_the_lines_though_the_digits_hang_low() {
    // They may hang alike, or the lower the further down they stand.
    for (top, step) in [(10.0, 0.0), (-4.0, 1.75)] {
        let (mut page, mut notes) = (Page::of(&puzzle(), LIGHT), [DigitSet::EMPTY; 81]);
        for cell in Coord::all() {
            if let Some(digit) = puzzle().value(cell) {
                page.lower(cell, digit.to_char(), top + step * (cell.index() / 9) as f32);
            } else {
                notes[cell.index()] = puzzle().cell(cell).candidates();
                page.notes(cell, &notes[cell.index()].iter().map(Digit::get).collect::<Vec<_>>());
            }
        }
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid, scan.notes), (puzzle(), notes));
    }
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
fn a_digit_that_is_low_wherever_it_stands_is_no_note() {
    let mut page = Page::of(&puzzle(), LIGHT);
    let sixes = Coord::all().filter(|&cell| puzzle().value(cell) == Digit::new(6));
    sixes.for_each(|cell| page.rescale(cell, '6', [0.9, 0.7]));
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (puzzle(), CellSet::EMPTY));
}

#[test]
fn notes_that_touch_are_no_digits_whether_they_are_lower_or_higher() {
    for rows in [&["2479"][..], &["1234", "5678", "9247"]] {
        let mut page = Page::of(&puzzle(), LIGHT);
        for cell in !puzzle().empty_cells() {
            page.rescale(cell, puzzle().value(cell).unwrap().to_char(), [0.8, 0.8]);
        }
        puzzle().empty_cells().iter().take(20).for_each(|cell| page.heap_of_notes(cell, rows));
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!(scan.grid, puzzle());
        assert!(rows.len() > 1 || scan.unsure.is_empty());
    }
}

#[test]
fn lone_notes_may_be_large_beside_digits_that_fill_their_cells() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in !puzzle().empty_cells() {
        page.rescale(cell, puzzle().value(cell).unwrap().to_char(), [1.3, 1.62]);
    }
    [2, 16].into_iter().for_each(|at| page.sized(cell(at), '4', 28.5, LIGHT.entry));
    [10, 11].into_iter().for_each(|at| page.high_notes(cell(at), "27"));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!(scan.grid, puzzle());
}

#[test]
fn old_style_notes_are_no_entries_beside_higher_figures_that_are_low_too() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for cell in Coord::all() {
        if let Some(digit @ '1'..='2') = puzzle().value(cell).map(Digit::to_char) {
            page.rescale(cell, digit, [0.9, 0.8]);
        }
    }
    for (at, digit, size) in [(7, '1', 19.0), (8, '2', 19.0), (11, '2', 19.0), (3, '6', 22.0)] {
        page.sized(cell(at), digit, size, LIGHT.entry);
    }
    assert_eq!(read(&png(&page.image)).unwrap().grid, puzzle());
}

#[test]
fn a_high_note_at_the_middle_is_no_digit_beside_another_as_high() {
    let mut page = Page::ruled(LIGHT, 3, 3);
    for cell in Coord::all() {
        if let Some(digit) = puzzle().value(cell) {
            page.sized(cell, digit.to_char(), 19.0, LIGHT.given);
        }
    }
    [10, 11, 40].into_iter().for_each(|at| page.spread_notes(cell(at), &[1, 5, 9], 17.0));
    [2, 3].into_iter().for_each(|at| page.spread_notes(cell(at), &[1, 2], 17.0));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (puzzle(), CellSet::EMPTY));
}
