//! Any save or backup is refused or read, and what is read survives being written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_web::save::{Library, Memory, read_game, write_game};

/// Random bytes seldom spell a heading and 81 cells, so each input is also tried after these.
const HEADING: &str = "ninefold game 1
puzzle 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
done 1
";

fuzz_target!(|text: &str| {
    for save in [text, &format!("{HEADING}{text}\nend\n")] {
        if let Ok(mut game) = read_game(save) {
            assert_eq!(read_game(&write_game(&game)).as_ref(), Ok(&game));
            while game.history.redo().is_some() {}
            assert_eq!(game.grid().givens(), *game.givens());
            while game.history.undo().is_some() {}
            assert_eq!(game.grid(), *game.givens());
        }
    }

    let library = || Library::new(Box::new(Memory::default()), 1);
    let (mut first, mut second) = (library(), library());
    if first.import(text.as_bytes()).is_ok() {
        assert_eq!(second.import(first.export().as_bytes()), Ok(first.games().len()));
    }
});
