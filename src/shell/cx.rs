//! The context that every part is given.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use futures::FutureExt;
use ninefold_game::save::{self, Change, Query, Setting, Settings, query};
use ninefold_job::Job;
use ninefold_worker::Generate;

use super::host::{Host, Now};
use super::task::{Answer, Task};
use crate::failure::Failure;

/// What lives as long as the page: the host, the settings, and the way to ask for things. Its
/// clones are all the same context.
#[derive(Clone)]
pub struct Cx(Rc<Shared>);

struct Shared {
    host: Rc<dyn Host>,
    seed: Cell<u64>,
    settings: RefCell<Rc<Settings>>,
    worker: Cell<Health>,
    /// Each task that the player waits for holds a clone.
    awaited: Rc<()>,
    cues: RefCell<Cues>,
}

/// What is known of the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// It has not answered yet.
    Loading,
    /// It answered its last job.
    Ready,
    /// It did not.
    Failed,
}

/// What the page must do once, and so cannot derive. Each cue has a number, so that it can be given
/// again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    /// Where to put the focus.
    pub focus: (u32, Focus),
    /// What only a screen reader is told: a change that others can see.
    pub announcement: (u32, String),
    /// Makes a screen reader say the message, even if it is the same.
    pub repetition: u32,
}

/// A place for the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The cursor's cell.
    #[default]
    Board,
    /// The first button under the message.
    NextAction,
}

impl Cx {
    /// A context for the tab with this random number.
    pub fn new(host: Rc<dyn Host>, seed: u64) -> Self {
        Self(Rc::new(Shared {
            host,
            seed: Cell::new(seed),
            settings: RefCell::default(),
            worker: Cell::new(Health::Loading),
            awaited: Rc::default(),
            cues: RefCell::default(),
        }))
    }

    /// The browser.
    pub fn host(&self) -> &dyn Host {
        &*self.0.host
    }

    /// The time.
    pub fn now(&self) -> Now {
        self.host().now()
    }

    /// A number for a job's chance, or for a new game, that no other has had.
    pub fn fresh_seed(&self) -> u64 {
        // A long step keeps clear of the numbers that an import gives to copies of a game.
        self.0.seed.update(|seed| seed.wrapping_add(1_000_003));
        self.0.seed.get()
    }

