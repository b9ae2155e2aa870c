//! Storage that fails, or holds what cannot be read.

use super::*;
use crate::samples::{NOON, SAMPLE, at, digit, finish, game, place, play};

fn begun() -> Game {
    let mut game = game();
    play(&mut game, 1, &[place(1, 3, 4)]);
    game
}

#[test]
fn a_disk_that_cannot_be_read_does_not_pass_for_an_empty_one() {
    let (disk, mut queue) = (Memory::default(), Queue::default());
    disk.set_failure(Some(Failure::Lost));
    queue.keep(played(&game()));
    assert_eq!(answer(&disk, &mut queue, query::Current), Err(Failure::Lost));
    let so_far = answer(&disk, &mut queue, query::SoFar(query::Current));
    assert_eq!(so_far, Ok((Some(game()), Some(Failure::Lost))));
    let partial = answer(&disk, &mut queue, query::Export).unwrap();
    assert_eq!((partial.failure, partial.games), (Some(Failure::Lost), 1));
    assert_eq!(backup::read(&partial.text).unwrap().games, [game()]);
    disk.set_failure(None);
    assert_eq!(answer(&disk, &mut queue, query::Current), Ok(Some(game())));
    assert!(queue.is_stored());
}

#[test]
fn moves_made_without_seeing_the_stored_game_are_added_to_it() {
    let (disk, mut blind) = (Memory::default(), game());
    keep(&disk, [played(&begun()), played(&blind)]);
    play(&mut blind, 2, &[place(9, 1, 3)]);
    let before = game().position().clone();
    keep(&disk, [Change::Save(Box::new(Save { game: blind, before, cause: Cause::Played }))]);
    let [both] = &games(&disk, SAMPLE)[..] else { panic!() };
    assert_eq!([at(1, 3), at(9, 1)].map(|c| both.grid().value(c)), [4, 3].map(|d| Some(digit(d))));
}

#[test]
fn a_setting_changed_without_seeing_the_others_leaves_them() {
    let disk = Memory::default();
    let [mut first, mut blind] = [Settings::default(), Settings::default()];
    first.theme = Theme::Dark;
    first.allow(&[ninefold::logic::Technique::XWing], false);
    blind.toggle(Setting::ShowClock);
    blind.allow(&[ninefold::logic::Technique::Pointing], false);
    keep(
        &disk,
        [&first, &blind].map(|it| Change::Settings(it.changed_since(&Settings::default()))),
    );
    let both = ask(&disk, query::Settings);
    assert_eq!(
        (both.theme, both.has(Setting::ShowClock), both.skipped.len()),
        (Theme::Dark, false, 2)
    );
}

#[test]
fn a_full_disk_answers_questions_and_refuses_additions() {
    let (disk, mut queue) = (Memory::default(), Queue::default());
    let backup = export(&disk);
    disk.set_full(true);
    queue.keep(played(&game()));
    assert_eq!(answer(&disk, &mut queue, query::Current), Ok(Some(game())));
    assert_eq!(answer(&disk, &mut queue, query::Import(backup)), Err(Failure::Full));
}

#[test]
fn a_newer_record_is_left_as_it_is() {
    let (disk, mut queue) = (Memory::default(), Queue::default());
    write(&disk, &keys::game(game().key), Some(&[4, 1, 2]));
    let before = records(&disk);
    assert_eq!(answer(&disk, &mut queue, query::Open(game())), Err(Failure::Newer));
    queue.keep(played(&begun()));
    assert_eq!(work(&disk, &mut queue).stored, Err(Failure::Newer));
    assert_eq!((records(&disk), queue.is_stored()), (before, false));
}

#[test]
fn a_damaged_record_is_set_aside() {
    let disk = Memory::default();
    write(&disk, &keys::game(game().key), Some(&[3, 81, 0]));
    assert_eq!(keep(&disk, [played(&game())]).set_aside, Some(Unreadable::Damaged));
    assert_eq!((aside(&disk), games(&disk, SAMPLE)), (vec![vec![3, 81, 0]], vec![game()]));
}

#[test]
fn a_damaged_summary_or_total_is_made_again() {
    let (disk, mut game) = (Memory::default(), rated(game()));
    finish(&mut game, 9, NOON);
    keep(&disk, [played(&game)]);
    write(&disk, &keys::summary(&game), Some(&[3]));
    write(&disk, keys::TOTALS, Some(&[3]));
    assert_eq!(ask(&disk, query::Library(5)).games, [vec![], vec![Summary::from(&game)]]);
    assert_eq!(totals(&disk).tally(Level::Easy).best, Some(9));
}

#[test]
fn a_journal_is_taken_in_once_and_one_that_cannot_be_read_is_left() {
    let (disk, mut closing) = (Memory::default(), Queue::default());
    closing.keep(played(&begun()));
    for _ in 0..2 {
        let own = ("own".to_owned(), closing.journal().unwrap());
        let mut journals = vec![own.clone(), ("newer".into(), "\u{4}\u{0}".into())];
        let mut queue = Queue::recovering(&[], &mut journals);
        assert_eq!(answer(&disk, &mut queue, query::Current), Ok(Some(begun())));
        assert_eq!(journals, [own]);
    }
}

#[test]
fn a_query_that_no_one_waits_for_is_not_run() {
    let (disk, elsewhere, mut queue) = (Memory::default(), Memory::default(), Queue::default());
    keep(&elsewhere, [played(&begun())]);
    queue.ask(crate::save::ask(query::Import(export(&elsewhere))).0);
    work(&disk, &mut queue);
    assert_eq!(games(&disk, SAMPLE), []);
}

#[test]
fn a_journal_that_its_own_page_has_stored_since_is_not_made_again() {
    let theme = |name: &str| Change::Settings([("theme".into(), name.into())].into());
    let (disk, mut alive) = (Memory::default(), Queue::default());
    alive.keep(theme("light"));
    let mut other = Queue::recovering(&[], &mut vec![("key".into(), alive.journal().unwrap())]);
    alive.keep(theme("dark"));
    work(&disk, &mut alive);
    other.retain_journals(|_| false);
    assert_eq!(answer(&disk, &mut other, query::Settings).unwrap().theme, Theme::Dark);
}
