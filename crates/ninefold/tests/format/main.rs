//! The reader and the writers, from outside.

#![cfg(feature = "format")]

mod cases;
mod forms;
mod programs;
mod properties;
mod prose;
mod source;

use ninefold::format::{Format, Reader, Record};
use ninefold::{Digit, DigitSet};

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

/// Asserts that the input gives one error and no puzzle.
#[track_caller]
fn refused(input: impl AsRef<[u8]>, line: usize, cause: &str) {
    let outcome = outcome(input);
    let named = |error: &String| error.starts_with(&format!("{line}: ")) && error.contains(cause);
    assert!(outcome.len() == 1 && named(&outcome[0]), "{outcome:?}");
}

fn grid() -> String {
    forms::rows(SAMPLE, ".", "")
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// The cells of the one record, with `+` before each entry.
#[track_caller]
fn position(text: &str) -> String {
    Format::Hodoku.write(&only(text).grid).split(':').nth(3).unwrap().to_owned()
}
