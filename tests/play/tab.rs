//! A tab without a browser.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::{Coord, Digit, Grid, Puzzle};
use ninefold_web::game::Totals;
use ninefold_web::protocol::Request;
use ninefold_web::save::{Memory, Queue, Setting, Summary};
use ninefold_web::state::*;
use ninefold_web::worker;

pub const SAMPLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Rates 7.2, and so needs eliminations.
pub const CHAINED: &str =
    "..9...7...4..5..1.7....9.3...36....1.583.462.1....83...3.7....8.8..4..7...7...2..";

pub const HINT: Action = Action::Hint(HintAction::More);
pub const APPLY: Action = Action::Hint(HintAction::Apply);
pub const UNDO: Action = Action::Input(InputAction::Undo);
pub const REDO: Action = Action::Input(InputAction::Redo);
pub const ERASE: Action = Action::Input(InputAction::Erase);
pub const FILL: Action = Action::Input(InputAction::FillNotes);
pub const SOLVE: Action = Action::Play(PlayAction::Solve);
pub const PAUSE: Action = Action::Play(PlayAction::TogglePause);
pub const RESTART: Action = Action::Game(GameAction::Restart);

pub fn at(row: u8, column: u8) -> Coord {
    Coord::at(row, column).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn toggle(setting: Setting) -> Action {
    Action::Set(SettingAction::Toggle(setting))
}

pub struct Tab {
    pub state: State,
    pub disk: Memory,
    pub now: Now,
    /// The history's entry, as the page left it.
    pub entry: Visit,
    /// Whether the worker answers. If not, its jobs wait.
    pub has_worker: bool,
    /// Whether storage works off its queue. If not, the queue waits.
    pub has_storage: bool,
    pub copied: String,
    pub prints: usize,
    queue: Queue,
    jobs: VecDeque<(RequestId, Request)>,
    download: Option<String>,
}

impl Tab {
    /// A first visit, by a link to a puzzle.
    pub fn open(puzzle: &str) -> Self {
        Self::visit(&Memory::default(), &format!("p={puzzle}"))
    }

    pub fn visit(disk: &Memory, fragment: &str) -> Self {
        let now = Now { ticks: 0, seconds: 1_800_000_000, day: 20_833 };
        Self::start(disk, Visit { fragment: fragment.into(), mark: String::new() }, now, None)
    }

    /// Closes the page as a browser does, and opens it again.
    pub fn reload(&mut self) {
        self.send(Event::Visible(false));
        *self = Self::start(&self.disk, self.entry.clone(), self.now, self.queue.journal());
    }

    fn start(disk: &Memory, entry: Visit, now: Now, journal: Option<String>) -> Self {
        static TABS: AtomicU64 = AtomicU64::new(1);
        let seed = TABS.fetch_add(1, Ordering::Relaxed) * 0x1_0000_0001;
        let mut tab = Self {
            state: State::new("https://example.org/", &entry, seed, now),
            disk: disk.clone(),
            now,
            entry,
            has_worker: true,
            has_storage: true,
            copied: String::new(),
            prints: 0,
            queue: Queue::default(),
            jobs: VecDeque::new(),
            download: None,
        };
        journal.inspect(|journal| assert!(tab.queue.recover(journal)));
        tab.send(Event::Visible(true));
        tab
    }

    /// Sends an event, and all that follows from it.
    pub fn send(&mut self, event: Event) {
        for effect in self.state.update(event, self.now) {
            match effect {
                Effect::Ask(id, request) => self.jobs.push_back((id, request)),
                Effect::Cancel(id) => self.jobs.retain(|(job, _)| *job != id),
                Effect::LookUp(id, query) => self.queue.ask(id, query),
                Effect::Keep(change) => self.queue.keep(change),
                Effect::Remember(visit) => self.entry = visit,
                Effect::Download(_, text) => self.download = Some(text),
                Effect::Scan(..) | Effect::Persist | Effect::Reload => {}
                Effect::Copy(text) => self.copied = text,
                Effect::Print => self.prints += 1,
            }
        }
        if let Some(batch) = self.has_storage.then(|| self.queue.next_batch()).flatten() {
            let outcome = pollster::block_on(batch.run(Some(self.disk.clone())));
            self.queue.finish(&batch, &outcome);
            self.send(Event::Stored(outcome));
        }
        // Keeping puzzles ready takes long, and one test is about it.
        let is_wanted = |tab: &Self, job: &Request| {
            tab.state.is_busy() || !matches!(job, Request::Generate(..))
        };
        if self.has_worker && self.jobs.iter().any(|(_, job)| is_wanted(self, job)) {
            self.do_job();
        }
    }

    /// Does the worker's next job, and says whether there was one.
    pub fn do_job(&mut self) -> bool {
        let job = self.jobs.pop_front();
        job.map(|(id, request)| self.send(Event::Reply(id, worker::answer(request)))).is_some()
    }

    pub fn next_job(&self) -> RequestId {
        self.jobs[0].0
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.send(Event::Action(action)));
    }

    pub fn tap(&mut self, cell: Coord) {
        self.act([
            Action::Select(SelectAction::Press(cell, false)),
            Action::Input(InputAction::Tap(cell)),
        ]);
    }

    pub fn write(&mut self, cell: Coord, digit: Digit, mode: Mode) {
        self.act([
            Action::Select(SelectAction::Press(cell, false)),
            Action::Input(InputAction::Type(digit, Some(mode))),
        ]);
    }

    pub fn enter(&mut self, row: u8, column: u8, value: u8) {
        self.write(at(row, column), digit(value), Mode::Digit);
    }

    pub fn follow(&mut self, fragment: &str) {
        self.send(Event::Visit(Visit { fragment: fragment.into(), mark: String::new() }));
    }

    /// Lets time pass with the page ticking.
    pub fn wait(&mut self, seconds: u32) {
        (0..seconds).for_each(|_| self.sleep(1));
    }

    /// Lets time pass with no tick until its end.
    pub fn sleep(&mut self, seconds: u32) {
        self.now.ticks += seconds * 1000;
        self.now.seconds += seconds;
        self.send(Event::Tick);
    }

    pub fn grid(&self) -> Grid {
        self.state.game().grid()
    }

    pub fn solution(&self) -> Grid {
        Puzzle::new(self.state.game().givens()).unwrap().solution().clone()
    }

    pub fn finish(&mut self) {
        let solution = self.solution();
        for cell in self.grid().empty_cells() {
            self.write(cell, solution.value(cell).unwrap(), Mode::Digit);
        }
    }

    /// The message's title and words.
    pub fn message(&self) -> String {
        let message = self.state.message();
        let phrases = message.paragraphs.iter().flat_map(|paragraph| &paragraph.0);
        format!("{}|{}", message.title, phrases.map(|p| p.text.as_str()).collect::<String>())
    }

    /// Presses the button under the message that has this key in the catalog.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let mut buttons = self.state.controls().buttons.into_iter();
        let button = buttons.find(|button| button.label == label);
        self.act([button.unwrap_or_else(|| panic!("no {label} at {}", self.message())).action]);
    }

    pub fn look_in(&mut self, kind: DialogKind) -> Dialog {
        self.act([Action::Open(Some(kind))]);
        let dialog = self.state.dialog().unwrap().dialog().clone();
        self.act([Action::Open(None)]);
        dialog
    }

    pub fn totals(&mut self) -> Totals {
        self.syllabus().totals.unwrap()
    }

    pub fn syllabus(&mut self) -> Syllabus {
        let Dialog::Statistics(known, _) = self.look_in(DialogKind::Statistics) else { panic!() };
        (*known).clone()
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::File(File::Other(String::new(), text.into())));
    }

    /// Presses keys on the board. A capital letter has Shift down.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let (shift, key) = (key.is_ascii_uppercase(), &key.to_string());
            self.act(self.state.actions_for(Key {
                key,
                shift,
                focus: Focus::Board,
                ..Key::default()
            }));
        }
    }

    /// The keys in the catalog of the buttons under the message.
    pub fn buttons(&self) -> Vec<&'static str> {
        self.state.controls().buttons.iter().map(|button| button.label).collect()
    }

    /// The words of each item in the list beside the board.
    pub fn outline(&self) -> Vec<String> {
        let groups = self.state.outline().unwrap().groups;
        groups.into_iter().flat_map(|(_, items)| items).map(|item| item.text).collect()
    }

    /// The unfinished games and the finished ones.
    pub fn saved(&mut self) -> [Vec<Summary>; 2] {
        let Dialog::Saved(saved) = self.look_in(DialogKind::Saved) else { panic!() };
        saved.lists().unwrap().map(<[_]>::to_vec)
    }

    pub fn export(&mut self) -> String {
        self.act([Action::Export]);
        self.download.take().unwrap()
    }

    /// Imports a backup, and gives the report.
    pub fn import(&mut self, backup: &str) -> String {
        self.send(Event::File(File::Backup(backup.into())));
        let report = self.state.dialog().unwrap().note().to_owned();
        self.act([Action::Open(None)]);
        report
    }
}
