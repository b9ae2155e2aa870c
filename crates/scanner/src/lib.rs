//! The job of the worker that reads pictures. It is a package of its own, so that nothing else
//! waits for it to load.

use ninefold::CellSet;
use ninefold::link::Link;
use ninefold_job::Job;
use serde::{Deserialize, Serialize};

/// The largest picture that is read, in bytes.
pub const PICTURE_LIMIT: u64 = 64_000_000;

/// Four points of a picture, each from `[0.0, 0.0]` at its top left to `[1.0, 1.0]`.
pub type Corners = [[f32; 2]; 4];

/// Reads the grid in a picture.
#[derive(Serialize, Deserialize)]
pub enum ReadPicture {
    /// A file that the browser can decode, and the grid's corners if the player has shown them.
    File(#[serde(with = "serde_bytes")] Vec<u8>, Option<Corners>),
    /// A small picture of the worker's own. A browser optimizes wasm only once it has run.
    WarmUp,
}

impl Job for ReadPicture {
    const WORKER: &'static str = "scanner";
    const NUMBER: u8 = 0;
    type Answer = Reading;
    type Refusal = Refusal;
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The givens, the entries and the notes.
    pub board: Link,
    /// The cells whose digit, or lack of one, may be misread.
    pub unsure: CellSet,
    /// The cells whose digit may be either a given or an entry.
    pub undecided: CellSet,
    /// The grid alone, square and upright, in four bytes a pixel as a canvas takes them.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
}

/// Why a picture was not read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Refusal {
    /// The browser cannot decode it.
    Undecodable,
    /// It has too many bytes or pixels.
    TooLarge,
    /// Its edge cuts through the grid.
    CutOff,
    /// Its grid has so many rows and columns.
    OtherSize(usize, usize),
    /// No grid with digits was found, which showing its corners may mend.
    NoGrid,
}
