//! The whole state, and the routing of events to its parts.

mod controls;
mod games;
mod help;
mod input;
mod keys;
mod replies;
mod view;

use std::mem;
use std::rc::Rc;

pub use controls::{Control, Controls, Plot};
pub use keys::{Focus, Key};
pub use view::{CellView, Left, Use};

use super::activity::Activity;
use super::dialog::{Collection, DialogKind, OpenDialog, Sources};
use super::effect::{Effect, Now, Visit};
use super::event::{Action, Event, InputAction, SettingAction};
use super::feedback::Feedback;
use super::notices::Notices;
use super::opening::Opening;
use super::play::{self, PlayAction};
use super::requests::{Owner, Requests};
use super::selection::{Mode, SelectAction, Selection};
use super::session::Session;
use super::stock::Stock;
use crate::game::Help;
use crate::save::{Change, Query, Setting, Settings};
use crate::text::tr;

/// The milliseconds that the first paint has to itself, before anything more is fetched.
const SETTLING_TIME: u32 = 500;

/// The page's state. Components read it; only [`State::update`] changes it.
pub struct State {
    session: Session,
    selection: Selection,
    activity: Activity,
    dialog: Option<OpenDialog>,
    feedback: Feedback,
    notices: Notices,
    opening: Opening,
    requests: Requests,
    stock: Stock,
    settings: Settings,
    /// The puzzles of the last file that was read.
    collection: Rc<Collection>,
    /// The pages being printed, as HTML.
    sheets: Option<Rc<str>>,
    /// The page's address with no fragment.
    address: String,
    is_visible: bool,
    /// The tick at which the first game was opened.
    ready_since: Option<u32>,
}

impl State {
    /// Starts looking for the visit's game; failing that the last one; failing that an easy puzzle.
    /// The first [`State::update`] gives the effects.
    pub fn new(address: &str, visit: &Visit, seed: u64, now: Now) -> Self {
        let (mut requests, mut opening) = (Requests::new(seed), Opening::default());
        requests.look_up(Owner::Refresh, Query::Settings);
        opening.visit(visit, None, &mut requests);
        Self {
            session: Session::new(seed as u32, now),
            selection: Selection::default(),
            activity: Activity::Play,
            dialog: None,
            feedback: Feedback::default(),
            notices: Notices::default(),
            opening,
            requests,
            stock: Stock::default(),
            settings: Settings::default(),
            collection: Rc::default(),
            sheets: None,
            address: address.into(),
            is_visible: true,
            ready_since: None,
        }
    }

