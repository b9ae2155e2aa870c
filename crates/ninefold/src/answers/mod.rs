//! The answers that the command and the JavaScript and Python packages share, from a text or a
//! position to plain data. They serialize as the command's JSON, which later versions only add to.
//!
//! A position may hold a player's entries and eliminations. [`solve`] and [`count`] work from its
//! givens, and the others from the position as it stands. Where the givens leave several solutions,
//! the eliminations are part of the puzzle, as in a Sukaku.
//!
//! ```
//! use ninefold::answers::{self, Telling};
//! use ninefold::logic::{Solver, Technique};
//!
//! let grid = answers::read(b"3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9")?.grid;
//! let hint = answers::hint(&grid, Telling::default(), Solver::DEFAULT_BUDGET)?;
//! assert_eq!(hint.map(|step| step.technique), Some(Technique::HiddenSingle));
//! # Ok::<(), answers::Error>(())
//! ```

mod error;
mod grids;
mod logic;
mod order;
pub mod shape;
mod telling;

pub use error::{Error, ErrorKind};
pub use grids::{
    any_solution, convert, count, from_numbers, is_sukaku, judge, read, read_all, solve,
    whole_format,
};
pub use logic::{Explained, Rated, Verdict, explain, hint, rate, verify};
pub use order::{Goal, Order};
pub use telling::Telling;
