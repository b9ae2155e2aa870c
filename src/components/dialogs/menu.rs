//! The menu, and its plain lists: settings, keys and lessons.

use ninefold::rate::Level;
use yew::{Html, html};

use super::{paragraph, section};
use crate::components::Ui;
use crate::components::widgets::{Attributes, element, labelled, text};
use crate::jobs::Booklet;
use crate::save::Setting;
use crate::state::{Action, Dialog, Event};

const KEYS: [(&str, &str); 15] = [
    ("1 to 9", "Enter a digit"),
    ("Shift + digit", "Add or remove a corner note"),
    ("Delete, Backspace, 0", "Erase"),
    ("Arrows", "Move; with Shift, select more cells"),
    ("Home, End, Page Up, Page Down", "Go to an edge"),
    ("Space, Enter", "Press the cell"),
    ("Ctrl + A", "Select every cell"),
    ("N or X, C, V", "Corner notes, center notes, colors"),
    ("Z", "Back to digits"),
    ("F", "Fill in all notes"),
    ("Ctrl + Z, Ctrl + Y", "Undo, redo"),
    ("H, A", "Hint, apply the hint"),
    ("P", "Pause"),
    ("Escape", "Close, or select nothing"),
    ("?", "This list"),
];

pub fn menu(ui: Ui) -> Vec<Html> {
    let level = ui.state.game.level.unwrap_or(Level::Easy);
    let items = [
        ("learn", "Learn", Action::Open(Dialog::Learn)),
        ("games", "Saved games", Action::Open(Dialog::Games)),
        ("chart", "Statistics", Action::Open(Dialog::Statistics(level))),
        ("restart", "Restart", Action::Restart),
        ("share", "Share", Action::Open(Dialog::Share(false))),
        ("print", "Print", Action::Open(Dialog::Print(Booklet { level, per_page: 4, pages: 2 }))),
        ("settings", "Settings", Action::Open(Dialog::Settings)),
        ("keys", "Keys", Action::Open(Dialog::Keys)),
    ];
    // These act on the game, which a lesson or the editor hides.
    let applies = |&&(.., action): &&(&str, &str, Action)| {
        let on_game =
            matches!(action, Action::Restart | Action::Open(Dialog::Share(_) | Dialog::Print(_)));
        ui.state.is_playing() || !on_game
    };
    let buttons = items
        .iter()
        .filter(applies)
        .map(|&(icon, label, action)| ui.icon_button("", icon, label, action));
    vec![element("div", "two menu", buttons.collect())]
}

pub fn settings(ui: Ui) -> Vec<Html> {
    let checkbox = |&(setting, ..): &(Setting, &str, bool)| {
        let onchange = ui.send.reform(move |_| Event::Action(Action::Toggle(setting)));
        let input = html! { <input {onchange} checked={ui.state.settings.has(setting)} /> };
        element(
            "label",
            "setting",
            vec![input.with("type", "checkbox"), text(setting_label(setting))],
        )
    };
    Setting::ALL.iter().map(checkbox).collect()
}

fn setting_label(setting: Setting) -> &'static str {
    match setting {
        Setting::DigitFirst => "Digit first: pick a digit, then tap cells",
        Setting::ClearNotes => "Placing a digit clears it from nearby notes",
        Setting::HighlightUnits => "Shade the selected row, column and subgrid",
        Setting::HighlightDigit => "Highlight the selected digit",
        Setting::MarkRepeats => "Mark repeats as they are typed",
        Setting::MarkMistakes => "Mark digits that differ from the solution (counts as help)",
        Setting::CountDigits => "Show how many of each digit are left",
        Setting::ShowClock => "Show the clock",
        Setting::KeysAnywhere => "Keys work even when the board is not in focus",
    }
}

pub fn keys() -> Vec<Html> {
    let mut entries = Vec::new();
    for (keys, effect) in KEYS {
        entries.extend([labelled("dt", "", keys), labelled("dd", "", effect)]);
    }
    vec![element("dl", "", entries)]
}

pub fn lessons(ui: Ui) -> Vec<Html> {
    let mut body = vec![paragraph("Each lesson shows a real example. Your game waits for you.")];
    for (family, lessons) in &ui.state.lookups.chapters {
        let buttons =
            lessons.iter().map(|(topic, name)| ui.button("", name, Action::Lesson(*topic)));
        body.push(section(family, "two", buttons.collect()));
    }
    body
}
