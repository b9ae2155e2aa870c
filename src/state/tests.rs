//! Drives the state as the page does, with the worker's jobs done on the spot.

use ninefold::rate::{self, Level};
use ninefold::{Cell, Puzzle};

use super::games::{BUNDLED, BUNDLED_PER_LEVEL, daily_seed};
use super::keys::{Focus, Key};
use super::*;
use crate::game::Help;
use crate::jobs::{self, Hint};
use crate::samples::{SAMPLE, at, digit};
use crate::save::Memory;

/// Rates 7.2, and so needs eliminations.
const CHAINED: &str =
    "..9...7...4..5..1.7....9.3...36....1.583.462.1....83...3.7....8.8..4..7...7...2..";

fn open(puzzle: &str) -> State {
    let library = Library::new(Box::new(Memory::default()), 1);
    State::new(library, &format!("https://example.org/#p={puzzle}"), 1, Now::default())
}

impl State {
    fn send(&mut self, event: Event) {
        for effect in self.update(event, self.now) {
            if let Effect::Ask(Lane::Foreground, request) = effect {
                self.send(Event::Reply(Lane::Foreground, jobs::answer(request)));
            }
        }
    }

    fn perform(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.send(Event::Action(action)));
    }

    fn write(&mut self, cell: Coord, digit: Digit, mode: Mode) {
        self.perform(&[Action::Press(cell, false), Action::Type(digit, Some(mode))]);
    }

    fn full_hint(&mut self) -> Hint {
        self.perform(&[Action::Hint; 3]);
        let Activity::Hint(hint) = &self.activity else { panic!("{}", self.message.text) };
        hint.explained().unwrap().clone()
    }

    fn first_elimination(&mut self) -> Hint {
        loop {
            let hint = self.full_hint();
            if hint.placements.is_empty() {
                return hint;
            }
            self.perform(&[Action::ApplyHint]);
        }
    }

    fn finish_by_hints(&mut self) {
        let solution = self.game.solution().unwrap().clone();
        for _ in 0..400 {
            if self.game.grid().is_solved() {
                return;
            }
            let hint = self.full_hint();
            assert!(hint.placements.iter().all(|c| solution.value(c.cell) == Some(c.digit)));
            assert!(hint.eliminations.iter().all(|c| solution.value(c.cell) != Some(c.digit)));
            self.perform(&[Action::ApplyHint]);
        }
        panic!("the hints make no progress");
    }
}

#[test]
fn hints_finish_a_puzzle_with_no_notes_or_full_ones() {
    for start in [Action::Leave, Action::FillNotes] {
        let mut state = open(CHAINED);
        state.perform(&[start]);
        state.finish_by_hints();
    }
}

#[test]
fn notes_that_leave_out_the_right_digit_do_not_mislead_hints() {
    for (start, every) in [(Action::Leave, 3), (Action::Leave, 1), (Action::FillNotes, 2)] {
        let mut state = open(CHAINED);
        state.perform(&[start]);
        let solution = state.game.solution().unwrap().clone();
        for cell in state.game.grid().empty_cells().iter().step_by(every) {
            let right = solution.value(cell).unwrap();
            let note = if start == Action::FillNotes { right } else { digit(right.get() % 9 + 1) };
            state.write(cell, note, Mode::Corner);
        }
        state.finish_by_hints();
    }
}

#[test]
fn an_elimination_struck_from_the_notes_is_not_offered_again() {
    let mut state = open(CHAINED);
    state.perform(&[Action::FillNotes]);
    let hint = state.first_elimination();
    hint.eliminations.iter().for_each(|gone| state.write(gone.cell, gone.digit, Mode::Corner));
    assert_ne!(state.full_hint().eliminations, hint.eliminations);
}

