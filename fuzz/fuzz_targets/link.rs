//! Any fragment is refused or read, and what is read survives being written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold::link::Link;

/// Random bytes seldom spell 81 cells, so each input is also tried after these.
const PUZZLE: &str =
    "p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";

fuzz_target!(|text: &str| {
    for fragment in [text, &format!("{PUZZLE}{text}")] {
        match Link::parse(fragment) {
            Ok(link) => assert_eq!(Link::parse(&link.to_string()), Ok(link)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
