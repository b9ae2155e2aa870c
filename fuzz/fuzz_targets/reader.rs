//! Any bytes give at least one puzzle or error, with no control character in what is shown of
//! them, and each puzzle survives being written again.

#![no_main]

use std::io::BufReader;

use libfuzzer_sys::fuzz_target;
use ninefold::format::{Format, Reader};

fuzz_target!(|bytes: &[u8]| {
    // The size of the buffer varies with the input, so that reads end at every kind of place.
    let buffer = if bytes.len().is_multiple_of(2) { 1 << 16 } else { 1 + bytes.len() % 97 };
    let items: Vec<_> = Reader::new(BufReader::with_capacity(buffer, bytes)).collect();
    assert!(!items.is_empty());
    for item in items.iter().take(3) {
        let (line, shown) = match item {
            Ok(record) => (record.line, record.title.clone().unwrap_or_default()),
            Err(error) => (error.line(), error.to_string()),
        };
        assert!((1..=bytes.len() + 1).contains(&line));
        assert!(!shown.contains(char::is_control));

        let Ok(record) = item else { continue };
        for format in [Format::Line, Format::Csv, Format::Hodoku, Format::Json] {
            let written = format.write_titled(&record.grid, record.title.as_deref());
            let again = Reader::new(written.as_bytes()).next().unwrap().unwrap();
            assert_eq!(again.grid.values(), record.grid.values());
        }
    }
});
