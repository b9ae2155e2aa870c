//! The key map.

use ninefold::Digit;

use super::{Action, Activity, Dialog, Mode, State};
use crate::save::Setting;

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
    pub fn action_for(&self, key: Key) -> Option<Action> {
        if self.dialog.is_some() || key.alt {
            return None;
        }
        let on_board = key.focus == Focus::Board;
        let letter = match key.key.as_bytes() {
            [letter] => letter.to_ascii_lowercase(),
            _ => 0,
        };
        if key.control {
            return match (letter, key.key) {
                (b'z', _) if !key.shift => Some(Action::Undo),
                (b'z' | b'y', _) => Some(Action::Redo),
                (b'a', _) if on_board => Some(Action::SelectAll),
                (_, "Home") if on_board => Some(Action::Move(-8, -8, false)),
                (_, "End") if on_board => Some(Action::Move(8, 8, false)),
                _ => None,
            };
        }
        if key.key == "Escape" {
            // A stray Escape must not throw a typed-in puzzle away.
            return (!matches!(self.activity, Activity::Editor(_))).then_some(Action::Leave);
        }
        if !on_board && !self.settings.has(Setting::KeysAnywhere) {
            return None;
        }
        digit_key(key).or_else(|| self.named_key(key)).or_else(|| self.letter_key(letter))
    }

    fn named_key(&self, key: Key) -> Option<Action> {
        let on_board = key.focus == Focus::Board;
        let (rows, columns) = match key.key {
            "Backspace" | "Delete" => return Some(Action::Erase),
            " " | "Enter" if on_board => return Some(Action::Press(self.cursor, key.shift)),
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
            Activity::Tour(open) if !on_board && rows == 0 && open.tour.scenes.len() > 1 => {
                Action::ShowScene(open.index.saturating_add_signed(columns.into()))
            }
            _ => Action::Move(rows, columns, key.shift),
        })
    }

    fn letter_key(&self, letter: u8) -> Option<Action> {
        Some(match letter {
            b'?' => Action::Open(Dialog::Keys),
            b'0' | b'.' if matches!(self.activity, Activity::Editor(_)) => Action::SkipCell,
            b'0' => Action::Erase,
            _ if !self.is_playing() => return None,
            b'z' => Action::SetMode(Mode::Digit),
            b'x' | b'n' => Action::SetMode(Mode::Corner),
            b'c' => Action::SetMode(Mode::Center),
            b'v' => Action::SetMode(Mode::Color),
            b'f' => Action::FillNotes,
            b'h' => Action::Hint,
            b'a' => Action::ApplyHint,
            b'p' => Action::TogglePause,
            _ => return None,
        })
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
    Some(Action::Type(digit, note.then_some(Mode::Corner)))
}
