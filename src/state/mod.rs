//! Everything that the page holds, and the one function that changes it.

mod bring;
mod controls;
mod dialogs;
mod event;
mod games;
mod hint;
mod input;
pub mod keys;
mod moves;
#[cfg(test)]
mod tests;
mod tour;
mod view;

use std::mem;

pub use bring::{Collection, Editor, FILE_LIMIT, PICKER_PAGE};
pub use controls::Control;
pub use event::{Action, Dialog, Effect, Event, Lane, Mode, Now};
use hint::OpenHint;
use ninefold::link::Link;
use ninefold::rate::Level;
use ninefold::{CellSet, Coord, Digit, Grid, Unit};
pub use tour::OpenTour;
pub use view::CellView;

use crate::game::{Game, Origin};
use crate::jobs::{Chapter, Reply, Request, Shared};
use crate::save::{Library, Settings};
use crate::words;

/// The page's state. Components read it; only [`State::update`] changes it.
pub struct State {
    /// The player's game, which tours and the editor leave alone.
    pub game: Game,
    /// The settings.
    pub settings: Settings,
    /// What the board is showing.
    pub activity: Activity,
    /// The message box.
    pub message: Message,
    /// What only a screen reader is told: the changes that others can see.
    pub announcement: String,
    /// What a check or a verdict has marked, until the next edit.
    pub flags: Flags,
    /// What digits do.
    pub mode: Mode,
    /// The digit that tapping a cell enters, when playing digit first.
    pub brush: Option<Digit>,
    /// The cell with the board's one tab stop.
    pub cursor: Coord,
    /// Whether the player has stopped the clock, which also hides the digits.
    pub paused: bool,
    /// The open dialog.
    pub dialog: Option<Dialog>,
    /// What the open dialog shows.
    pub lookups: Lookups,
    /// The puzzles of the last file that was read.
    pub collection: Collection,
    /// The time of the latest event.
    pub now: Now,
    selection: CellSet,
    library: Library,
    visible: bool,
    worker: Worker,
    waiting: Option<Waiting>,
    /// Whether a background job is under way.
    preparing: bool,
    /// Puzzles kept ready for New game.
    stock: Vec<(Level, Grid)>,
    /// The page's address with no fragment.
    address: String,
    seed: u64,
    effects: Vec<Effect>,
}

/// What the board is showing.
pub enum Activity {
    /// The game.
    Play,
    /// The game, with a hint.
    Hint(OpenHint),
    /// A walkthrough, a lesson or an exercise.
    Tour(OpenTour),
    /// A puzzle being typed in or looked over.
    Editor(Box<Editor>),
}

/// What the message box says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// A heading, or nothing.
    pub title: String,
    /// Paragraphs, parted by line feeds.
    pub text: String,
    /// What kind of news it is.
    pub tone: Tone,
    /// Counts messages, so that a screen reader repeats one that is said again.
    pub serial: u32,
}

/// What kind of news a message is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Neither good nor bad.
    #[default]
    Plain,
    /// Something is right or done.
    Good,
    /// Something is wrong.
    Bad,
}

/// Marks on the board that last until the next edit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The units that failed a check.
    pub units: Vec<Unit>,
    /// The cells that repeat a digit. If there are none, the units are merely unfinished.
    pub repeated: CellSet,
    /// The cells that a message points to.
    pub pointed: CellSet,
}

/// What dialogs need from storage or the worker.
#[derive(Default)]
pub struct Lookups {
    /// Every saved game, oldest first.
    pub games: Vec<Game>,
    /// The place of the game whose Delete button has been pressed once.
    pub deleting: Option<usize>,
    /// The lessons.
    pub chapters: Vec<Chapter>,
    /// The link to share.
    pub link: String,
    /// The other forms to share.
    pub shared: Option<Shared>,
    /// The result of the last thing done in the dialog.
    pub note: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Worker {
    Loading,
    Ready,
    Failed,
}

/// What the player is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Waiting {
    Puzzle(Level, Origin),
    /// A hint, for which Hint has been pressed this often.
    Hint(u8),
    Other,
}

