//! Telling a cell's digit from its notes.

use image::RgbImage;
use itertools::Itertools;
use ninefold::{CellSet, Coord};

use super::font::are_alike;
use super::looks::HUE;
use super::marks::{Cell, Mark, WIDTH};
use super::notes;
use crate::ink;
use crate::network::{Network, Reading};

/// Hardly a game has more cells with just one note, so more short marks are digits in a smaller font.
const MOST_LONE_NOTES: usize = 16;

/// An old-style 1 or 2 has at least this share of the other digits' height.
const LEAST_FIGURE: f32 = 0.45;

/// What stands at the middle of a cell.
pub enum Middle {
    Digit {
        mark: Box<Mark>,
        is_sure: bool,
    },
    /// Marks that together have a digit's size: notes, or a digit whose thin strokes broke.
    Pieces(Box<Mark>),
    /// An arrow or a line, which may have merged with a digit, or a large mark off the middle.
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
            Self::Digit { mark, .. }
            | Self::Pieces(mark)
            | Self::Short(mark)
            | Self::Small(mark) => Some(mark),
            Self::Crossed | Self::NoDigit => None,
        }
    }
}

/// Tells digits from notes by their heights.
pub fn middles(cells: &[Cell]) -> Option<Vec<Middle>> {
    let central = cells.iter().map(Cell::central).collect_vec();
    // A puzzle has at least 17 digits, so the twelfth highest mark is one.
    let heights = central.iter().flatten().map(|mark| mark.size.y);
    let digit = heights.sorted_by(|a, b| b.total_cmp(a)).nth(11)?;
    let noted =
        cells.iter().zip(&central).filter(|(cell, it)| cell.blobs.len() > 1 || it.is_none());
    // Broken and old-style notes are short, so the upper quartile is a whole one's height.
    let notes = notes::heights(noted.map(|(cell, _)| cell)).sorted_by(f32::total_cmp).collect_vec();
    let note = notes.get(3 * notes.len() / 4).copied().filter(|&it| it < 0.85 * digit);
    // Two notes that touch are as high as a digit. But digits stand at one height, and alone.
    let digits = central.iter().flatten().filter(|mark| mark.size.y > 0.85 * digit);
    let line = digits.clone().map(|mark| mark.offset.y).sum::<f32>() / digits.count() as f32;
    let signs_of_notes = |cell: &Cell, mark: &Mark| {
        note.map_or([false; 2], |note| {
            [(mark.offset.y - line).abs() > 0.08 * WIDTH, cell.has_beside(mark, note)]
        })
    };
    // An old-style 1 or 2 is short, and so is a digit in a second font, but less so than a note.
    let (may_be_digit, is_digit) = match note {
        Some(note) => (f32::max(1.15 * note, 0.5 * digit), f32::max(1.25 * note, 0.64 * digit)),
        None => (f32::min(notes::HEIGHTS.end, 0.64 * digit), 0.76 * digit),
    };
    let has_digit_size = |mark: &Mark| {
        (is_digit.max(0.78 * digit)..1.25 * digit).contains(&mark.size.y)
            && mark.size.x < digit
            && mark.offset.length() < 0.2 * digit
    };
    let middle = |(cell, mark): (&Cell, Option<Mark>)| {
        let height = mark.as_ref().map_or(0.0, |mark| mark.size.y);
        let heights = || cell.blobs.iter().map(|blob| blob.size().y);
        let highest = heights().fold(0.0, f32::max);
        let is_alone = heights().filter(|&it| it > 0.7 * highest).count() == 1;
        let digit_or_notes = |mark: Mark, is_sure| match signs_of_notes(cell, &mark) {
            [false, false] => Middle::Digit { mark: mark.into(), is_sure },
            [true, true] => Middle::NoDigit,
            _ => Middle::Pieces(mark.into()),
        };
        match (mark, cell.pieces().filter(has_digit_size)) {
            _ if height > 1.55 * digit => Middle::Crossed,
            (Some(mark), whole) if height > 0.85 * digit => {
                digit_or_notes(whole.unwrap_or(mark), is_alone)
            }
            // A line comes near the middle wherever old-style figures have set the grid askew.
            (Some(mark), _)
                if cell.is_crossed() && cell.blobs.len() == 1 && height > LEAST_FIGURE * digit =>
            {
                Middle::Short(mark.into())
            }
            _ if cell.is_crossed() || is_alone && highest > 0.9 * digit => Middle::Crossed,
            (_, Some(whole)) => Middle::Pieces(whole.into()),
            (Some(mark), _) if is_alone && height > is_digit => digit_or_notes(mark, true),
            (Some(mark), _) if is_alone && height > may_be_digit => Middle::Short(mark.into()),
            (Some(mark), _) if is_alone => Middle::Small(mark.into()),
            _ => Middle::NoDigit,
        }
    };
    Some(cells.iter().zip(central).map(middle).collect())
}

