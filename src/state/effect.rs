//! What the state asks of the browser, and what it is told of the time.

use std::rc::Rc;

use crate::game::Day;
use crate::protocol::Request;
use crate::save::{Change, Query};

/// Tells a request from all others.
pub type RequestId = u32;

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Give the worker a job.
    Ask(RequestId, Request),
    /// Have a picture read.
    Scan(RequestId, Rc<ninefold_scanner::Request>),
    /// Drop a job that is no longer wanted.
    Cancel(RequestId),
    /// Look something up in storage.
    LookUp(RequestId, Query),
    /// Store a change.
    Keep(Change),
    /// There is now something to keep: store it at once, and ask that it never be evicted.
    Persist,
    /// Make the history's entry lead back to this visit.
    Remember(Visit),
    /// Download a file of this name and content.
    Download(&'static str, String),
    /// Copy a text.
    Copy(String),
    /// Open the browser's print dialog.
    Print,
    /// Load the page again.
    Reload,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The address's fragment, or nothing.
    pub fragment: String,
    /// What the page left there to find the same game again, or nothing.
    pub mark: String,
}

/// The time at which an event happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// A steady count of milliseconds, which may wrap round.
    pub ticks: u32,
    /// Seconds since 1970.
    pub seconds: u32,
    /// The player's date.
    pub day: Day,
}
