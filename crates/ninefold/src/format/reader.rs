//! The reader: it follows the input from line to line, and hands each to its format.

use std::collections::VecDeque;
use std::io::BufRead;
use std::iter::FusedIterator;

use super::block::{Block, Items};
use super::classify::{self, Line, classify};
use super::csv::{Header, Splitter};
use super::error::{Cause, ReadError};
use super::json::{self, Brackets, Content};
use super::open_sudoku::{self, Document};
use super::text::{LIMIT, Text};
use super::{Record, line, symbols, url};

/// Reads every puzzle in a text, in any of the known forms, as it arrives.
///
/// It goes on after a bad puzzle, and stops early only where the rest cannot be trusted, as in a
/// picture or broken XML. It yields at least one item: input with no puzzle is an error. Memory
/// is bounded, as a line, an XML tag or an array may have 1 MB at most.
///
/// ```
/// use ninefold::format::Reader;
///
/// let text = "\
///     53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 # Monday
///     53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7";
/// let mut reader = Reader::new(text.as_bytes());
/// assert_eq!(reader.next().unwrap()?.title.as_deref(), Some("Monday"));
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!((error.line(), &*error.to_string()), (2, "the puzzle has 80 cells, not 81"));
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    text: Text<R>,
    state: State,
    ready: VecDeque<Result<Record, ReadError>>,
    block: Block,
    splitter: Splitter,
    header: Option<Header>,
    /// Text that waits for a puzzle to be the title of.
    heading: Option<Heading>,
    comment: Option<String>,
    /// Whether the last line was a puzzle with no heading, so that text now is out of place.
    in_list: bool,
    /// What to say if nothing is found; `None` once something is.
    nothing: Option<Cause>,
}

#[derive(Debug)]
enum State {
    Unopened,
    Lines,
    /// In a SadMan file, whose puzzle is held back for the entries of a later section.
    Section(Section),
    Xml(Document),
    Ended,
}

#[derive(Debug)]
enum Section {
    Puzzle,
    State,
    Other,
}

#[derive(Debug)]
struct Heading {
    title: Option<String>,
    /// What it is if it heads nothing.
    error: ReadError,
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.ready.len() > usize::from(matches!(self.state, State::Section(_))) {
                return self.ready.pop_front();
            }
            if matches!(self.state, State::Ended) {
                return None;
            }
            if self.is_between_puzzles()
                && let Some(grid) = line::read_bare(self.text.arrived())
            {
                let line = self.text.line();
                self.text.skip_line(81);
                return Some(Ok(Record { line, ..Record::new(grid) }));
            }
            self.advance();
        }
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}

impl<R: BufRead> Reader<R> {
    /// A reader of UTF-8, UTF-16 or Windows-1252 text with any line ends.
    pub fn new(input: R) -> Self {
        Self {
            text: Text::new(input),
            state: State::Unopened,
            ready: VecDeque::new(),
            block: Block::default(),
            splitter: Splitter::default(),
            header: None,
            heading: None,
            comment: None,
            in_list: false,
            nothing: Some(Cause::Empty),
        }
    }

    /// Whether a bare line of cells would change nothing but the place in the text.
    #[inline]
    fn is_between_puzzles(&self) -> bool {
        self.in_list
            && matches!(self.state, State::Lines)
            && self.block.is_empty()
            && self.heading.is_none()
            && self.comment.is_none()
    }

    fn advance(&mut self) {
        let outcome = match &mut self.state {
            State::Unopened => {
                self.state = State::Lines;
                self.text.open()
            }
            State::Xml(document) => {
                let (game, is_closed) = (document.next_tag(&mut self.text), document.is_closed());
                game.map(|game| {
                    if let Some(game) = game {
                        self.add_puzzle(game, self.text.line());
                    }
                    if is_closed {
                        self.state = State::Lines;
                    }
                })
            }
            _ => self.read_line(),
        };
        let Err(cause) = outcome else { return };
        let among_lines = matches!(self.state, State::Lines | State::Section(_));
        let passing = match cause {
            Cause::TooLong => among_lines,
            Cause::NotText(_) => among_lines && self.nothing.is_none(),
            _ => false,
        };
        self.close_block();
        self.add_puzzle(Err(cause), self.text.line());
        self.in_list = false;
        if !passing {
            self.state = State::Ended;
        }
    }

