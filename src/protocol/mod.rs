//! What the page asks of the worker, and what it gets back.
//!
//! Replies hold finished sentences and markup, which keeps the rules, the formats and the lessons
//! out of the first download. Markup is built from numbers alone; a user's text travels as text.

mod scene;

use ninefold::CellSet;
use ninefold::logic::{Notation, Technique};
use ninefold::rate::Level;
pub use scene::{
    Attempt, Elimination, Exercise, Frame, Hint, Line, Paragraph, Phrase, Scene, Tour, TourKind,
    Walk, center,
};
use serde::{Deserialize, Serialize};

use crate::game::{Collection, Game, Insight, Topic};

/// The largest file of puzzles that the page reads, in bytes.
pub const FILE_LIMIT: usize = 20_000_000;

/// A job for the worker. Grids travel as lines, and positions as links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Make a puzzle of this level from this seed.
    Generate(Level, u64),
    /// Make a puzzle that needs this technique and nothing harder, from this seed.
    GenerateUpTo(Technique, u64),
    /// Find the level of these givens.
    Rate(String),
    /// Find the next step.
    Hint(Inquiry),
    /// Find every step to the end.
    Walkthrough(Inquiry),
    /// List the steps of one technique.
    Steps(Inquiry, Technique),
    /// Explain the one at this place in that list.
    Step(Inquiry, Technique, usize),
    /// Judge each digit of a game.
    Review(Box<Game>, Notation),
    /// The same, for the statistics alone.
    Assess(Box<Game>),
    /// List the lessons.
    Contents,
    /// Show a lesson.
    Lesson(Topic, Notation),
    /// Set an exercise, or judge an attempt at it.
    Practice(Exercise, Attempt, Notation),
    /// Read the puzzles in a paste, or in a file of this name.
    Read(String, Vec<u8>),
    /// Say whether this link starts a puzzle, and if not, why.
    Judge(String),
    /// Write the position at this address in every form for sharing.
    Share(String),
    /// Draw the givens of these links for printing.
    Print(Vec<String>),
    /// Make so many puzzles of these levels from this seed, and draw them for printing.
    Booklet(Vec<Level>, usize, u64),
}

/// A position for logic to go on from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inquiry {
    /// The position, which has no mistake in its digits or its lists.
    pub link: String,
    /// How to word the steps.
    pub notation: Notation,
    /// The techniques that may not be used.
    pub skipped: Vec<Technique>,
}

/// The result of a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Givens, and their level.
    Puzzle(String, Level),
    /// The level of the givens that were asked about.
    Rated(String, Level),
    /// A step, unless logic ran out.
    Hint(Option<Box<Hint>>),
    /// The steps of one technique.
    Steps(Steps),
    /// A walkthrough, a lesson or an exercise.
    Tour(Tour),
    /// A review, and if the game was played out, what to keep of it.
    Review(Tour, Option<Box<Insight>>),
    /// Only what to keep of a review.
    Assessed(Option<Box<Insight>>),
    /// The lessons, by family.
    Contents(Vec<Chapter>),
    /// At least one puzzle.
    Read(Collection),
    /// What there is to say of a typed-in puzzle.
    Verdict(Verdict),
    /// The forms for sharing.
    Share(Shared),
    /// Puzzles for printing.
    Print(Vec<Printed>),
    /// Why the job could not be done.
    Refused(String),
}

/// A family's name and its lessons.
pub type Chapter = (String, Vec<(Topic, String)>);

/// The steps of one technique in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps {
    /// The technique.
    pub technique: Technique,
    /// Its name.
    pub name: String,
    /// What each step shows, easiest first.
    pub conclusions: Vec<String>,
    /// Whether the search ended before its budget did.
    pub is_whole: bool,
}

/// What there is to say of a typed-in puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The words.
    pub paragraphs: Vec<Paragraph>,
    /// The cells that they point to.
    pub cells: CellSet,
    /// The givens after each of the likeliest corrections, in the order that the words name them.
    pub fixes: Vec<String>,
    /// If it has one solution, the givens of which any one could go.
    pub redundant: Option<CellSet>,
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

/// A puzzle for printing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    /// Its givens, as SVG.
    pub puzzle: String,
    /// Its level, and its solution as SVG, if it has exactly one.
    pub answer: Option<(Level, String)>,
}
