//! Keeping games, results and settings, across visits, tabs and devices. `docs/saves.md` has the
//! formats.

mod asking;
mod backup;
mod batch;
mod collections;
mod disk;
mod encoding;
mod games;
mod import;
mod keys;
mod library;
mod opening;
pub mod query;
mod queue;
mod requests;
mod settings;
#[cfg(test)]
mod tests;
mod transaction;
mod version1;
mod version2;

pub use asking::{Asked, Query, ask};
pub use backup::{Backup, is_backup};
pub use batch::{Batch, Outcome};
pub use collections::Listed;
pub use disk::{Disk, Failure, Memory, Record, Writes};
pub use encoding::Unreadable;
pub use library::Library;
pub use opening::Opened;
pub use queue::Queue;
pub use requests::{Cause, Change, Imported, Lack, Save, Summary};
pub use settings::{Booklet, Named, Setting, Settings, Theme};
pub use version1::PREFIX as VERSION_1_PREFIX;
