//! The page's markup. Components draw the state and send events, and decide nothing.
//!
//! Only the parts that must skip or drive their own redraws are Yew components. The rest are plain
//! functions, which cost far fewer bytes.

mod app;
mod board;
mod cell;
mod clock;
mod dialogs;
mod header;
mod keypad;
mod message_box;
mod toolbars;
mod widgets;

pub use app::App;
use widgets::Ui;
