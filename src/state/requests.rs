//! What has been asked of the worker, of storage and of the browser, and for whom.

use std::mem;
use std::rc::Rc;

use super::effect::{Effect, RequestId};
use crate::protocol::Request;
use crate::save::{Change, Query};

/// The part of the state that a reply goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Opening,
    Hint,
    Tour,
    /// Like `Tour`, for the lesson that starts a stage of the course.
    Stage,
    /// Fills the list of all steps, which the player can use meanwhile.
    Steps,
    Editor,
    Coach,
    File,
    Export,
    Dialog,
    /// Catches up with other tabs.
    Refresh,
    /// Prepares for later.
    Stock,
}

struct Open {
    id: RequestId,
    owner: Owner,
    is_job: bool,
}

/// No request replaces another: each is answered, or cancelled by its owner.
pub struct Requests {
    open: Vec<Open>,
    last_id: RequestId,
    seed: u64,
    effects: Vec<Effect>,
}

impl Requests {
    pub fn new(seed: u64) -> Self {
        Self { open: Vec::new(), last_id: 0, seed, effects: Vec::new() }
    }

    /// Gives the worker a job.
    pub fn ask(&mut self, owner: Owner, request: Request) {
        let id = self.open(owner, true);
        self.effects.push(Effect::Ask(id, request));
    }

    pub fn look_up(&mut self, owner: Owner, query: Query) {
        let id = self.open(owner, false);
        self.effects.push(Effect::LookUp(id, query));
    }

    pub fn scan(&mut self, owner: Owner, request: ninefold_scanner::Request) {
        let id = self.open(owner, false);
        self.effects.push(Effect::Scan(id, Rc::new(request)));
    }

    pub fn keep(&mut self, change: Change) {
        self.effects.push(Effect::Keep(change));
    }

    /// Asks for something that has no reply.
    pub fn order(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Drops an owner's requests. Their replies go to no one.
    pub fn cancel(&mut self, owner: Owner) {
        for open in self.open.extract_if(.., |open| open.owner == owner) {
            self.effects.extend(open.is_job.then_some(Effect::Cancel(open.id)));
        }
    }

    /// Closes a request, and gives its owner if it is still wanted.
    pub fn close(&mut self, id: RequestId) -> Option<Owner> {
        let index = self.open.iter().position(|open| open.id == id)?;
        Some(self.open.remove(index).owner)
    }

    /// Closes the jobs of a worker that has failed, and gives their owners.
    pub fn close_jobs(&mut self) -> Vec<Owner> {
        self.open.extract_if(.., |open| open.is_job).map(|open| open.owner).collect()
    }

    pub fn is_awaited_by(&self, owner: Owner) -> bool {
        self.open.iter().any(|open| open.owner == owner)
    }

    /// Whether the player is waiting for anything.
    pub fn is_busy(&self) -> bool {
        self.open
            .iter()
            .any(|open| !matches!(open.owner, Owner::Refresh | Owner::Stock | Owner::Steps))
    }

    /// Whether any of the effects so far changes storage.
    pub fn has_changes(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Keep(_)))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// A number for a job's chance, or for a new game, that no other has had.
    pub fn fresh_seed(&mut self) -> u64 {
        // A long step keeps clear of the numbers that an import gives to copies of a game.
        self.seed = self.seed.wrapping_add(1_000_003);
        self.seed
    }

    fn open(&mut self, owner: Owner, is_job: bool) -> RequestId {
        self.last_id = self.last_id.wrapping_add(1);
        self.open.push(Open { id: self.last_id, owner, is_job });
        self.last_id
    }
}
