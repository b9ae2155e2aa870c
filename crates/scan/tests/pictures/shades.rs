//! Givens that have a shade of their own, and the highlights that cover it.

use image::Rgb;
use imageproc::pixelops::interpolate;
use ninefold::{CellSet, Coord, Digit, Grid, Unit, UnitKind};
use ninefold_scan::{Scan, read};

use crate::camera::png;
use crate::draw::{LIGHT, Page, Theme, Type};
use crate::{SAMPLE, cell, lopsided, played, position, puzzle, with_entries};

#[test]
fn givens_may_differ_only_by_their_shading() {
    let mut page = Page::of(&played(), Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&played(), !puzzle().empty_cells(), [215, 215, 210]);
    assert_eq!(read(&png(&page.image)).unwrap().grid, played());
}

#[test]
fn no_kind_is_trusted_if_the_shade_is_also_the_tint_of_some_subgrids() {
    let tinted: CellSet = UnitKind::Subgrid.units().step_by(2).flat_map(Unit::cells).collect();
    let begun = lopsided(|cell, _| cell.index() % 7 == 0);
    for (grid, undecided) in [(&begun, !begun.empty_cells()), (&puzzle(), CellSet::EMPTY)] {
        let mut page = Page::of(grid, Theme { entry: LIGHT.given, ..LIGHT });
        page.shade(grid, tinted | !grid.givens().empty_cells(), [215, 215, 210]);
        let scan = read(&png(&page.image)).unwrap();
        assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), undecided));
    }
}

/// A position whose givens are shaded, on a page that darkens to the right.
fn on_gradient(grid: &Grid, theme: Theme, shade: u8) -> Scan {
    let mut page = Page::of(grid, theme);
    let levels = [235, 235, 233, 231, 229, 225, 221, 218, 216];
    for (column, level) in UnitKind::Column.units().zip(levels) {
        page.shade(grid, column.cells(), [level; 3]);
    }
    page.shade(grid, !grid.givens().empty_cells(), [shade; 3]);
    read(&png(&page.image)).unwrap()
}

#[test]
fn a_full_column_of_a_gradient_is_no_highlight_over_a_shade() {
    let grid = lopsided(|cell, _| cell.index() % 9 == 6 || cell.index() % 7 == 0);
    let scan = on_gradient(&grid, Theme { entry: LIGHT.given, ..LIGHT }, 211);
    let mut settled = (!scan.undecided).iter();
    assert!(settled.all(|cell| scan.grid.is_given(cell) == grid.is_given(cell)));
    assert_eq!(scan.grid.values(), grid.values());
    assert!(scan.undecided.iter().all(|cell| cell.index() % 9 == 6));
}

#[test]
fn a_shade_that_a_gradient_reaches_hides_no_entry_of_another_ink() {
    let grid = position(&[(10, 7), (28, 5), (63, 2)]);
    let scan = on_gradient(&grid, LIGHT, 217);
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}

#[test]
fn a_shade_that_is_hardly_darker_than_the_page_hides_no_entry() {
    let grid = lopsided(|cell, _| cell.index() % 7 == 0);
    let mut page = Page::of(&grid, Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&grid, !grid.givens().empty_cells(), LIGHT.paper.map(|level| level - 2));
    assert_eq!(read(&png(&page.image)).unwrap().grid, grid);
}

#[test]
fn a_bold_given_on_a_highlight_stays_one_though_the_others_are_also_shaded() {
    // The puzzle does without this 6.
    let (grid, selected) = (lopsided(|cell, _| cell.index() % 3 == 2), cell(3));
    let (given, entry) =
        (Type { is_bold: true, ..LIGHT.given }, Type { is_bold: false, ..LIGHT.given });
    let mut page = Page::of(&grid, Theme { given, entry, ..LIGHT });
    page.shade(&grid, !grid.givens().empty_cells(), [215, 215, 210]);
    page.shade(&grid, CellSet::only(selected), [240, 180, 180]);
    assert_eq!(read(&png(&page.image)).unwrap().grid, grid);
}

#[test]
fn a_shade_shows_through_a_highlight_that_covers_most_of_the_empty_cells() {
    let lit = cell(2).peers();
    let grid = lopsided(|cell, _| !lit.contains(cell) && cell.index() % 12 != 0);
    let givens = !grid.givens().empty_cells();
    let mut page = Page::of(&grid, Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&grid, givens, [215, 213, 205]);
    page.shade(&grid, lit, [225, 235, 210]);
    page.shade(&grid, lit & givens, [198, 208, 183]);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid, scan.unsure), (grid, CellSet::EMPTY));
}