impl State {
    /// Opens the puzzle in the address; failing that the last game; failing that an easy puzzle.
    pub fn new(mut library: Library, address: &str, seed: u64, now: Now) -> Self {
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        let mut state = Self {
            game: Game::new(&Grid::default(), Origin::Generated),
            settings: library.settings(),
            activity: Activity::Play,
            message: Message::default(),
            announcement: String::new(),
            flags: Flags::default(),
            mode: Mode::Digit,
            brush: None,
            cursor: Coord::FIRST,
            paused: false,
            dialog: None,
            lookups: Lookups::default(),
            collection: Collection::default(),
            now,
            selection: CellSet::EMPTY,
            library,
            visible: true,
            worker: Worker::Loading,
            waiting: None,
            preparing: false,
            stock: Vec::new(),
            address: address.into(),
            seed,
            effects: Vec::new(),
        };
        state.open_first_game(fragment);
        state
    }

    /// Takes in an event, and returns what the browser should do.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let was_running = self.clock_runs();
        if was_running {
            let elapsed = now.ticks.wrapping_sub(self.now.ticks);
            self.game.millis = self.game.millis.saturating_add(elapsed);
        }
        self.now = now;
        // Another tab may have moved, and its event may not have come yet.
        if self.library.refresh(&mut self.game) {
            self.show_change();
        }
        match event {
            Event::Action(action) => self.act(action),
            Event::Reply(lane, reply) => self.receive(lane, reply),
            Event::WorkerFailed => self.lose_worker(),
            Event::Link(fragment) => self.follow_link(&fragment),
            Event::File(bytes) => self.take_file(bytes),
            Event::FileRefused(cause) => self.refuse(cause),
            Event::Search(text) => self.collection.search(&text),
            Event::Visible(visible) => self.visible = visible,
            Event::Idle => {}
            Event::Stored => self.settings = self.library.settings(),
            Event::Copied(done) => self.lookups.note = words::copied(done).into(),
        }
        if was_running && !self.clock_runs() {
            self.library.save(&mut self.game);
        }
        self.prepare_for_later();
        mem::take(&mut self.effects)
    }

    /// Whether the player is waiting for the worker.
    pub fn is_busy(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether the board shows the player's own game.
    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Play | Activity::Hint(_))
    }

    /// Whether time counts.
    pub fn clock_runs(&self) -> bool {
        let watching = self.visible && !self.paused && self.dialog.is_none();
        watching && self.is_playing() && self.game.is_timed()
    }

    /// The lasting troubles that the player should know of.
    pub fn notices(&self) -> Vec<&'static str> {
        let storage = self.library.is_failing().then_some(words::STORAGE_FAILS);
        let worker = (self.worker == Worker::Failed).then_some(words::WORKER_FAILED);
        [storage, worker, self.library.set_aside.map(words::set_aside)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn act(&mut self, action: Action) {
        if action.needs_board() {
            self.dialog = None;
            if self.paused {
                self.set_paused(false);
                // The player could not see what this would have written over.
                if matches!(
                    action,
                    Action::Press(..) | Action::Type(..) | Action::Keypad(_) | Action::Erase
                ) {
                    return;
                }
            }
        }
        match action {
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::Toggle(setting) => self.toggle(setting),
            Action::TurnTo(page) => self.collection.page = page,
            Action::Export => self.export(),
            Action::CopyLink => self.copy_link(),
            Action::CopyText(index) => self.copy_text(index),
            Action::SavePicture => self.save_picture(),
            Action::PrintPuzzle => self.print_puzzle(),
            Action::PrintBooklet(booklet) => self.print_booklet(booklet),
            Action::TogglePause => self.set_paused(!self.paused),
            Action::Focus(cell) => self.focus(cell),
            Action::Press(cell, extend) => self.press(cell, extend),
            Action::Drag(cell) => self.drag(cell),
            Action::Move(rows, columns, extend) => self.move_cursor(rows, columns, extend),
            Action::SelectCursor => self.focus(self.cursor),
            Action::SelectAll => self.selection = CellSet::ALL,
            Action::Type(digit, mode) => self.enter(digit, mode.unwrap_or(self.mode)),
            Action::Keypad(digit) => self.press_keypad(digit),
            Action::Erase => self.erase(),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::FillNotes => self.fill_notes(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::Check(kind) => self.check(kind),
            Action::Solve => self.solve(),
            Action::Hint => self.hint(),
            Action::ApplyHint => self.apply_hint(),
            Action::BackBeforeMistake => self.back_before_mistake(),
            Action::Walkthrough => self.walkthrough(),
            Action::ShowScene(index) => self.show_scene(index),
            Action::ShowPart(part) => self.show_part(part),
            Action::Lesson(topic) => self.ask(Waiting::Other, Request::Lesson(topic)),
            Action::Practice(topic) => self.practice(topic),
            Action::ShowAnswer => self.show_answer(),
            Action::Leave => self.leave(),
            Action::NewGame(level) => self.new_game(level),
            Action::Daily(level) => self.daily(level),
            Action::Resume(index) => self.resume(index),
            Action::Delete(index) => self.delete(index),
            Action::TypePuzzle => {
                self.type_puzzle(&Link::new(self.library.draft().unwrap_or_default()));
            }
            Action::SkipCell => self.skip_cell(),
            Action::EditPuzzle => self.type_puzzle(&self.game.link()),
            Action::Pick(index) => self.pick(index),
            Action::PlayDraft => self.play_draft(),
        }
    }

    fn receive(&mut self, lane: Lane, reply: Reply) {
        self.worker = Worker::Ready;
        if lane == Lane::Background {
            return self.receive_prepared(reply);
        }
        match (self.waiting.take(), reply) {
            (Some(Waiting::Puzzle(level, origin)), Reply::Puzzle(givens, _)) => {
                self.start_generated(&givens, level, origin);
            }
            (Some(Waiting::Hint(presses)), Reply::Hint(hint)) => self.receive_hint(hint, presses),
            (Some(_), Reply::Tour(tour)) => self.open_tour(tour),
            (Some(_), Reply::Read(puzzles, warning)) => self.open_collection(puzzles, warning),
            (Some(_), Reply::Verdict(text, cells)) => self.show_verdict(&text, cells),
            (Some(_), Reply::Contents(chapters)) => self.lookups.chapters = chapters,
            (Some(_), Reply::Share(shared)) => self.lookups.shared = Some(shared),
            (Some(_), Reply::Print(pages)) => self.print(pages),
            (Some(_), Reply::Refused(cause)) => self.refuse(&cause),
            _ => {}
        }
    }

    fn lose_worker(&mut self) {
        (self.worker, self.preparing) = (Worker::Failed, false);
        match self.waiting.take() {
            Some(Waiting::Puzzle(level, Origin::Generated)) => self.new_game(level),
            Some(Waiting::Hint(_)) => self.offer_reveal(words::NO_WORKER_FOR_HINT),
            Some(_) if self.dialog.is_some() => self.lookups.note = words::NEEDS_WORKER.into(),
            Some(_) => self.say(Tone::Bad, words::NEEDS_WORKER),
            None => {}
        }
    }

    /// Gives the worker a job that the player waits for. A failed worker gets another chance.
    fn ask(&mut self, waiting: Waiting, request: Request) {
        self.waiting = Some(waiting);
        self.effects.push(Effect::Ask(Lane::Foreground, request));
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    fn say(&mut self, tone: Tone, text: &str) {
        self.say_titled(tone, "", text);
    }

    fn say_titled(&mut self, tone: Tone, title: &str, text: &str) {
        let serial = self.message.serial.wrapping_add(1);
        self.message = Message { title: title.into(), text: text.into(), tone, serial };
    }

    /// Says why something was not done, where the player can see it.
    fn refuse(&mut self, cause: &str) {
        self.dialog = None;
        self.say(Tone::Bad, cause);
    }
}
