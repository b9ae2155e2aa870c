//! No reply and no message outlives its reason.

use std::rc::Rc;

use futures::FutureExt;
use futures::future::ready;
use ninefold::link::Link;
use ninefold::logic::{Notation, Technique};
use ninefold::rate::Level;
use ninefold::{CellSet, UnitKind};
use ninefold_game::Topic;
use ninefold_game::save::{Memory, Setting};
use ninefold_reader::ReadFile;
use ninefold_scanner::{ReadPicture, Reading};
use ninefold_web::app::Notice;
use ninefold_web::dialogs::{Open, Place};
use ninefold_web::shell::{File, Focus, Pending};
use ninefold_worker::{FindExamples, FindHint, Walk};

use crate::browser::{Network, Order};
use crate::tab::*;

#[derive(Debug)]
pub struct Picture;

impl File for Picture {
    fn name(&self) -> String {
        "photo.jpg".into()
    }

    fn size(&self) -> u64 {
        1
    }

    fn is_picture(&self) -> bool {
        true
    }

    fn text(&self, _: u64) -> Pending<Option<String>> {
        ready(None).boxed_local()
    }

    fn bytes(&self) -> Pending<Option<Vec<u8>>> {
        ready(Some(vec![0])).boxed_local()
    }
}

impl Tab {
    /// Takes a job from the worker, as one that it has begun.
    fn begun<J: ninefold_job::Job>(&self) -> Order {
        self.browser.take_order(Order::is::<J>).unwrap()
    }

    fn focus(&self) -> Focus {
        self.cx.cues().focus.1
    }
}

#[test]
fn a_paste_replaces_a_picture_that_is_still_being_read() {
    let mut tab = Tab::open(SAMPLE);
    tab.has_worker = false;
    tab.send(Event::File(Rc::new(Picture)));
    assert!(tab.message().contains("Reading the picture"));
    let picture = tab.begun::<ReadPicture>();
    tab.has_worker = true;
    tab.paste(CHAINED);
    tab.enter(1, 1, 8);
    let (board, none) = (Link::new(SAMPLE.parse().unwrap()), CellSet::EMPTY);
    let reading = Reading { board, unsure: none, undecided: none, pixels: Vec::new() };
    assert!(!picture.answer::<ReadPicture>(reading));
    tab.catch_up();
    assert_eq!(tab.board().grid().to_string(), CHAINED.replacen('.', "8", 1));
}

#[test]
fn a_move_drops_a_tour_that_is_on_its_way_but_not_a_paste() {
    let mut tab = Tab::open(SAMPLE);
    tab.has_worker = false;
    tab.wish(Wish::Walkthrough);
    let walk = tab.begun::<Walk>();
    tab.enter(1, 3, 4);
    assert!(!walk.carry_out());
    tab.paste(CHAINED);
    let paste = tab.begun::<ReadFile>();
    tab.enter(1, 4, 6);
    assert!(paste.carry_out());
    tab.catch_up();
    assert_eq!(tab.board().grid().to_string(), CHAINED);
}

#[test]
fn a_newer_wish_replaces_an_older_one_of_another_kind() {
    let mut tab = Tab::open(SAMPLE);
    tab.has_worker = false;
    tab.wish(Wish::Lesson(Way::Browsing.to(Topic::Rules)));
    let lesson = tab.begun::<FindExamples>();
    tab.has_worker = true;
    tab.play_daily(Level::Easy);
    assert!(!lesson.carry_out());
    assert!(tab.app.screen().is_none() && tab.game().facts.level == Some(Level::Easy));
}

#[test]
fn a_bad_link_is_named_after_a_win_and_on_a_later_visit() {
    let mut tab = Tab::open(SAMPLE);
    tab.finish();
    let link = format!("p={}", &CHAINED[..70]);
    tab.follow(&link);
    for mut tab in [Tab::visit(&tab.disk, &link), tab] {
        tab.wait(2);
        assert!(tab.message().contains("has 70 cells, and not 81"), "{}", tab.message());
        assert_eq!(tab.game().clues().to_string(), SAMPLE);
        tab.act([Msg::Escape]);
        assert!(tab.message().contains("Solved in"));
    }
}

#[test]
fn hint_answers_each_time_where_there_are_several_solutions() {
    let mut tab = Tab::open(&format!("12{}", "0".repeat(79)));
    for _ in 0..3 {
        let said = tab.cx.cues().repetition;
        tab.act([HINT]);
        assert!(tab.message().contains("Hints need a puzzle with exactly one solution"));
        assert_ne!(tab.cx.cues().repetition, said);
    }
}

