//! What the page asks of the worker that reads pictures, and what it gets back. The worker is a
//! package of its own, so that nothing else waits for it to build or to load.

use ninefold::CellSet;
use serde::{Deserialize, Serialize};

/// The largest picture that is read, in bytes.
pub const FILE_LIMIT: usize = 64_000_000;

/// Four points of a picture, each from `[0.0, 0.0]` at its top left to `[1.0, 1.0]`.
pub type Corners = [[f32; 2]; 4];

/// A picture to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The file.
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
    /// The grid's corners, if the player has shown them.
    pub corners: Option<Corners>,
}

/// What a picture shows, or why that is not known.
pub type Reply = Result<Reading, Refusal>;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The givens and the entries.
    pub link: String,
    /// The cells to compare with the picture.
    pub unsure: CellSet,
    /// The grid alone, square and upright, in four bytes a pixel as a canvas takes them.
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
}

/// Why a picture was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It is neither a PNG nor a JPEG.
    NotAPicture,
    /// It is cut short or corrupt.
    Damaged,
    /// It has too many bytes or pixels.
    TooLarge,
    /// Its grid has so many rows and columns.
    OtherSize(usize, usize),
    /// No grid with digits was found, which showing its corners may mend.
    NoGrid,
}
