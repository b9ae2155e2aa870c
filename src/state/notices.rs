//! The lasting things that the player should know of.

use crate::save::{Outcome, Unreadable};

/// Something lasting that the player should know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage is blocked or full.
    NotSaved,
    /// Something stored could not be read.
    SetAside(Unreadable),
    /// The worker failed.
    NoWorker,
    /// A new release is ready.
    Update,
    /// Copying has just worked, or has not.
    Copied(bool),
}

#[derive(Default)]
pub struct Notices {
    is_failing: bool,
    set_aside: Option<Unreadable>,
    has_update: bool,
    copied: Option<bool>,
}

impl Notices {
    pub fn list(&self, has_worker: bool) -> Vec<Notice> {
        let notices = [
            self.is_failing.then_some(Notice::NotSaved),
            self.set_aside.map(Notice::SetAside),
            (!has_worker).then_some(Notice::NoWorker),
            self.has_update.then_some(Notice::Update),
            self.copied.map(Notice::Copied),
        ];
        notices.into_iter().flatten().collect()
    }

    pub fn take_outcome(&mut self, outcome: &Outcome) {
        self.is_failing = !outcome.is_stored;
        self.set_aside = outcome.set_aside.or(self.set_aside);
    }

    pub fn set_failing(&mut self, is_failing: bool) {
        self.is_failing = is_failing;
    }

    pub fn announce_update(&mut self) {
        self.has_update = true;
    }

    pub fn set_copied(&mut self, copied: Option<bool>) {
        self.copied = copied;
    }

    /// Drops what needs no action, once the player has gone on playing.
    pub fn dismiss(&mut self) {
        self.set_aside = None;
    }
}
