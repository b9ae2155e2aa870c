//! What a picture shows reaches the editor and the game.

use ninefold::link::Link;
use ninefold::{CellSet, DigitSet};
use ninefold_scanner::{ReadPicture, Reading};

use crate::tab::*;

/// Drops a picture in which the scanner finds this board, with these doubts.
fn drop_picture(board: Link, unsure: CellSet, undecided: CellSet) -> Tab {
    let mut tab = Tab::open(CHAINED);
    tab.has_worker = false;
    tab.send(Event::File(std::rc::Rc::new(crate::lifetimes::Picture)));
    let order = tab.browser.take_order(crate::browser::Order::is::<ReadPicture>).unwrap();
    tab.has_worker = true;
    let reading = Reading { board, unsure, undecided, pixels: Vec::new() };
    assert!(order.answer::<ReadPicture>(reading));
    tab.catch_up();
    tab
}

/// The sample, with a 4 entered in row 1, column 3.
fn board() -> Link {
    let mut board = Link::new(SAMPLE.parse().unwrap());
    board.grid.place(at(1, 3), digit(4));
    board
}

#[test]
fn notes_reach_the_game() {
    let (mut board, notes): (_, DigitSet) = (board(), [2, 6].map(digit).into_iter().collect());
    board.corner[at(1, 4).index()] = notes;
    let mut tab = drop_picture(board, CellSet::EMPTY, CellSet::EMPTY);
    tab.press("editor-play");
    assert_eq!(tab.game().link().corner[at(1, 4).index()], notes);
}

#[test]
fn the_question_about_givens_stays_until_it_is_answered() {
    let mut tab = drop_picture(board(), CellSet::EMPTY, [at(1, 2), at(1, 3)].into_iter().collect());
    // The second digit is not in doubt, so a press only selects it.
    [at(1, 3), at(1, 1)].into_iter().for_each(|cell| tab.tap(cell));
    tab.reload();
    assert_eq!(tab.title(), "Which of these are the puzzle’s own digits?");
    assert_eq!(tab.buttons(), ["picture-settled", "picture-swap", "editor-leave"]);
    tab.press("picture-settled");
    assert!(!tab.message().contains("marked"));
    tab.press("editor-play");
    assert_eq!(tab.grid().givens().to_string(), SAMPLE.replacen('.', "4", 1));
}

#[test]
fn all_the_digits_in_question_can_be_swapped_at_once() {
    let mut tab = drop_picture(board(), CellSet::EMPTY, [at(1, 2), at(1, 3)].into_iter().collect());
    tab.press("picture-swap");
    assert!(tab.board().cells[..3].iter().map(|cell| cell.given).eq([true, false, true]));
}

#[test]
fn a_digit_that_was_hard_to_read_stays_marked_once_its_kind_is_settled() {
    let undecided = [at(1, 2), at(1, 3)].into_iter().collect();
    let mut tab = drop_picture(board(), CellSet::only(at(1, 3)), undecided);
    tab.press("picture-swap");
    tab.press("picture-settled");
    assert!(tab.message().contains("against the picture: row 1, column 3."));
}
