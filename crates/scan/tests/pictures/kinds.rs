//! Telling a screen's givens from its entries.

use ninefold::{CellSet, Coord, Digit, Grid, Puzzle};
use ninefold_scan::read;

use crate::camera::png;
use crate::draw::{DARK, LIGHT, Page, Theme, Type};
use crate::{SAMPLE, cell, late_game, lopsided, played, puzzle, with_entries};

#[test]
fn entries_differ_by_color_or_by_weight() {
    let gray = Theme { entry: Type { is_bold: false, ..DARK.given }, ..DARK };
    for theme in [LIGHT, DARK, gray] {
        let scan = read(&png(&Page::of(&played(), theme).image)).unwrap();
        assert_eq!((scan.grid, scan.unsure.len()), (played(), 0));
    }
}

/// Paints these digits of a position red.
fn with_red(grid: &Grid, cells: &[usize]) -> Page {
    let mut page = Page::of(grid, LIGHT);
    for cell in cells.iter().copied().map(cell) {
        page.fill(cell, LIGHT.paper);
        let digit = grid.value(cell).unwrap().to_char();
        page.digit(cell, digit, Type { color: [215, 35, 35], is_bold: false });
    }
    page
}

#[test]
fn a_given_that_is_painted_for_a_clash_is_known_by_the_rules_and_the_symmetry() {
    let scan = read(&png(&with_red(&played(), &[0, 8]).image)).unwrap();
    assert_eq!((scan.grid, scan.unsure.len()), (played(), 0));
}

#[test]
fn the_rules_settle_no_clash_while_a_given_may_be_missing() {
    let mut page = with_red(&played(), &[0, 8]);
    page.sized(cell(10), '7', 22.0, LIGHT.given);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!(scan.undecided, [0, 8].map(cell).into_iter().collect());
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
    let scan = read(&png(&with_red(&grid, &[3, 8, 25, 53]).image)).unwrap();
    assert_eq!(scan.grid.values(), grid.values());
    assert!(scan.undecided.contains(cell(3)) && scan.undecided.is_subset(scan.unsure));
    assert!(!scan.undecided.contains(cell(8)) && !scan.grid.is_given(cell(8)));
}

#[test]
fn a_third_ink_of_one_digit_proves_no_entry() {
    let grid = lopsided(|cell, _| cell.index() % 3 == 0);
    let scan = read(&png(&with_red(&grid, &[2]).image)).unwrap();
    assert_eq!(scan.undecided, CellSet::only(cell(2)));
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
fn givens_of_two_looks_do_not_become_entries_beside_a_mistake() {
    let mut grid = late_game();
    grid.place(cell(6), Digit::new(5).unwrap());
    let mut page = with_red(&grid, &[6]);
    for cell in (!grid.givens().empty_cells()).iter().step_by(2) {
        page.fill(cell, LIGHT.paper);
        let gray = Type { color: [110; 3], is_bold: false };
        page.digit(cell, grid.value(cell).unwrap().to_char(), gray);
    }
    assert_eq!(read(&png(&page.image)).unwrap().undecided, !grid.empty_cells());
}

#[test]
fn a_selected_digit_in_the_color_of_the_entries_does_not_make_them_the_givens() {
    let mut page = Page::of(&late_game(), LIGHT);
    for cell in Coord::all().filter(|&it| late_game().value(it) == Digit::new(8)) {
        page.fill(cell, LIGHT.paper);
        page.digit(cell, '8', LIGHT.entry);
    }
    assert_eq!(read(&png(&page.image)).unwrap().undecided, !late_game().empty_cells());
}

#[test]
fn a_misread_given_does_not_make_the_entries_the_givens() {
    let mut page = Page::of(&late_game(), DARK);
    // The 8 there is drawn as a 9 that is like no other.
    page.rescale(cell(27), '9', [1.5, 1.0]);
    assert_eq!(read(&png(&page.image)).unwrap().undecided, !late_game().empty_cells());
}

#[test]
fn bold_type_chooses_between_two_puzzles() {
    let scan = read(&png(&Page::of(&late_game(), DARK).image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (late_game(), CellSet::EMPTY));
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
fn no_kind_is_trusted_if_two_looks_make_no_puzzle() {
    let grid = with_entries(
        SAMPLE.replacen('.', "5", 1).parse().unwrap(),
        &[(3, 6), (40, 5), (78, 1), (28, 2), (63, 2), (52, 5)],
    );
    let scan = read(&png(&Page::of(&grid, LIGHT).image)).unwrap();
    assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), !grid.empty_cells()));
}

#[test]
fn a_reversed_digit_is_no_entry_for_having_the_color_of_one() {
    // The puzzle does without this 6.
    let (grid, selected) = (lopsided(|cell, _| cell.index() % 7 == 0), cell(3));
    let entry = Type { color: [150; 3], is_bold: false };
    let mut page = Page::of(&grid, Theme { entry, ..LIGHT });
    page.fill(selected, [20; 3]);
    page.digit(selected, '6', entry);
    assert_eq!(read(&png(&page.image)).unwrap().undecided, CellSet::only(selected));
}

#[test]
fn lighter_givens_are_not_doubted_if_the_entries_have_their_own_ink() {
    let mut page = Page::of(&played(), DARK);
    for (at, digit) in [(0, '5'), (1, '3'), (4, '7'), (9, '6')] {
        page.fill(cell(at), DARK.paper);
        page.digit(cell(at), digit, Type { is_bold: false, ..DARK.given });
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (played(), CellSet::EMPTY));
}

