//! The job of the worker that reads files of puzzles. It is a package of its own, so that
//! nothing else waits for it to load.

#[cfg(feature = "worker")]
mod read;

use ninefold::format::ReadError;
use ninefold_game::{CollectionId, ReadPuzzle};
use serde::{Deserialize, Serialize};

ninefold_job::jobs! {
    #[cfg(feature = "worker")]
    "reader" refuses with Refusal;
    ReadFile -> Puzzles,
}

/// The largest file of puzzles that is read, in bytes.
pub const FILE_LIMIT: u64 = 20_000_000;

/// Reads the puzzles in a file or a paste.
#[derive(Serialize, Deserialize)]
pub struct ReadFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

/// The puzzles of a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzles {
    /// Their checksum.
    pub id: CollectionId,
    /// At least one.
    pub puzzles: Vec<ReadPuzzle>,
    /// If others could not be read, how many, and why the first could not.
    pub skipped: Option<(usize, ReadError)>,
}

/// Why a file was not read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Refusal {
    /// It holds no puzzle that can be read.
    Text(ReadError),
    /// It is a picture, though its name or its type does not say so.
    Picture,
}
