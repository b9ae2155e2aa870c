//! Links: our own, and those of other sites that spell out their puzzle.

use super::error::Cause;
use super::{Record, line, solo};
use crate::link::{Link, LinkError, percent_decode};
use crate::{Grid, ParseGridError};

/// Words in an address or in a JSON key that give a variant away, and the variant's name.
const VARIANTS: [(&str, &str); 11] = [
    ("killer", "killer"),
    ("cages", "killer"),
    ("jigsaw", "jigsaw"),
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("windoku", "windoku"),
    ("colour", "color"),
    ("thermo", "thermometer"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
];

/// Refuses a name that speaks of a variant.
pub fn refuse_variant(name: &str) -> Result<(), Cause> {
    let name = name.to_ascii_lowercase().replace(['-', '_'], "");
    let variant = VARIANTS.iter().find(|(word, _)| name.contains(word));
    variant.map_or(Ok(()), |(_, name)| Err(Cause::Variant(name)))
}

pub fn is_link(word: &str) -> bool {
    ["://", "#p=", "?s=", "/scf"].iter().any(|sign| word.contains(sign))
        || word.starts_with("www.")
        || word.starts_with("p=") && word.len() > line::PUZZLE_SIZED
}

pub fn read(link: &str) -> Result<Record, Cause> {
    let link = percent_decode(link);
    let fragment = link.split_once('#').map_or(link.as_str(), |(_, fragment)| fragment);
    let ours = link.starts_with("p=") || fragment.split('&').any(|pair| pair.starts_with("p="));
    match Link::parse(fragment) {
        Ok(Link { grid, corner, center }) => {
            let notes = std::array::from_fn(|index| corner[index] | center[index]);
            Ok(Record::new(grid).with_notes(notes))
        }
        // Another site may use `p` too, for a page number or with other blanks.
        Err(
            error @ LinkError::Puzzle(ParseGridError::Character(_) | ParseGridError::Length(..9)),
        ) => read_foreign(&link).map_err(|_| Cause::Link(error)),
        Err(error) if ours => Err(Cause::Link(error)),
        Err(_) => solo::read(fragment).unwrap_or_else(|| read_foreign(&link)),
    }
}

fn read_foreign(link: &str) -> Result<Record, Cause> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let path = address.split_once('/').map_or(address, |(_, path)| path);
    refuse_variant(path.split(['?', '#']).next().unwrap_or_default())?;
    let codes = path.split(['/', '?', '&', '#', ')', '>', '"', ',']).filter_map(|part| {
        let value = part.split_once('=').map_or(part, |(_, value)| value);
        value.strip_prefix("scf").or(part.strip_prefix("s="))
    });
    if let Some(grid) = codes.map(|code| code.trim_end_matches('.')).find_map(read_short_code) {
        return Ok(Record::new(grid));
    }
    let record = line::read(&path.replace(".htm", " ")).ok_or(Cause::OpaqueLink)??;
    Ok(Record::new(record.grid))
}

/// The code of SudokuExchange and SudokuPad: each character is a cell and up to five blanks.
fn read_short_code(code: &str) -> Option<Grid> {
    let alphabet = || ('0'..='9').chain('A'..='Z').chain('a'..='x');
    let mut cells = String::new();
    for symbol in code.chars() {
        let index = alphabet().position(|letter| letter == symbol)?;
        cells.extend(alphabet().nth(index % 10));
        cells += &".".repeat(index / 10);
    }
    line::read_cells(&cells).ok()
}
