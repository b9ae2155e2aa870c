//! Plays at random against a plain list of positions, reloading the page along the way.

use ninefold::{Coord, Digit, UnitKind};
use ninefold_web::game::Position;
use ninefold_web::jobs;
use ninefold_web::save::{Library, Memory, Setting};
use ninefold_web::state::{Action, Effect, Event, Lane, Mode, Now, State};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ADDRESS: &str =
    "#p=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[derive(Clone, Debug)]
enum Turn {
    Act(Action),
    Reload,
    MoveHouse,
}

fn turn() -> impl Strategy<Value = Turn> {
    let cell = || (0..81_usize).prop_map(|index| Coord::new(index).unwrap());
    let digit = || (1..=9_u8).prop_map(|value| Digit::new(value).unwrap());
    let mode = select(&[Mode::Digit, Mode::Corner, Mode::Center, Mode::Color]);
    let plain = select(&[
        Action::Erase,
        Action::FillNotes,
        Action::Restart,
        Action::Solve,
        Action::SelectAll,
        Action::Leave,
        Action::TogglePause,
        Action::Check(UnitKind::Row),
        Action::Toggle(Setting::ClearNotes),
        Action::Toggle(Setting::DigitFirst),
    ]);
    let action = prop_oneof![
        4 => (cell(), any::<bool>()).prop_map(|(cell, extend)| Action::Press(cell, extend)),
        1 => cell().prop_map(Action::Drag),
        5 => (digit(), mode).prop_map(|(digit, mode)| Action::Type(digit, Some(mode))),
        1 => digit().prop_map(Action::Keypad),
        3 => plain,
        3 => select(&[Action::Hint, Action::Hint, Action::ApplyHint]),
        4 => select(&[Action::Undo, Action::Undo, Action::Redo]),
    ];
    prop_oneof![20 => action.prop_map(Turn::Act), 2 => Just(Turn::Reload), 1 => Just(Turn::MoveHouse)]
}

fn visit(storage: &Memory, tab: u32) -> State {
    State::new(Library::new(Box::new(storage.clone()), tab), ADDRESS, 1, Now::default())
}

/// Sends an event, does the jobs that the player waits for, and returns any download.
fn send(state: &mut State, event: Event) -> Option<String> {
    state.update(event, state.now).into_iter().find_map(|effect| match effect {
        Effect::Ask(lane @ Lane::Foreground, job) => {
            send(state, Event::Reply(lane, jobs::answer(job)))
        }
        Effect::Download(_, text) => Some(text),
        _ => None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_ever_lost(turns in prop::collection::vec(turn(), 0..200)) {
        let mut storage = Memory::default();
        let mut state = visit(&storage, 0);
        let givens = state.game.givens().clone();
        let (mut positions, mut place) = (vec![Position::default()], 0_usize);

        for (tab, turn) in (1..).zip(turns) {
            let records = |state: &State| (state.settings, state.game.help, state.game.finish);
            let before = records(&state);
            match turn {
                Turn::Act(action) => {
                    send(&mut state, Event::Action(action));
                    match action {
                        Action::Undo => place = place.saturating_sub(1),
                        Action::Redo => place = (place + 1).min(positions.len() - 1),
                        _ if *state.game.position() != positions[place] => {
                            place += 1;
                            positions.truncate(place);
                            positions.push(state.game.position().clone());
                        }
                        _ => {}
                    }
                }
                Turn::Reload => state = visit(&storage, tab),
                Turn::MoveHouse => {
                    let backup = send(&mut state, Event::Action(Action::Export)).unwrap();
                    storage = Memory::default();
                    state = visit(&storage, tab);
                    send(&mut state, Event::File(backup.into_bytes()));
                }
            }
            if !matches!(turn, Turn::Act(_)) {
                prop_assert_eq!(records(&state), before);
            }
            prop_assert_eq!(state.game.position(), &positions[place]);
            prop_assert_eq!(state.game.history.moves().len(), positions.len() - 1);
            prop_assert_eq!(&state.game.grid().givens(), &givens);
        }
    }
}
