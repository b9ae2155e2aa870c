//! Whatever is typed, pasted or corrected is the player's, and is kept.

use ninefold_game::save::query;
use ninefold_game::{Attempt, Help, Topic};
use ninefold_web::dialogs::{Open, Place, saved};
use ninefold_web::screens::editor::Msg::{Insert, Remove, ToggleOwn};

use crate::tab::*;

impl Tab {
    fn shows(&self) -> String {
        self.board().grid().to_string()
    }
}

#[test]
fn a_typed_puzzle_that_had_only_a_hint_is_kept_and_its_draft_goes() {
    let mut tab = Tab::open(CHAINED);
    tab.wish(Wish::TypeIn);
    tab.keys(SAMPLE);
    tab.act([edit(ToggleOwn)]);
    tab.enter(1, 3, 4);
    tab.press("editor-play");
    tab.act([HINT, want(Wanted::New(ninefold::rate::Level::Easy))]);
    assert!(
        tab.saved()[0].iter().any(|game| game.grid.to_string() == SAMPLE.replacen('.', "4", 1))
    );
    assert_eq!(tab.stored(query::Drafts), []);
}

#[test]
fn corrections_outlast_a_reload_and_a_lesson_and_can_still_be_undone_within_a_visit() {
    let mut tab = Tab::open(SAMPLE);
    tab.paste(CHAINED);
    tab.enter(1, 3, 8);
    tab.reload();
    assert!(tab.shows().starts_with("..8...7"));
    tab.enter(1, 7, 6);
    tab.wish(Wish::Lesson(Way::Browsing.to(Topic::Rules)));
    tab.act([Msg::Escape, Msg::Wish(Wish::TypeIn)]);
    assert!(tab.shows().starts_with("..8...6"));
    tab.act([UNDO]);
    assert!(tab.shows().starts_with("..8...7"));
    assert_eq!(tab.stored(query::Drafts).len(), 1);
}

#[test]
fn typing_goes_on_where_it_was_left() {
    let mut tab = Tab::open(CHAINED);
    tab.wish(Wish::TypeIn);
    tab.keys(&SAMPLE[..30]);
    assert!(tab.message().ends_with("11 givens so far.") && tab.board().marks.pointed.is_empty());
    tab.press("editor-leave");
    tab.reload();
    tab.wish(Wish::TypeIn);
    tab.keys(&SAMPLE[30..]);
    assert_eq!(tab.shows(), SAMPLE);
}

#[test]
fn later_cells_are_shifted_after_a_blank_too_few_or_too_many() {
    for (blanks, msg) in [("", Insert), ("..", Remove)] {
        let mut tab = Tab::open(SAMPLE);
        tab.wish(Wish::TypeIn);
        tab.keys(&CHAINED.replacen('.', blanks, 1));
        tab.select(at(1, 1));
        tab.act([edit(msg)]);
        assert_eq!(tab.shows(), CHAINED);
    }
}

#[test]
fn erase_takes_the_given_before_only_while_typing() {
    let mut tab = Tab::open(CHAINED);
    tab.wish(Wish::TypeIn);
    tab.keys("531");
    tab.act([ERASE]);
    tab.tap(at(1, 3));
    tab.act([ERASE]);
    assert!(tab.shows().starts_with("53."));
}

#[test]
fn a_corrected_entry_stays_an_entry() {
    let mut friend = Tab::open(SAMPLE);
    friend.enter(1, 3, 1);
    let mut tab = Tab::open(CHAINED);
    tab.paste(&format!("https://example.org/#{}", friend.game().link()));
    tab.enter(1, 3, 2);
    tab.act([ERASE]);
    tab.keys("4");
    tab.press("editor-play");
    assert_eq!(
        (tab.game().clues().to_string(), tab.grid().value(at(1, 3))),
        (SAMPLE.into(), Some(digit(4)))
    );
}

#[test]
fn mending_a_given_and_an_entry_goes_on_with_the_same_game_and_clock() {
    let mut tab = Tab::open(&SAMPLE.replacen('3', "2", 1));
    tab.enter(9, 1, 1);
    tab.wait(60);
    tab.wish(Wish::EditGivens);
    tab.enter(1, 2, 3);
    tab.press("editor-play");
    tab.wish(Wish::EditGivens);
    tab.enter(9, 1, 3);
    tab.press("editor-play");
    assert_eq!((tab.app.clock(), tab.grid().value(at(9, 1))), (Some(60), Some(digit(3))));
    tab.finish();
    let finish = tab.game().finish.unwrap();
    assert_eq!((finish.seconds, finish.help, finish.attempt), (60, Help::None, Attempt::First));
    assert_eq!((tab.saved().map(|games| games.len()), tab.stored(query::Drafts)), ([0, 1], vec![]));
}

#[test]
fn a_pasted_puzzle_is_kept_until_it_is_deleted_and_can_be_brought_back() {
    let mut tab = Tab::open(SAMPLE);
    tab.paste(CHAINED);
    tab.act([Msg::Escape, Msg::Open(Place::Saved)]);
    let [draft] = tab.stored(query::Drafts).try_into().unwrap();
    let drop = || in_saved(saved::Msg::DropDraft(Box::new(draft.clone())));
    tab.act([drop(), drop(), in_saved(saved::Msg::ShowMore)]);
    assert_eq!(tab.stored(query::Drafts), []);
    // Its row stays, though the lists were read again.
    let Some(Open::Saved(dialog)) = tab.app.dialog() else { panic!("Saved games is not open") };
    assert_eq!(dialog.drafts(), [&draft]);
    tab.act([in_saved(saved::Msg::KeepDraft(Box::new(draft)))]);
    tab.wish(Wish::Draft(None));
    assert_eq!(tab.shows(), CHAINED);
}