    /// Starts work that the player waits for.
    pub fn start<T: 'static>(&self, work: impl AsyncFnOnce(Self) -> T + 'static) -> Task<T> {
        let awaited = Rc::clone(&self.0.awaited);
        self.start_unseen(async move |cx| {
            let _awaited = awaited;
            work(cx).await
        })
    }

    /// Starts work that the player does not wait for.
    pub fn start_unseen<T: 'static>(&self, work: impl AsyncFnOnce(Self) -> T + 'static) -> Task<T> {
        let (task, run) = Task::new(work(self.clone()));
        self.host().spawn(run.boxed_local());
        task
    }

    /// Starts work that has no result, and that nothing should cancel.
    pub fn detach(&self, work: impl AsyncFnOnce(Self) + 'static) {
        self.host().spawn(work(self.clone()).boxed_local());
    }

    /// Whether the player is waiting for anything.
    pub fn is_busy(&self) -> bool {
        Rc::strong_count(&self.0.awaited) > 1
    }

    /// Has a worker do a job.
    pub async fn work<J: Job<Refusal: Into<Failure>>>(&self, job: J) -> Result<J::Answer, Failure> {
        let reply = match job.encode() {
            Ok(message) => self.host().work(J::WORKER, message).await,
            Err(_) => None,
        };
        let answer = reply.and_then(|reply| J::decode(&reply).ok());
        // The reader is fetched on use, so its failure says only that the network is down.
        if J::WORKER != Generate::WORKER {
            return answer.ok_or(Failure::NotLoaded)?.map_err(Into::into);
        }
        self.0.worker.set(if answer.is_some() { Health::Ready } else { Health::Failed });
        answer.ok_or(Failure::NoWorker)?.map_err(Into::into)
    }

    /// Starts a job that the player waits for.
    pub fn ask<J: Job<Refusal: Into<Failure>> + 'static>(&self, job: J) -> Answer<J::Answer> {
        self.start(async |cx| cx.work(job).await)
    }

    /// What is known of the worker.
    pub fn worker(&self) -> Health {
        self.0.worker.get()
    }

    /// Looks something up in storage.
    pub async fn look_up<Q: Query>(&self, query: Q) -> Result<Q::Answer, Failure> {
        let (asked, answer) = save::ask(query);
        self.host().look_up(asked);
        answer.await.unwrap_or(Err(save::Failure::Other)).map_err(Failure::Storage)
    }

    /// The same, from the changes that wait to be stored if the browser blocks storage, which then
    /// holds nothing. Any other failure may hide something.
    pub async fn recall<Q: Query>(&self, query: Q) -> Result<Q::Answer, Failure> {
        match self.look_up(query::SoFar(query)).await? {
            (answer, None | Some(save::Failure::Blocked)) => Ok(answer),
            (_, Some(failure)) => Err(Failure::Storage(failure)),
        }
    }

    /// Starts a look-up that the player waits for.
    pub fn query<Q: Query>(&self, query: Q) -> Answer<Q::Answer> {
        self.start(async |cx| cx.recall(query).await)
    }

    /// Stores a change.
    pub fn keep(&self, change: Change) {
        self.host().keep(change);
    }

    /// The settings.
    pub fn settings(&self) -> Rc<Settings> {
        Rc::clone(&self.0.settings.borrow())
    }

    /// Whether a setting is on.
    pub fn has(&self, setting: Setting) -> bool {
        self.settings().has(setting)
    }

    /// Whether the tools for experts are shown.
    pub fn has_expert_tools(&self) -> bool {
        self.has(Setting::MoreTools) && self.has(Setting::ExpertTools)
    }

    /// Changes the settings, and stores them.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::clone(&self.settings());
        change(&mut settings);
        self.keep(Change::Settings(settings.changed_since(&self.settings())));
        self.0.settings.replace(Rc::new(settings));
    }

    /// Turns a setting on or off. The tools for experts are among the others, and so bring those
    /// with them.
    pub fn toggle(&self, setting: Setting) {
        if setting == Setting::ExpertTools && !self.has_expert_tools() {
            self.turn_on(Setting::MoreTools);
            self.turn_on(setting);
        } else {
            self.change_settings(|settings| settings.toggle(setting));
        }
    }

    /// Turns a setting on, unless it is.
    pub fn turn_on(&self, setting: Setting) {
        if !self.has(setting) {
            self.change_settings(|settings| settings.toggle(setting));
        }
    }

    /// Takes in the stored settings, unless they are changed here meanwhile.
    pub async fn load_settings(&self) -> Result<(), Failure> {
        let before = self.settings();
        let stored = self.recall(query::Settings).await?;
        if Rc::ptr_eq(&before, &self.settings()) {
            self.0.settings.replace(Rc::new(stored));
        }
        Ok(())
    }

    /// The latest cues.
    pub fn cues(&self) -> Ref<'_, Cues> {
        self.0.cues.borrow()
    }

    /// Moves the focus, once the page is drawn.
    pub fn focus(&self, place: Focus) {
        let focus = &mut self.0.cues.borrow_mut().focus;
        *focus = (focus.0.wrapping_add(1), place);
    }

    /// Tells a screen reader of a change that others can see.
    pub fn announce(&self, text: String) {
        let announcement = &mut self.0.cues.borrow_mut().announcement;
        *announcement = (announcement.0.wrapping_add(1), text);
    }

    /// Has a screen reader say the message, even if it is the same as before.
    pub fn repeat_message(&self) {
        let repetition = &mut self.0.cues.borrow_mut().repetition;
        *repetition = repetition.wrapping_add(1);
    }
}
