//! The Ninefold page. This library serves the page's two binaries and its tests; it is not
//! published, and makes no promise to other programs.
//!
//! Only [`components`] and [`platform`] know of the browser. The rest is plain Rust.

pub mod components;
pub mod game;
pub mod platform;
pub mod protocol;
pub mod save;
pub mod state;
mod text;
pub mod worker;

#[cfg(test)]
mod samples;
