//! The key map.

use ninefold::{Digit, UnitKind};

use super::State;
use crate::save::Setting;
use crate::state::activity::{Activity, EditorAction, HintAction, StepsAction, TourAction};
use crate::state::aloud::ReadAction;
use crate::state::dialog::DialogKind;
use crate::state::event::{Action, InputAction, Post};
use crate::state::play::PlayAction;
use crate::state::selection::{Mode, SelectAction};
use crate::state::tools::{Tool, ToolAction};

/// A key press, as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// The character or the name of the key.
    pub key: &'a str,
    /// Where the key is on the keyboard.
    pub code: &'a str,
    /// Whether Shift is down.
    pub shift: bool,
    /// Whether Control or Command is down.
    pub control: bool,
    /// Whether Alt is down.
    pub alt: bool,
    /// Whether NumLock is on.
    pub num_lock: bool,
    /// What has the focus.
    pub focus: Focus,
}

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// A cell.
    Board,
    /// Something with its own use for arrows: the message, which scrolls, or a slider.
    Arrows,
    /// A button, or nothing.
    #[default]
    Other,
}

impl State {
    /// What a key does. If nothing, it is left to the browser.
    pub fn actions_for(&self, key: Key) -> Vec<Action> {
        let Some(action) = self.action_for(key) else { return Vec::new() };
        let cursor = self.selection.cursor();
        match action {
            Action::Select(SelectAction::Press(_, false)) => {
                vec![action, Action::Input(InputAction::Tap(cursor))]
            }
            // Escape leaves a cell focused but not selected, and typing is still meant for it.
            Action::Input(InputAction::Type(..) | InputAction::Erase)
                if key.focus == Focus::Board =>
            {
                vec![Action::Select(SelectAction::Cursor), action]
            }
            _ => vec![action],
        }
    }

    fn action_for(&self, key: Key) -> Option<Action> {
        if !self.is_ready() || self.dialog.is_some() || key.alt {
            return None;
        }
        let on_board = key.focus == Focus::Board;
        if key.control {
            return match (letter(key), key.key) {
                (b'z', _) if !key.shift => Some(Action::Input(InputAction::Undo)),
                (b'z' | b'y', _) => Some(Action::Input(InputAction::Redo)),
                (b'a', _) if on_board => Some(Action::Select(SelectAction::All)),
                (_, "Home") if on_board => Some(Action::Select(SelectAction::Move(-8, -8, false))),
                (_, "End") if on_board => Some(Action::Select(SelectAction::Move(8, 8, false))),
                _ => None,
            };
        }
        if key.key == "Escape" {
            // A stray Escape must not throw a pasted puzzle away.
            return (!matches!(self.activity, Activity::Editor(_))).then_some(Action::Leave);
        }
        if !on_board && !self.settings.has(Setting::KeysAnywhere) {
            return None;
        }
        digit_key(key)
            .or_else(|| self.named_key(key))
            .or_else(|| self.shifted_key(letter(key)).filter(|_| key.shift))
            .or_else(|| reading_key(letter(key)).map(Action::Read))
            .or_else(|| self.letter_key(letter(key)))
    }

    fn named_key(&self, key: Key) -> Option<Action> {
        let on_board = key.focus == Focus::Board;
        let (rows, columns) = match key.key {
            "Backspace" | "Delete" => return Some(Action::Input(InputAction::Erase)),
            " " | "Enter" if on_board => {
                return Some(Action::Select(SelectAction::Press(
                    self.selection.cursor(),
                    key.shift,
                )));
            }
            _ if key.focus == Focus::Arrows => return None,
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "Home" if on_board => (0, -8),
            "End" if on_board => (0, 8),
            "PageUp" if on_board => (-8, 0),
            "PageDown" if on_board => (8, 0),
            _ => return None,
        };
        Some(match &self.activity {
            Activity::Tour(tour) if !on_board && rows == 0 && tour.place().1 > 0 => {
                let index = tour.place().0.saturating_add_signed(columns.into());
                Action::Tour(TourAction::ShowScene(index))
            }
            _ => Action::Select(SelectAction::Move(rows, columns, key.shift)),
        })
    }

