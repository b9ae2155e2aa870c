//! The whole state, and the routing of events to its parts.

mod controls;
mod expert;
mod files;
mod games;
mod help;
mod input;
mod keys;
mod outline;
mod replies;
mod settings;
mod view;

use std::mem;
use std::rc::Rc;

use ninefold::{CellSet, Grid};

pub use controls::{Control, Controls, Plot};
pub use keys::{Focus, Key};
pub use outline::{Item, Outline};
pub use view::{CellView, Highlights, Left, Use};

use super::activity::Activity;
use super::aloud::Aloud;
use super::coach::Coach;
use super::dialog::{DialogKind, OpenDialog, Sources};
use super::effect::{Effect, Now, Visit};
use super::event::{Action, Event, InputAction};
use super::feedback::Feedback;
use super::notices::Notices;
use super::opening::Opening;
use super::play::{self, PlayAction};
use super::requests::{Owner, Requests};
use super::selection::{SelectAction, Selection};
use super::session::Session;
use super::stock::Stock;
use super::tools::{ToolAction, Tools};
use crate::game::{Collection, Help};
use crate::save::{Query, Setting, Settings};
use crate::text::tr;

/// The milliseconds that the first paint has to itself, before anything more is fetched.
const SETTLING_TIME: u32 = 500;

