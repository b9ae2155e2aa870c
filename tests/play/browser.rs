//! A browser's part, played by the test: it decides when each job, query and fetch is answered.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::executor::{LocalPool, LocalSpawner, block_on};
use futures::future::ready;
use futures::task::LocalSpawnExt;
use ninefold::Grid;
use ninefold::drawing::Picture;
use ninefold_game::save::{Asked, Change, Disk, Outcome, Queue};
use ninefold_job::Job;
use ninefold_web::shell::{Card, Host, Installation, Now, Pending, Visit};
use ninefold_worker::Generate;

/// A message for a worker.
pub struct Order {
    worker: &'static str,
    message: Vec<u8>,
    reply: oneshot::Sender<Vec<u8>>,
}

impl Order {
    pub fn is<J: Job>(&self) -> bool {
        (self.worker, self.message[0]) == (J::WORKER, J::NUMBER)
    }

    pub fn is_for_reader(&self) -> bool {
        self.worker != Generate::WORKER
    }

    /// Does the job, and says whether its answer was still wanted.
    pub fn carry_out(self) -> bool {
        let answer =
            if self.is_for_reader() { ninefold_reader::answer } else { ninefold_worker::answer };
        self.reply.send(answer(&self.message).unwrap()).is_ok()
    }

    /// Answers in the worker's place.
    pub fn answer<J: Job>(self, answer: J::Answer) -> bool {
        assert!(self.is::<J>());
        self.reply.send(postcard::to_allocvec(&Ok::<_, J::Refusal>(answer)).unwrap()).is_ok()
    }
}

/// What becomes of a fetch.
#[derive(Clone, Copy, Default)]
pub enum Network {
    #[default]
    Online,
    Offline,
    Stalled,
}

/// A tab's entries, each with its depth in the page's trail, and the place of the present one.
#[derive(Clone, Default)]
pub struct History {
    pub entries: Vec<(usize, Visit)>,
    pub place: usize,
}

impl History {
    pub fn push(&mut self, depth: usize, visit: Visit) {
        self.entries.truncate(self.place + 1);
        self.entries.push((depth, visit));
        self.place = self.entries.len() - 1;
    }

    pub fn entry(&self) -> Visit {
        self.entries[self.place].1.clone()
    }
}

pub struct Browser {
    pub now: Cell<Now>,
    pub history: RefCell<History>,
    pub installation: Cell<Option<Installation>>,
    pub has_prompted: Cell<bool>,
    pub has_share_sheet: Cell<bool>,
    pub shared: RefCell<Option<Card>>,
    pub queue: RefCell<Queue>,
    pub languages: RefCell<Vec<String>>,
    pub network: Cell<Network>,
    pub copied: RefCell<String>,
    /// The name and the text of the last download.
    pub download: RefCell<Option<(String, String)>>,
    pub picture: RefCell<Option<Picture>>,
    /// The names in the address's query.
    pub options: Vec<&'static str>,
    orders: RefCell<VecDeque<Order>>,
    /// The fetches that are stalled.
    stalled: RefCell<Vec<oneshot::Sender<()>>>,
    /// The timers that run.
    timers: RefCell<Vec<oneshot::Sender<()>>>,
    pool: RefCell<LocalPool>,
    spawner: LocalSpawner,
    has_answered: Rc<Cell<bool>>,
}

impl Browser {
    pub fn new(history: History, now: Now) -> Self {
        let pool = LocalPool::new();
        Self {
            now: Cell::new(now),
            history: RefCell::new(history),
            installation: Cell::default(),
            has_prompted: Cell::default(),
            has_share_sheet: Cell::default(),
            shared: RefCell::default(),
            queue: RefCell::default(),
            languages: RefCell::default(),
            network: Cell::default(),
            copied: RefCell::default(),
            download: RefCell::default(),
            picture: RefCell::default(),
            options: Vec::new(),
            orders: RefCell::default(),
            stalled: RefCell::default(),
            timers: RefCell::default(),
            spawner: pool.spawner(),
            pool: RefCell::new(pool),
            has_answered: Rc::default(),
        }
    }

    /// Lets every task go as far as it can, and says whether one has ended.
    pub fn run_tasks(&self) -> bool {
        self.pool.borrow_mut().run_until_stalled();
        self.has_answered.take()
    }

