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

mod blobs;
#[cfg(feature = "files")]
mod decode;
mod error;
mod ink;
mod locate;
mod mesh;
mod network;
mod orient;
mod picture;
mod screen;
mod settle;
mod straighten;
mod style;

use std::cell::LazyCell;

use image::{RgbImage, RgbaImage, imageops};
use ninefold::{CellSet, Coord, DigitSet, Grid, Puzzle, Unit, check};

pub use error::{MAX_BYTES, MAX_PIXELS, ScanError};
use mesh::Mesh;
use network::{Network, Reading};
pub use picture::working_size;
use screen::Screen;
use settle::Settled;
use straighten::straighten;

/// The outer corners of a grid, in any order. A corner is `[x, y]`, from `[0.0, 0.0]` at the top
/// left of the picture to `[1.0, 1.0]` at its bottom right.
pub type Corners = [[f32; 2]; 4];

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The givens and the player's entries. It is unchecked, and may have clashes.
    pub grid: Grid,
    /// Each cell's notes in a screenshot, in reading order. A cell with a doubtful one has none.
    pub notes: [DigitSet; 81],
    /// The cells that a person should compare with the picture.
    pub unsure: CellSet,
    /// Those of them whose digit, or lack of one, may be misread.
    pub unclear: CellSet,
    /// Those of them whose digit may be either a given or an entry. It may be unclear too.
    pub undecided: CellSet,
    /// The grid alone, square and upright: [`Scan::SIDE`] rows of as many pixels, each three bytes
    /// of red, green and blue.
    pub straightened: Vec<u8>,
}

impl Scan {
    /// The width and height of the straightened picture, in pixels.
    pub const SIDE: u32 = 9 * straighten::CELL;

    fn new(settled: Settled, notes: [DigitSet; 81], square: RgbImage) -> Self {
        let Settled { grid, puzzle, unclear, undecided } = settled;
        let (unsure, straightened) = (unclear | undecided, square.into_raw());
        let mut scan = Self { grid, notes, unsure, unclear, undecided, straightened };
        let is_flawed = puzzle.is_none();
        // The fault may lie in how the entries were told from the givens.
        if is_flawed && !scan.entries().is_empty() {
            scan.ask_about(!scan.grid.empty_cells());
        }
        // A grid that is so badly misread may be turned or shifted, so no empty cell can be trusted either.
        let is_misread = 2 * scan.unclear.len() > scan.digits()
            || is_flawed && 3 * scan.unsure.len() > scan.digits();
        if is_misread || scan.may_be_shifted() {
            (scan.unsure, scan.unclear) = (CellSet::ALL, CellSet::ALL);
        }
        scan
    }

    /// Leaves it open whether these digits are givens.
    fn ask_about(&mut self, digits: CellSet) {
        self.undecided |= digits;
        self.unsure |= digits;
    }

    /// Names the few cells that another reading of the same grid has filled or left empty instead.
    fn beside(mut self, other: &Self) -> Self {
        let disputed = self.grid.empty_cells() ^ other.grid.empty_cells();
        if disputed.len() <= 6 {
            self.unclear |= disputed;
            self.unsure |= disputed;
        }
        self
    }

    fn is_puzzle(&self) -> bool {
        Puzzle::new(&self.grid.givens()).is_ok()
    }

    fn digits(&self) -> usize {
        (!self.grid.empty_cells()).len()
    }

    fn entries(&self) -> CellSet {
        self.grid.givens().empty_cells() - self.grid.empty_cells()
    }

    fn seems_whole(&self) -> bool {
        let is_used = |unit: Unit| !unit.cells().is_subset(self.grid.empty_cells());
        Unit::all().all(is_used) && check::clashes(&self.grid).len() <= 6
    }

    /// Rows that are off by one leave an edge empty, and make a puzzle only if the rules repair them.
    fn may_be_shifted(&self) -> bool {
        let is_empty = |line: Unit| line.cells().is_subset(self.grid.empty_cells());
        let corners = [0, 80].into_iter().filter_map(Coord::new);
        let is_repaired = !self.unclear.is_empty() || !check::clashes(&self.grid).is_empty();
        is_repaired && corners.flat_map(|it| [it.row(), it.column()]).any(is_empty)
    }

