//! The reader and the writers, from outside.

#![cfg(feature = "format")]

mod cases;
mod forms;
mod properties;

use ninefold::format::{Reader, Record};

const SAMPLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each item as its givens, or as the line and cause of its error.
fn outcome(input: impl AsRef<[u8]>) -> Vec<String> {
    let shown = Reader::new(input.as_ref()).map(|item| match item {
        Ok(record) => record.grid.givens().to_string(),
        Err(error) => format!("{}: {error}", error.line()),
    });
    shown.collect()
}

/// The one record of a text that has nothing else.
#[track_caller]
fn only(text: &str) -> Record {
    match Reader::new(text.as_bytes()).collect::<Vec<_>>().as_slice() {
        [Ok(record)] => record.clone(),
        _ => panic!("{text}\ngave {:?}", outcome(text)),
    }
}