    /// Takes in an event, and returns what the browser should do.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.session.pass_time(now, self.clock_runs(), &mut self.requests);
        match event {
            Event::Action(action) => self.act(action),
            Event::Reply(id, reply) => self.take_reply(id, reply),
            Event::WorkerFailed => self.lose_worker(),
            Event::Stored(outcome) => self.take_outcome(outcome),
            Event::StoredElsewhere => self.refresh(),
            Event::Visit(visit) => self.visit(&visit),
            Event::File(file) => self.take_file(file),
            Event::Visible(is_visible) => self.set_visible(is_visible),
            Event::Tick => self.tick(),
            Event::Copied(done) => {
                self.note(tr!(if done { "share.copied" } else { "share.not-copied" }))
            }
            Event::NotLoaded => self.refuse(&tr!("notice.not-loaded")),
            Event::UpdateReady => self.notices.announce_update(),
        }
        self.settle();
        self.requests.take_effects()
    }

    /// What must hold after every event, however it came about.
    fn settle(&mut self) {
        if !self.clock_runs() {
            self.session.save_clock(&mut self.requests);
        }
        // Seeing a mistake marked is help, as only the solution could tell.
        if self.settings.has(Setting::MarkMistakes) && !self.session.mistakes().is_empty() {
            self.session.record_help(Help::Hints, &mut self.requests);
        }
        if !self.settings.has(Setting::DigitFirst) {
            self.selection.drop_brush();
        }
        // An answer that was asked for before these changes would undo them.
        if self.requests.has_changes() && self.requests.is_awaited_by(Owner::Refresh) {
            self.refresh();
        }
        self.stock.prepare(&mut self.requests);
    }

    fn act(&mut self, action: Action) {
        self.stock.start(&mut self.requests);
        if !self.make_way_for(&action) {
            return;
        }
        match action {
            Action::Select(action) => self.select(action),
            Action::Input(action) => self.input(action),
            Action::Play(action) => {
                self.return_to_game();
                action.run(&mut self.session, &mut self.feedback, &mut self.requests);
            }
            Action::Game(action) => self.choose_game(action),
            Action::Hint(action) => self.use_hint(action),
            Action::Tour(action) => self.use_tour(action),
            Action::Editor(action) => self.use_editor(action),
            Action::ShowPart(part) => self.show_part(part),
            Action::Light(cells) => self.feedback.light(cells),
            Action::Leave => self.leave(),
            Action::Open(kind) => self.open_dialog(kind),
            Action::Dialog(action) => {
                self.dialog
                    .iter_mut()
                    .for_each(|open| open.act(action.clone(), &mut self.requests));
            }
            Action::Set(action) => self.change_setting(action),
            Action::Export => self.requests.look_up(Owner::Export, Query::Export),
            Action::Reload => self.requests.order(Effect::Reload),
        }
    }

    /// Uncovers the board for an action whose result is there, and says whether the action goes on.
    fn make_way_for(&mut self, action: &Action) -> bool {
        let is_paused = self.session.game().paused && self.activity.is_game();
        match action {
            Action::Light(_) | Action::Open(None) => return true,
            Action::Select(SelectAction::Focus(_) | SelectAction::Cursor) => return true,
            // The tap that follows resumes.
            Action::Select(SelectAction::Press(..) | SelectAction::Drag(_)) => return !is_paused,
            Action::Input(InputAction::Tap(_)) => {}
            _ => self.selection.forget_tap(),
        }
        self.sheets = None;
        if matches!(action, Action::Open(_) | Action::Dialog(_) | Action::Set(_) | Action::Export) {
            return true;
        }
        self.open_dialog(None);
        let keeps_pause = matches!(action, Action::Play(PlayAction::TogglePause) | Action::Game(_));
        if !is_paused || keeps_pause {
            return true;
        }
        PlayAction::TogglePause.run(&mut self.session, &mut self.feedback, &mut self.requests);
        // The player could not see what this would have written over.
        !matches!(action, Action::Input(_))
    }

    /// Shows the player's game with no hint and no marks.
    fn return_to_game(&mut self) {
        self.begin(Activity::Play);
        play::describe(&self.session, &mut self.feedback);
    }

    /// Changes what the board is used for. Replies meant for its last use are dropped.
    fn begin(&mut self, activity: Activity) {
        for owner in [Owner::Hint, Owner::Tour, Owner::Editor] {
            self.requests.cancel(owner);
        }
        self.activity = activity;
    }

    fn leave(&mut self) {
        if matches!(self.activity, Activity::Play) && !self.requests.is_busy() {
            return self.selection.clear();
        }
        self.opening.cancel(&mut self.requests);
        self.requests.cancel(Owner::File);
        self.return_to_game();
    }

    fn open_dialog(&mut self, kind: Option<DialogKind>) {
        self.requests.cancel(Owner::Dialog);
        self.dialog = kind.map(|kind| {
            self.session.save_clock(&mut self.requests);
            let (game, collection) = (self.session.game(), &self.collection);
            OpenDialog::new(
                kind,
                Sources { game, collection, address: &self.address },
                &mut self.requests,
            )
        });
    }

    /// Says the result of something done in the open dialog.
    fn note(&mut self, note: String) {
        if let Some(dialog) = &mut self.dialog {
            dialog.set_note(note);
        }
    }

    fn change_setting(&mut self, action: SettingAction) {
        match action {
            SettingAction::Toggle(setting) => self.settings.toggle(setting),
            SettingAction::Theme(theme) => self.settings.theme = theme,
            SettingAction::Notation(notation) => {
                self.settings.notation = notation;
                if matches!(self.activity, Activity::Hint(_)) {
                    self.return_to_game();
                }
            }
        }
        // A mode whose button is hidden could not be left.
        let mode = self.selection.mode();
        if !self.settings.has(Setting::MoreTools) && matches!(mode, Mode::Center | Mode::Color) {
            self.selection.toggle_mode(mode);
        }
        self.requests.keep(Change::Settings(self.settings));
    }

    fn set_visible(&mut self, is_visible: bool) {
        // A tab in the background may have been frozen, and have missed what others stored.
        if !mem::replace(&mut self.is_visible, is_visible) && is_visible {
            self.refresh();
        }
    }

    fn tick(&mut self) {
        let ticks = self.session.now().ticks;
        if self.ready_since.is_some_and(|ready| ticks.wrapping_sub(ready) >= SETTLING_TIME) {
            self.stock.start(&mut self.requests);
        }
    }
}
