//! Typed reads and writes, which reach the disk together or not at all.

use futures::future::try_join_all;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::{Disk, Failure, Record, Writes};
use super::encoding::{Unreadable, decode, encode};
use super::keys;

/// A limit that leaves nothing out.
pub const ALL: usize = usize::MAX;

/// Reads see the writes before them, even where the disk is blocked or will prove full.
pub struct Transaction {
    /// Once it has failed, reads see only the writes, and nothing is committed.
    disk: Result<Box<dyn Disk>, Failure>,
    writes: Writes,
    /// Whether a record of a later release was met. Then nothing is committed either.
    has_met_newer: bool,
    /// Why a record was set aside.
    pub set_aside: Option<Unreadable>,
}

impl Transaction {
    pub fn new(disk: Result<Box<dyn Disk>, Failure>) -> Self {
        Self { disk, writes: Writes::new(), has_met_newer: false, set_aside: None }
    }

    /// For each prefix, in order, the first so many records whose keys start with it. The disk is
    /// asked for all at once.
    pub async fn runs<const N: usize>(&mut self, wanted: [(&str, usize); N]) -> [Vec<Record>; N] {
        let mut stored = Vec::new().into_iter();
        if let Ok(disk) = &self.disk {
            // Any that were deleted here must not leave a run short.
            let reads = wanted.into_iter().map(|(prefix, limit)| {
                disk.read(prefix, limit.saturating_add(self.written(prefix).count()))
            });
            match try_join_all(reads.collect::<Vec<_>>()).await {
                Ok(runs) => stored = runs.into_iter(),
                Err(failure) => self.disk = Err(failure),
            }
        }
        wanted.map(|(prefix, limit)| {
            let stored = stored.next().into_iter().flatten();
            let mut run = Writes::new();
            run.extend(stored.map(|(key, bytes)| (key, Some(bytes))));
            run.extend(self.written(prefix).map(|(key, bytes)| (key.clone(), bytes.clone())));
            run.into_iter().filter_map(|(key, bytes)| Some((key, bytes?))).take(limit).collect()
        })
    }

    /// One such run.
    pub async fn records(&mut self, prefix: &str, limit: usize) -> Vec<Record> {
        let [run] = self.runs([(prefix, limit)]).await;
        run
    }

    /// The same, decoded.
    pub async fn list<T: DeserializeOwned>(&mut self, prefix: &str, limit: usize) -> Vec<T> {
        let records = self.records(prefix, limit).await;
        self.decoded(records)
    }

    /// Those of the records that can be read.
    pub fn decoded<T: DeserializeOwned>(&mut self, records: Vec<Record>) -> Vec<T> {
        records.into_iter().filter_map(|record| self.decode(record)).collect()
    }

    pub async fn get<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let record = self.records(key, 1).await.pop().filter(|(found, _)| found == key)?;
        self.decode(record)
    }

    pub fn put(&mut self, key: &str, record: &impl Serialize) {
        self.writes.insert(key.into(), Some(encode(record)));
    }

    pub fn delete(&mut self, key: &str) {
        self.writes.insert(key.into(), None);
    }

    /// Keeps bytes that cannot be read, where nothing writes over them.
    pub fn keep_aside(&mut self, bytes: Vec<u8>) {
        self.writes.insert(keys::aside(&bytes), Some(bytes));
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// Whether every read so far has reached the disk.
    pub fn reach(&self) -> Result<(), Failure> {
        self.disk.as_ref().map(|_| ()).map_err(|&failure| failure)
    }

    /// Whether every read so far has reached the disk, and was understood.
    pub fn soundness(&self) -> Result<(), Failure> {
        if self.has_met_newer { Err(Failure::Newer) } else { self.reach() }
    }

    pub async fn commit(self) -> Result<(), Failure> {
        self.soundness()?;
        self.disk?.commit(self.writes).await
    }

    fn written(&self, prefix: &str) -> impl Iterator<Item = (&String, &Option<Vec<u8>>)> {
        self.writes.range(prefix.to_owned()..).take_while(move |(key, _)| key.starts_with(prefix))
    }

    fn decode<T: DeserializeOwned>(&mut self, (key, bytes): Record) -> Option<T> {
        match decode(&bytes) {
            Ok(record) => return Some(record),
            Err(Unreadable::Newer) => self.has_met_newer = true,
            Err(cause @ Unreadable::Damaged) => {
                self.set_aside = Some(cause);
                self.delete(&key);
                self.keep_aside(bytes);
            }
        }
        None
    }
}
