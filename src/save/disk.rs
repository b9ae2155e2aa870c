//! Somewhere to keep bytes by key.

#![expect(async_fn_in_trait, reason = "the page has one thread, so no future need be Send")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A key and its bytes.
pub type Record = (String, Vec<u8>);

/// For each key, its new bytes, or `None` to delete it.
pub type Writes = BTreeMap<String, Option<Vec<u8>>>;

/// One transaction on a store that other tabs share. `None` means that the store failed.
pub trait Disk {
    /// In order, the first so many records whose keys start with `prefix`.
    async fn read(&self, prefix: &str, limit: usize) -> Option<Vec<Record>>;

    /// Makes all of these writes or none, and ends the transaction.
    async fn commit(self, writes: Writes) -> Option<()>;
}

/// A store for tests. Its clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    records: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    full: Rc<Cell<bool>>,
    reads: Rc<Cell<usize>>,
}

impl Memory {
    /// Makes it refuse writes, or take them again.
    pub fn set_full(&self, full: bool) {
        self.full.set(full);
    }

    /// How many records have been read from it.
    pub fn records_read(&self) -> usize {
        self.reads.get()
    }
}

impl Disk for Memory {
    async fn read(&self, prefix: &str, limit: usize) -> Option<Vec<Record>> {
        let records = self.records.borrow();
        let run = records.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        let run: Vec<Record> =
            run.take(limit).map(|(k, bytes)| (k.clone(), bytes.clone())).collect();
        self.reads.set(self.reads.get() + run.len());
        Some(run)
    }

    async fn commit(self, writes: Writes) -> Option<()> {
        if self.full.get() {
            return None;
        }
        let mut records = self.records.borrow_mut();
        for (key, bytes) in writes {
            match bytes {
                Some(bytes) => records.insert(key, bytes),
                None => records.remove(&key),
            };
        }
        Some(())
    }
}
