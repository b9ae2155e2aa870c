//! Which cells of a screenshot are named as unsure.

use ninefold::{CellSet, Coord, Digit, Grid};
use ninefold_scan::read;

use crate::camera::png;
use crate::draw::{LIGHT, Page, Theme, Type};
use crate::{SAMPLE, cell, played, position, puzzle};

#[test]
fn among_notes_a_digit_that_alone_is_low_is_named() {
    let mut page = Page::of(&played(), LIGHT);
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    page.sized(cell(33), '7', 28.0, LIGHT.entry);
    assert_eq!(read(&png(&page.image)).unwrap().unsure, CellSet::only(cell(33)));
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
fn small_marks_at_the_middle_are_named_if_the_notes_have_another_color() {
    let small: CellSet = [2, 3, 40].map(cell).into_iter().collect();
    for (style, unsure) in
        [(LIGHT.entry, CellSet::EMPTY), (Type { color: [170, 30, 30], is_bold: false }, small)]
    {
        let mut page = Page::of(&puzzle(), LIGHT);
        small.iter().zip("465".chars()).for_each(|(at, it)| page.sized(at, it, 15.0, style));
        [10, 11].into_iter().for_each(|at| page.row_of_notes(cell(at), "27"));
        assert_eq!(read(&png(&page.image)).unwrap().unsure, unsure);
    }
}

#[test]
fn an_old_style_figure_is_named_if_it_is_no_higher_than_lone_notes() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for (at, digit) in [(2, '4'), (6, '9'), (7, '1'), (8, '2'), (10, '7'), (16, '4')] {
        page.old_style(cell(at), digit);
    }
    for (at, digit) in [(3, '6'), (5, '8'), (40, '5')] {
        page.sized(cell(at), digit, 21.0, LIGHT.entry);
    }
    let unsure = read(&png(&page.image)).unwrap().unsure;
    assert!(unsure.contains(cell(7)) && unsure.contains(cell(8)) && !unsure.contains(cell(2)));
}

#[test]
fn an_empty_edge_is_trusted_if_only_a_kind_is_open() {
    let rows = "534678...6..195....98....6.8...6...34268.37.17...2...696.5.728428.419.35";
    let mut page = Page::of(&format!("{rows:.<81}").parse().unwrap(), LIGHT);
    for (at, digit) in [(7, '1'), (8, '2'), (10, '7')] {
        page.digit(cell(at), digit, LIGHT.entry);
    }
    page.digit(cell(6), '9', Type { color: [215, 35, 35], is_bold: false });
    let scan = read(&png(&page.image)).unwrap();
    assert!(scan.undecided.contains(cell(6)) && scan.unclear.is_empty());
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
    for (count, unsure) in [(6, 6), (7, 81)] {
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

#[test]
fn a_digit_may_be_both_unclear_and_undecided() {
    let mut page = Page::of(&puzzle(), LIGHT);
    page.sized(cell(2), '4', 27.0, LIGHT.given);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!([scan.unsure, scan.unclear, scan.undecided], [CellSet::only(cell(2)); 3]);
}

#[test]
fn a_digit_that_is_drawn_in_dots_is_not_dropped_in_silence() {
    for at in [2, 3, 40, 52, 63, 78].map(cell) {
        let mut page = Page::of(&played(), LIGHT);
        page.stipple(at, 2);
        let scan = read(&png(&page.image)).unwrap();
        assert!(scan.grid == played() || scan.unsure == CellSet::only(at), "{at}");
    }
}

#[test]
fn entries_do_not_become_givens_in_silence_where_every_digit_is_drawn_in_dots() {
    let grid = position(&[(2, 4), (3, 6), (40, 5), (78, 1), (28, 5), (63, 2)]);
    let gray = Type { color: [90; 3], is_bold: false };
    let mut page = Page::of(&grid, Theme { entry: gray, ..LIGHT });
    Coord::all().for_each(|cell| page.stipple(cell, 1));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), !grid.empty_cells()));
}

#[test]
fn a_cell_with_unread_ink_is_named_if_the_givens_make_no_puzzle() {
    let mut page = Page::of(&SAMPLE.replace(['1', '2'], ".").parse().unwrap(), LIGHT);
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    for x in [-16, 0, 16] {
        page.stroke(cell(12), &[[x - 3, 0], [x + 3, 0]], LIGHT.given.color);
    }
    assert!(read(&png(&page.image)).unwrap().unsure.contains(cell(12)));
}

#[test]
fn small_marks_at_the_middle_are_named_if_they_are_higher_than_the_notes() {
    let small: CellSet = [2, 3, 40].map(cell).into_iter().collect();
    let mut page = Page::of(&puzzle(), LIGHT);
    small.iter().zip("465".chars()).for_each(|(at, it)| page.sized(at, it, 18.0, LIGHT.entry));
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[1, 5, 9]));
    assert_eq!(read(&png(&page.image)).unwrap().unsure, small);
}

#[test]
fn a_short_digit_that_hangs_far_below_the_middle_is_not_dropped_in_silence() {
    let mut page = Page::of(&puzzle(), LIGHT);
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    page.sunk(cell(2), '4');
    let scan = read(&png(&page.image)).unwrap();
    assert!(scan.grid == position(&[(2, 4)]) || scan.unclear.contains(cell(2)));
}

#[test]
fn digits_in_pieces_are_no_sign_that_small_marks_are_notes() {
    let small: CellSet = [2, 3].map(cell).into_iter().collect();
    let mut page = Page::of(&puzzle(), LIGHT);
    small.iter().zip("46".chars()).for_each(|(at, it)| page.sized(at, it, 15.0, LIGHT.given));
    let threes = Coord::all().filter(|&it| puzzle().value(it) == Digit::new(3));
    threes.for_each(|cell| page.cut_waist(cell));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unclear), (puzzle(), small));
}

#[test]
fn a_small_mark_is_named_if_it_is_nearly_as_high_as_the_lowest_digit() {
    let mut page = Page::of(&puzzle(), LIGHT);
    for (at, digit) in [(3, '6'), (6, '9'), (40, '5')] {
        page.sized(cell(at), digit, 30.0, LIGHT.entry);
    }
    let small: CellSet = [2, 7, 10].map(cell).into_iter().collect();
    small.iter().zip("417".chars()).for_each(|(at, it)| page.sized(at, it, 23.5, LIGHT.entry));
    assert_eq!(read(&png(&page.image)).unwrap().unclear, small);
}

#[test]
fn a_mark_is_named_if_its_own_digit_is_far_higher_elsewhere() {
    let mut page = Page::of(&puzzle(), LIGHT);
    let nines = Coord::all().filter(|&it| puzzle().value(it) == Digit::new(9));
    nines.for_each(|cell| page.rescale(cell, '9', [1.0, 1.2]));
    page.sized(cell(6), '9', 33.0, LIGHT.entry);
    assert_eq!(read(&png(&page.image)).unwrap().unclear, CellSet::only(cell(6)));
}

#[test]
fn among_notes_a_digit_in_pieces_is_named_if_it_is_wrong() {
    // The solution has a 3 in the first of these cells, and a 4 in the second.
    let grid = position(&[(15, 3), (16, 3), (3, 6), (40, 5)]);
    let mut page = Page::of(&grid, LIGHT);
    [10, 11].into_iter().for_each(|at| page.notes(cell(at), &[2, 4, 7]));
    [15, 16].into_iter().for_each(|at| page.cut_waist(cell(at)));
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unclear), (grid, CellSet::only(cell(16))));
}
