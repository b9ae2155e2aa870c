//! The open dialog. It owns its data, which goes when it closes.

mod picker;
mod print;
mod saved;
mod share;

use std::rc::Rc;

use ninefold::rate::Level;
pub use picker::{Collection, Picker, PickerAction};
pub use print::{Print, PrintAction};
pub use saved::{Saved, SavedAction};
pub use share::{Share, ShareAction};

use super::requests::{Owner, Requests};
use crate::game::{Game, Totals};
use crate::protocol::{Chapter, Reply, Request};
use crate::save::{Answer, Query};
use crate::text::tr;

/// Which dialog to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described in `Dialog`")]
pub enum DialogKind {
    Menu,
    NewGame,
    Saved,
    Statistics,
    Settings,
    Keys,
    Learn,
    Picker,
    Share,
    Print,
}

/// A dialog with its data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The seldom-used things.
    Menu,
    /// Levels, daily puzzles and ways to bring a puzzle in; with the totals, once they are known.
    NewGame(Option<Rc<Totals>>),
    /// The games, and backups.
    Saved(Rc<Saved>),
    /// The totals, once they are known, and the level that is charted.
    Statistics(Option<Rc<Totals>>, Level),
    /// The settings.
    Settings,
    /// The list of keys.
    Keys,
    /// The list of lessons.
    Learn(Rc<[Chapter]>),
    /// The puzzles of a collection.
    Picker(Picker),
    /// Ways to share the puzzle.
    Share(Rc<Share>),
    /// Printing.
    Print(Print),
}

/// Something done within a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DialogAction {
    /// In Saved games.
    Saved(SavedAction),
    /// In Statistics, charts this level.
    Chart(Level),
    /// In the picker.
    Picker(PickerAction),
    /// In Share.
    Share(ShareAction),
    /// In Print.
    Print(PrintAction),
}

/// What dialogs start from.
pub struct Sources<'a> {
    pub game: &'a Game,
    pub collection: &'a Rc<Collection>,
    /// The page's address with no fragment.
    pub address: &'a str,
}

/// A dialog that is open.
pub struct OpenDialog {
    kind: DialogKind,
    dialog: Dialog,
    note: String,
}

impl OpenDialog {
    pub(super) fn new(kind: DialogKind, from: Sources, requests: &mut Requests) -> Self {
        let dialog = match kind {
            DialogKind::Menu => Dialog::Menu,
            DialogKind::NewGame => {
                requests.look_up(Owner::Dialog, Query::Totals);
                Dialog::NewGame(None)
            }
            DialogKind::Saved => Dialog::Saved(Rc::new(Saved::open(requests))),
            DialogKind::Statistics => {
                requests.look_up(Owner::Dialog, Query::Totals);
                Dialog::Statistics(None, from.game.level.unwrap_or(Level::Easy))
            }
            DialogKind::Settings => Dialog::Settings,
            DialogKind::Keys => Dialog::Keys,
            DialogKind::Learn => {
                requests.ask(Owner::Dialog, Request::Contents);
                Dialog::Learn(Rc::default())
            }
            DialogKind::Picker => Dialog::Picker(Picker::open(Rc::clone(from.collection))),
            DialogKind::Share => {
                Dialog::Share(Rc::new(Share::open(from.address, from.game, requests)))
            }
            DialogKind::Print => Dialog::Print(Print::open(from.game)),
        };
        Self { kind, dialog, note: String::new() }
    }

    /// Which it is.
    pub fn kind(&self) -> DialogKind {
        self.kind
    }

    /// Its data.
    pub fn dialog(&self) -> &Dialog {
        &self.dialog
    }

    /// The result of the last thing done in it, or nothing.
    pub fn note(&self) -> &str {
        &self.note
    }

    pub(super) fn set_note(&mut self, note: String) {
        self.note = note;
    }

    pub(super) fn act(&mut self, action: DialogAction, requests: &mut Requests) {
        self.note.clear();
        match (&mut self.dialog, action) {
            (Dialog::Saved(saved), DialogAction::Saved(action)) => {
                Rc::make_mut(saved).act(action, requests)
            }
            (Dialog::Statistics(_, charted), DialogAction::Chart(level)) => *charted = level,
            (Dialog::Picker(picker), DialogAction::Picker(action)) => picker.act(action),
            (Dialog::Share(share), DialogAction::Share(action)) => {
                Rc::make_mut(share).act(action, requests)
            }
            (Dialog::Print(print), DialogAction::Print(action)) => {
                print.act(action, requests);
                if action == PrintAction::Booklet {
                    self.note = tr!("print.making");
                }
            }
            _ => {}
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, requests: &mut Requests) {
        match (&mut self.dialog, answer) {
            (Dialog::NewGame(known) | Dialog::Statistics(known, _), Answer::Totals(totals)) => {
                *known = Some(totals.into());
            }
            (Dialog::Saved(saved), answer) => Rc::make_mut(saved).take(answer, requests),
            _ => {}
        }
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        match (&mut self.dialog, reply) {
            (Dialog::Learn(known), Reply::Contents(chapters)) => *known = chapters.into(),
            (Dialog::Share(share), Reply::Share(forms)) => Rc::make_mut(share).take(forms),
            (_, Reply::Refused(cause)) => self.note = cause,
            _ => {}
        }
    }
}