    fn read_line(&mut self) -> Result<(), Cause> {
        if open_sudoku::opens(self.text.peek()?) {
            self.close_block();
            self.nothing = self.nothing.take().and(Some(Cause::NoPuzzle));
            self.state = State::Xml(Document::default());
            return Ok(());
        }
        let number = self.text.line();
        let Some(written) = self.next_record()? else {
            self.end();
            return Ok(());
        };
        let written = written.trim_start_matches('\u{feff}');
        let plain = symbols::normalize(written);
        let line = classify(written, &plain, &mut self.splitter, self.header);
        if self.nothing.is_some() && !matches!(line, Line::Blank(_)) {
            self.nothing = Some(Cause::NoPuzzle);
        }
        match line {
            Line::Section(name) if self.enter_section(name) => {}
            Line::Comment(comment) => self.add_comment(comment),
            _ if matches!(self.state, State::Section(Section::Other)) => {}
            // In a list, this is likelier to be a puzzle cut short than a ruler.
            Line::Decoration if self.in_list && plain.starts_with("..") => {
                self.add_heading(written, number)
            }
            Line::Decoration => {}
            Line::Blank(Some(row)) => self.feed(|block| block.push(number, Ok(row), "")),
            Line::Blank(None) => {
                self.feed(Block::gap);
                self.in_list &= self.heading.is_some();
            }
            Line::Opening(start) => self.read_document(start, number)?,
            Line::Header(header) => {
                self.close_block();
                (self.header, self.heading, self.in_list) = (Some(header), None, false);
            }
            Line::Puzzle(record) => {
                self.close_block();
                self.add_puzzle(record, number);
            }
            Line::Row(Err(_)) if !self.block.is_open() && classify::is_number_or_date(&plain) => {
                self.add_heading(written, number);
            }
            Line::Row(row) => self.feed(|block| block.push(number, row, written)),
            Line::Text | Line::Section(_) => self.add_heading(written, number),
        }
        if self.text.arrived().is_empty() {
            self.feed(Block::close_if_whole);
        }
        Ok(())
    }

    /// The next line, with the lines after it if it leaves a data set's quoted field open.
    fn next_record(&mut self) -> Result<Option<String>, Cause> {
        let Some(mut record) = self.text.next_line()? else { return Ok(None) };
        let mut open = self.header.is_some_and(|header| header.is_unfinished(&record));
        while open {
            let more = self.text.next_line()?.filter(|_| record.len() <= LIMIT);
            let more = more.ok_or(Cause::Damaged("last quoted field"))?;
            open = more.matches('"').count() % 2 == 0;
            record = record + " " + &more;
        }
        Ok(Some(record))
    }

    /// Reads an array or an object to its closing bracket.
    fn read_document(&mut self, opening: &str, number: usize) -> Result<(), Cause> {
        let (mut document, mut line) = (String::new(), opening.to_owned());
        let mut brackets = Brackets::default();
        let rest = loop {
            let end = brackets.close_in(&line);
            document += &line[..end.unwrap_or(line.len())];
            if document.len() > LIMIT {
                return Err(Cause::LongDocument);
            }
            // In a file with an object on each line, one that is cut short spoils no other.
            if end.is_some() || document.starts_with('{') && self.text.peek()?.starts_with(b"{\"") {
                break &line[end.unwrap_or(line.len())..];
            }
            let Some(next) = self.text.next_line()? else { break "" };
            document.push('\n');
            line = next;
        };
        let content = if brackets.are_too_deep() {
            Err((Cause::TooDeep, 0))
        } else if rest.contains(['[', '{']) || line::read(rest).is_some() {
            Err((Cause::SeveralPuzzles, 0))
        } else {
            json::read(&document)
        };
        let (records, line) = match content {
            Ok(Content::Row(row)) => {
                self.feed(|block| block.push(number, row, ""));
                return Ok(());
            }
            Ok(Content::Puzzles(records)) => (records, number),
            Err((cause, offset)) => (vec![Err(cause)], number + offset),
        };
        self.close_block();
        let one_line = !document.contains('\n');
        for record in records {
            self.add_puzzle(record.map(|record| Record { one_line, ..record }), line);
        }
        self.in_list &= one_line;
        Ok(())
    }

