//! IndexedDB, as a [`Disk`].

use std::cell::{Cell, RefCell};
use std::future::IntoFuture;
use std::rc::Rc;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::{Either, LocalBoxFuture, select};
use gloo::timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Array, Uint8Array};
use ninefold_game::save::{Disk, Failure, Record, Writes};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, IdbTransaction};

use super::address;

/// The names of the site's database, and of the one that embeds have to themselves.
pub const SITE: &str = "ninefold";
pub const EMBEDS: &str = "ninefold-embed";
/// A tab of an earlier release cannot open a later version, and so leaves its records alone.
const VERSION: u32 = 2;
const STORE: &str = "records";
/// How many milliseconds opening may take, and a transaction's first answer: those wait for others.
const WAITING_LIMIT: u32 = 4000;
/// How many its later answers may take, which can be a whole backup.
const WORKING_LIMIT: u32 = 120_000;

/// The connection, which is made when it is needed.
pub struct Database {
    name: &'static str,
    connection: Rc<RefCell<Option<idb::Database>>>,
    latest: RefCell<Option<IdbTransaction>>,
    is_suspended: Cell<bool>,
}

/// Each value is its key beside its bytes, so that one request reads a run of both.
struct Transaction {
    inner: IdbTransaction,
    store: ObjectStore,
    limit: Cell<u32>,
    is_committed: bool,
}

impl Database {
    pub fn new(name: &'static str) -> Self {
        let (connection, latest, is_suspended) = Default::default();
        Self { name, connection, latest, is_suspended }
    }

    /// Starts a transaction. Browsers drop connections at will, so a lost one is made again.
    pub async fn begin(&self) -> Result<Box<dyn Disk>, Failure> {
        if let Ok(transaction) = self.try_to_begin() {
            return Ok(transaction);
        }
        let (name, slot) = (self.name, Rc::clone(&self.connection));
        let opening = async move {
            let connection = open(name).await.map_err(cause)?;
            slot.replace(Some(connection)).inspect(idb::Database::close);
            Ok(())
        };
        within(WAITING_LIMIT, opening).await?;
        self.try_to_begin()
    }

    /// Gives up the open transaction, and begins no other. WebKit freezes a page that is left with
    /// its lock, which would block every other page.
    pub fn suspend(&self) {
        self.is_suspended.set(true);
        // One that is committing refuses, and ends by itself.
        self.latest.take().map(|transaction| transaction.abort());
    }

    pub fn resume(&self) {
        self.is_suspended.set(false);
    }

    pub fn is_suspended(&self) -> bool {
        self.is_suspended.get()
    }

    fn try_to_begin(&self) -> Result<Box<dyn Disk>, Failure> {
        let connection = self.connection.borrow();
        let connection = connection.as_ref().filter(|_| !self.is_suspended());
        let transaction =
            connection.ok_or(Failure::Lost)?.transaction(&[STORE], TransactionMode::ReadWrite);
        let transaction = transaction.map_err(cause)?;
        let store = transaction.object_store(STORE).map_err(cause)?;
        let inner = IdbTransaction::from(transaction);
        self.latest.replace(Some(inner.clone()));
        let limit = Cell::new(WAITING_LIMIT);
        Ok(Box::new(Transaction { inner, store, limit, is_committed: false }))
    }
}

async fn open(name: &str) -> Result<idb::Database, idb::Error> {
    let inherits = name == EMBEDS && address::is_guest();
    let inherited = if inherits { games_of_version_1().await? } else { Vec::new() };
    let mut request = Factory::new()?.open(name, Some(VERSION))?;
    request.on_upgrade_needed(move |event| {
        // This fails where version 1 has made the store. If otherwise, so does every transaction.
        let made =
            event.database().and_then(|db| db.create_object_store(STORE, ObjectStoreParams::new()));
        if let Ok(store) = made {
            inherited
                .iter()
                .for_each(|pair| drop(store.put(pair, Some(&Array::from(pair).get(0)))));
        }
    });
    let mut database = request.into_future().await?;
    // An open connection would block a later release's upgrade.
    database.on_version_change(|event| {
        let database = event.target().and_then(|target| idb::Database::try_from(target).ok());
        database.inspect(idb::Database::close);
    });
    Ok(database)
}