    /// Does storage's next batch, if there is one.
    pub fn store(&self, disk: &(impl Disk + Clone + 'static)) -> Option<Outcome> {
        let batch = self.queue.borrow_mut().next_batch()?;
        let outcome = block_on(batch.run(Ok(Box::new(disk.clone()))));
        self.queue.borrow_mut().finish(&outcome);
        Some(outcome)
    }

    /// Whether a job that is still wanted passes a test.
    pub fn has_order(&self, test: impl Fn(&Order) -> bool) -> bool {
        self.orders.borrow().iter().any(|order| !order.reply.is_canceled() && test(order))
    }

    /// Takes the first job that is still wanted and passes a test. Dropping it is a failure of its
    /// worker.
    pub fn take_order(&self, test: impl Fn(&Order) -> bool) -> Option<Order> {
        let mut orders = self.orders.borrow_mut();
        orders.retain(|order| !order.reply.is_canceled());
        let index = orders.iter().position(test)?;
        orders.remove(index)
    }

    pub fn end_timers(&self) {
        self.timers.take();
    }

    pub fn end_stall(&self) {
        self.stalled.take();
    }
}

/// A future that ends when its place in a list is dropped.
fn until_dropped(list: &RefCell<Vec<oneshot::Sender<()>>>) -> Pending<()> {
    let (sender, receiver) = oneshot::channel();
    list.borrow_mut().push(sender);
    receiver.map(drop).boxed_local()
}

impl Host for Browser {
    fn now(&self) -> Now {
        self.now.get()
    }

    fn spawn(&self, task: Pending<()>) {
        let has_answered = Rc::clone(&self.has_answered);
        self.spawner.spawn_local(task.map(move |()| has_answered.set(true))).unwrap();
    }

    fn work(&self, worker: &'static str, message: Vec<u8>) -> Pending<Option<Vec<u8>>> {
        let (reply, receiver) = oneshot::channel();
        self.orders.borrow_mut().push_back(Order { worker, message, reply });
        receiver.map(Result::ok).boxed_local()
    }

    fn look_up(&self, query: Asked) {
        self.queue.borrow_mut().ask(query);
    }

    fn keep(&self, change: Change) {
        self.queue.borrow_mut().keep(change);
    }

    fn persist(&self) {}

    fn address(&self) -> String {
        "https://example.org/".into()
    }

    fn remember(&self, trail: Vec<Visit>) {
        let history = &mut *self.history.borrow_mut();
        history.place -= history.entries[history.place].0.saturating_sub(trail.len() - 1);
        let depth = history.entries[history.place].0;
        history.entries[history.place].1 = trail[depth].clone();
        for (depth, visit) in trail.into_iter().enumerate().skip(depth + 1) {
            history.push(depth, visit);
        }
    }

    fn previewed(&self) -> Option<Grid> {
        None
    }

    fn languages(&self) -> Vec<String> {
        self.languages.borrow().clone()
    }

    fn catalog(&self, tag: &str) -> Pending<Option<String>> {
        let core = ["names", "hints", "lessons", "reader"]
            .map(|name| format!("crates/ninefold/locales/{tag}/{name}.ftl"));
        let paths = core.into_iter().chain([format!("locales/{tag}/page.ftl")]);
        let catalog = Some(paths.map(|path| std::fs::read_to_string(path).unwrap()).collect());
        match self.network.get() {
            Network::Online => ready(catalog).boxed_local(),
            Network::Offline => ready(None).boxed_local(),
            Network::Stalled => until_dropped(&self.stalled).map(|()| catalog).boxed_local(),
        }
    }

    fn sleep(&self, _: u32) -> Pending<()> {
        until_dropped(&self.timers)
    }

    fn copy(&self, text: &str) -> Pending<bool> {
        self.copied.replace(text.into());
        ready(true).boxed_local()
    }

    fn download(&self, name: &str, text: &str) {
        self.download.replace(Some((name.into(), text.into())));
    }

    fn hand_over(&self, picture: Picture) -> Pending<bool> {
        self.picture.replace(Some(picture));
        ready(true).boxed_local()
    }

    fn has_option(&self, name: &str) -> bool {
        self.options.contains(&name)
    }

    fn share(&self, card: &Card) -> Pending<bool> {
        self.shared.replace(self.has_share_sheet.get().then(|| card.clone()));
        ready(self.has_share_sheet.get()).boxed_local()
    }

    fn installation(&self) -> Option<Installation> {
        self.installation.get()
    }

    fn install(&self) {
        self.has_prompted.set(true);
    }
}
