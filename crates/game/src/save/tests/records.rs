//! Which game a position leads to, and what a finish counts for.

use std::rc::Rc;

use ninefold::Grid;
use ninefold::link::Link;

use super::*;
use crate::samples::{NOON, SAMPLE, finish, game, game_of, place, play, sukaku};
use crate::{
    Attempt, Collection, Draft, Edit, Facts, Help, Moment, Origin, ReadPuzzle, Start, daily,
};

fn position(edits: &[Edit]) -> Game {
    let mut paper = game();
    play(&mut paper, 9, edits);
    Game::new(&Start::from_link(&paper.link()), Origin::Picture)
}

/// Solved, with help, and untimed; and the best time.
fn counts(disk: &Memory) -> ([u32; 3], Option<u32>) {
    let totals = totals(disk);
    let easy = totals.tally(Level::Easy);
    ([easy.solved, easy.assisted, easy.untimed], easy.best)
}

fn win(disk: &Memory, game: Game, seconds: u32) -> Game {
    let mut game = open(disk, rated(game));
    finish(&mut game, seconds, NOON);
    keep(disk, [played(&game)]);
    ask(disk, query::GameAt(game.key)).unwrap()
}

#[test]
fn a_position_leads_back_to_its_game_and_a_newer_one_to_a_game_of_its_own() {
    let (disk, older) = (Memory::default(), position(&[place(1, 3, 4)]));
    let mut game = open(&disk, older.clone());
    play(&mut game, 1, &[place(5, 5, 5)]);
    keep(&disk, [played(&game)]);
    let newer = position(&[place(1, 3, 4), place(9, 1, 3)]);
    let opened = ask(&disk, query::Open(newer.clone()));
    assert_eq!((opened.game.link(), opened.own), (newer.link(), None));
    keep(&disk, [played(&opened.game)]);
    for same in [older, position(&[place(1, 3, 4), place(5, 5, 5)]), self::game()] {
        assert_eq!(open(&disk, same).history, game.history);
    }
    assert_eq!(games(&disk, SAMPLE).len(), 2);
}

#[test]
fn each_sukaku_has_its_own_game() {
    let disk = Memory::default();
    let other = daily::puzzle(1, Level::Beginner).grid().to_string();
    let [mut first, second] = [SAMPLE, &other].map(|givens| game_of(&sukaku(givens)));
    play(&mut first, 1, &[place(1, 1, 5)]);
    keep(&disk, [played(&first)]);
    assert_eq!(open(&disk, second.clone()), second);
}

#[test]
fn a_link_leads_to_the_attempt_played_last_whatever_the_clock_said() {
    let (disk, mut first) = (Memory::default(), game());
    play(&mut first, 1, &[place(1, 3, 4)]);
    first.attend(NOON);
    let mut second = first.restart(2).unwrap();
    second.attend(Moment { seconds: 5, day: 0 });
    keep(&disk, [played(&first), played(&second)]);
    assert_eq!(open(&disk, game()).key, second.key);
    keep(&disk, [played(&first)]);
    assert_eq!(open(&disk, game()).key, first.key);
}

#[test]
fn after_solve_an_earlier_attempt_and_a_replay_count_as_helped_and_once() {
    let (disk, mut first) = (Memory::default(), rated(game()));
    play(&mut first, 1, &[place(1, 3, 4)]);
    let mut second = Game { help: Help::Solve, ..first.restart(2).unwrap() };
    finish(&mut second, 3, NOON);
    keep(&disk, [played(&first), played(&second)]);
    // A tab that has heard nothing of it, with its clock set back.
    finish(&mut first, 9, Moment { seconds: 5, day: 0 });
    keep(&disk, [played(&first)]);
    assert_eq!(ask(&disk, query::GameAt(first.key)).unwrap().finish.unwrap().help, Help::Solve);
    keep(&disk, [Change::Delete(first.key), Change::Delete(second.key)]);
    assert_eq!(win(&disk, game(), 1).help, Help::Solve);
    assert_eq!(counts(&disk), ([0, 1, 0], None));
}

#[test]
fn a_puzzle_that_was_begun_and_deleted_sets_no_record() {
    let (disk, mut first) = (Memory::default(), game());
    play(&mut first, 1, &[place(1, 3, 4)]);
    keep(&disk, [played(&first), Change::Delete(first.key)]);
    win(&disk, game(), 1);
    assert_eq!(counts(&disk), ([0, 0, 1], None));
}

#[test]
fn a_solved_grid_that_was_seen_is_help() {
    let (disk, puzzle) = (Memory::default(), game().puzzle().unwrap());
    keep(&disk, [played(&position(&[Edit::Complete(puzzle.solution())]))]);
    win(&disk, game(), 1);
    assert_eq!(counts(&disk), ([0, 1, 0], None));
}

#[test]
fn a_position_copied_as_givens_sets_no_record() {
    let (disk, mut own) = (Memory::default(), game());
    play(&mut own, 1, &[place(1, 3, 4), place(9, 1, 3)]);
    keep(&disk, [played(&own)]);
    let copy = win(&disk, game_of(&own.grid().to_string().parse().unwrap()), 1);
    assert_eq!((copy.attempt, counts(&disk).1), (Attempt::Partial, None));
    win(&disk, game(), 90);
    assert_eq!(counts(&disk).1, Some(90));
}

