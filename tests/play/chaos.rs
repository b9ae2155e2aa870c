//! Two tabs play at random, while replies come late or out of order, and anything may fail.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use futures::FutureExt;
use futures::executor::block_on;
use futures::future::{LocalBoxFuture, ready};
use ninefold::rate::Level;
use ninefold::{Coord, Digit, Grid};
use ninefold_game::save::{Disk, Failure, Memory, Record, Setting, Writes, query};
use ninefold_game::{Game, PuzzleId, Topic};
use ninefold_web::dialogs::Place;
use ninefold_web::screens::Screen;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::browser::Order;
use crate::tab::*;

/// Each tab has a setting of its own, so that its last choice is the right one.
const SETTINGS: [Setting; 2] = [Setting::ShowClock, Setting::CountDigits];

/// A disk on which only so many calls work.
#[derive(Clone)]
struct Flaky(Memory, Rc<Cell<u8>>);

impl Flaky {
    fn fails(&self) -> bool {
        self.1.replace(self.1.get().saturating_sub(1)) == 0
    }
}

impl Disk for Flaky {
    fn read<'a>(
        &'a self,
        prefix: &'a str,
        limit: usize,
    ) -> LocalBoxFuture<'a, Result<Vec<Record>, Failure>> {
        if self.fails() { Box::pin(ready(Err(Failure::Lost))) } else { self.0.read(prefix, limit) }
    }

    /// A commit that seems to fail may have been made all the same.
    fn commit(self: Box<Self>, writes: Writes) -> LocalBoxFuture<'static, Result<(), Failure>> {
        let made = Box::new(self.0.clone()).commit(writes).now_or_never().unwrap();
        Box::pin(ready(if self.fails() { Err(Failure::Lost) } else { made }))
    }
}

#[derive(Clone, Debug)]
enum Happening {
    /// A note in a game, or a given in the editor.
    Write,
    Finish,
    ChangeSetting,
    Act(Msg),
    Follow(&'static str),
    Travel(isize),
    Reload,
    HearOfOthers,
    /// Storage does a batch, in which so many calls work.
    Store(u8),
    Break(Option<Failure>),
    Fill(bool),
    /// The worker passes over so many jobs, and then does one, or fails at it.
    Work(usize, bool),
}

fn happening() -> impl Strategy<Value = Happening> {
    let wishes = [
        Wish::TypeIn,
        Wish::TypeIn,
        Wish::Restart,
        Wish::Walkthrough,
        Wish::Why(ninefold::Candidate { cell: at(1, 3), digit: digit(2) }),
        Wish::CheckChain("(4)r1c3 = r1c7".parse().unwrap()),
        Wish::Review(None),
        Wish::Export,
        Wish::Lesson(Way::Browsing.to(Topic::Rules)),
        Wish::Game(Wanted::Today),
        Wish::Game(Wanted::New(Level::Easy)),
    ];
    let places = [Place::Saved, Place::Statistics, Place::NewGame];
    let others = [HINT, Msg::Escape, Msg::Escape, Msg::Close, Msg::Close];
    let actions: Vec<Msg> =
        wishes.map(Msg::Wish).into_iter().chain(places.map(Msg::Open)).chain(others).collect();
    let failure = select(&[None, None, None, Some(Failure::Blocked), Some(Failure::Other)]);
    prop_oneof![
        12 => Just(Happening::Write),
        1 => Just(Happening::Finish),
        2 => Just(Happening::ChangeSetting),
        8 => select(actions).prop_map(Happening::Act),
        1 => select(&[SAMPLE, CHAINED]).prop_map(Happening::Follow),
        2 => select(&[-1, -1, 1]).prop_map(Happening::Travel),
        2 => Just(Happening::Reload),
        2 => Just(Happening::HearOfOthers),
        10 => prop_oneof![Just(u8::MAX), 0..8_u8].prop_map(Happening::Store),
        2 => failure.prop_map(Happening::Break),
        1 => prop::bool::weighted(0.3).prop_map(Happening::Fill),
        6 => (0..2_usize, prop::bool::weighted(0.8)).prop_map(|(late, works)| Happening::Work(late, works)),
    ]
}

/// All that the page has shown as done.
#[derive(Default)]
struct Acknowledged {
    notes: Vec<(PuzzleId, Coord, Digit)>,
    drafts: Vec<Grid>,
    settings: [Option<bool>; 2],
    finished: BTreeSet<PuzzleId>,
}

impl Acknowledged {
    fn write(&mut self, tab: &mut Tab, turn: usize) {
        let (cell, digit) = (Coord::new(turn % 81).unwrap(), digit(1 + (turn / 81) as u8));
        match tab.app.screen() {
            _ if tab.board().cells[cell.index()].digit.is_some() => {}
            Some(Screen::Editor(_)) => {
                tab.write(cell, digit, Mode::Digit);
                self.drafts.push(tab.board().grid());
            }
            Some(_) => {}
            None => {
                tab.write(cell, digit, Mode::Corner);
                self.notes.push((tab.game().key.puzzle, cell, digit));
            }
        }
    }

