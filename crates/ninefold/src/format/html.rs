//! Tables in a web page, or in the piece of one that a browser or a spreadsheet copies.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::error::{Cause, ReadError};
use super::layout::{self, Numbered};
use super::symbols::normalize;
use super::{Record, csv, line};

/// Where a piece of HTML ends.
#[derive(Clone, Copy, Debug)]
pub enum End {
    OfPage,
    /// When this many more tables have closed than opened.
    OfTables(usize),
}

impl End {
    /// The end to look for, if this line opens a page or a table.
    pub fn opened_by(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let line = line.starts_with('<').then(|| line.to_ascii_lowercase())?;
        if line.starts_with("<!doctype html") || line.starts_with("<html") {
            return Some(Self::OfPage);
        }
        line.contains("<table").then_some(Self::OfTables(0))
    }

    pub fn is_in(&mut self, line: &str) -> bool {
        let line = line.to_ascii_lowercase();
        let Self::OfTables(open) = self else { return line.contains("</html") };
        *open += line.matches("<table").count();
        *open = open.saturating_sub(line.matches("</table").count());
        *open == 0
    }
}

#[derive(Default)]
pub struct Page {
    /// What was read from each table that has about the shape of a grid.
    pub puzzles: Vec<Result<Record, Cause>>,
    /// All that it shows, for a page whose puzzle is not in a table.
    pub text: String,
}

pub fn read(html: &str) -> Page {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut page, mut tables, mut is_hidden) = (Page::default(), Vec::<Table>::new(), false);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                is_hidden = matches!(&tag.name[..], b"script" | b"style");
                match (&tag.name[..], tables.last_mut()) {
                    (b"table", _) => tables.push(Table::default()),
                    (b"br" | b"p" | b"div" | b"pre", _) => page.text.push('\n'),
                    (_, Some(table)) => table.start(&tag),
                    _ => {}
                }
            }
            Token::EndTag(tag) => {
                is_hidden = false;
                if let Some(table) = tables.pop_if(|_| &tag.name[..] == b"table") {
                    page.puzzles.extend(table.puzzles());
                }
            }
            Token::String(text) if !is_hidden => {
                let text = String::from_utf8_lossy(&text);
                page.text += &text;
                tables.last_mut().into_iter().for_each(|table| table.write(&text));
            }
            _ => {}
        }
    }
    page.puzzles.extend(tables.iter().flat_map(Table::puzzles));
    page
}

#[derive(Default)]
struct Table {
    caption: String,
    rows: Vec<Vec<Square>>,
    place: Place,
}

/// What text in a table belongs to.
#[derive(Default)]
enum Place {
    Caption,
    Square,
    #[default]
    Nothing,
}

#[derive(Default)]
struct Square {
    text: String,
    is_editable: bool,
}

impl Table {
    fn start(&mut self, tag: &StartTag<()>) {
        let attribute = |name: &str| tag.attributes.get(name.as_bytes());
        match (&tag.name[..], self.rows.last_mut()) {
            (b"caption", _) => self.place = Place::Caption,
            (b"tr", _) => {
                self.rows.push(Vec::new());
                self.place = Place::Nothing;
            }
            (b"th", _) => self.place = Place::Nothing,
            (b"td", Some(row)) => {
                row.push(Square::default());
                self.place = Place::Square;
            }
            (b"input", Some(row)) => {
                let (Some(square), Some(value)) = (row.last_mut(), attribute("value")) else {
                    return;
                };
                if attribute("type").is_none_or(|kind| !kind.eq_ignore_ascii_case(b"hidden")) {
                    square.text += &String::from_utf8_lossy(value);
                    square.is_editable = attribute("readonly").or(attribute("disabled")).is_none();
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        match (&self.place, self.rows.last_mut().and_then(|row| row.last_mut())) {
            (Place::Caption, _) => self.caption += text,
            (Place::Square, Some(square)) => square.text += &normalize(text),
            _ => {}
        }
    }

    fn puzzles(&self) -> Vec<Result<Record, Cause>> {
        let is_short = |square: &&Square| square.text.trim().len() < 3;
        if self.rows.iter().filter(|row| row.iter().filter(is_short).count() >= 8).count() < 5 {
            return Vec::new();
        }
        let (filled, fixed) = match (self.read(|_| true), self.read(|square| !square.is_editable)) {
            (Ok(filled), fixed) => (filled, fixed.unwrap_or_default()),
            (Err(cause), _) => return vec![Err(cause)],
        };
        let mut fixed = fixed.into_iter().filter(|record| record.grid.empty_cells().len() < 81);
        // Where some digits are fixed, those that can be edited are the player's.
        let position = |filled: Record| match fixed.next() {
            Some(mut givens) => line::add_entries(&mut givens.grid, &filled.grid).map(|()| givens),
            None => Ok(filled),
        };
        filled.into_iter().map(position).map(|read| Ok(read?.with_title(&self.caption))).collect()
    }

    /// Reads the grids, with blanks in the squares that do not count.
    fn read(&self, counts: fn(&Square) -> bool) -> Result<Vec<Record>, Cause> {
        let mut rows = Vec::new();
        // A row of one square is a heading, a rule or a footer.
        for row in self.rows.iter().filter(|row| row.len() > 1) {
            let texts =
                row.iter().map(|square| if counts(square) { square.text.trim() } else { "" });
            rows.push(csv::read_row(texts)?);
        }
        let rows: Vec<Numbered<'_>> = rows.iter().enumerate().collect();
        layout::read(&rows).map_err(ReadError::into_cause)
    }
}
