//! What the page asks of the worker, and what it gets back.
//!
//! Replies hold finished sentences and markup, which keeps the rules, the formats and the lessons
//! out of the first download. Markup is built from numbers alone; a user's text travels as text.

use ninefold::logic::Notation;
use ninefold::rate::Level;
use ninefold::{Candidate, Cell, CellSet, Coord, DigitSet};
use serde::{Deserialize, Serialize};

/// The largest file of puzzles that the page reads, in bytes.
pub const FILE_LIMIT: usize = 20_000_000;

/// A job for the worker. Grids travel as lines, and positions as links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Make a puzzle of this level from this seed.
    Generate(Level, u64),
    /// Find the level of these givens.
    Rate(String),
    /// Find the next step from this position, which has no mistake in its digits or its lists.
    Hint(String, Notation),
    /// Find every step from such a position to the end.
    Walkthrough(String, Notation),
    /// List the lessons.
    Contents,
    /// Show a lesson.
    Lesson(Topic, Notation),
    /// Set an exercise, or judge an attempt at it.
    Practice(Exercise, Attempt, Notation),
    /// Read the puzzles in a file or a paste.
    Read(Vec<u8>),
    /// Say whether these givens are a puzzle, and if not, why.
    Judge(String),
    /// Write the position at this address in every form for sharing.
    Share(String),
    /// Lay out these givens for printing.
    Print(String),
    /// Make a booklet from this seed, and lay it out for printing.
    Booklet(Booklet, u64),
}

/// The result of a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Givens, and their level.
    Puzzle(String, Level),
    /// The level of the givens that were asked about.
    Rated(String, Level),
    /// The next step, unless logic ran out.
    Hint(Option<Box<Hint>>),
    /// A walkthrough, a lesson or an exercise.
    Tour(Tour),
    /// The lessons, by family.
    Contents(Vec<Chapter>),
    /// At least one puzzle, and a sentence on any that could not be read.
    Read(Vec<ReadPuzzle>, String),
    /// A sentence on a typed-in puzzle, and the cells that it points to.
    Verdict(String, CellSet),
    /// The forms for sharing.
    Share(Shared),
    /// Pages, as HTML.
    Print(String),
    /// Why the job could not be done.
    Refused(String),
}

/// A piece of a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    /// The words.
    pub text: String,
    /// The cells that they speak of.
    pub cells: CellSet,
    /// Whether they point at the picture, so that a screen reader must be told the cells.
    pub points: bool,
}

/// Sentences, in pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paragraph(pub Vec<Phrase>);

impl Paragraph {
    /// A paragraph for each line of a text.
    pub fn from_lines(text: &str) -> Vec<Self> {
        let plain = |line: &str| Self(vec![Phrase { text: line.into(), ..Phrase::default() }]);
        text.split_terminator('\n').map(plain).collect()
    }
}

/// Words, and a picture to go with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The words.
    pub paragraphs: Vec<Paragraph>,
    /// An SVG element to lay over the board.
    pub overlay: String,
}

/// A board with something to say about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// Its heading.
    pub title: String,
    /// The 81 cells, with candidates only where they are needed.
    pub cells: Vec<Cell>,
    /// The whole argument.
    pub whole: Frame,
    /// The same, link by link or branch by branch, if it has such parts.
    pub parts: Vec<Frame>,
}

impl Scene {
    /// This link or branch, counted from 1; or with 0, the whole argument.
    pub fn frame(&self, part: usize) -> &Frame {
        part.checked_sub(1).and_then(|index| self.parts.get(index)).unwrap_or(&self.whole)
    }
}

/// A step, in the three stages of a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look.
    pub nudge: Frame,
    /// The technique and its digits.
    pub name: Frame,
    /// The full explanation.
    pub scene: Scene,
    /// Its technique's lesson.
    pub topic: Topic,
    /// What the step places.
    pub placements: Vec<Candidate>,
    /// What the step rules out.
    pub eliminations: Vec<Elimination>,
}

/// What a step does to one cell's candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elimination {
    /// The cell.
    pub cell: Coord,
    /// The candidates that it loses.
    pub removed: DigitSet,
    /// Those that it keeps.
    pub left: DigitSet,
}

/// Scenes that take the place of the player's game for a while.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tour {
    /// What they are for.
    pub kind: TourKind,
    /// At least one.
    pub scenes: Vec<Scene>,
}

/// What a [`Tour`] is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourKind {
    /// A logical path, with an SVG plot of its difficulty.
    Walkthrough(String),
    /// A lesson, and whether it has exercises.
    Lesson(Topic, bool),
    /// An exercise that waits for an answer.
    Question(Exercise),
    /// An exercise with its answer shown.
    Answer(Exercise),
}

/// A lesson's number: 0 for the rules, then the techniques in order.
pub type Topic = u8;

/// A family's name and its lessons.
pub type Chapter = (String, Vec<(Topic, String)>);

/// One practice position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The technique.
    pub topic: Topic,
    /// Picks the position and its symmetry.
    pub seed: u64,
}

/// What the player has made of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// Nothing yet.
    None,
    /// This is the digit to place or to remove.
    Guess(Candidate),
    /// Show the answer.
    GiveUp,
}

/// A puzzle from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadPuzzle {
    /// Its title there, or nothing.
    pub title: String,
    /// Its givens, entries and notes.
    pub link: String,
}

/// A position in the forms for sharing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shared {
    /// Its address as a QR code, in SVG.
    pub qr_code: String,
    /// As a line, a grid and a pencil-mark grid.
    pub texts: [String; 3],
    /// As an SVG file.
    pub picture: String,
}

/// What to put in a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Booklet {
    /// The puzzles' level.
    pub level: Level,
    /// How many puzzles to a page: 1, 2, 4 or 6.
    pub per_page: u8,
    /// How many pages of puzzles.
    pub pages: u8,
}
