//! Reads a Sudoku from a photo or a screenshot.
//!
//! It needs no clock, no threads and no files, so it also runs in WebAssembly.
//!
//! ```no_run
//! let scan = ninefold_scan::read(&std::fs::read("puzzle.jpg")?)?;
//! println!("{}", scan.grid.givens());
//! for cell in scan.unsure {
//!     println!("Please check {cell}.");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod decode;
mod error;
mod ink;
mod locate;
mod mesh;
mod network;
mod orient;
mod settle;
mod straighten;
mod style;

use image::{RgbImage, imageops};
use ninefold::{CellSet, Grid};

use decode::{decode, oriented};
pub use error::{MAX_BYTES, MAX_PIXELS, ScanError};
use network::{Network, Reading};
use straighten::straighten;

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The givens and the player's entries. It is unchecked, and may have clashes.
    pub grid: Grid,
    /// The cells that a person should compare with the picture.
    pub unsure: CellSet,
    /// The grid alone, square and upright: [`Scan::SIDE`] rows of as many pixels, each three bytes
    /// of red, green and blue.
    pub straightened: Vec<u8>,
}

impl Scan {
    /// The width and height of the straightened picture, in pixels.
    pub const SIDE: u32 = 9 * straighten::CELL;
}

/// Finds the grid in a PNG or JPEG file, and reads it. Of several grids it takes the largest.
pub fn read(file: &[u8]) -> Result<Scan, ScanError> {
    let (picture, orientation) = decode(file)?;
    read_cells(oriented(straighten(&picture, &locate::find(&picture)?), orientation))
}

/// Reads the grid that has these outer corners, in any order.
///
/// A corner is `[x, y]`, from `[0.0, 0.0]` at the top left of the picture to `[1.0, 1.0]` at its
/// bottom right. The picture is taken as a browser shows it: turned as its orientation tag says.
pub fn read_within(file: &[u8], corners: [[f32; 2]; 4]) -> Result<Scan, ScanError> {
    let picture = decode(file).map(|(picture, orientation)| oriented(picture, orientation))?;
    read_cells(straighten(&picture, &locate::within(&picture, corners)?))
}

fn read_cells(mut square: RgbImage) -> Result<Scan, ScanError> {
    let mut inks = ink::separate(&square);
    let network = Network::load();
    let turns = orient::quarter_turns(&network, &inks);
    if turns > 0 {
        square = (0..turns).fold(square, |square, _| imageops::rotate90(&square));
        inks = ink::separate(&square);
    }

    let (patches, looks): (Vec<_>, Vec<_>) = inks.iter().map(|ink| (ink.patch, ink.look)).unzip();
    let readings = network.classify(&patches);
    if !readings.iter().any(Reading::has_digit) {
        return Err(ScanError::NoDigits);
    }
    let (grid, unsure) = settle::settle(&readings, &style::entry_odds(&readings, &looks));
    Ok(Scan { grid, unsure, straightened: square.into_raw() })
}