/// The page's state. Components read it; only [`State::update`] changes it.
pub struct State {
    session: Session,
    selection: Selection,
    tools: Tools,
    aloud: Aloud,
    coach: Coach,
    activity: Activity,
    dialog: Option<OpenDialog>,
    feedback: Feedback,
    notices: Notices,
    opening: Opening,
    requests: Requests,
    stock: Stock,
    settings: Settings,
    /// The collection that was opened last.
    collection: Rc<Collection>,
    /// The givens that were last played from the editor.
    edited: Option<Box<Grid>>,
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
            tools: Tools::default(),
            aloud: Aloud::default(),
            coach: Coach::default(),
            activity: Activity::Play,
            dialog: None,
            feedback: Feedback::default(),
            notices: Notices::default(),
            opening,
            requests,
            stock: Stock::default(),
            settings: Settings::default(),
            collection: Rc::default(),
            edited: None,
            address: address.into(),
            is_visible: true,
            ready_since: None,
        }
    }

    /// Takes in an event, and returns what the browser should do.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.step(Self::route, event, now)
    }

    /// The same for a [basic](Event::is_basic) event, while no other has come. The first download
    /// holds only what this can reach.
    pub fn update_basic(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.step(Self::route_basic, event, now)
    }

    fn step(&mut self, route: fn(&mut Self, Event), event: Event, now: Now) -> Vec<Effect> {
        if now.day != self.session.now().day && self.is_ready() {
            Coach::consult(&mut self.requests);
            self.coach.note_new_day();
        }
        self.session.pass_time(now, self.clock_runs(), &mut self.requests);
        route(self, event);
        self.settle();
        self.requests.take_effects()
    }

    fn route(&mut self, event: Event) {
        let game = self.session.game().key.clone();
        match event {
            Event::Action(action) => self.act(Self::perform, action),
            Event::Reply(id, reply) => self.take_reply(id, reply),
            Event::WorkerFailed => self.lose_worker(),
            Event::Stored(outcome) => self.take_outcome(outcome),
            Event::StoredElsewhere => self.refresh(),
            Event::Visit(visit) => self.visit(&visit),
            Event::File(_) if self.is_embedded() => {}
            Event::File(file) => self.take_file(file),
            Event::Scanned(id, request, reply) => self.take_scan(id, request, reply),
            Event::LanguageChanged => self.reword(),
            Event::Copied(done) if self.dialog.is_none() => self.notices.set_copied(Some(done)),
            Event::Copied(done) => {
                self.note(tr!(if done { "notice.copied" } else { "share.not-copied" }))
            }
            event => self.route_basic(event),
        }
        // A dialog that was opened while the player waited may be about the game.
        if self.session.game().key != game {
            self.open_dialog(self.dialog.as_ref().and_then(OpenDialog::kind));
        }
    }

    fn route_basic(&mut self, event: Event) {
        match event {
            Event::Action(action) => self.act(Self::perform_basic, action),
            Event::NothingStored(ids, is_failing) => self.take_nothing(ids, is_failing),
            Event::Visible(is_visible) => self.set_visible(is_visible),
            Event::Tick => self.tick(),
            Event::NotLoaded => self.refuse(&tr!("notice.not-loaded")),
            Event::UpdateReady => self.notices.announce_update(),
            _ => {}
        }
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

    fn act(&mut self, perform: fn(&mut Self, Action), action: Action) {
        if !self.is_embedded() {
            self.stock.start(&mut self.requests);
        } else if !action.suits_embedding() {
            return;
        }
        if self.make_way_for(&action) {
            perform(self, action);
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Select(SelectAction::Press(cell, _)) => {
                self.tools.note_press(self.selection.cells() == CellSet::only(cell));
                self.perform_basic(action);
            }
            Action::Input(action) => self.borrow_input(action),
            Action::Leave if self.tools.is_in_use() && matches!(self.activity, Activity::Play) => {
                self.leave_tools();
            }
            Action::Game(action) => self.choose_game(action),
            Action::Hint(action) => self.use_hint(action),
            Action::Tour(action) => self.use_tour(action),
            Action::Editor(action) => self.use_editor(action),
            Action::Steps(action) => self.use_steps(action),
            Action::Tool(action) => self.use_tool(action),
            Action::Read(action) => self.read_aloud(action),
            Action::Copy(post) => self.copy(post),
            Action::ShowPart(part) => self.show_part(part),
            Action::Light(cells) => self.feedback.light(cells),
            Action::Open(kind) => self.open_dialog(kind),
            Action::OpenCollection(id) => self.open_collection(id),
            Action::Dialog(action) => {
                if let Some(dialog) = &mut self.dialog {
                    dialog.act(action, self.session.now().day, &mut self.requests);
                }
            }
            Action::Set(action) => self.change_setting(action),
            Action::Export => self.requests.look_up(Owner::Export, Query::Export),
            Action::Reload => self.requests.order(Effect::Reload),
            action => self.perform_basic(action),
        }
    }

    fn perform_basic(&mut self, action: Action) {
        match action {
            Action::Select(action) => self.select(action),
            Action::Input(action) => self.input(action),
            Action::Play(action) => {
                self.return_to_game();
                action.run(&mut self.session, &mut self.feedback, &mut self.requests);
            }
            Action::Leave => self.leave(),
            _ => {}
        }
    }

    /// Uncovers the board for an action whose result is there, and says whether the action goes on.
    fn make_way_for(&mut self, action: &Action) -> bool {
        let is_paused = self.session.game().paused && self.activity.is_game();
        let may_answer = matches!(
            action,
            Action::Input(InputAction::Type(..) | InputAction::Keypad(_))
                | Action::Select(SelectAction::Focus(_) | SelectAction::Cursor)
        );
        if self.aloud.is_asking() && !may_answer {
            self.aloud.drop_question();
            self.feedback.rest();
        }
        match action {
            Action::Light(_) | Action::Open(None) => return true,
            Action::Select(SelectAction::Focus(_) | SelectAction::Cursor) => return true,
            // The tap that follows resumes.
            Action::Select(SelectAction::Press(..) | SelectAction::Drag(_)) => return !is_paused,
            Action::Input(InputAction::Tap(_)) | Action::Tool(ToolAction::Tap(..)) => {}
            _ => self.selection.forget_tap(),
        }
        self.notices.set_copied(None);
        if matches!(action, Action::Open(_) | Action::Dialog(_) | Action::Set(_) | Action::Export) {
            return true;
        }
        self.close_dialog();
        let keeps_pause = matches!(action, Action::Play(PlayAction::TogglePause) | Action::Game(_));
        if !is_paused || keeps_pause {
            return true;
        }
        PlayAction::TogglePause.run(&mut self.session, &mut self.feedback, &mut self.requests);
        // The player could not see what this would have written over.
        !matches!(action, Action::Input(_) | Action::Tool(_))
    }

    /// Shows the player's game with no hint and no marks.
    fn return_to_game(&mut self) {
        self.begin(Activity::Play);
        play::describe(&self.session, &mut self.feedback);
        if self.session.game().grid().is_solved() {
            self.feedback.add(self.coach.remarks());
        }
    }

    /// Changes what the board is used for. Replies meant for its last use are dropped.
    fn begin(&mut self, activity: Activity) {
        for owner in [Owner::Hint, Owner::Tour, Owner::Stage, Owner::Steps, Owner::Editor] {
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

    fn close_dialog(&mut self) {
        self.requests.cancel(Owner::Dialog);
        self.dialog = None;
    }

    fn open_dialog(&mut self, kind: Option<DialogKind>) {
        self.close_dialog();
        self.dialog = kind.map(|kind| {
            self.session.save_clock(&mut self.requests);
            let (game, collection) = (self.session.game(), &self.collection);
            OpenDialog::new(
                kind,
                Sources { game, today: self.session.now().day, collection, address: &self.address },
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

    fn set_visible(&mut self, is_visible: bool) {
        // A tab in the background may have been frozen, and have missed what others stored.
        if !mem::replace(&mut self.is_visible, is_visible) && is_visible {
            self.refresh();
        }
    }

    fn tick(&mut self) {
        let ticks = self.session.now().ticks;
        let has_settled =
            self.ready_since.is_some_and(|ready| ticks.wrapping_sub(ready) >= SETTLING_TIME);
        if has_settled && !self.is_embedded() {
            self.stock.start(&mut self.requests);
        }
    }
}