#[test]
fn one_puzzle_finished_on_two_devices_counts_once_even_when_its_games_are_deleted() {
    let devices = [(Memory::default(), 30, 0), (Memory::default(), 20, 5)];
    for (disk, seconds, later) in &devices {
        let mut game = rated(game());
        finish(&mut game, *seconds, Moment { seconds: NOON.seconds + later, ..NOON });
        keep(disk, [played(&game), Change::Delete(game.key)]);
        totals(disk);
    }
    let [(home, ..), (away, ..)] = &devices;
    for (to, from) in [(home, away), (away, home), (home, away)] {
        import(to, &export(from)).unwrap();
        assert_eq!(counts(to), ([1, 0, 0], Some(30)));
    }
}

#[test]
fn a_finish_counts_for_its_level_and_day_once_they_are_known() {
    let (disk, mut game) = (Memory::default(), game());
    finish(&mut game, 9, NOON);
    totals(&disk);
    keep(&disk, [played(&game), Change::Delete(game.key)]);
    assert_eq!(totals(&disk).unrated().len(), 1);
    let facts = Facts { level: Some(Level::Easy), daily: Some(NOON.day), ..Facts::default() };
    keep(&disk, [Change::Identify(game.key.puzzle, facts.clone())]);
    let totals = totals(&disk);
    assert_eq!((totals.unrated(), totals.streak(NOON.day)), (&[][..], 1));
    assert_eq!((counts(&disk).1, open(&disk, self::game()).facts), (Some(9), facts));
}

#[test]
fn a_puzzle_is_solved_wherever_it_is_listed_even_as_a_misprint() {
    let disk = Memory::default();
    let misprint: Grid = SAMPLE.replacen("53..7", "53..2", 1).parse().unwrap();
    let (sample, other) = (game().clues().clone(), daily::puzzle(1, Level::Beginner));
    let files = [vec![&sample, other.grid(), &sample], vec![other.grid(), &misprint]];
    for (id, grids) in (0..).zip(files) {
        let read = |grid: &Grid| ReadPuzzle::new(String::new(), &Link::new(grid.clone()));
        let puzzles = grids.into_iter().map(read).collect();
        ask(&disk, query::Shelve(Rc::new(Collection { id, puzzles, ..Collection::default() })));
    }
    let won = win(&disk, game_of(&misprint).mended(&sample, 2).unwrap(), 9);
    let solved: Vec<_> = ask(&disk, query::Shelves).into_iter().map(|shelf| shelf.solved).collect();
    assert_eq!(solved, [vec![0, 2], vec![1]]);
    assert_eq!(ask(&disk, query::NextPuzzle(won)).unwrap().place, 1);
    let last = win(&disk, game_of(other.grid()), 9);
    assert_eq!(ask(&disk, query::NextPuzzle(last)), None);
}

#[test]
fn only_a_generated_game_that_was_never_touched_is_discarded() {
    let is_kept = |game: Game| {
        let disk = Memory::default();
        keep(&disk, [played(&game), Change::Discard(game.key)]);
        !games(&disk, SAMPLE).is_empty()
    };
    let generated = Game { origin: Origin::Generated, ..game() };
    assert!(is_kept(position(&[place(1, 3, 4)])) && is_kept(game()));
    assert!(is_kept(Game { help: Help::Hints, ..generated.clone() }) && !is_kept(generated));
}

#[test]
fn two_tabs_that_change_one_draft_leave_both_and_the_last_is_first() {
    let draft = |cells: &str| {
        Draft::new(Link::new(format!("{cells:.<81}").parse().unwrap()), Origin::Typed)
    };
    let disk = Memory::default();
    for (old, new) in [("", "1"), ("1", "12"), ("1", "13")] {
        keep(&disk, [Change::DropDraft(draft(old).id()), Change::Draft(Box::new(draft(new)))]);
    }
    let ids: Vec<_> = ask(&disk, query::Drafts).iter().map(Draft::id).collect();
    assert_eq!(ids, [draft("13").id(), draft("12").id()]);
}

#[test]
fn start_up_lists_statistics_and_a_win_read_no_more_among_many_games() {
    let solution = *game().puzzle().unwrap().solution().values();
    let finished = |number: u32| {
        let mut givens = solution;
        (0..11).filter(|bit| number >> bit & 1 == 1).for_each(|cell| givens[cell] = None);
        let mut game = rated(game_of(&Grid::from_givens(givens)));
        finish(&mut game, 9, NOON);
        played(&game)
    };
    let records_read = |count: u32| {
        let disk = Memory::default();
        keep(&disk, (1..count).map(finished));
        ask(&disk, query::Totals);
        let before = disk.records_read();
        keep(&disk, [finished(count)]);
        ask(&disk, query::Current);
        ask(&disk, query::Library(10));
        ask(&disk, query::Totals);
        disk.records_read() - before
    };
    assert_eq!(records_read(400), records_read(20));
}