/// With version 1 of the database, embeds saved their games in the site's. Within another site that
/// holds nothing else, and is never upgraded, so the embeds' own database begins with a copy.
async fn games_of_version_1() -> Result<Vec<JsValue>, idb::Error> {
    let site = Factory::new()?.open(SITE, None)?.await?;
    let read = async {
        if site.version()? > 1 || site.store_names().is_empty() {
            return Ok(Vec::new());
        }
        let store = site.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)?;
        store.get_all(Some(starting_with("game/")?.into()), None)?.await
    };
    let games = read.await;
    site.close();
    games
}

fn starting_with(prefix: &str) -> Result<KeyRange, idb::Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
}

/// The result of a request, unless it takes too long. Its handlers live on until it does end.
async fn within<T: 'static>(
    millis: u32,
    request: impl Future<Output = Result<T, Failure>> + 'static,
) -> Result<T, Failure> {
    let (sender, result) = oneshot::channel();
    spawn_local(request.map(|result| drop(sender.send(result))));
    match select(result, TimeoutFuture::new(millis)).await {
        Either::Left((Ok(result), _)) => result,
        _ => Err(Failure::Lost),
    }
}

fn cause(error: idb::Error) -> Failure {
    use idb::Error::*;
    match error {
        IndexedDbNotFound(_) => Failure::Blocked,
        DomException(exception) => named(&exception),
        IndexedDbOpenFailed(thrown)
        | TransactionOpenFailed(thrown)
        | GetAllFailed(thrown)
        | UpdateFailed(thrown)
        | DeleteFailed(thrown) => thrown.dyn_ref().map_or(Failure::Other, named),
        _ => Failure::Other,
    }
}

fn named(exception: &DomException) -> Failure {
    match &*exception.name() {
        "SecurityError" => Failure::Blocked,
        "QuotaExceededError" => Failure::Full,
        "VersionError" => Failure::Newer,
        "UnknownError" | "InvalidStateError" => Failure::Lost,
        _ => Failure::Other,
    }
}

impl Disk for Transaction {
    fn read<'a>(
        &'a self,
        prefix: &'a str,
        limit: usize,
    ) -> LocalBoxFuture<'a, Result<Vec<Record>, Failure>> {
        self.records(prefix, limit).boxed_local()
    }

    fn commit(self: Box<Self>, writes: Writes) -> LocalBoxFuture<'static, Result<(), Failure>> {
        self.write(writes).boxed_local()
    }
}

impl Transaction {
    async fn records(&self, prefix: &str, limit: usize) -> Result<Vec<Record>, Failure> {
        let run = starting_with(prefix).map_err(cause)?;
        let request = self.store.get_all(Some(run.into()), limit.try_into().ok()).map_err(cause)?;
        let values = async { request.await.map_err(cause) };
        let values = within(self.limit.replace(WORKING_LIMIT), values).await?;
        let record = |value: JsValue| {
            let pair: Array = value.dyn_into().ok()?;
            Some((pair.get(0).as_string()?, pair.get(1).dyn_into::<Uint8Array>().ok()?.to_vec()))
        };
        values.into_iter().map(record).collect::<Option<_>>().ok_or(Failure::Other)
    }

    async fn write(mut self, writes: Writes) -> Result<(), Failure> {
        // What was read is sound, however the transaction ends.
        if writes.is_empty() {
            return Ok(());
        }
        for (key, bytes) in writes {
            let key = JsValue::from(key);
            let pair = bytes.map(|bytes| Array::of2(&key, &Uint8Array::from(&bytes[..])));
            match pair {
                Some(pair) => drop(self.store.put(&pair, Some(&key)).map_err(cause)?),
                None => drop(self.store.delete(key).map_err(cause)?),
            }
        }
        let mut transaction = idb::Transaction::from(self.inner.clone()).commit().map_err(cause)?;
        self.is_committed = true;
        // The crate's own future ends at the first error, and drops handlers that are still called.
        let ((completes, completed), (aborts, aborted)) = (oneshot::channel(), oneshot::channel());
        transaction.on_complete(|_| _ = completes.send(()));
        transaction.on_abort(|_| _ = aborts.send(()));
        let ending = async move {
            match select(completed, aborted).await {
                Either::Left(_) => Ok(()),
                Either::Right(_) => Err(transaction.error().as_ref().map_or(Failure::Other, named)),
            }
        };
        within(self.limit.get(), ending).await
    }
}

impl Drop for Transaction {
    /// One that was given up must neither write a part, nor go on waiting for the lock.
    fn drop(&mut self) {
        if !self.is_committed {
            let _ = self.inner.abort();
        }
    }
}