/// What the networks make of each cell.
pub fn classify(network: &Network, square: &RgbImage, middles: &[Middle]) -> [Reading; 81] {
    let is_any_crossed = middles.iter().any(|middle| matches!(middle, Middle::Crossed));
    let whole_cells = if is_any_crossed { ink::separate(square) } else { Vec::new() };
    std::array::from_fn(|at| {
        let readings = match &middles[at] {
            Middle::Digit { mark, .. }
            | Middle::Pieces(mark)
            | Middle::Short(mark)
            | Middle::Small(mark) => network.classify_marks(&[mark.patch]),
            Middle::Crossed => network.classify(&[whole_cells[at].patch]),
            Middle::NoDigit => return Reading::EMPTY,
        };
        readings[0]
    })
}

/// The reading of each cell in the light of its middle, and the cells where there may be a digit or none.
pub fn weigh(middles: &[Middle], seen: &[Reading; 81]) -> ([Reading; 81], CellSet) {
    let low = low_figures(middles, seen);
    let short = middles.iter().filter(|middle| matches!(middle, Middle::Short(_)));
    let is_second_font = short.clone().count() > MOST_LONE_NOTES;
    let second_height = ink::median(short.filter_map(|middle| Some(middle.mark()?.size.y)));
    let is_in_second_font =
        |mark: &Mark| is_second_font && Some(mark.size.y) > second_height.map(|it| 0.85 * it);
    let is_surely_note = |small: &Mark, reading: &Reading| {
        !is_one_or_two(reading) || !low.is_empty() || is_below_its_font(small, middles, seen)
    };
    // A digit breaks alike wherever it stands, but notes resemble one only by chance.
    let has_twin = |cell: Coord, mark: &Mark| {
        let others = Coord::all().filter(|&it| it != cell).map(Coord::index);
        let others = others.filter(|&it| seen[it].digit() == seen[cell.index()].digit());
        let others = others.filter(|&it| !matches!(middles[it], Middle::Small(_)));
        others.filter_map(|it| middles[it].mark()).any(|it| are_alike(&mark.patch, &it.patch))
    };
    let (mut readings, mut unsure) = (*seen, CellSet::EMPTY);
    for (cell, &reading) in Coord::all().zip(seen) {
        let (reading, is_sure) = match &middles[cell.index()] {
            _ if low.contains(cell) => (reading, true),
            Middle::Digit { .. } if reading.empty > 0.9 => (Reading::EMPTY, false),
            Middle::Digit { is_sure, .. } => {
                (reading.weighted(|_| 1.0), *is_sure && reading.has_digit())
            }
            Middle::Pieces(mark) if reading.empty < 0.005 => (reading, has_twin(cell, mark)),
            Middle::Pieces(_) if reading.best() > 0.9 => (reading, false),
            Middle::Pieces(_) => (Reading::EMPTY, reading.empty > 0.5),
            Middle::Crossed => (reading, reading.empty > 0.99),
            Middle::Short(_) => (reading, is_second_font),
            Middle::Small(mark) if is_in_second_font(mark) => (reading, false),
            Middle::Small(mark) => (Reading::EMPTY, is_surely_note(mark, &reading)),
            Middle::NoDigit => (reading, true),
        };
        readings[cell.index()] = reading;
        if !is_sure {
            unsure.insert(cell);
        }
    }
    (readings, unsure)
}