    fn check(&self, tab: &mut Tab) {
        let summaries = tab.stored(query::Library(usize::MAX)).games.concat();
        let games: Vec<Game> =
            summaries.iter().map(|own| tab.stored(query::GameAt(own.key)).unwrap()).collect();
        for &(puzzle, cell, digit) in &self.notes {
            let notes = games
                .iter()
                .filter(|game| game.key.puzzle == puzzle)
                .map(|game| game.position()[cell].corner);
            assert!(
                notes.into_iter().any(|notes| (notes.shown | notes.taken).contains(digit)),
                "{digit} in {cell}"
            );
        }
        let drafts = tab.stored(query::Drafts);
        for typed in &self.drafts {
            let holds = |grid: &Grid| {
                (!typed.empty_cells()).iter().all(|cell| grid.value(cell) == typed.value(cell))
            };
            assert!(drafts.iter().any(|draft| holds(&draft.board.grid)), "{typed}");
        }
        let settings = tab.stored(query::Settings);
        for (setting, chosen) in SETTINGS.into_iter().zip(self.settings) {
            assert_eq!(settings.has(setting), chosen.unwrap_or(true), "{setting:?}");
        }
        let totals = tab.totals();
        block_on(Box::new(tab.disk.clone()).commit([("totals".into(), None)].into())).unwrap();
        assert_eq!(totals, tab.totals());
        let rated: u32 = Level::ALL.into_iter().map(|level| totals.tally(level).finished()).sum();
        let finished: BTreeSet<_> =
            games.iter().filter(|game| game.finish.is_some()).map(|game| game.key.puzzle).collect();
        assert_eq!(
            (rated as usize + totals.unrated().len(), &finished),
            (self.finished.len(), &self.finished)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_recovery_all_that_was_acknowledged_is_there(script in prop::collection::vec((0..2_usize, happening()), 200..500)) {
        let (disk, mut done) = (Memory::default(), Acknowledged::default());
        let mut tabs = [0, 1].map(|_| Tab::visit(&disk, &format!("p={SAMPLE}")));
        for (turn, (index, happening)) in script.into_iter().enumerate() {
            let tab = &mut tabs[index];
            (tab.has_worker, tab.has_storage) = (false, false);
            tab.wait(1);
            match happening {
                Happening::Write => done.write(tab, turn),
                Happening::Finish if tab.app.screen().is_some() => {}
                Happening::Finish => {
                    tab.finish();
                    done.finished.insert(tab.game().key.puzzle);
                }
                Happening::ChangeSetting => {
                    tab.act([toggle(SETTINGS[index])]);
                    done.settings[index] = Some(tab.cx.has(SETTINGS[index]));
                }
                Happening::Act(msg) => tab.act([msg]),
                Happening::Follow(puzzle) => tab.follow(&format!("p={puzzle}")),
                Happening::Travel(by) => drop(tab.travel(by)),
                Happening::Reload => tab.reload(),
                Happening::HearOfOthers => {
                    tab.browser.end_timers();
                    tab.send(Event::StoredElsewhere);
                }
                Happening::Store(calls) => {
                    let outcome = tab.browser.store(&Flaky(disk.clone(), Rc::new(Cell::new(calls))));
                    outcome.into_iter().for_each(|outcome| tab.send(Event::Stored(outcome)));
                }
                Happening::Break(failure) => disk.set_failure(failure),
                Happening::Fill(is_full) => disk.set_full(is_full),
                Happening::Work(late, works) => {
                    let passed = Cell::new(0);
                    let order = tab.browser.take_order(|_| passed.replace(passed.get() + 1) >= late);
                    order.filter(|_| works).map(Order::carry_out);
                    tab.catch_up();
                }
            }
        }
        tabs.iter_mut().for_each(Tab::recover);
        done.check(&mut Tab::visit(&disk, ""));
    }
}
