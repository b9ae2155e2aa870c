//! The browser: storage, time, files, events and the worker.

mod address;
mod clock;
mod database;
mod events;
mod files;
mod language;
mod later;
mod runtime;
mod scanner;
mod screen;
mod store;
mod taps;
mod worker;

pub use clock::{DateStyle, date, day_name};
pub use files::{read_file, read_picture, read_text};
pub use language::current as current_language;
pub(crate) use later::{NotLoaded, loaded_later};
pub use runtime::Runtime;
pub use scanner::prepare as prepare_scanner;
pub use screen::{WakeLock, apply_theme, focus_is_lost};
