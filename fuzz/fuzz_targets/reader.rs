//! Any bytes give at least one puzzle or error, with no control character in what is shown of
//! them, and each puzzle survives being written again.

#![no_main]

use std::io::{self, BufReader, Read};

use libfuzzer_sys::fuzz_target;
use ninefold::format::{Format, Reader};

/// Gives at most so many bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fuzz_target!(|bytes: &[u8]| {
    // The size of a read varies with the input, so that reads end at every kind of place.
    let most = if bytes.len().is_multiple_of(2) { 1 << 16 } else { 1 + bytes.len() % 97 };
    let items: Vec<_> = Reader::new(BufReader::new(Trickle(bytes, most))).collect();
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
