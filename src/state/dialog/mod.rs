//! The open dialog. It owns its data, which goes when it closes.

mod calendar;
mod picker;
mod print;
mod saved;
mod share;
mod syllabus;

use std::rc::Rc;

pub use calendar::{Calendar, CalendarAction, CalendarDay, DayStatus};
use ninefold::rate::Level;
pub use picker::{Picker, PickerAction};
pub use print::{MOST_PRINTED, Options, Print, PrintAction, Subject};
pub use saved::{Saved, SavedAction};
pub use share::{Share, ShareAction};
pub use syllabus::Syllabus;

use super::requests::{Owner, Requests};
use crate::game::{Collection, Day, Game, Origin, Shelf, Totals};
use crate::protocol::Reply;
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
    Calendar,
    Learn,
    Course,
    UpTo,
    Techniques,
    Picker,
    Share,
    Print(Subject),
}

/// A dialog with its data.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// The seldom-used things.
    Menu,
    /// Levels, daily puzzles and ways to bring a puzzle in; with the totals and the collections.
    NewGame(Rc<Totals>, Rc<[Shelf]>),
    /// The daily puzzles of a month.
    Calendar(Calendar),
    /// The games, and backups.
    Saved(Rc<Saved>),
    /// The totals and what reviews found, and the level that is charted.
    Statistics(Rc<Syllabus>, Level),
    /// The settings.
    Settings,
    /// The list of keys.
    Keys,
    /// The list of lessons.
    Learn(Rc<Syllabus>),
    /// The stages of the course.
    Course(Rc<Syllabus>),
    /// The techniques that a new puzzle can end at.
    UpTo(Rc<Syllabus>),
    /// The techniques that hints may use.
    Techniques(Rc<Syllabus>),
    /// The puzzles of a collection.
    Picker(Picker),
    /// Ways to share the puzzle.
    Share(Rc<Share>),
    /// Printing.
    Print(Print),
    /// A picture in which no grid was found.
    Corners(Rc<ninefold_scanner::Request>),
}

/// Something done within a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DialogAction {
    /// In Saved games.
    Saved(SavedAction),
    /// In Statistics, charts this level.
    Chart(Level),
    /// In the calendar.
    Calendar(CalendarAction),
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
    pub today: Day,
    pub collection: &'a Rc<Collection>,
    /// The page's address with no fragment.
    pub address: &'a str,
}

/// A dialog that is open.
pub struct OpenDialog {
    /// What would open it again, if anything would.
    kind: Option<DialogKind>,
    dialog: Dialog,
    note: String,
}

impl OpenDialog {
    pub(super) fn new(kind: DialogKind, from: Sources, requests: &mut Requests) -> Self {
        let syllabus = |requests: &mut Requests| Rc::new(Syllabus::open(true, requests));
        let collection = Rc::clone(from.collection);
        let dialog = match kind {
            DialogKind::Menu => Dialog::Menu,
            DialogKind::NewGame => {
                requests.look_up(Owner::Dialog, Query::Totals);
                requests.look_up(Owner::Dialog, Query::Shelves);
                Dialog::NewGame(Rc::default(), Rc::default())
            }
            DialogKind::Calendar => {
                let level =
                    from.game.level.filter(|_| matches!(from.game.origin, Origin::Daily(_)));
                Dialog::Calendar(Calendar::open(from.today, level, requests))
            }
            DialogKind::Saved => Dialog::Saved(Rc::new(Saved::open(requests))),
            DialogKind::Statistics => {
                let syllabus = Rc::new(Syllabus::open(false, requests));
                Dialog::Statistics(syllabus, from.game.level.unwrap_or(Level::Easy))
            }
            DialogKind::Settings => Dialog::Settings,
            DialogKind::Keys => Dialog::Keys,
            DialogKind::Learn => Dialog::Learn(syllabus(requests)),
            DialogKind::Course => Dialog::Course(syllabus(requests)),
            DialogKind::UpTo => Dialog::UpTo(syllabus(requests)),
            DialogKind::Techniques => Dialog::Techniques(syllabus(requests)),
            DialogKind::Picker => Dialog::Picker(Picker::open(collection, requests)),
            DialogKind::Share => {
                Dialog::Share(Rc::new(Share::open(from.address, from.game, requests)))
            }
            DialogKind::Print(subject) => {
                Dialog::Print(Print::open(subject, from.game, collection, requests))
            }
        };
        Self { kind: Some(kind), dialog, note: String::new() }
    }

    pub(super) fn corners(request: Rc<ninefold_scanner::Request>) -> Self {
        let note = request.corners.map_or_else(String::new, |_| tr!("picture.no-digits"));
        Self { kind: None, dialog: Dialog::Corners(request), note }
    }

    /// What would open it again, if anything would.
    pub fn kind(&self) -> Option<DialogKind> {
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

    pub(super) fn act(&mut self, action: DialogAction, today: Day, requests: &mut Requests) {
        self.note.clear();
        match (&mut self.dialog, action) {
            (Dialog::Saved(saved), DialogAction::Saved(action)) => {
                Rc::make_mut(saved).act(action, requests)
            }
            (Dialog::Statistics(_, charted), DialogAction::Chart(level)) => *charted = level,
            (Dialog::Picker(picker), DialogAction::Picker(action)) => picker.act(action, requests),
            (Dialog::Calendar(calendar), DialogAction::Calendar(action)) => {
                calendar.act(action, today)
            }
            (Dialog::Share(share), DialogAction::Share(action)) => {
                Rc::make_mut(share).act(action, requests)
            }
            (Dialog::Print(print), DialogAction::Print(action)) => print.act(action, requests),
            _ => {}
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, requests: &mut Requests) {
        match (&mut self.dialog, answer) {
            (Dialog::NewGame(known, _), Answer::Totals(totals)) => *known = totals.into(),
            (Dialog::NewGame(_, known), Answer::Shelves(shelves)) => *known = shelves.into(),
            (Dialog::Saved(saved), answer) => Rc::make_mut(saved).take(answer, requests),
            (Dialog::Calendar(calendar), answer) => calendar.take(answer),
            (Dialog::Picker(picker), answer) => picker.take(answer),
            (dialog, answer) => {
                if let Some(syllabus) = dialog.syllabus() {
                    syllabus.take(answer, requests);
                }
            }
        }
    }

    pub(super) fn take_reply(&mut self, reply: Reply) {
        match (&mut self.dialog, reply) {
            (Dialog::Share(share), Reply::Share(forms)) => Rc::make_mut(share).take(forms),
            (Dialog::Print(print), Reply::Print(printed)) => print.take(printed),
            (dialog, Reply::Contents(chapters)) => {
                if let Some(syllabus) = dialog.syllabus() {
                    syllabus.chapters = chapters;
                }
            }
            (_, Reply::Refused(cause)) => self.note = cause,
            _ => {}
        }
    }
}

impl Dialog {
    fn syllabus(&mut self) -> Option<&mut Syllabus> {
        match self {
            Self::Statistics(syllabus, _)
            | Self::Learn(syllabus)
            | Self::Course(syllabus)
            | Self::UpTo(syllabus)
            | Self::Techniques(syllabus) => Some(Rc::make_mut(syllabus)),
            _ => None,
        }
    }
}
