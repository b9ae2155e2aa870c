//! Bytes as UTF-8 text with LF line ends.
//!
//! `encoding_rs_io` tells the encoding by its byte order mark, and decodes it. Two kinds of file
//! have no mark, and no streaming library tells them from UTF-8: bare UTF-16, which gets a mark
//! here, and Windows-1252, which is what bytes that are not UTF-8 are taken for.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes that are read at a time.
const CHUNK: usize = 1 << 16;

#[derive(Debug)]
pub struct Decoder<R> {
    input: DecodeReaderBytes<Marked<R>, Vec<u8>>,
    /// Its first `length` bytes are read but not yet text.
    buffer: Vec<u8>,
    length: usize,
    line_ends: LineEnds,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        let input = Marked { head: None, rest: input };
        Self {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input),
            buffer: vec![0; CHUNK],
            length: 0,
            line_ends: LineEnds::default(),
            ended: false,
        }
    }

    /// Enough of the start to tell the kind of a binary file.
    pub fn first_bytes(&mut self) -> io::Result<&[u8]> {
        while self.length < 8 && !self.ended {
            self.read()?;
        }
        Ok(&self.buffer[..self.length])
    }

    /// Appends more text, and says whether there was any.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let before = text.len();
        self.decode(text);
        while text.len() == before && !self.ended {
            self.read()?;
            self.decode(text);
        }
        Ok(text.len() > before)
    }

    fn read(&mut self) -> io::Result<()> {
        match self.input.read(&mut self.buffer[self.length..]) {
            Ok(length) => (self.length, self.ended) = (self.length + length, length == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn decode(&mut self, text: &mut String) {
        let bytes = &self.buffer[..std::mem::take(&mut self.length)];
        if let Ok(valid) = str::from_utf8(bytes) {
            return self.line_ends.push(valid, text);
        }
        let mut used = 0;
        for chunk in bytes.utf8_chunks() {
            self.line_ends.push(chunk.valid(), text);
            used += chunk.valid().len();
            // The last bytes may be the start of a character.
            if used + chunk.invalid().len() < bytes.len() || self.ended {
                let (legacy, _) = WINDOWS_1252.decode_without_bom_handling(chunk.invalid());
                self.line_ends.push(&legacy, text);
                used += chunk.invalid().len();
            }
        }
        self.length = bytes.len() - used;
        self.buffer.copy_within(used..used + self.length, 0);
    }
}

/// Turns CR and CRLF into LF.
#[derive(Debug, Default)]
struct LineEnds {
    after_cr: bool,
}

impl LineEnds {
    fn push(&mut self, more: &str, text: &mut String) {
        for (index, mut piece) in more.split('\r').enumerate() {
            if index > 0 {
                text.push('\n');
                self.after_cr = true;
            }
            if !piece.is_empty() && std::mem::take(&mut self.after_cr) {
                piece = piece.strip_prefix('\n').unwrap_or(piece);
            }
            *text += piece;
        }
    }
}

/// Input with a byte order mark put before it, if it starts as UTF-16 does.
#[derive(Debug)]
struct Marked<R> {
    head: Option<VecDeque<u8>>,
    rest: R,
}

impl<R: Read> Read for Marked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.head.is_none() {
            let mut start = Vec::new();
            self.rest.by_ref().take(4).read_to_end(&mut start)?;
            let mark: &[u8] = match start[..] {
                [1..=255, 0, 1..=255, 0] => b"\xff\xfe",
                [0, 1..=255, 0, 1..=255] => b"\xfe\xff",
                _ => b"",
            };
            self.head = Some([mark, &start].concat().into());
        }
        match &mut self.head {
            Some(head) if !head.is_empty() => head.read(buffer),
            _ => self.rest.read(buffer),
        }
    }
}