    /// Says whether the name is that of a section, and not a title in brackets.
    fn enter_section(&mut self, name: &str) -> bool {
        let section = match name.to_ascii_lowercase().as_str() {
            "puzzle" => Section::Puzzle,
            "state" => Section::State,
            "solution" | "pencilmarks" => Section::Other,
            _ if matches!(self.state, State::Section(_)) => Section::Other,
            _ => return false,
        };
        self.close_block();
        self.state = State::Section(section);
        true
    }

    /// A comment is a title, but of SadMan's `#A`, `#B`… only `#D`, the description.
    fn add_comment(&mut self, comment: &str) {
        if !self.block.is_open() {
            self.close_block();
        }
        if let Some(description) = comment.strip_prefix('D') {
            self.comment = symbols::title(description);
        } else if self.comment.is_none() && !comment.starts_with(|c: char| c.is_ascii_uppercase()) {
            self.comment = symbols::title(comment);
        }
    }

    fn add_heading(&mut self, text: &str, line: usize) {
        self.close_block();
        if self.in_list {
            self.refuse_heading();
        }
        let cause = match text.split_whitespace().any(url::is_link) {
            true => Cause::OpaqueLink,
            false => self.nothing.clone().unwrap_or(Cause::StrayText),
        };
        // A spreadsheet pads a title with the delimiters of its empty fields.
        let title = symbols::title(text.trim_matches([',', ';', '\t', '"', ' ']));
        self.heading.get_or_insert(Heading { title, error: cause.at(line) });
    }

    fn refuse_heading(&mut self) {
        if let Some(heading) = self.heading.take() {
            self.add(Err(heading.error));
        }
    }

    /// Adds what was read from one line or document.
    fn add_puzzle(&mut self, record: Result<Record, Cause>, line: usize) {
        if self.in_list {
            self.refuse_heading();
        }
        self.in_list = self.heading.is_none();
        self.add(record.map(|record| Record { line, ..record }).map_err(|cause| cause.at(line)));
    }

    fn close_block(&mut self) {
        self.feed(Block::close);
    }

    /// Does something to the block, and adds the grids that it ends.
    fn feed(&mut self, action: impl FnOnce(&mut Block) -> Items) {
        for item in action(&mut self.block) {
            self.in_list &= item.is_err();
            if self.in_list {
                self.refuse_heading();
            }
            self.add(item);
        }
    }

    fn add(&mut self, mut item: Result<Record, ReadError>) {
        if let (State::Section(Section::State), Ok(position)) = (&self.state, &item) {
            let Some(Ok(puzzle)) = self.ready.back_mut() else { return };
            match line::add_entries(&mut puzzle.grid, &position.grid) {
                Ok(()) => return,
                Err(cause) => item = Err(cause.at(position.line)),
            }
        }
        let title = self.heading.take().and_then(|heading| heading.title).or(self.comment.take());
        if let Ok(record) = &mut item {
            record.title = title.filter(|_| record.title.is_none()).or(record.title.take());
        }
        self.nothing = None;
        self.ready.push_back(item);
    }

    fn end(&mut self) {
        self.close_block();
        self.refuse_heading();
        if let Some(cause) = self.nothing.take() {
            self.add(Err(cause.at(1)));
        }
        self.state = State::Ended;
    }
}
