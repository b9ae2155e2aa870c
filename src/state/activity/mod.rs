//! What the board is being used for.

mod editor;
pub mod hint;
mod tour;

pub use editor::{Editor, EditorAction};
pub use hint::{HintAction, OpenHint};
use ninefold::{Cell, Coord, Digit};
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
    /// A walkthrough, a lesson or an exercise.
    Tour(OpenTour),
    /// A puzzle being typed in or looked over.
    Editor(Box<Editor>),
}

impl Activity {
    /// Whether the board shows the player's own game.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Play | Self::Offer(_) | Self::Hint(_))
    }

    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Hint(hint) => hint.frame(),
            Self::Tour(tour) => Some(tour.frame()),
            _ => None,
        }
    }

    /// The argument being explained, and which of its parts is shown.
    pub fn argument(&self) -> Option<(&Scene, usize)> {
        match self {
            Self::Hint(hint) => Some((&hint.explained()?.scene, hint.part())),
            Self::Tour(tour) => Some((tour.scene(), tour.part())),
            _ => None,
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
