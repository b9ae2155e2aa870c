//! What each release stored.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::*;
use crate::samples::{SAMPLE, at, digit, digits, game};
use crate::{Attempt, Author, Help, Topic};

const GAME_V1: &str = include_str!("../../../fixtures/game-v1.txt");
pub const BACKUP_V1: &str = include_str!("../../../fixtures/backup-v1.txt");
pub const BACKUP_V2: &str = include_str!("../../../fixtures/backup-v2.txt");
pub const BACKUP_V3: &str = include_str!("../../../fixtures/backup-v3.txt");
/// The records of two days of play in the release of version 2, the backup that it exported of them,
/// and the journal that it left of one more move.
const PROFILE_V2: [&str; 3] = [
    include_str!("../../../fixtures/profile-v2.txt"),
    include_str!("../../../fixtures/profile-v2-backup.txt"),
    include_str!("../../../fixtures/profile-v2-journal.txt"),
];

fn profile_v2() -> Memory {
    let disk = Memory::default();
    for (key, bytes) in PROFILE_V2[0].lines().map(|line| line.split_once(' ').unwrap()) {
        write(&disk, key, Some(&STANDARD.decode(bytes).unwrap()));
    }
    disk
}

/// The figures are those that the release showed.
fn assert_is_the_profile(disk: &Memory) {
    let totals = totals(disk);
    let beginner = totals.tally(Level::Beginner);
    assert_eq!((beginner.solved, beginner.best, beginner.average()), (3, Some(3), Some(4)));
    assert_eq!((totals.streak(20811), totals.has_begun_daily(20811, Level::Easy)), (2, true));
    let study = ask(disk, query::Study);
    assert!(totals.has_stage(Topic::Rules) && study.progress(Topic::Rules).is_practiced);
    assert_eq!((study.games, study.findings.leaps), (4, 18));
    assert_eq!(ask(disk, query::Shelves)[0].solved, [0]);
    assert!(!ask(disk, query::Settings).has(Setting::ShowClock));
    let [draft] = ask(disk, query::Drafts).try_into().unwrap();
    assert_eq!((&draft.board.grid.to_string()[..5], draft.cursor), ("12.3.", at(1, 5)));

    let [unfinished, finished] = ask(disk, query::Library(10)).games;
    let left: Vec<_> = unfinished.iter().map(|game| game.grid.empty_cells().len()).collect();
    assert_eq!((&left[..], finished.len()), (&[50, 50, 52, 80, 50][..], 4));
    let stored = |summary: &Summary| ask(disk, query::GameAt(summary.key)).unwrap();
    let games: Vec<Game> = unfinished.iter().map(stored).collect();
    let [mut restarted, left, linked, sukaku, daily] = games.try_into().unwrap();
    assert_eq!(open(disk, game()), restarted);
    assert_eq!((restarted.replay_of, restarted.attempt), (Some(left.key.id), Attempt::Later));
    assert!(restarted.history.redo());
    assert_eq!(linked.history.start()[at(1, 1)].digit, Some(digit(1)));
    assert_eq!((linked.history.moves().len(), linked.history.strokes().count()), (1, 0));
    assert!(sukaku.restart(1).unwrap().puzzle().is_ok());
    assert_eq!(open(disk, Game::new(&sukaku.start(), sukaku.origin)), sukaku);
    assert_eq!((daily.help, daily.history.moves()[0].author), (Help::Hints, Author::Hint));
    assert_eq!(aside(disk), [[0; 0]; 0]);
}

#[test]
fn a_version_2_profile_opens_whole_even_on_a_full_disk_and_so_does_its_backup() {
    let disk = profile_v2();
    let before = records(&disk);
    disk.set_full(true);
    assert_eq!(ask(&disk, query::Current).unwrap().attempt, Attempt::Later);
    assert_eq!(records(&disk), before);
    disk.set_full(false);
    assert_is_the_profile(&disk);
    assert!(records(&disk).iter().all(|(_, bytes)| bytes[0] == 3));
    assert_eq!(import(&disk, PROFILE_V2[1]).unwrap().known, 9);
    assert_is_the_profile(&disk);
    for backup in [PROFILE_V2[1], &export(&disk)] {
        let elsewhere = Memory::default();
        import(&elsewhere, backup).unwrap();
        assert_is_the_profile(&elsewhere);
    }
}

