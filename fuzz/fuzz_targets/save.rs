//! Any save, journal or backup is refused or read, and what is read survives being written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_web::save::{Answer, Disk, Memory, Query, Queue};
use pollster::block_on;

const GIVENS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn run(disk: &Memory, prepare: impl FnOnce(&mut Queue), query: Query) -> Answer {
    let mut queue = Queue::default();
    prepare(&mut queue);
    queue.ask(0, query);
    let batch = queue.next_batch().expect("a query is work");
    block_on(batch.run(Some(disk.clone()))).answers.remove(0).1
}

fuzz_target!(|bytes: &[u8]| {
    let (disk, text) = (Memory::default(), String::from_utf8_lossy(bytes));

    // Random bytes seldom spell a heading and 81 cells, so each input is also tried after these.
    let record = [&[2, 81], GIVENS.as_bytes(), bytes].concat();
    let keys = [format!("game/{GIVENS}/1"), "result/1".into(), "totals".into(), "settings".into()];
    let records = keys.into_iter().zip([&record[..], &record, bytes, bytes]);
    block_on(
        disk.clone().commit(records.map(|(key, bytes)| (key, Some(bytes.to_vec()))).collect()),
    );
    let framed = format!("ninefold game 1\npuzzle {GIVENS}\ndone 1\n{text}\nend\n");
    let items = [text.to_string(), framed].map(|text| ("ninefold:game:".to_owned(), text));
    let journal: String = bytes.iter().copied().map(char::from).collect();
    let take_in = |queue: &mut Queue| {
        queue.migrate(&items);
        queue.recover(&journal);
    };
    run(&disk, take_in, Query::Import(text.to_string()));

    let query = || Query::Games(Box::new(GIVENS.parse().expect("the sample")));
    if let Answer::Games(games) = run(&disk, |_| {}, query()) {
        for mut game in games {
            while game.history.redo() {}
            assert_eq!(game.link().grid.givens(), *game.givens());
        }
    }
    run(&disk, |_| {}, Query::Settings);
    let Answer::Export(backup) = run(&disk, |_| {}, Query::Export) else { unreachable!() };
    let imported = run(&Memory::default(), |_| {}, Query::Import(backup));
    assert!(matches!(imported, Answer::Import(Ok(_))));
});
