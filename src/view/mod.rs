//! What a part shows, as plain values that are derived from its state each time.

mod board;
mod controls;
mod icon;
mod message;
mod scene;

pub use board::{Board, CellView, Content, Drawings, Highlights, Marks};
pub use controls::{Bar, Control, Controls, Group, Item, Outline, Plot, Stepper};
pub use icon::Icon;
pub use message::{Figures, Message, Paragraph, Phrase, Tone};
pub(crate) use scene::{Frame, Scene, Worded};

/// All that a part shows, apart from its own tools. `M` is its message.
#[derive(Clone, Debug)]
pub struct View<M> {
    /// The board.
    pub board: Board,
    /// What the message box says.
    pub message: Message,
    /// The numbers that stand over the message.
    pub figures: Option<Figures>,
    /// What is under the message.
    pub controls: Controls<M>,
    /// The list beside the board.
    pub outline: Option<Outline<M>>,
}

impl<M> View<M> {
    /// A board and a message, with nothing to press.
    pub fn new(board: Board, message: Message) -> Self {
        Self { board, message, figures: None, controls: Controls::default(), outline: None }
    }

    /// The same view, as its part's parent sees it.
    pub fn map<N>(self, wrap: fn(M) -> N) -> View<N> {
        let Self { board, message, figures, controls, outline } = self;
        let outline = outline.map(|outline| outline.map(wrap));
        View { board, message, figures, controls: controls.map(wrap), outline }
    }
}
