//! The page's markup. A component is given the values that it shows, sends actions, and decides
//! nothing.

mod aloud;
mod app;
mod board;
mod button;
mod cell;
mod check_buttons;
mod controls;
mod dialogs;
mod dispatch;
mod drawings;
mod expert_tools;
mod focus;
mod header;
mod keypad;
mod later;
mod layers;
mod message_box;
mod modal;
mod outline;
mod photo;
mod pictures;
mod sheets;
mod toolbar;

pub use app::{App, AppProps};
