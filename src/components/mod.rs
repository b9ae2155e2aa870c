//! The page's markup. A component is given the values that it shows, sends actions, and decides
//! nothing.

mod app;
mod board;
mod button;
mod cell;
mod check_buttons;
mod controls;
mod dialogs;
mod dispatch;
mod focus;
mod header;
mod keypad;
mod message_box;
mod modal;
mod pictures;
mod sheets;
mod toolbar;

pub use app::{App, AppProps};
