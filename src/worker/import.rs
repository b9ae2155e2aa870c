//! Reading the puzzles that the player brings.

use ninefold::format::{ReadError, ReadErrorKind, Reader, Record};
use ninefold::link::Link;

use super::outcome::Outcome;
use crate::game::{Collection, ReadPuzzle};
use crate::protocol::Reply;
use crate::text::{self, tr};

pub fn read(name: String, bytes: &[u8]) -> Outcome {
    let (mut puzzles, mut first_error, mut errors) = (Vec::new(), None, 0_usize);
    for result in Reader::new(bytes) {
        match result {
            Ok(record) => puzzles.push(imported(record)),
            Err(error) => {
                errors += 1;
                first_error.get_or_insert(error);
            }
        }
    }
    let warning = match first_error {
        Some(cause) if puzzles.is_empty() => {
            return Err(tr!("read.refused", line = cause.line(), cause = reason(&cause)).into());
        }
        Some(cause) => {
            tr!("read.skipped", count = errors, line = cause.line(), cause = reason(&cause))
        }
        None => String::new(),
    };
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = checksum.digest();
    puzzles.iter().for_each(|puzzle| digest.update(puzzle.link.as_bytes()));
    Ok(Reply::Read(Collection { id: digest.finalize(), name, puzzles, warning }))
}

/// The reader speaks only English, so other languages are told the kind of error.
fn reason(error: &ReadError) -> String {
    tr!(match error.kind() {
        _ if !text::is_translated() => return error.to_string(),
        ReadErrorKind::NotText => "read.not-text",
        ReadErrorKind::NoPuzzle => "read.no-puzzle",
        ReadErrorKind::Ambiguous => "read.ambiguous",
        ReadErrorKind::Variant => "read.variant",
        ReadErrorKind::Unsupported => "read.unsupported",
        ReadErrorKind::TooLarge => "read.over-limit",
        _ => "read.damaged",
    })
}

fn imported(record: Record) -> ReadPuzzle {
    let grid = record.grid;
    let mut link = Link::new(grid.clone());
    if let Some(notes) = record.notes {
        link.corner = *notes;
    } else if grid.eliminations().next().is_some() {
        for cell in grid.empty_cells() {
            link.corner[cell.index()] = grid.cell(cell).candidates();
        }
    }
    ReadPuzzle { title: record.title.unwrap_or_default(), link: link.to_string() }
}