    fn is_beyond_doubt(&self) -> bool {
        self.is_puzzle() && self.seems_whole() && self.unclear.is_empty()
    }

    /// Of two readings of one picture, the better makes a puzzle or at least fills the grid, and has
    /// more digits that fit.
    fn merit(&self) -> (bool, bool, usize) {
        let faults = 2 * check::clashes(&self.grid).len() + self.unclear.len() / 2;
        let is_puzzle = self.is_puzzle();
        (is_puzzle, is_puzzle || self.seems_whole(), self.digits().saturating_sub(faults))
    }
}

/// Finds the grid in a PNG, JPEG, WebP or GIF file, and reads it. Of several it takes the largest.
#[cfg(feature = "files")]
pub fn read(file: &[u8]) -> Result<Scan, ScanError> {
    read_picture(&picture::prepare(decode::decode(file)?), None)
}

/// Reads the grid within these corners. The picture is taken as a browser shows it: turned as its
/// orientation tag says.
#[cfg(feature = "files")]
pub fn read_within(file: &[u8], corners: Corners) -> Result<Scan, ScanError> {
    read_picture(&picture::prepare(decode::decode(file)?), Some(corners))
}

/// Reads a picture that is decoded already: rows of `width` pixels, each four bytes of red, green,
/// blue and alpha, as a canvas gives them. It is quickest at its [`working_size`].
pub fn read_pixels(
    width: u32,
    pixels: Vec<u8>,
    corners: Option<Corners>,
) -> Result<Scan, ScanError> {
    let height = (pixels.len() as u64).checked_div(4 * u64::from(width)).unwrap_or(0);
    let pixels = RgbaImage::from_raw(width, height as u32, pixels).filter(|_| height > 0);
    read_picture(&picture::prepare(pixels.ok_or(ScanError::Damaged)?), corners)
}

fn read_picture(picture: &RgbImage, corners: Option<Corners>) -> Result<Scan, ScanError> {
    let network = Network::load();
    if let Some(corners) = corners {
        return Ok(read_ruled(&network, picture, &locate::within(picture, corners)?)?.0);
    }
    let mesh = LazyCell::new(|| locate::find(picture));
    let ruled =
        LazyCell::new(|| read_ruled(&network, picture, mesh.as_ref().map_err(Clone::clone)?));
    // A textured theme, once compressed, has as much grain as a photo, and its lines may mislead.
    let is_photo = !locate::is_flat(picture)
        && mesh.as_ref().is_ok_and(|mesh| !mesh.is_level())
        && ruled.as_ref().is_ok_and(|(scan, _)| 2 * scan.unsure.len() < scan.digits());
    let (mut scans, mut is_screen) = (Vec::new(), false);
    for lattice in if is_photo { Vec::new() } else { locate::lattices(picture) } {
        let shown = straighten(picture, &lattice.mesh());
        let Some(screen) = screen::read(&network, &lattice.cells(picture), shown) else { continue };
        is_screen |= screen.is_exact && screen.scan.is_puzzle();
        let is_done = screen.is_exact && screen.scan.is_beyond_doubt();
        scans.push(screen.scan);
        if is_done {
            return best(&scans);
        }
    }
    match ruled.clone() {
        Ok((scan, Medium::Paper)) if scan.is_puzzle() && !is_screen => {
            return Ok(scans.iter().fold(scan, Scan::beside));
        }
        Ok((scan, _)) => scans.push(scan),
        // Lines are easily lost, but a part of a grid, or of a larger one, also shows in its digits.
        Err(error) if !scans.iter().any(|it| it.is_puzzle() || it.seems_whole()) => {
            return Err(error);
        }
        Err(_) => {}
    }
    best(&scans)
}

/// Of the readings of one puzzle the first is kept, which fits its cells most closely. Another may
/// have fewer doubts only by a mistake.
fn best(scans: &[Scan]) -> Result<Scan, ScanError> {
    let solution = |scan: &Scan| Some(*Puzzle::new(&scan.grid.givens()).ok()?.solution().values());
    let best = scans.iter().max_by_key(|scan| scan.merit()).ok_or(ScanError::NoGrid)?;
    let first = scans.iter().find(|scan| scan.is_puzzle() && solution(scan) == solution(best));
    Ok(scans.iter().fold(first.unwrap_or(best).clone(), Scan::beside))
}

