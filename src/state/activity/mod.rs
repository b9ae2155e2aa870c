//! What the board is being used for.

mod editor;
pub mod hint;
mod steps;
mod tour;

pub use editor::{Editor, EditorAction};
pub use hint::{HintAction, OpenHint};
use ninefold::{Cell, Coord, Digit};
pub use steps::{StepList, StepsAction};
pub use tour::{OpenTour, TourAction};

use crate::game::{Game, Notes, Position, Writing};
use crate::protocol::{Frame, Scene};

pub enum Activity {
    /// The game.
    Play,
    /// The game, with an offer to see a position that a link brought.
    Offer(Box<Position>),
    /// The game, with a hint.
    Hint(OpenHint),
    /// The game, with the list of all its steps.
    Steps(Box<StepList>),
    /// A walkthrough, a review, a lesson or an exercise.
    Tour(Box<OpenTour>),
    /// A puzzle being typed in or looked over.
    Editor(Box<Editor>),
}

impl Activity {
    /// Whether the board shows the player's own game.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Play | Self::Offer(_) | Self::Hint(_) | Self::Steps(_))
    }

    /// The hint that is open, by itself or from the list of all steps.
    pub fn hint(&self) -> Option<&OpenHint> {
        match self {
            Self::Hint(hint) => Some(hint),
            Self::Steps(list) => list.hint(),
            _ => None,
        }
    }

    pub fn hint_mut(&mut self) -> Option<&mut OpenHint> {
        match self {
            Self::Hint(hint) => Some(hint),
            Self::Steps(list) => list.hint_mut(),
            _ => None,
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Tour(tour) => Some(tour.frame()),
            _ => self.hint()?.frame(),
        }
    }

    /// The argument being explained, and which of its parts is shown.
    pub fn argument(&self) -> Option<(&Scene, usize)> {
        match self {
            Self::Tour(tour) => Some((tour.scene(), tour.part())),
            _ => self.hint().and_then(|hint| Some((&hint.explained()?.scene, hint.part()))),
        }
    }

    /// The given that a cell shows, and what else is written there.
    pub fn content(&self, game: &Game, cell: Coord) -> (Option<Digit>, Writing) {
        let blank = Writing::default();
        let drawn = self.argument().map(|(scene, _)| scene.cells[cell.index()]);
        match (self, drawn) {
            (Self::Editor(editor), _) => editor.content(cell),
            // A step's candidates stand in for the notes, in the cells that it needs.
            (_, Some(Cell::Empty(candidates))) if !candidates.is_empty() || !self.is_game() => {
                (None, Writing { corner: Notes::new(candidates), listed: true, ..blank })
            }
            (Self::Tour(_), Some(Cell::Given(digit))) => (Some(digit), blank),
            (Self::Tour(_), Some(Cell::Entry(digit))) => {
                (None, Writing { digit: Some(digit), ..blank })
            }
            _ if game.paused => (None, blank),
            _ => (game.givens().value(cell), game.position()[cell]),
        }
    }
}