    fn shifted_key(&self, letter: u8) -> Option<Action> {
        Some(match letter {
            b'o' => Action::Copy(Post::Step),
            b'e' => Action::Copy(Post::Path),
            b'g' => Action::Tour(TourAction::PlayOn),
            b't' => Action::Open(Some(DialogKind::Techniques)),
            _ if !self.activity.is_game() => return None,
            b's' => Action::Steps(StepsAction::Open),
            b'w' => Action::Tour(TourAction::Walkthrough),
            b'y' => Action::Tool(ToolAction::GoBack),
            _ => return None,
        })
    }

    fn letter_key(&self, letter: u8) -> Option<Action> {
        let mode = |mode| Action::Input(InputAction::SetMode(mode));
        let pick = |tool| Action::Tool(ToolAction::Pick(tool));
        Some(match letter {
            b'?' => Action::Open(Some(DialogKind::Keys)),
            b'0' | b'.' if matches!(self.activity, Activity::Editor(_)) => {
                Action::Editor(EditorAction::Skip)
            }
            b'0' => Action::Input(InputAction::Erase),
            _ if !self.activity.is_game() => return None,
            b'z' => mode(Mode::Digit),
            b'x' | b'n' => mode(Mode::Corner),
            b'c' => mode(Mode::Center),
            b'v' => mode(Mode::Color),
            b'f' => Action::Input(InputAction::FillNotes),
            b'h' => Action::Hint(HintAction::More),
            b'a' => Action::Hint(HintAction::Apply),
            b'u' => Action::Tool(ToolAction::Automatic),
            b'q' => pick(Tool::Filter),
            b'w' => Action::Tool(ToolAction::Pairs),
            b'j' => pick(Tool::Paint),
            b'l' => pick(Tool::StrongLink),
            b'k' => pick(Tool::WeakLink),
            b'y' => Action::Tool(ToolAction::Bookmark),
            b'p' => Action::Play(PlayAction::TogglePause),
            _ => return None,
        })
    }
}

/// Plain letters: within a grid, screen readers pass those on, and keep the modifiers for themselves.
fn reading_key(letter: u8) -> Option<ReadAction> {
    Some(match letter {
        b'r' => ReadAction::Unit(UnitKind::Row),
        b'o' => ReadAction::Unit(UnitKind::Column),
        b's' => ReadAction::Unit(UnitKind::Subgrid),
        b'd' => ReadAction::FindDigit,
        b'i' => ReadAction::CellsLeft,
        b'e' => ReadAction::NextEmpty,
        b'b' => ReadAction::NextSubgrid,
        b't' => ReadAction::NextRepeat,
        b'm' => ReadAction::NextMarked,
        b'g' => ReadAction::GoTo,
        _ => return None,
    })
}

/// The key's character; or on a layout that types no Latin there, what QWERTY has in its place.
fn letter(key: Key) -> u8 {
    let place = key.code.strip_prefix("Key").or(key.code.strip_prefix("Digit")).unwrap_or("");
    match (key.key.as_bytes(), place.as_bytes()) {
        ([character], _) => character.to_ascii_lowercase(),
        _ if key.key.is_ascii() && key.key != "Process" => 0,
        (_, [placed]) => placed.to_ascii_lowercase(),
        _ if key.code == "Slash" && key.shift => b'?',
        _ => 0,
    }
}

/// Layouts disagree on what Shift and a digit produce, so both the key's place and its character count.
fn digit_key(key: Key) -> Option<Action> {
    let digit = |text: &str| match text.as_bytes() {
        &[byte] => Digit::from_char(byte.into()),
        _ => None,
    };
    let typed = digit(key.key);
    let (digit, note) = if let Some(placed) = key.code.strip_prefix("Digit").and_then(digit) {
        // AZERTY types digits with Shift, and symbols without.
        (typed.unwrap_or(placed), key.shift && typed.is_none())
    } else if let Some(placed) = key.code.strip_prefix("Numpad").and_then(digit) {
        // With NumLock on, Windows hides the Shift and reports a navigation key instead.
        if typed.is_none() && !key.shift && !key.num_lock {
            return None;
        }
        (placed, key.shift || typed.is_none())
    } else {
        (typed?, false)
    };
    Some(Action::Input(InputAction::Type(digit, note.then_some(Mode::Corner))))
}
