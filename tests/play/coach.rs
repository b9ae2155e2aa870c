use ninefold::drawing::Role;
use ninefold::{Coord, Digit};
use ninefold_game::Help;
use ninefold_game::save::{Memory, query};
use ninefold_web::view::Icon;

use crate::tab::*;

const REVIEW: Msg = Msg::Wish(Wish::Review(None));

impl Tab {
    /// The digit that the next hint would place, found in another tab so that this one gets no help.
    fn next_digit(&self) -> (Coord, Digit) {
        let mut other = Tab::visit(&Memory::default(), &self.game().link().to_string());
        while other.grid() == self.grid() {
            other.act([HINT, HINT, HINT, APPLY]);
        }
        let cell = (self.grid().empty_cells() - other.grid().empty_cells()).single().unwrap();
        (cell, other.grid().value(cell).unwrap())
    }

    fn reason_to_the_end(&mut self) {
        while !self.grid().is_solved() {
            let (cell, digit) = self.next_digit();
            self.wait(1);
            self.write(cell, digit, Mode::Digit);
        }
    }

    fn moves_with(&self, word: &str) -> usize {
        self.outline().iter().filter(|line| line.contains(word)).count()
    }
}

#[test]
fn a_flawless_game_has_a_technique_for_each_digit_and_its_pause_is_looked_into() {
    let mut tab = Tab::open(SAMPLE);
    tab.wait(89);
    tab.reason_to_the_end();
    tab.press("review-name");
    assert!(tab.message().contains("51 digits, and every one followed by logic"));
    assert_eq!(tab.moves_with("Single") + tab.moves_with("Full House"), 51);
    assert!(tab.outline()[0].ends_with("Hidden Single, after 1:30"));
    tab.press("tour-next");
    assert!(tab.message().starts_with("A pause of 1:30") && tab.draws(Role::Placed));
    tab.press("practice-start");
    assert_eq!(tab.title(), "Practice: Hidden Single");
}

#[test]
fn a_review_finds_a_guess_a_mistake_that_was_undone_and_a_hint() {
    let mut tab = Tab::open(SAMPLE);
    tab.enter(1, 3, 4);
    tab.act([ERASE]);
    tab.enter(1, 3, 1);
    tab.act([UNDO, REDO, UNDO, HINT, HINT, HINT, APPLY]);
    tab.reason_to_the_end();
    tab.act([REVIEW]);
    assert!(
        tab.message().contains("53 digits, with 1 mistake, 1 leap and 1 from a hint"),
        "{}",
        tab.message()
    );
    let moves = tab.outline();
    assert_eq!(moves[..2], ["4 in row 1, column 3: leap", "1 in row 1, column 3: mistake"]);
    assert!(moves[2].ends_with("Hidden Single, from a hint"));
    assert_eq!((tab.moves_with("leap"), tab.moves_with("mistake")), (1, 1));

    let key_moments = tab.groups().remove(0).items;
    let icons = [Icon::Leap, Icon::Bad, Icon::Hint];
    assert!(key_moments.iter().map(|item| item.icon).eq(icons.map(Some)));
    assert!(tab.app.view().controls.plot.unwrap().bars.iter().filter_map(|bar| bar.icon).eq(icons));
    tab.act([key_moments[1].msg.clone()]);
    assert_eq!(tab.title(), "Move 2 of 53: mistake");
}

#[test]
fn reviews_are_summed_across_games_unasked_and_are_exported() {
    let mut tab = Tab::open(SAMPLE);
    tab.enter(1, 3, 1);
    tab.act([ERASE]);
    tab.finish();
    tab.win_day(tab.now.day, 1);
    let mut elsewhere = Tab::open(CHAINED);
    elsewhere.import(&tab.export());
    let study = elsewhere.stored(query::Study);
    assert_eq!((study.games, study.findings.mistakes), (2, 1));
    assert!(study.findings.advice().is_some());
}

#[test]
fn a_version_1_game_is_reviewed_without_times_and_an_unfinished_one_counts_as_helped() {
    let mut tab = Tab::open(CHAINED);
    tab.import(include_str!("../../crates/game/fixtures/backup-v1.txt"));
    let finished = tab.saved()[1].remove(0).key;
    tab.act([Msg::Wish(Wish::Review(Some(finished)))]);
    assert!(tab.message().contains("without times"), "{}", tab.message());
    assert_eq!(tab.game().help, Help::None);
    tab.act([Msg::Escape]);
    tab.enter(1, 1, 1);
    tab.act([REVIEW]);
    assert_eq!(tab.game().help, Help::Hints);
}
