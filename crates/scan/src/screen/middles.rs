//! Sorting what stands at the middle of each cell by its size and place.

use itertools::Itertools;
use ninefold::{CellSet, Coord};

use super::marks::{Cell, Mark};
use super::notes;
use super::outlines::WIDTH;
use crate::ink::median;
use crate::network::{Network, Reading};

/// An old-style 1 or 2 has at least this share of the other digits' height.
pub const LEAST_FIGURE: f32 = 0.45;

/// What stands at the middle of a cell.
pub enum Middle {
    Digit(Box<Mark>),
    /// Marks that together have a digit's size: notes, or a digit that is broken or off the middle.
    Pieces(Box<Mark>),
    /// An arrow or a line, which may have merged with a digit.
    Crossed,
    /// A lone mark that is high for a note, but low for a digit.
    Short(Box<Mark>),
    /// A lone mark of a note's height.
    Small(Box<Mark>),
    NoDigit,
}

impl Middle {
    pub fn mark(&self) -> Option<&Mark> {
        match self {
            Self::Digit(mark) | Self::Pieces(mark) | Self::Short(mark) | Self::Small(mark) => {
                Some(mark)
            }
            Self::Crossed | Self::NoDigit => None,
        }
    }
}

/// Tells digits from notes by their heights.
pub fn middles(network: &Network, cells: &[Cell]) -> Option<Vec<Middle>> {
    let central = cells.iter().map(Cell::central).collect_vec();
    // A puzzle has at least 17 digits, so the twelfth highest mark is one, if heaps of notes are left out.
    let highest = central.iter().flatten().sorted_by(|a, b| b.size.y.total_cmp(&a.size.y));
    let is_read = |mark: &&Mark| network.classify_marks(&[mark.patch])[0].has_digit();
    let digit = highest.filter(is_read).nth(11)?.size.y;
    let noted =
        cells.iter().zip(&central).filter(|(cell, it)| cell.blobs().len() > 1 || it.is_none());
    // Broken and old-style notes are short, so the upper quartile is a whole one's height.
    let notes = notes::heights(noted.map(|(cell, _)| cell)).sorted_by(f32::total_cmp).collect_vec();
    let note = notes.get(3 * notes.len() / 4).copied().filter(|&it| it < 0.85 * digit);
    // Two notes that touch are as high as a digit. But digits stand at one height, and alone.
    let digits = central.iter().flatten().filter(|mark| mark.size.y > 0.85 * digit);
    let width = median(digits.clone().map(|mark| mark.size.x))?;
    let line = digits.clone().map(|mark| mark.offset.y).sum::<f32>() / digits.count() as f32;
    let signs_of_notes = |cell: &Cell, mark: &Mark| {
        note.map_or([false; 2], |note| {
            [(mark.offset.y - line).abs() > 0.08 * WIDTH, cell.has_beside(mark, note)]
        })
    };
    // An old-style 1 or 2 is short, and so is a digit in a second font, but less so than a note.
    let (may_be_digit, is_digit) = match note {
        Some(note) => (f32::max(1.2 * note, 0.5 * digit), f32::max(1.25 * note, 0.64 * digit)),
        None => (f32::min(notes::HEIGHTS.end, 0.64 * digit), 0.76 * digit),
    };
    let has_digit_size = |mark: &Mark| {
        (0.7 * digit..1.25 * digit).contains(&mark.size.y)
            && mark.size.x < 1.4 * digit.max(width)
            && mark.offset.length() < 0.2 * digit
    };
    let middle = |(cell, mark): (&Cell, Option<Mark>)| {
        let height = mark.as_ref().map_or(0.0, |mark| mark.size.y);
        let highest = cell.blobs().iter().map(|blob| blob.size().y).fold(0.0, f32::max);
        let alone = cell.blobs().iter().filter(|it| it.size().y > 0.7 * highest).exactly_one().ok();
        let is_alone = alone.is_some();
        // A figure may hang low or stand high, but never to one side. Among notes, one may have a ring.
        let ringed = if cell.blobs().len() > 1 { notes::HEIGHTS.end.min(0.9 * digit) } else { 0.0 };
        let large = alone.filter(|it| {
            highest > may_be_digit.max(ringed) && (it.middle().x - WIDTH / 2.0).abs() < WIDTH / 8.0
        });
        // Every digit comes this near to its own middle.
        let is_inked = cell.outlines.nearest < 0.3 * digit;
        // A note at the middle may be high enough for a digit, but then so are those around it.
        let whole =
            cell.pieces().filter(|it| has_digit_size(it) && !cell.has_beside(it, it.size.y));
        let digit_or_notes = |mark: Mark| match signs_of_notes(cell, &mark) {
            [false, false] if is_alone => Middle::Digit(mark.into()),
            [true, true] => Middle::NoDigit,
            _ => Middle::Pieces(mark.into()),
        };
        match (mark, whole) {
            _ if height > 1.55 * digit => Middle::Crossed,
            (Some(mark), whole) if height > 0.85 * digit => digit_or_notes(whole.unwrap_or(mark)),
            // A line comes near the middle wherever old-style figures have set the grid askew.
            (Some(mark), _)
                if cell.outlines.is_crossed()
                    && cell.blobs().len() == 1
                    && height > note.map_or(LEAST_FIGURE * digit, |_| may_be_digit) =>
            {
                Middle::Short(mark.into())
            }
            _ if is_inked && cell.outlines.is_crossed() => Middle::Crossed,
            (_, Some(whole)) if is_inked && cell.blobs().len() > 1 => Middle::Pieces(whole.into()),
            (Some(mark), _) if is_alone && height > is_digit => digit_or_notes(mark),
            (Some(mark), _) if is_alone && height > may_be_digit => Middle::Short(mark.into()),
            (Some(mark), _) if is_alone && large.is_none() => Middle::Small(mark.into()),
            _ => large.map_or(Middle::NoDigit, |&it| Middle::Pieces(cell.mark(it).into())),
        }
    };
    Some(cells.iter().zip(central).map(middle).collect())
}

/// What the networks make of each cell. One that is crossed is read `whole`.
pub fn classify(
    network: &Network,
    middles: &[Middle],
    whole: impl Fn(usize) -> Reading,
) -> [Reading; 81] {
    std::array::from_fn(|at| match &middles[at] {
        Middle::Crossed => whole(at),
        middle => middle.mark().map_or(Reading::EMPTY, |it| network.classify_marks(&[it.patch])[0]),
    })
}

/// The cells with ink near their middles.
pub fn inked(cells: &[Cell]) -> CellSet {
    Coord::all().filter(|at| cells[at.index()].outlines.nearest < WIDTH / 4.0).collect()
}