/// A position whose givens are shaded, on tinted subgrids, with a translucent highlight on some cells.
fn highlighted(grid: &Grid, lit: CellSet) -> Page {
    let tinted: CellSet = UnitKind::Subgrid.units().step_by(2).flat_map(Unit::cells).collect();
    let mut page = Page::of(grid, Theme { entry: LIGHT.given, ..LIGHT });
    for cell in Coord::all() {
        let board = if tinted.contains(cell) { [222, 229, 235] } else { LIGHT.paper };
        let paper = Rgb(if grid.is_given(cell) { [215, 213, 205] } else { board });
        let cover = if lit.contains(cell) { 0.2 } else { 0.0 };
        page.shade(grid, CellSet::only(cell), interpolate(Rgb([40, 110, 220]), paper, cover).0);
    }
    page
}

#[test]
fn a_shade_shows_through_a_highlight_on_a_board_of_two_tints() {
    let grid = lopsided(|cell, digit| cell.index() % 3 == 0 || digit.get() == 8);
    let eights = Coord::all().filter(|&it| grid.value(it) == Digit::new(8)).collect();
    // One 8 is alone in its color, so it could be the selected cell.
    let (none, alone) = (CellSet::EMPTY, CellSet::only(cell(51)));
    for (lit, unsure) in [(cell(4).peers(), none), (cell(30).peers(), none), (eights, alone)] {
        let scan = read(&png(&highlighted(&grid, lit).image)).unwrap();
        assert_eq!((&scan.grid, scan.unsure), (&grid, unsure), "{lit:?}");
    }
}

#[test]
fn a_selected_cell_that_hides_its_shade_is_named_though_it_looks_like_its_peers() {
    // The puzzle does without this 6.
    let (grid, selected) = (lopsided(|cell, _| cell.index() % 3 == 0), cell(3));
    let mut page = highlighted(&grid, selected.peers());
    page.shade(&grid, CellSet::only(selected), [204, 216, 232]);
    let scan = read(&png(&page.image)).unwrap();
    assert_eq!((scan.grid.values(), scan.undecided), (grid.values(), CellSet::only(selected)));
}

#[test]
fn digits_with_the_ink_of_the_givens_but_not_their_shade_are_named() {
    // The puzzle does without the 6 and the 8 in row 1.
    let grid = lopsided(|cell, _| cell.index() % 3 == 2);
    let unshaded: CellSet = [3, 5].map(cell).into_iter().collect();
    let mut page = Page::of(&grid, LIGHT);
    page.shade(&grid, !grid.givens().empty_cells() - unshaded, [215, 215, 210]);
    assert!(unshaded.is_subset(read(&png(&page.image)).unwrap().undecided));
}

#[test]
fn an_opaque_highlight_on_all_of_one_digit_makes_no_entry_a_given_in_silence() {
    let entered: CellSet = [8, 11, 23, 34, 37].map(cell).into_iter().collect();
    let is_other = |at: usize, digit: Digit| digit.get() > 2 && !at.is_multiple_of(4) && at < 45;
    let grid = lopsided(|cell, digit| entered.contains(cell) || is_other(cell.index(), digit));
    let twos: CellSet = Coord::all().filter(|&it| grid.value(it) == Digit::new(2)).collect();
    let mut page = Page::of(&grid, Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&grid, !grid.givens().empty_cells(), [215, 213, 205]);
    page.shade(&grid, twos, [190, 205, 240]);
    assert!(entered.is_subset(read(&png(&page.image)).unwrap().undecided));
}

#[test]
fn an_opaque_highlight_on_a_clash_makes_no_given_an_entry_in_silence() {
    // The puzzle does without the first 4, and no symmetry speaks for it.
    let grid = with_entries(
        format!("534678...672{}", &SAMPLE[12..]).parse().unwrap(),
        &[(6, 4), (40, 5), (72, 3), (73, 4), (74, 5), (75, 2), (77, 6), (78, 1)],
    );
    let clash: CellSet = [2, 6].map(cell).into_iter().collect();
    let mut page = Page::of(&grid, Theme { entry: LIGHT.given, ..LIGHT });
    page.shade(&grid, !grid.givens().empty_cells(), [215, 213, 205]);
    page.shade(&grid, clash, [240, 190, 190]);
    assert_eq!(read(&png(&page.image)).unwrap().undecided, CellSet::only(cell(2)));
}
