//! Undo and the note tools, the three checks, and Hint, Walkthrough and Solve.

use ninefold::UnitKind;
use yew::Html;

use super::Ui;
use super::widgets::{Attributes, element, group};
use crate::state::{Action, Activity, Mode};

pub fn view(ui: Ui) -> Html {
    match ui.state.activity {
        Activity::Tour(_) => Html::default(),
        Activity::Editor(_) => tools(ui),
        Activity::Play | Activity::Hint(_) => group(vec![tools(ui), checks(ui), help(ui)]),
    }
}

fn tools(ui: Ui) -> Html {
    let mut buttons = vec![
        ui.icon_button("tool", "undo", "Undo", Action::Undo),
        ui.icon_button("tool", "redo", "Redo", Action::Redo),
    ];
    if ui.state.is_playing() {
        for (icon, label, mode) in [
            ("corner", "Notes", Mode::Corner),
            ("center", "Center", Mode::Center),
            ("color", "Color", Mode::Color),
        ] {
            let button = ui.icon_button("tool", icon, label, Action::SetMode(mode));
            buttons.push(button.pressed(ui.state.mode == mode));
        }
        buttons.push(ui.icon_button("tool", "fill", "Fill notes", Action::FillNotes));
    }
    element("div", "toolbar", buttons)
}

fn checks(ui: Ui) -> Html {
    let labels = ["Check Rows", "Check Columns", "Check Subgrids"];
    let button = |(label, kind): (&str, UnitKind)| ui.button("", label, Action::Check(kind));
    element("div", "toolbar", labels.into_iter().zip(UnitKind::ALL).map(button).collect())
}

fn help(ui: Ui) -> Html {
    let buttons = vec![
        ui.icon_button("hint", "hint", "Hint", Action::Hint),
        ui.button("", "Walkthrough", Action::Walkthrough),
        ui.button("", "Solve", Action::Solve),
    ];
    element("div", "toolbar", buttons)
}