#[test]
fn a_hint_whose_worker_failed_can_be_asked_for_again() {
    let mut tab = Tab::open(SAMPLE);
    tab.has_worker = false;
    tab.act([HINT]);
    drop(tab.begun::<FindHint>());
    tab.catch_up();
    assert!(tab.message().contains("Hints need the background worker"));
    assert_eq!(tab.app.notices(), [Notice::NoWorker]);
    tab.has_worker = true;
    tab.act([HINT, HINT, HINT]);
    assert_eq!((tab.title(), tab.app.notices()), ("Hidden Single".into(), vec![]));
}

#[test]
fn an_import_that_is_cancelled_too_late_is_still_reported() {
    let mut home = Tab::open(CHAINED);
    home.enter(1, 1, 8);
    let mut tab = Tab::open(SAMPLE);
    tab.has_storage = false;
    tab.paste(&home.export());
    tab.act([Msg::Escape]);
    assert!(tab.message().contains("Importing"));
    tab.has_storage = true;
    tab.catch_up();
    assert!(tab.app.note().unwrap().contains("Added 1 game"));
}

#[test]
fn a_language_is_chosen_only_once_it_has_loaded() {
    let mut tab = Tab::open(SAMPLE);
    tab.browser.network.set(Network::Offline);
    tab.act([Msg::Open(Place::Settings), Msg::Wish(Wish::Language("de"))]);
    assert!(tab.app.note().unwrap().contains("could not be loaded"));
    assert_eq!(tab.cx.settings().language, "");
    tab.browser.network.set(Network::Online);
    tab.wish(Wish::Language("de"));
    assert_eq!((&*tab.cx.settings().language, tab.app.note()), ("de", None));
    assert!(tab.message().contains("Zeile"), "{}", tab.message());
}

#[test]
fn a_stalled_catalog_gives_way_to_english_and_still_comes() {
    let browser = browser_at("");
    browser.languages.replace(vec!["de-AT".into()]);
    browser.network.set(Network::Stalled);
    let mut tab: Tab = Tab::start(&Memory::default(), browser);
    assert!(tab.message().contains("cells to go"));
    tab.browser.end_stall();
    tab.catch_up();
    assert!(tab.message().contains("Zeile"), "{}", tab.message());
}

#[test]
fn whatever_is_open_stays_open_in_another_language_or_notation() {
    let exercise =
        Wish::Train(Training::Chosen(Way::Browsing.to(Topic::Technique(Technique::XWing))));
    for opening in
        [vec![HINT; 3], vec![Msg::Wish(exercise)], vec![Msg::Play(play::Msg::Check(UnitKind::Row))]]
    {
        let mut tab = Tab::open(SAMPLE);
        tab.act(opening);
        let before = (tab.message(), tab.buttons(), tab.board());
        tab.wish(Wish::Language("fr"));
        assert_ne!(tab.message(), before.0);
        assert_eq!((tab.buttons(), tab.board()), (before.1, before.2));
        tab.wish(Wish::Language(""));
        assert_eq!(tab.message(), before.0);
    }
    let mut tab = Tab::open(SAMPLE);
    tab.act([HINT, HINT, HINT]);
    tab.cx.change_settings(|settings| settings.notation = Notation::Coordinates);
    assert!(
        tab.message().contains(" r") && !tab.message().contains(", column"),
        "{}",
        tab.message()
    );
}

#[test]
fn the_focus_goes_to_the_next_action_when_the_keypad_or_the_picker_goes() {
    let mut tab = Tab::open(&Tab::open(SAMPLE).solution().to_string().replacen('5', ".", 1));
    tab.select(at(1, 1));
    assert_eq!(tab.focus(), Focus::Board);
    tab.act([Msg::Input(Input::Keypad(digit(5)))]);
    assert_eq!(tab.focus(), Focus::NextAction);

    let mut tab = Tab::open(SAMPLE);
    tab.paste(&format!("{SAMPLE}\n{CHAINED}"));
    tab.pick(1);
    assert_eq!((tab.focus(), tab.buttons()[0]), (Focus::NextAction, "editor-play"));
}

#[test]
fn text_that_cannot_be_read_is_refused_in_its_dialog() {
    let mut tab = Tab::open(SAMPLE);
    tab.act([Msg::Open(Place::NewGame), Msg::Wish(Wish::Read(Rc::new(SAMPLE[..70].to_owned())))]);
    assert!(matches!(tab.app.dialog(), Some(Open::NewGame(_))));
    assert!(tab.app.note().unwrap().contains("could not be read as a puzzle"));
}

#[test]
fn settings_that_were_asked_for_before_a_change_do_not_undo_it() {
    let mut tab = Tab::open(SAMPLE);
    tab.has_storage = false;
    tab.send(Event::StoredElsewhere);
    tab.browser.store(&tab.disk);
    tab.has_storage = true;
    tab.act([toggle(Setting::ShowClock)]);
    assert_eq!(tab.app.clock(), None);
}