#[test]
fn all_digits_are_named_if_only_the_lighter_ones_make_a_puzzle() {
    let grid = lopsided(|cell, _| cell.index() % 3 == 2);
    let (given, entry) =
        (Type { is_bold: false, ..LIGHT.given }, Type { is_bold: true, ..LIGHT.given });
    let scan = read(&png(&Page::of(&grid, Theme { given, entry, ..LIGHT }).image)).unwrap();
    assert_eq!(scan.undecided, !grid.empty_cells());
}

#[test]
fn a_font_whose_digits_differ_in_weight_makes_no_painted_entry_a_given() {
    // Most entries are 1s and 2s, which are the only light digits, so the givens seem bolder.
    let painted = cell(10);
    let grid = lopsided(|cell, digit| digit.get() <= 2 || cell.index() % 18 == 10);
    let mut page = Page::of(&grid, LIGHT);
    for cell in !grid.empty_cells() {
        let (paper, color) = match grid.is_given(cell) {
            _ if cell == painted => ([30, 70, 200], [255; 3]),
            true => (LIGHT.paper, LIGHT.given.color),
            false => (LIGHT.paper, LIGHT.entry.color),
        };
        let digit = grid.value(cell).unwrap();
        page.fill(cell, paper);
        page.digit(cell, digit.to_char(), Type { color, is_bold: digit.get() > 2 });
    }
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), CellSet::only(painted)));
}

#[test]
fn digits_of_one_value_that_alone_seem_lighter_are_named() {
    let grid = lopsided(|_, digit| digit.get() == 2);
    let twos: CellSet = Coord::all().filter(|&it| grid.value(it) == Digit::new(2)).collect();
    let entry = Type { is_bold: false, ..DARK.given };
    let page = Page::of(&grid, Theme { entry, ..DARK });
    let scan = read(&png(&page.image)).unwrap();
    let entries = twos & grid.givens().empty_cells();
    assert_eq!((scan.grid, scan.undecided), (grid, entries));
}

#[test]
fn one_digit_that_seems_heavier_casts_doubt_only_on_its_own_value() {
    let grid = puzzle();
    let mut page = Page::of(&grid, LIGHT);
    page.digit(cell(0), '5', Type { is_bold: true, ..LIGHT.given });
    let fives = Coord::all().filter(|&it| grid.value(it) == Digit::new(5)).collect();
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.undecided), (grid, fives));
}

#[test]
fn the_weight_of_colored_givens_makes_no_painted_digit_one_of_them() {
    let grid = lopsided(|cell, _| cell.index() % 3 == 2);
    let theme = Theme { given: Type { is_bold: true, ..LIGHT.entry }, entry: LIGHT.given, ..LIGHT };
    let mut page = Page::of(&grid, theme);
    // Compression has widened this entry like the givens.
    page.fill(cell(8), LIGHT.paper);
    page.digit(cell(8), '2', Type { color: [215, 35, 35], is_bold: true });
    assert!(read(&png(&page.image)).unwrap().undecided.contains(cell(8)));
}

#[test]
fn no_kind_is_trusted_where_many_digits_of_several_values_are_painted() {
    let mut grid = lopsided(|cell, digit| digit.get() == 2 || cell.index() > 71);
    grid.place(cell(6), Digit::new(4).unwrap());
    let twos = (0..81).filter(|&at| grid.value(cell(at)) == Digit::new(2));
    let page = with_red(&grid, &twos.chain([2, 6]).collect::<Vec<_>>());
    assert_eq!(read(&png(&page.image)).unwrap().undecided, !grid.empty_cells());
}

#[test]
fn mistakes_in_red_do_not_make_lighter_entries_givens() {
    let grid = with_entries(
        lopsided(|cell, _| cell.index() > 53 && cell.index() % 2 == 0),
        &[(7, 9), (28, 2), (46, 5)],
    );
    let mut page = Page::of(&grid, Theme { entry: Type { is_bold: false, ..DARK.given }, ..DARK });
    for (at, digit) in [(7, '9'), (28, '2'), (46, '5')] {
        page.fill(cell(at), DARK.paper);
        page.digit(cell(at), digit, Type { color: [255, 120, 110], is_bold: false });
    }
    assert_eq!(read(&png(&page.image)).unwrap().grid, grid);
}

#[test]
fn a_red_given_is_no_entry_for_sharing_its_paint_with_mistakes_that_repeat_nothing() {
    let grid =
        with_entries(lopsided(|cell, _| cell.index() > 71), &[(6, 4), (38, 4), (28, 2), (46, 5)]);
    let scan = read(&png(&with_red(&grid, &[2, 6, 28, 36, 38, 46]).image)).unwrap();
    assert!(scan.grid == grid || scan.undecided.contains(cell(2)));
}

#[test]
fn entries_keep_their_ink_though_most_of_them_repeat_a_given() {
    let grid = with_entries(
        format!("534678...672{}", &SAMPLE[12..]).parse().unwrap(),
        &[(6, 5), (7, 3), (40, 8), (29, 6), (78, 1), (73, 4), (63, 2)],
    );
    let scan = read(&png(&Page::of(&grid, LIGHT).image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}
