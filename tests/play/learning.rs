use ninefold::logic::{Family, Technique};
use ninefold::{Candidate, Cell, Coord, Grid, Puzzle};
use ninefold_web::game::Topic;
use ninefold_web::protocol::{Attempt, Exercise, Reply, Request, Scene, TourKind};
use ninefold_web::save::Setting;
use ninefold_web::state::*;
use ninefold_web::worker;

use crate::tab::*;

#[test]
fn every_lesson_and_every_practice_opens() {
    let mut tab = Tab::open(SAMPLE);
    let Dialog::Learn(known) = tab.look_in(DialogKind::Learn) else { panic!() };
    let lessons: Vec<_> = known.chapters.iter().flat_map(|(_, lessons)| lessons).skip(2).collect();
    assert_eq!(lessons.len(), 49);
    for (topic, name) in lessons {
        tab.act([Action::Tour(TourAction::Lesson(*topic))]);
        let message = tab.state.message();
        assert!(message.title == *name && message.paragraphs.len() > 3, "{}", tab.message());
        assert!(
            ["mark placed", "mark removed"].iter().any(|mark| tab.state.overlay().contains(mark))
        );
        if Technique::all().any(|t| t.name() == name && t.family() != Family::Forcing) {
            tab.press("practice.start");
            assert_eq!(tab.state.message().title, format!("Practice: {name}"));
            tab.press("practice.show-answer");
            assert_eq!(tab.state.message().title, format!("The answer: {name}"));
        }
    }
}

fn attempt(exercise: Exercise, attempt: Attempt) -> (bool, Scene) {
    match worker::answer(Request::Practice(exercise, attempt, Default::default())) {
        Reply::Tour(mut tour) => (matches!(tour.kind, TourKind::Answer(..)), tour.scenes.remove(0)),
        other => panic!("{other:?}"),
    }
}

/// The core tests each verdict against an exhaustive search. This tests what the player is told.
#[test]
fn practice_never_praises_a_wrong_move_and_says_when_a_true_one_needs_more() {
    for technique in [Technique::HiddenSingle, Technique::XyChain, Technique::Aic] {
        let topic = Topic::Technique(technique);
        let exercise = Exercise { topic, seed: 5 };
        let (_, scene) = attempt(exercise, Attempt::None);
        let values: Vec<_> = scene.cells.iter().map(|cell| Cell::value(*cell)).collect();
        let puzzle = Puzzle::new(&Grid::from_givens(values.try_into().unwrap())).unwrap();
        let (mut found, mut needs_more) = (0, 0);
        for cell in Coord::all() {
            for digit in puzzle.grid().cell(cell).candidates() {
                let (is_right, scene) =
                    attempt(exercise, Attempt::Guess(Candidate { cell, digit }));
                let belongs = puzzle.solution().value(cell) == Some(digit);
                let is_true = belongs == (technique == Technique::HiddenSingle);
                let says_more = format!("{:?}", scene.whole).contains("another technique");
                assert!(is_true || !(is_right || says_more), "{technique}: {digit} in {cell}");
                (found, needs_more) =
                    (found + i32::from(is_right), needs_more + i32::from(says_more));
            }
        }
        assert!(found > 0 && needs_more > 0, "{technique}");
    }
}

#[test]
fn with_digit_first_practice_reads_its_own_board() {
    let mut tab = Tab::open(&Tab::open(SAMPLE).solution().to_string());
    tab.act([
        toggle(Setting::DigitFirst),
        Action::Tour(TourAction::Practice(Topic::Technique(Technique::HiddenSingle))),
    ]);
    let empty = tab.state.cell_views().into_iter().find(|view| view.digit.is_none()).unwrap().cell;
    tab.act([Action::Input(InputAction::Keypad(tab.grid().value(empty).unwrap()))]);
    tab.tap(empty);
    assert!(["Not yet", "You found it"].iter().any(|words| tab.message().contains(words)));
}
