//! The player's preferences.

use ninefold::logic::{Notation, Technique};
use serde::{Deserialize, Serialize};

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
    /// The screen stays on while the clock runs.
    KeepAwake,
    /// The tools that a newcomer does not need are shown.
    MoreTools,
    /// So are the tools for experts.
    ExpertTools,
    /// A screen reader is told less of each cell's place.
    BriefLabels,
}

impl Setting {
    /// Every setting in order, with its stored name and its default.
    pub const ALL: [(Self, &str, bool); 13] = [
        (Self::DigitFirst, "digit-first", false),
        (Self::ClearNotes, "clear-notes", true),
        (Self::HighlightUnits, "highlight-units", true),
        (Self::HighlightDigit, "highlight-digit", true),
        (Self::MarkRepeats, "mark-repeats", true),
        (Self::MarkMistakes, "mark-mistakes", false),
        (Self::CountDigits, "count-digits", true),
        (Self::ShowClock, "show-clock", true),
        (Self::KeysAnywhere, "keys-anywhere", true),
        (Self::KeepAwake, "keep-awake", false),
        (Self::MoreTools, "more-tools", false),
        (Self::ExpertTools, "expert-tools", false),
        (Self::BriefLabels, "brief-labels", false),
    ];
}

/// The page's colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Light or dark, as the device is.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// Every theme, with its stored name.
const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "system"), (Theme::Light, "light"), (Theme::Dark, "dark")];

/// Every notation for hints, with its stored name.
const NOTATIONS: [(Notation, &str); 3] = [
    (Notation::Words, "words"),
    (Notation::Coordinates, "coordinates"),
    (Notation::Eureka, "eureka"),
];

/// All preferences. They are stored by name, so adding one needs no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Named", into = "Named")]
pub struct Settings {
    switches: [bool; Setting::ALL.len()],
    /// The page's colors.
    pub theme: Theme,
    /// How hints name cells and chains.
    pub notation: Notation,
    /// The techniques that hints may not use.
    pub skipped: Vec<Technique>,
    /// The tag of the language that the player chose, or nothing for the browser's.
    pub language: String,
}

type Named = Vec<(String, String)>;

impl Default for Settings {
    fn default() -> Self {
        let switches = Setting::ALL.map(|(_, _, default)| default);
        let (skipped, language) = Default::default();
        Self { switches, theme: Theme::System, notation: Notation::Words, skipped, language }
    }
}

impl Settings {
    /// Whether a setting is on.
    pub fn has(&self, setting: Setting) -> bool {
        self.switches[setting as usize]
    }

    /// Turns a setting on if it is off, and off if it is on.
    pub fn toggle(&mut self, setting: Setting) {
        self.switches[setting as usize] ^= true;
    }

    /// Lets hints use these techniques, or forbids it.
    pub fn allow(&mut self, techniques: &[Technique], is_allowed: bool) {
        self.skipped.retain(|technique| !techniques.contains(technique));
        self.skipped.extend(techniques.iter().filter(|_| !is_allowed));
    }

    /// The theme's stored name.
    pub fn theme_name(&self) -> &'static str {
        name_of(&THEMES, self.theme)
    }

    /// Sets a preference by its stored name, unless the name or the value is unknown.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "theme" => self.theme = named(&THEMES, value)?,
            "notation" => self.notation = named(&NOTATIONS, value)?,
            "skipped" => self.skipped.push(value.parse().ok()?),
            "language" => self.language = value.into(),
            _ => {
                let index = Setting::ALL.iter().position(|(_, known, _)| *known == name)?;
                self.switches[index] = named(&SWITCH, value)?;
            }
        }
        Some(())
    }
}

const SWITCH: [(bool, &str); 2] = [(true, "on"), (false, "off")];

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|(_, known)| *known == name).map(|&(value, _)| value)
}

fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: T) -> &'static str {
    table.iter().find(|(known, _)| *known == value).map_or("", |&(_, name)| name)
}

impl From<Named> for Settings {
    fn from(named: Named) -> Self {
        let mut settings = Self::default();
        for (name, value) in named {
            settings.set(&name, &value);
        }
        settings
    }
}

impl From<Settings> for Named {
    fn from(settings: Settings) -> Self {
        let switches =
            Setting::ALL.iter().map(|&(s, name, _)| (name, name_of(&SWITCH, settings.has(s))));
        let choices = [
            ("theme", settings.theme_name()),
            ("notation", name_of(&NOTATIONS, settings.notation)),
            ("language", &settings.language),
        ];
        let skipped = settings.skipped.iter().map(|technique| ("skipped", technique.id()));
        let owned = |(name, value): (&str, &str)| (name.into(), value.into());
        switches.map(owned).chain(choices.into_iter().chain(skipped).map(owned)).collect()
    }
}
