//! Any save, journal or backup is refused or read, and what is read survives being written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_game::save::{Disk, Memory, Query, Queue, ask, query};
use pollster::block_on;

const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn run<Q: Query>(disk: &Memory, mut queue: Queue, query: Q) -> Option<Q::Answer> {
    let (asked, answer) = ask(query);
    queue.ask(asked);
    block_on(queue.next_batch().expect("a query is work").run(Ok(Box::new(disk.clone()))));
    // The disk works, so this fails only on a record that claims a later version.
    block_on(answer).expect("a batch answers").ok()
}

fuzz_target!(|bytes: &[u8]| {
    let (disk, text) = (Memory::default(), String::from_utf8_lossy(bytes));

    // Random bytes seldom spell a heading and 81 cells, so each input is also tried after these.
    let old = [&[2, 81], GIVENS.as_bytes(), bytes].concat();
    let standing = [&[3, 83], &b"p="[..], GIVENS.as_bytes(), bytes].concat();
    let game = [&[3, 1, 1], &standing[1..]].concat();
    let any = [&[3], bytes].concat();
    let records = [
        ("game/old", &old),
        ("result/1", &old),
        ("game/0000000000000001/0000000000000001", &game),
        ("puzzle/1", &standing),
        ("totals", &any),
        ("settings", &any),
    ];
    let writes = records.map(|(key, bytes)| (key.into(), Some(bytes.clone()))).into();
    block_on(Box::new(disk.clone()).commit(writes)).expect("the disk works");
    let framed = format!("ninefold game 1\npuzzle {GIVENS}\ndone 1\n{text}\nend\n");
    let items = [text.to_string(), framed].map(|text| ("ninefold:game:".to_owned(), text));
    let journal = (String::new(), bytes.iter().copied().map(char::from).collect());
    run(&disk, Queue::recovering(&items, &mut vec![journal]), query::Import(text.to_string()));

    let library = run(&disk, Queue::default(), query::Library(10)).unwrap_or_default();
    for summary in library.games.concat() {
        if let Some(Some(mut game)) = run(&disk, Queue::default(), query::GameAt(summary.key)) {
            while game.history.redo() {}
            assert_eq!(game.link().grid.givens(), game.clues().givens());
        }
    }
    run(&disk, Queue::default(), query::Settings);
    run(&disk, Queue::default(), query::Totals);
    let backup = run(&disk, Queue::default(), query::Export).expect("an export never fails");
    let imported = run(&Memory::default(), Queue::default(), query::Import(backup.text));
    assert!(matches!(imported, Some(Ok(report)) if report.lack.is_none()));
});