/// Whether the other notes show that a lone small mark at the middle is one too, and no entry in a
/// small font. Where each note has its own place, only one digit's place is the middle.
pub fn are_small_ones_notes(cells: &[Cell], middles: &[Middle], seen: &[Reading; 81]) -> bool {
    let others = cells.iter().zip(middles);
    let others = others.filter(|(_, it)| matches!(it, Middle::NoDigit | Middle::Pieces(_)));
    let noted = others.map(|it| it.0).filter(|&it| notes::heights([it].into_iter()).count() > 0);
    // Notes that touch are one mark, but it is at the middle.
    let (lone, several): (Vec<_>, Vec<_>) =
        noted.partition(|cell| cell.blobs.len() == 1 && cell.central().is_none());
    let small = middles.iter().zip(seen).filter(|(it, _)| matches!(it, Middle::Small(_)));
    // One may be the sign of the selected cell.
    match lone.len() {
        0 | 1 => !several.is_empty(),
        _ => small.map(|(_, reading)| reading.digit()).all_equal(),
    }
}

/// Whether the 1s and 2s in the ink that is nearest to a small one's are clearly higher. The entries
/// may have old-style figures, though the givens have not.
fn is_below_its_font(small: &Mark, middles: &[Middle], seen: &[Reading; 81]) -> bool {
    let others = middles.iter().zip(seen).filter(|(it, _)| !matches!(it, Middle::Small(_)));
    let others = others.filter(|(_, reading)| reading.has_digit());
    let others = others.filter_map(|(it, reading)| Some((it.mark()?, reading)));
    let distance = |mark: &Mark| mark.look.ink.distance(small.look.ink);
    let nearest = others.clone().map(|(mark, _)| distance(mark)).fold(f32::MAX, f32::min);
    let alike = others.filter(|(it, own)| is_one_or_two(own) && distance(it) < nearest + 3.0 * HUE);
    alike.map(|(mark, _)| mark.size.y).reduce(f32::min).is_some_and(|it| small.size.y < 0.8 * it)
}

/// The 1s and 2s that are as low as notes, if the figures are old-style. Lone notes would be any
/// digits, and would stand among 1s and 2s of full height.
fn low_figures(middles: &[Middle], seen: &[Reading; 81]) -> CellSet {
    let height = |cell: &Coord| middles[cell.index()].mark().map_or(0.0, |mark| mark.size.y);
    let is_digit = |cell: &Coord| matches!(middles[cell.index()], Middle::Digit { .. });
    let is_short = |cell: &Coord| matches!(middles[cell.index()], Middle::Short(_));
    let is_small = |cell: &Coord| matches!(middles[cell.index()], Middle::Small(_));
    let (figures, others): (Vec<_>, Vec<_>) =
        Coord::all().partition(|cell| is_one_or_two(&seen[cell.index()]));
    let Some(full) = ink::median(others.iter().filter(|cell| is_digit(cell)).map(height)) else {
        return CellSet::EMPTY;
    };
    let is_low =
        |cell: &Coord| (is_short(cell) || is_small(cell)) && height(cell) > LEAST_FIGURE * full;
    let low: CellSet = figures.iter().copied().filter(is_low).collect();
    let high = figures.iter().filter(|cell| height(cell) > 0.85 * full).count();
    let rivals = if high == 0 { 0 } else { others.iter().filter(|cell| is_low(cell)).count() };
    let usual = ink::median(low.iter().map(|cell| height(&cell)));
    let Some(usual) = usual.filter(|_| low.len() > 2 && rivals == 0) else { return CellSet::EMPTY };
    // Those that are lower still are notes after all.
    low.iter().filter(|cell| height(cell) > 0.8 * usual).collect()
}

fn is_one_or_two(reading: &Reading) -> bool {
    reading.digit().is_some_and(|digit| digit.get() <= 2)
}
