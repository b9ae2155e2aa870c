use std::cell::Cell;
use std::rc::Rc;

use ninefold::rate::Level;
use ninefold::{Coord, Digit};

use super::*;
use crate::game::{Edit, Finish, Help, Origin};
use crate::samples::{at, digit, digits, game, place};

const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.txt");
const BACKUP_V1: &str = include_str!("../../tests/fixtures/backup-v1.txt");

/// Storage that can be made full.
#[derive(Clone, Default)]
struct Disk {
    texts: Memory,
    full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.get(key)
    }
    fn set(&self, key: &str, text: &str) -> bool {
        !self.full.get() && self.texts.set(key, text)
    }
    fn remove(&self, key: &str) {
        self.texts.remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

impl Disk {
    fn tab(&self, number: u32) -> Library {
        Library::new(Box::new(self.clone()), number)
    }

    fn holding(text: &str) -> Self {
        let disk = Self::default();
        assert!(disk.set(&game_key(game().givens()), text));
        disk
    }
}

#[test]
fn a_version_1_game_opens_whole() {
    let mut game = read_game(GAME_V1).unwrap();
    assert_eq!(write_game(&game), GAME_V1);
    assert_eq!((game.origin, game.level), (Origin::Daily(20812), Some(Level::Beginner)));
    assert_eq!((game.millis, game.help, game.finish), (83_250, Help::Hints, None));
    let position = game.position();
    assert_eq!(position[at(1, 3)].digit, Some(digit(4)));
    assert_eq!(position[at(1, 4)].corner, digits("26"));
    assert_eq!(position[at(2, 2)].center, digits("7"));
    assert_eq!(position[at(1, 9)].ruled_out, digits("4"));
    assert_eq!(position[at(1, 1)].color, Some(digit(3)));
    game.history.redo();
    assert_eq!(game.position()[at(9, 1)].digit, Some(digit(3)));
}

#[test]
fn a_version_1_backup_opens_whole_even_with_windows_line_ends() {
    for file in [BACKUP_V1.to_owned(), format!("\u{feff}{}", BACKUP_V1.replace('\n', "\r\n"))] {
        let mut library = Disk::default().tab(1);
        assert!(is_backup(file.as_bytes()));
        assert_eq!(library.import(file.as_bytes()), Ok(1));
        let finish = Finish { at: 1_798_180_000, seconds: 4, help: Help::None };
        assert_eq!(library.games()[0].finish, Some(finish));
        let settings = library.settings();
        assert!(settings.has(Setting::DigitFirst) && !settings.has(Setting::ShowClock));
        assert_eq!(library.get("ninefold:aside:1").unwrap(), "ninefold game 1\npuzz");
    }
}

#[test]
fn every_truncation_is_noticed() {
    for length in 0..GAME_V1.len() {
        assert_eq!(read_game(&GAME_V1[..length]), Err(Unreadable::Damaged));
    }
    for length in 0..BACKUP_V1.len() {
        let mut library = Disk::default().tab(1);
        assert_eq!(library.import(&BACKUP_V1.as_bytes()[..length]), Err(Unreadable::Damaged));
        assert!(library.keys(PREFIX).is_empty());
    }
}

#[test]
fn a_save_cannot_write_on_a_given() {
    assert_eq!(read_game(&GAME_V1.replace("91d3", "11d3")), Err(Unreadable::Damaged));
}

#[test]
fn an_unreadable_save_is_set_aside() {
    let newer = GAME_V1.replace("game 1", "game 2");
    for (text, cause) in [(&GAME_V1[..150], Unreadable::Damaged), (&newer, Unreadable::Newer)] {
        let disk = Disk::holding(text);
        let mut library = disk.tab(1);
        assert_eq!(library.load(game().givens()), None);
        library.save(&mut game());
        assert_eq!(library.set_aside, Some(cause));
        assert_eq!(disk.get("ninefold:aside:1").unwrap(), text);
    }
}

#[test]
fn with_no_room_to_set_it_aside_an_unreadable_save_stays_in_place() {
    let disk = Disk::holding("garbled");
    let mut library = disk.tab(1);
    disk.full.set(true);
    library.load(game().givens());
    disk.full.set(false);
    library.save(&mut game());
    library.delete(game().givens());
    assert_eq!(disk.get(&game_key(game().givens())).unwrap(), "garbled");
}

#[test]
fn full_storage_is_reported_and_loses_nothing_while_the_page_lives() {
    let disk = Disk::default();
    let (mut library, mut played) = (disk.tab(1), game());
    library.save(&mut played);
    disk.full.set(true);
    played.play(place(1, 3, 4));
    library.save(&mut played);
    assert!(!library.refresh(&mut played));
    assert!(library.is_failing() && library.export().contains("move 13d4"));
    disk.full.set(false);
    library.save(&mut played);
    assert!(!library.is_failing());
    assert_eq!(disk.tab(2).load(played.givens()), Some(played));
}

#[test]
fn two_tabs_that_write_at_once_lose_no_move() {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.tab(1), disk.tab(2));
    let (mut ours, mut theirs) = (game(), game());
    ours.play(place(1, 3, 4));
    left.save(&mut ours);
    for edit in [place(9, 1, 3), place(9, 2, 4)] {
        theirs.play(edit);
        right.save(&mut theirs);
    }
    assert!(left.refresh(&mut ours) && right.refresh(&mut theirs));
    assert_eq!(ours.history.done(), 3);
    assert_eq!(ours.history, theirs.history);
}