#[test]
fn an_elimination_left_out_of_fresh_notes_is_not_offered_again() {
    let mut state = open(CHAINED);
    let hint = state.first_elimination();
    for cell in hint.eliminations.iter().map(|gone| gone.cell).collect::<CellSet>() {
        let Cell::Empty(mut left) = state.game.grid().cell(cell) else { unreachable!() };
        hint.eliminations.iter().filter(|c| c.cell == cell).for_each(|c| left.remove(c.digit));
        left.iter().for_each(|digit| state.write(cell, digit, Mode::Corner));
    }
    assert_ne!(state.full_hint().eliminations, hint.eliminations);
}

#[test]
fn a_candidate_that_a_hint_shows_can_be_struck_without_notes() {
    let mut state = open(CHAINED);
    let hint = state.first_elimination();
    for gone in &hint.eliminations {
        state.write(gone.cell, gone.digit, Mode::Corner);
        let notes = state.game.position()[gone.cell].corner;
        assert!(!notes.is_empty() && !notes.contains(gone.digit));
    }
    assert_ne!(state.full_hint().eliminations, hint.eliminations);
}

#[test]
fn notes_cleared_by_a_digit_since_erased_do_not_change_the_hint() {
    let mut state = open(CHAINED);
    state.perform(&[Action::FillNotes]);
    let expected = state.first_elimination();
    let solution = state.game.solution().unwrap().clone();
    for cell in state.game.grid().empty_cells().iter().step_by(3) {
        if expected.eliminations.iter().all(|gone| !gone.cell.peers().contains(cell)) {
            state.write(cell, solution.value(cell).unwrap(), Mode::Digit);
            state.perform(&[Action::Erase]);
        }
    }
    assert_eq!(state.full_hint().scene.whole, expected.scene.whole);
}

#[test]
fn an_imported_position_keeps_its_eliminations_for_hints() {
    let mut state = open(SAMPLE);
    state.send(Event::File(format!(":0000:x:{SAMPLE}:113:::").into_bytes()));
    state.perform(&[Action::PlayDraft]);
    assert!(state.game.position()[at(1, 3)].ruled_out.contains(digit(1)));
}

#[test]
fn a_link_with_entries_counts_as_help_and_says_what_it_replaced() {
    let mut sender = open(SAMPLE);
    sender.write(at(1, 3), digit(4), Mode::Digit);
    let mut state = open(SAMPLE);
    state.write(at(9, 1), digit(3), Mode::Digit);
    let own = state.game.position().clone();
    state.send(Event::Link(sender.game.link().to_string()));
    assert_eq!((state.game.position(), state.game.help), (sender.game.position(), Help::Hints));
    assert!(state.message.text.contains("Undo"));
    state.perform(&[Action::Undo]);
    assert_eq!(state.game.position(), &own);
}

#[test]
fn a_link_to_a_full_grid_is_solved_but_is_no_result() {
    let state = open(&open(SAMPLE).game.solution().unwrap().to_string());
    assert_eq!(
        (state.message.tone, state.clock_runs(), state.game.finish),
        (Tone::Good, false, None)
    );
}

#[test]
fn the_clock_goes_on_when_solve_is_undone() {
    let mut state = open(SAMPLE);
    state.perform(&[Action::Solve]);
    assert!(!state.clock_runs());
    state.perform(&[Action::Undo]);
    assert!(state.clock_runs());
}

#[test]
fn changes_away_from_the_focus_are_announced() {
    let mut state = open(SAMPLE);
    state.write(at(1, 3), digit(4), Mode::Digit);
    for (action, words) in [
        (Action::Undo, "Emptied row 1, column 3."),
        (Action::Redo, "Entered 4 in row 1, column 3."),
        (Action::FillNotes, "Changed 50 cells."),
        (Action::SetMode(Mode::Center), "Center notes."),
    ] {
        state.perform(&[action]);
        assert_eq!(state.announcement, words);
    }
}

#[test]
fn a_hint_that_comes_after_a_move_is_dropped() {
    let mut state = open(SAMPLE);
    let effects = state.update(Event::Action(Action::Hint), state.now);
    let Some(Effect::Ask(_, request)) = effects.last().cloned() else { panic!("{effects:?}") };
    state.write(at(1, 3), digit(4), Mode::Digit);
    state.send(Event::Reply(Lane::Foreground, jobs::answer(request)));
    assert!(matches!(state.activity, Activity::Play) && !state.is_busy());
}