#[test]
fn a_version_2_journal_is_taken_in() {
    let (disk, bytes) = (profile_v2(), STANDARD.decode(PROFILE_V2[2].trim()).unwrap());
    let mut journals = vec![(String::new(), bytes.into_iter().map(char::from).collect())];
    let mut queue = Queue::recovering(&[], &mut journals);
    let current = answer(&disk, &mut queue, query::Current).unwrap().unwrap();
    assert_eq!((current.grid().value(at(5, 5)), games(&disk, SAMPLE).len()), (Some(digit(5)), 2));
}

#[test]
fn a_damaged_record_of_version_2_is_set_aside() {
    let disk = profile_v2();
    write(&disk, &format!("game/{SAMPLE}/5"), Some(&[2, 81]));
    assert_eq!(keep(&disk, [played(&game())]).set_aside, Some(Unreadable::Damaged));
    assert_eq!(aside(&disk), [[2, 81]]);
}

fn migrate(disk: &Memory, text: &str) -> Outcome {
    let items = [(format!("ninefold:game:{SAMPLE}"), text.into())];
    let mut queue = Queue::recovering(&items, &mut Vec::new());
    queue.ask(crate::save::ask(query::Current).0);
    work(disk, &mut queue)
}

fn assert_is_the_fixture(mut game: Game) {
    assert_eq!((game.facts.daily, game.facts.level), (Some(20812), Some(Level::Beginner)));
    assert_eq!((game.millis, game.help, game.finish), (83_250, Help::Hints, None));
    let position = game.position();
    assert_eq!(position[at(1, 3)].digit, Some(digit(4)));
    assert_eq!(position[at(1, 4)].corner.shown, digits("26"));
    assert_eq!(position[at(2, 2)].center.shown, digits("7"));
    assert_eq!((position[at(1, 9)].notes(), position[at(1, 9)].listed), (digits("28"), true));
    assert_eq!(position[at(1, 1)].color, Some(digit(3)));
    assert_eq!((game.history.done(), game.history.redo()), (3, true));
    assert_eq!(game.position()[at(9, 1)].digit, Some(digit(3)));
}

#[test]
fn a_version_1_game_opens_whole_even_if_its_migration_is_interrupted_or_repeated() {
    let disk = Memory::default();
    disk.set_full(true);
    assert_eq!(migrate(&disk, GAME_V1).stored, Err(Failure::Full));
    disk.set_full(false);
    migrate(&disk, GAME_V1);
    migrate(&disk, GAME_V1);
    let [game] = games(&disk, SAMPLE).try_into().unwrap();
    assert_is_the_fixture(game);
}

#[test]
fn a_version_1_game_that_cannot_be_read_is_set_aside() {
    let cut = (0..GAME_V1.trim_end().len()).map(|length| GAME_V1[..length].to_owned());
    let damaged = cut.chain([GAME_V1.replace("91d3", "11d3")]).map(|t| (t, Unreadable::Damaged));
    for (text, cause) in damaged.chain([(GAME_V1.replace("game 1", "game 2"), Unreadable::Newer)]) {
        let disk = Memory::default();
        assert_eq!(migrate(&disk, &text).set_aside, Some(cause));
        assert_eq!(aside(&disk), [text.as_bytes()]);
    }
}

#[test]
fn backups_of_earlier_versions_open_whole() {
    for backup in [BACKUP_V1, BACKUP_V2] {
        let disk = Memory::default();
        import(&disk, backup).unwrap();
        assert_eq!(totals(&disk).tally(Level::Easy).best, Some(4));
        let settings = ask(&disk, query::Settings);
        assert!(settings.has(Setting::DigitFirst) && !settings.has(Setting::ShowClock));
        assert_eq!(aside(&disk), [b"ninefold game 1\npuzz"]);
        games(&disk, SAMPLE).into_iter().for_each(assert_is_the_fixture);
    }
}

/// The fixture's lines are records as IndexedDB holds them, so this pins those too.
#[test]
fn version_3_records_keep_their_form() {
    let disk = Memory::default();
    import(&disk, BACKUP_V3).unwrap();
    assert_eq!(export(&disk), BACKUP_V3);
}