#[test]
fn an_undo_in_one_tab_is_not_brought_back_by_another() {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.tab(1), disk.tab(2));
    let (mut ours, mut theirs) = (game(), game());
    ours.play(place(1, 3, 4));
    left.save(&mut ours);
    right.refresh(&mut theirs);
    theirs.history.undo();
    theirs.play(place(9, 1, 3));
    right.save(&mut theirs);
    left.refresh(&mut ours);
    assert_eq!(ours.history, theirs.history);
}

#[test]
fn importing_a_backup_adds_to_what_is_there() {
    let (mut home, mut away) = (Disk::default().tab(1), Disk::default().tab(2));
    for (library, edit) in [(&mut home, place(1, 3, 4)), (&mut away, place(9, 1, 3))] {
        let mut played = game();
        played.play(edit);
        library.save(&mut played);
    }
    assert_eq!(home.import(away.export().as_bytes()), Ok(1));
    assert_eq!(home.load(game().givens()).unwrap().history.done(), 2);
}

#[test]
fn only_long_finished_games_lose_their_history() {
    let mut library = Disk::default().tab(1);
    let solution = game().solution().unwrap().clone();
    for cell in Coord::all().take(HISTORIES_KEPT + 2) {
        let mut givens: [Option<Digit>; 81] = *solution.values();
        givens[cell.index()] = None;
        let mut game = Game::new(&Grid::from_givens(givens), Origin::Generated);
        game.play(Edit::FillNotes(CellSet::ALL));
        game.play(Edit::Complete(&solution));
        game.record_finish(cell.index() as u32);
        library.save(&mut game);
    }
    library.compact();
    let games = library.games();
    assert!(games.iter().all(|game| game.finish.is_some() && game.grid().is_solved()));
    assert_eq!([0, 1, 2, 3].map(|index| games[index].history.done()), [1, 1, 2, 2]);
}

#[test]
fn full_storage_does_not_bring_back_an_undone_move() {
    let disk = Disk::default();
    let (mut library, mut played) = (disk.tab(1), game());
    played.play(place(1, 3, 4));
    library.save(&mut played);
    disk.full.set(true);
    played.history.undo();
    library.save(&mut played);
    library.refresh(&mut played);
    assert_eq!(played.history.done(), 0);
}

#[test]
fn a_game_that_was_refused_is_saved_once_there_is_room() {
    let disk = Disk::default();
    let (mut library, mut left) = (disk.tab(1), game());
    disk.full.set(true);
    library.save(&mut left);
    disk.full.set(false);
    library.save(&mut Game::new(&Grid::default(), Origin::Brought));
    assert!(!library.is_failing());
    assert_eq!(disk.tab(2).load(left.givens()), Some(left));
}

#[test]
fn a_backup_carries_the_draft() {
    let (mut home, mut away) = (Disk::default().tab(1), Disk::default().tab(2));
    away.save_draft(game().givens());
    assert_eq!(home.import(away.export().as_bytes()), Ok(0));
    assert_eq!(home.draft().as_ref(), Some(game().givens()));
}
