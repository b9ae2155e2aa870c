//! A position, its history, and the game and the statistics that they make.

mod edit;
mod history;
mod position;
mod record;
mod statistics;
#[cfg(test)]
mod tests;
mod version;
mod writing;

pub use edit::Edit;
pub use history::{History, Move};
pub use position::{Changes, Position};
pub use record::{Day, Finish, Game, GameId, GameKey, Help, Origin};
pub use statistics::{GameResult, TIMES_KEPT, Tally, Totals};
pub use version::{Tab, Version};
pub use writing::{Layer, Notes, Writing};
