//! Bytes in any common encoding, as numbered lines of UTF-8.

use std::io::{self, BufRead, ErrorKind, Read};

use yore::code_pages::CP1252;

use super::error::Cause;

/// The most bytes in one line, XML tag or array.
pub const LIMIT: usize = 1_000_000;

/// The most bytes that are decoded at a time.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, in which any other byte is taken as Windows-1252.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

#[derive(Debug)]
pub struct Text<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that are not yet a whole character.
    raw: Vec<u8>,
    /// Decoded text, in which every line ends with `\n` alone. It is unread from `start`.
    decoded: String,
    start: usize,
    after_cr: bool,
    in_long_line: bool,
    ended: bool,
    line: usize,
}

impl<R: BufRead> Text<R> {
    pub const fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Utf8,
            raw: Vec::new(),
            decoded: String::new(),
            start: 0,
            after_cr: false,
            in_long_line: false,
            ended: false,
            line: 1,
        }
    }

    /// Tells the encoding from the first bytes. Call it once, before anything else.
    pub fn open(&mut self) -> Result<(), Cause> {
        while self.raw.len() < 4 && !self.ended {
            self.read_raw()?;
        }
        self.encoding = match self.raw.as_slice() {
            [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, 0, ..] => return Err(Cause::NotText("an image")),
            [b'%', b'P', b'D', b'F', ..] => return Err(Cause::NotText("a PDF file")),
            [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => {
                return Err(Cause::NotText("a workbook, a document or a compressed file"));
            }
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => {
                Encoding::Utf16 { big_endian: false }
            }
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        };
        self.decode();
        Ok(())
    }

    /// The number of the next line.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// What has arrived and is not yet read.
    #[inline]
    pub fn arrived(&self) -> &[u8] {
        &self.decoded.as_bytes()[self.start..]
    }

    /// Passes over a line of this many bytes, which has arrived with its line end.
    #[inline]
    pub const fn skip_line(&mut self, length: usize) {
        self.start += length + 1;
        self.line += 1;
    }

    /// The start of the next line: enough to tell what kind of document it opens.
    pub fn peek(&mut self) -> Result<&[u8], Cause> {
        self.leave_long_line()?;
        while self.arrived().len() < 32 && !self.arrived().contains(&b'\n') && self.fill()? {}
        Ok(self.arrived())
    }

    /// The next line without its end, or `None` after the last.
    pub fn next_line(&mut self) -> Result<Option<String>, Cause> {
        self.leave_long_line()?;
        let mut searched = 0;
        let length = loop {
            if let Some(end) = self.decoded[self.start + searched..].find('\n') {
                break searched + end;
            }
            searched = self.arrived().len();
            if searched > LIMIT || !self.fill()? {
                break searched;
            }
        };
        let line = &self.decoded[self.start..][..length];
        let fault = match line.contains('\0') {
            true => Some(Cause::NotText("binary data")),
            false => (length > LIMIT).then_some(Cause::TooLong),
        };
        if let Some(cause) = fault {
            self.in_long_line = true;
            return Err(cause);
        }
        let line = (!self.arrived().is_empty()).then(|| line.to_owned());
        self.consume(self.arrived().len().min(length + 1));
        Ok(line)
    }

    /// Passes over a line that was refused. That is put off, so that the refusal comes at once.
    fn leave_long_line(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.in_long_line) {
            self.skip_until(b'\n')?;
        }
        Ok(())
    }

    /// Decodes more of the input, and says whether there was any.
    fn fill(&mut self) -> io::Result<bool> {
        // The XML parser may stop inside a character.
        if self.decoded.is_char_boundary(self.start) {
            self.decoded.drain(..self.start);
            self.start = 0;
        }
        let before = self.decoded.len();
        while self.decoded.len() == before && !self.ended {
            self.read_raw()?;
            self.decode();
        }
        Ok(self.decoded.len() > before)
    }

    fn read_raw(&mut self) -> io::Result<()> {
        match self.input.fill_buf() {
            Ok(bytes) => {
                let length = bytes.len().min(CHUNK);
                self.raw.extend_from_slice(&bytes[..length]);
                self.input.consume(length);
                self.ended = length == 0;
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn decode(&mut self) {
        let mut raw = std::mem::take(&mut self.raw);
        let used = match self.encoding {
            Encoding::Utf8 => self.decode_utf8(&raw),
            Encoding::Utf16 { big_endian } => self.decode_utf16(&raw, big_endian),
        };
        raw.drain(..used);
        self.raw = raw;
    }

    /// Returns how many bytes it used.
    fn decode_utf8(&mut self, raw: &[u8]) -> usize {
        if let Ok(text) = str::from_utf8(raw) {
            self.push(text);
            return raw.len();
        }
        let mut used = 0;
        for chunk in raw.utf8_chunks() {
            self.push(chunk.valid());
            used += chunk.valid().len();
            if used + chunk.invalid().len() < raw.len() || self.ended {
                self.push(&CP1252.decode(chunk.invalid()));
                used += chunk.invalid().len();
            }
        }
        used
    }

    /// Returns how many bytes it used.
    fn decode_utf16(&mut self, raw: &[u8], big_endian: bool) -> usize {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| (0xd800..0xdc00).contains(last) && !self.ended);
        self.push(&String::from_utf16_lossy(&units));
        units.len() * 2
    }

    /// Appends text, with CR and CRLF as LF.
    fn push(&mut self, text: &str) {
        for (index, mut piece) in text.split('\r').enumerate() {
            if index > 0 {
                self.decoded.push('\n');
                self.after_cr = true;
            }
            if !piece.is_empty() && std::mem::take(&mut self.after_cr) {
                piece = piece.strip_prefix('\n').unwrap_or(piece);
            }
            self.decoded += piece;
        }
    }
}

impl<R: BufRead> BufRead for Text<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.arrived().is_empty() {
            self.fill()?;
        }
        Ok(self.arrived())
    }

    fn consume(&mut self, length: usize) {
        self.line += self.arrived()[..length].iter().filter(|&&byte| byte == b'\n').count();
        self.start += length;
    }
}

impl<R: BufRead> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