#[derive(Clone, Copy)]
enum Medium {
    Screen,
    Paper,
}

/// Reads a grid that was found by its lines, and so may be on paper, and any way up.
fn read_ruled(
    network: &Network,
    picture: &RgbImage,
    mesh: &Mesh,
) -> Result<(Scan, Medium), ScanError> {
    let mut square = straighten(picture, mesh);
    let mut inks = ink::separate(&square);
    let turns = orient::quarter_turns(network, &inks);
    if turns > 0 {
        square = (0..turns).fold(square, |square, _| imageops::rotate90(&square));
        inks = ink::separate(&square);
    }
    let (patches, looks): (Vec<_>, Vec<_>) = inks.iter().map(|ink| (ink.patch, ink.look)).unzip();
    let on_screen = match screen::read(network, &square, square.clone()) {
        Some(Screen { scan, is_exact: true }) if scan.is_puzzle() => {
            return Ok((scan, Medium::Screen));
        }
        screen => screen.map(|it| it.scan),
    };
    let readings = network.classify(&patches);
    if !readings.iter().any(Reading::has_digit) {
        return Err(ScanError::NoDigits);
    }
    let mut settled = settle::on_paper(&readings, &style::entry_odds(&readings, &looks));
    settled.unclear |= style::traces(&settled.grid, &looks);
    let mut on_paper = Scan::new(settled, [DigitSet::EMPTY; 81], square);
    let (givens, entries) = (!on_paper.grid.givens().empty_cells(), on_paper.entries());
    let (is_flat, is_written) = (ink::is_flat(&looks), on_paper.is_puzzle() && !entries.is_empty());
    // It may be a screen after all, in a font whose digits could not be cut out and compared.
    if is_flat && (entries - on_paper.undecided).len() < 3 && !screen::is_symmetric(givens) {
        on_paper.ask_about(givens | entries);
    }
    match on_screen {
        // A flat scan of a page is no screen if it has handwriting.
        Some(scan) if is_flat && !is_written => return Ok((scan, Medium::Screen)),
        // A texture makes a screen seem to be paper, on which its thin digits would be lost.
        Some(scan) if scan.is_beyond_doubt() && scan.digits() > on_paper.digits() => {
            return Ok((scan, Medium::Screen));
        }
        // In a photo of a screen, the entries are printed too, and only their look sets them apart.
        Some(scan) if scan.is_puzzle() && !screen::is_symmetric(givens) => {
            on_paper.ask_about(scan.entries() & givens);
        }
        _ => {}
    }
    Ok((on_paper, Medium::Paper))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn scan(digits: &str) -> Scan {
        doubted(digits, CellSet::EMPTY)
    }

    fn doubted(digits: &str, unclear: CellSet) -> Scan {
        let grid: Grid = digits.parse().unwrap();
        let puzzle = Puzzle::new(&grid).ok();
        let settled = Settled { grid, puzzle, unclear, undecided: CellSet::EMPTY };
        Scan::new(settled, [DigitSet::EMPTY; 81], RgbImage::new(0, 0))
    }

    #[test]
    fn no_cell_is_trusted_where_most_digits_are_unclear_though_they_make_a_puzzle() {
        let named = |count| doubted(SAMPLE, Coord::all().take(count).collect()).unclear.len();
        assert_eq!([named(15), named(16)], [15, 81]);
    }

    #[test]
    fn a_digit_that_only_one_reading_of_a_grid_has_is_named() {
        let (more, shifted) = (SAMPLE.replacen('.', "4", 1), format!("{:.<81}", &SAMPLE[9..]));
        let named = |other: &str| best(&[scan(SAMPLE), scan(other)]).unwrap().unclear;
        assert_eq!(named(&more).iter().map(Coord::index).collect::<Vec<_>>(), [2]);
        assert_eq!(named(&shifted), CellSet::EMPTY);
    }
}
