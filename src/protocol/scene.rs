//! Boards with something to say about them: hints, and the tours that are made of such scenes.

use ninefold::{Candidate, Cell, CellSet, Coord, DigitSet};
use serde::{Deserialize, Serialize};

use crate::game::Topic;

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
    /// A sentence that lights these cells.
    pub fn about(cells: CellSet, text: String) -> Self {
        Self(vec![Phrase { text, cells, points: false }])
    }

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
    /// Its step as a forum would post it, or nothing.
    pub post: String,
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
    /// A list that leads to them, or nothing.
    pub outline: Vec<Line>,
    /// A bar for each scene, as SVG, or nothing.
    pub plot: String,
}

impl Tour {
    /// A tour with no list and no plot.
    pub fn new(kind: TourKind, scenes: Vec<Scene>) -> Self {
        Self { kind, scenes, outline: Vec::new(), plot: String::new() }
    }
}

/// An item in a tour's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Its words.
    pub text: String,
    /// The first of its scenes.
    pub scene: usize,
    /// Whether it stands out.
    pub is_notable: bool,
}

/// What a walkthrough holds besides its scenes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    /// The position before each step, as a link.
    pub positions: Vec<String>,
    /// The whole path as a forum would post it.
    pub post: String,
}

/// What a [`Tour`] is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourKind {
    /// A logical path.
    Walkthrough(Walk),
    /// A game's digits, and what to practice next.
    Review(Option<Topic>),
    /// A lesson, and whether it has exercises.
    Lesson(Topic, bool),
    /// An exercise that waits for an answer.
    Question(Exercise),
    /// An exercise with its answer shown, and whether the player found it.
    Answer(Exercise, bool),
}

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

/// Where a drawing puts a candidate: on its corner note, in a cell that is 100 units wide.
pub fn center(Candidate { cell, digit }: Candidate) -> (i16, i16) {
    let at = |cell: usize, place: usize| (cell * 100 + 20 + place * 30) as i16;
    (at(cell.index() % 9, digit.index() % 3), at(cell.index() / 9, digit.index() / 3))
}