#[test]
fn when_logic_runs_out_a_cell_is_offered() {
    let mut state = open(SAMPLE);
    state.update(Event::Action(Action::Hint), state.now);
    state.send(Event::Reply(Lane::Foreground, Reply::Hint(None)));
    assert!(state.message.text.contains("budget") && state.message.text.contains("reveal"));
    state.perform(&[Action::ApplyHint]);
    assert_eq!((state.game.grid().empty_cells().len(), state.game.mistakes().len()), (50, 0));
}

#[test]
fn solve_uses_the_entries_when_the_givens_leave_it_open() {
    let mut state = open(&"0".repeat(81));
    for (cell, value) in Coord::all().zip(SAMPLE.chars().map(Digit::from_char)) {
        value.into_iter().for_each(|digit| state.write(cell, digit, Mode::Digit));
    }
    state.perform(&[Action::Solve]);
    assert!(state.game.grid().is_solved());
}

#[test]
fn a_digit_typed_while_paused_only_resumes() {
    let mut state = open(SAMPLE);
    state.perform(&[Action::Press(at(1, 3), false), Action::TogglePause, Action::Keypad(digit(4))]);
    assert_eq!((state.paused, state.game.history.done()), (false, 0));
}

#[test]
fn the_bundled_puzzles_are_at_their_levels() {
    let levels = BUNDLED
        .lines()
        .map(|line| rate::rate(&Puzzle::new(&line.parse().unwrap()).unwrap()).rating.level());
    assert!(levels.eq(Level::ALL.into_iter().flat_map(|level| [level; BUNDLED_PER_LEVEL])));
}

#[test]
fn every_day_and_level_has_its_own_seed() {
    assert_eq!(daily_seed(20_812, Level::Beginner), 208_120);
    assert!(daily_seed(20_812, Level::Extreme) < daily_seed(20_813, Level::Beginner));
}

#[test]
fn puzzles_are_kept_ready_so_that_new_game_does_not_wait() {
    let mut state = open(SAMPLE);
    let mut event = Event::Idle;
    while let Some(Effect::Ask(lane, request)) = state.update(event, state.now).pop() {
        event = Event::Reply(lane, jobs::answer(request));
    }
    let ready = state.stock.iter().find(|(level, _)| *level == Level::Expert).unwrap().1.clone();
    state.update(Event::Action(Action::NewGame(Level::Expert)), state.now);
    assert_eq!((state.game.givens(), state.is_busy()), (&ready, false));
}

#[test]
fn digits_are_read_on_every_keyboard() {
    let state = open(SAMPLE);
    let (enter, note) = (Action::Type(digit(2), None), Action::Type(digit(2), Some(Mode::Corner)));
    for (code, key, shift, num_lock, action) in [
        ("Digit2", "2", false, false, enter),
        ("Digit2", "2", true, false, enter),
        ("Digit2", "é", false, false, enter),
        ("Digit2", "@", true, false, note),
        ("Numpad2", "2", false, true, enter),
        ("Numpad2", "2", true, true, note),
        ("Numpad2", "ArrowDown", true, true, note),
        ("Numpad2", "ArrowDown", false, true, note),
        ("Numpad2", "ArrowDown", false, false, Action::Move(1, 0, false)),
        ("", "2", false, false, enter),
    ] {
        let key = Key { key, code, shift, num_lock, ..Key::default() };
        assert_eq!(state.action_for(key), Some(action), "{key:?}");
    }
}

#[test]
fn single_keys_can_be_kept_to_the_board() {
    let mut state = open(SAMPLE);
    state.perform(&[Action::Toggle(crate::save::Setting::KeysAnywhere)]);
    let press = |focus| state.action_for(Key { key: "h", focus, ..Key::default() });
    assert_eq!([Focus::Other, Focus::Board].map(press), [None, Some(Action::Hint)]);
}
