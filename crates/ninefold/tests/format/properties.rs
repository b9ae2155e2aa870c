//! Seeded properties over random grids.

use std::io::{self, BufReader, Read};

use ninefold::format::{Format, Reader};
use ninefold::link::Link;
use ninefold::{Candidate, Coord, Digit, DigitSet, Grid};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::forms::{FORMS, boxed};
use crate::{only, outcome};

fn config(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(9), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

/// Any cells at all, but often with empty rows and columns, or a first row that counts to nine.
fn line() -> impl Strategy<Value = String> {
    let cell = prop_oneof![2 => Just('.'), 1 => proptest::char::range('1', '9')];
    let lines = || vec(0..9_usize, 0..3);
    (vec(cell, 81), lines(), lines(), 0..4).prop_map(|(mut cells, rows, columns, first)| {
        for (index, cell) in cells.iter_mut().enumerate() {
            if rows.contains(&(index / 9)) || columns.contains(&(index % 9)) {
                *cell = '.';
            }
        }
        if first == 0 {
            cells.splice(..9, '1'..='9');
        }
        cells.into_iter().collect()
    })
}

fn candidates(most: usize) -> impl Strategy<Value = Vec<Candidate>> {
    let candidate = (0..81_usize, 1..=9_u8).prop_map(|(cell, digit)| Candidate {
        cell: Coord::new(cell).unwrap(),
        digit: Digit::new(digit).unwrap(),
    });
    vec(candidate, 0..most)
}

fn position() -> impl Strategy<Value = Grid> {
    (line(), candidates(20), candidates(60)).prop_map(|(line, entries, eliminations)| {
        let mut grid: Grid = line.parse().unwrap();
        entries.iter().for_each(|entry| grid.place(entry.cell, entry.digit));
        eliminations.into_iter().for_each(|candidate| grid.eliminate(candidate));
        grid
    })
}

fn notes() -> impl Strategy<Value = [DigitSet; 81]> {
    candidates(500).prop_map(|candidates| {
        let mut notes = [DigitSet::EMPTY; 81];
        candidates.iter().for_each(|note| notes[note.cell.index()].insert(note.digit));
        notes
    })
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// Gives at most so many bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_form_reads_in_any_encoding_and_at_any_pace(
        line in line(),
        end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..4_u8,
        buffer in 1..200_usize,
    ) {
        for form in FORMS {
            let text = form(&line);
            prop_assert_eq!(outcome(&text), [line.as_str()], "\n{}", text);
            let bytes = encode(&format!("{text}\n").replace('\n', end), encoding);
            let slowly = Reader::new(BufReader::new(Trickle(&bytes, buffer)));
            let read: Vec<_> = slowly.map(|item| item.map(|record| record.grid)).collect();
            prop_assert_eq!(read, [Ok(line.parse().unwrap())], "\n{}", text);
        }
    }

    #[test]
    fn every_form_reads_as_a_collection(lines in vec(line(), 3)) {
        for form in FORMS {
            let text = lines.iter().map(|line| form(line)).collect::<Vec<_>>().join("\n\n");
            prop_assert_eq!(&outcome(&text), &lines, "\n{}", text);
        }
    }

    #[test]
    fn rulers_that_look_like_empty_rows_are_never_misread(line in line()) {
        let read = outcome(boxed(&line, "-", [""; 4], "---------"));
        let empty_rows = line.as_bytes().chunks(9).filter(|row| row == b".........").count();
        let doubtful = line.starts_with("123456789") || empty_rows > 1;
        prop_assert!(read == [line] || doubtful && read[0].contains("unclear"), "{:?}", read);
    }

    #[test]
    fn what_is_written_reads_back(grid in position(), title in any::<String>()) {
        let cells = |grid: &Grid| grid.rows().collect::<Vec<_>>();
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Svg) {
            let read = only(&format.write_titled(&grid, Some(&title))).grid;
            match format {
                Format::Hodoku | Format::Json => prop_assert_eq!(cells(&read), cells(&grid)),
                // A lone candidate looks just like a placed digit.
                Format::PencilMarks => for cell in Coord::all() {
                    let was = grid.value(cell).map_or(grid.cell(cell).candidates(), DigitSet::only);
                    let is = read.value(cell).map_or(read.cell(cell).candidates(), DigitSet::only);
                    prop_assert!(is == was || was.len() == 1 && is.is_empty());
                    prop_assert!(grid.value(cell).is_none() || read.value(cell) == grid.value(cell));
                },
                _ => prop_assert_eq!(read.values(), grid.values()),
            }
        }
    }

    #[test]
    fn a_link_keeps_the_whole_position(grid in position(), corner in notes(), center in notes()) {
        let mut link = Link::new(grid);
        (link.corner, link.center) = (corner, center);
        let fragment = link.to_string();
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || c == '&' || c == '='));
        prop_assert_eq!(Link::parse(&fragment), Ok(link.clone()));

        let record = only(&format!("https://example.org/a/b/#{fragment}"));
        prop_assert_eq!(record.grid, link.grid);
        let notes = record.notes.map_or([DigitSet::EMPTY; 81], |notes| *notes);
        prop_assert_eq!(notes, std::array::from_fn(|index| corner[index] | center[index]));
    }

    #[test]
    fn a_lost_cell_is_never_made_up_for(line in line(), place in any::<prop::sample::Index>()) {
        for format in [Format::Line, Format::Grid, Format::Pretty, Format::Hodoku] {
            let mut text = format.write(&line.parse().unwrap());
            let cells: Vec<_> = text.match_indices(|c| matches!(c, '1'..='9' | '.')).collect();
            text.remove(place.get(&cells).0);
            prop_assert!(Reader::new(text.as_bytes()).all(|item| item.is_err()), "\n{}", text);
        }
    }
}
