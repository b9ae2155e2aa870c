use ninefold::Candidate;

use super::*;
use crate::samples::{at, digit, digits, game, place};

fn note(row: u8, column: u8, value: u8) -> Edit<'static> {
    Edit::Note { cells: CellSet::only(at(row, column)), digit: digit(value), layer: Layer::Corner }
}

#[test]
fn a_move_that_changes_nothing_adds_no_history() {
    let mut game = game();
    assert!(game.play(place(1, 3, 4)));
    assert!(!game.play(place(1, 3, 4)));
    assert_eq!([(); 3].map(|()| game.history.undo().is_some()), [true, false, false]);
    assert!(game.play(place(1, 3, 4)));
}

#[test]
fn one_undo_brings_back_the_notes_that_a_digit_cleared() {
    let mut game = game();
    game.play(Edit::FillNotes(CellSet::ALL));
    let noted = game.position().clone();
    game.play(place(1, 3, 4));
    assert_eq!(game.position()[at(2, 2)].corner, digits("27"));
    game.history.undo();
    assert_eq!(game.position(), &noted);
}

#[test]
fn a_note_removed_by_hand_stays_removed() {
    let mut game = game();
    for edit in [
        Edit::FillNotes(CellSet::ALL),
        note(1, 3, 1),
        place(9, 1, 3),
        Edit::FillNotes(CellSet::ALL),
    ] {
        game.play(edit);
    }
    assert_eq!(game.position()[at(1, 3)].corner, digits("24"));
}

#[test]
fn taking_back_a_stray_note_rules_nothing_out() {
    let mut game = game();
    game.play(note(1, 3, 1));
    game.play(note(1, 3, 1));
    assert_eq!(game.position(), &Position::default());
}

#[test]
fn an_elimination_notes_what_is_left() {
    let mut game = game();
    game.play(Edit::Eliminate(&[Candidate { cell: at(1, 3), digit: digit(1) }]));
    let writing = game.position()[at(1, 3)];
    assert_eq!((writing.corner, writing.ruled_out), (digits("24"), digits("1")));
}

#[test]
fn erasing_takes_the_digit_then_the_notes_then_the_color() {
    let (mut game, cells) = (game(), CellSet::only(at(1, 3)));
    for edit in [Edit::Color { cells, color: Some(digit(2)) }, note(1, 3, 1), place(1, 3, 4)] {
        game.play(edit);
    }
    let left = [(); 3].map(|()| {
        game.play(Edit::Erase(cells));
        let writing = game.position()[at(1, 3)];
        (writing.digit.is_some(), !writing.notes().is_empty(), writing.color.is_some())
    });
    assert_eq!(left, [(false, true, true), (false, false, true), (false, false, false)]);
}

#[test]
fn a_given_takes_no_digit_or_note() {
    let mut game = game();
    for edit in [place(1, 1, 9), note(1, 1, 9), Edit::Erase(CellSet::only(at(1, 1)))] {
        assert!(!game.play(edit));
    }
}

#[test]
fn the_first_finish_stands() {
    let mut game = game();
    let solution = game.solution().unwrap().clone();
    game.millis = 61_900;
    game.record_finish(1);
    assert_eq!(game.finish, None);
    game.play(Edit::Complete(&solution));
    game.record_finish(2);
    game.millis = 99_000;
    game.record_finish(3);
    assert_eq!(game.finish, Some(Finish { at: 2, seconds: 61, help: Help::None }));
}

#[test]
fn merging_keeps_the_moves_of_both_and_repeats_none() {
    let mut ours = game();
    ours.play(place(1, 3, 4));
    let mut theirs = ours.clone();
    ours.play(place(1, 4, 6));
    theirs.play(place(9, 1, 3));
    ours.history.merge(&theirs.history, CellSet::EMPTY);
    ours.history.merge(&theirs.history, CellSet::EMPTY);
    assert_eq!((ours.history.done(), ours.grid().empty_cells().len()), (3, 48));
}

#[test]
fn filling_notes_never_leaves_a_cell_blank() {
    let mut game = game();
    let all = Edit::FillNotes(CellSet::ALL);
    for edit in [all, note(1, 3, 1), note(1, 3, 2), note(1, 3, 4), all] {
        game.play(edit);
    }
    assert_eq!(game.position()[at(1, 3)].corner, digits("124"));
    for edit in [note(1, 3, 1), note(1, 3, 2), place(2, 2, 4), all] {
        game.play(edit);
    }
    assert_eq!(game.position()[at(1, 3)].corner, digits("12"));
}

#[test]
fn joining_keeps_the_later_digit_whichever_copy_holds_it() {
    let (mut earlier, mut later) = (game(), game());
    earlier.play_all(&[place(1, 3, 1), place(9, 1, 3)]);
    later.play(place(1, 3, 4));
    later.played_at = 1;
    for joined in [earlier.clone().join(later.clone()), later.join(earlier)] {
        let entries = [at(1, 3), at(9, 1)].map(|cell| joined.position()[cell].digit);
        assert_eq!(entries, [Some(digit(4)), Some(digit(3))]);
    }
}

#[test]
fn joining_never_unsolves_a_game() {
    let (mut solved, mut astray) = (game(), game());
    solved.play(Edit::Complete(game().solution().unwrap()));
    astray.play(place(1, 3, 1));
    astray.played_at = 1;
    assert!(solved.clone().join(astray.clone()).grid().is_solved());
    assert!(astray.join(solved).grid().is_solved());
}
