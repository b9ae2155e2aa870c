//! Typed values in, sentences out. The sentences are in `locales/`; those about logic come from the
//! core's own catalog.

mod board;
mod bringing;
mod catalog;
mod drawings;
mod english;
mod names;
mod reading;
#[cfg(test)]
mod tests;
mod translation;

pub use board::{change, clash, finished, flaw, report};
pub use bringing::{bad_link, import};
pub use catalog::{Translation, is_translated, translate};
pub(crate) use catalog::{plural, sentence, tr};
pub use drawings::{paint, tie};
pub use english::{ENGLISH, complete_english};
pub use names::{cell, cells, color, digits, game, level, list, rating, series, some_cells, time};
pub use reading::{places, unit};
pub use translation::{best_language, languages, read_translation};
