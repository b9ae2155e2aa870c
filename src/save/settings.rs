//! The player's preferences.

use super::record::{Unreadable, fields, frame, unframe};

/// Something that can be turned on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The keypad picks a digit, and tapping cells enters it.
    DigitFirst,
    /// Placing a digit takes it from its peers' notes.
    ClearNotes,
    /// The selected cell's row, column and subgrid are shaded.
    HighlightUnits,
    /// The selected digit stands out wherever it is.
    HighlightDigit,
    /// Repeats are marked as they are typed.
    MarkRepeats,
    /// Entries are marked against the solution.
    MarkMistakes,
    /// The keypad shows how many of each digit remain.
    CountDigits,
    /// The clock is shown.
    ShowClock,
    /// Single keys act wherever the focus is, and not just on the board.
    KeysAnywhere,
}

impl Setting {
    /// Every setting in order, with its stored name and its default.
    pub const ALL: [(Self, &str, bool); 9] = [
        (Self::DigitFirst, "digit-first", false),
        (Self::ClearNotes, "clear-notes", true),
        (Self::HighlightUnits, "highlight-units", true),
        (Self::HighlightDigit, "highlight-digit", true),
        (Self::MarkRepeats, "mark-repeats", true),
        (Self::MarkMistakes, "mark-mistakes", false),
        (Self::CountDigits, "count-digits", true),
        (Self::ShowClock, "show-clock", true),
        (Self::KeysAnywhere, "keys-anywhere", true),
    ];
}

/// Which settings are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings([bool; Setting::ALL.len()]);

impl Default for Settings {
    fn default() -> Self {
        Self(Setting::ALL.map(|(_, _, default)| default))
    }
}

impl Settings {
    /// Whether a setting is on.
    pub fn has(self, setting: Setting) -> bool {
        self.0[setting as usize]
    }

    /// Turns a setting on if it is off, and off if it is on.
    pub fn toggle(&mut self, setting: Setting) {
        self.0[setting as usize] ^= true;
    }

    pub(super) fn write(self) -> String {
        let mut body = String::new();
        for (setting, name, _) in Setting::ALL {
            body += name;
            body += if self.has(setting) { " on\n" } else { " off\n" };
        }
        frame("settings", &body)
    }

    pub(super) fn read(text: &str) -> Result<Self, Unreadable> {
        let mut settings = Self::default();
        for (name, value) in fields(unframe("settings", text)?) {
            let index = Setting::ALL.iter().position(|(_, known, _)| *known == name);
            match (index, value) {
                (Some(index), "on" | "off") => settings.0[index] = value == "on",
                _ => return Err(Unreadable::Damaged),
            }
        }
        Ok(settings)
    }
}
