//! The message box, with the controls and notices that go with it.

use yew::{Html, InputEvent, html};

use super::Ui;
use super::widgets::{Attributes, element, icon, labelled, picture};
use crate::jobs::TourKind;
use crate::platform::value_of;
use crate::state::{Action, Activity, Control, Event, Tone};

pub fn view(ui: Ui) -> Html {
    let notices = ui.state.notices().into_iter().map(|notice| labelled("p", "", notice));
    let notices = element("div", "notices", notices.collect()).with("role", "alert");
    let spoken = labelled("p", "spoken", &ui.state.announcement).with("aria-live", "polite");
    element("div", "message-box", vec![message(ui), controls(ui), plot(ui), notices, spoken])
}

fn message(ui: Ui) -> Html {
    let message = &ui.state.message;
    let (class, mut content) = match message.tone {
        Tone::Plain => ("", Vec::new()),
        Tone::Good => ("good", vec![icon("good")]),
        Tone::Bad => ("bad", vec![icon("bad")]),
    };
    if !message.title.is_empty() {
        content.push(labelled("h2", "", &message.title));
    }
    content.extend(message.text.split_terminator('\n').map(|line| labelled("p", "", line)));
    // A change of tag makes a new element, so a screen reader repeats a message that is said again.
    let content = element(["div", "section"][message.serial as usize % 2], class, content);
    element("div", "message", vec![content])
        .role("status", "Messages")
        .with("tabindex", "0")
        .flag("aria-busy", ui.state.is_busy())
}

/// A walkthrough's plot of difficulty, which is also a slider.
fn plot(ui: Ui) -> Html {
    let Activity::Tour(open) = &ui.state.activity else { return Html::default() };
    let TourKind::Walkthrough(plot) = &open.tour.kind else { return Html::default() };
    let oninput = ui.handler(|event: &InputEvent| {
        Some(Event::Action(Action::ShowScene(value_of(event).parse::<u32>().ok()? as usize)))
    });
    let slider = html! { <input {oninput} value={open.index.to_string()} /> }
        .with("type", "range")
        .with("max", &(open.tour.scenes.len() - 1).to_string())
        .with("aria-label", "Step, on a plot of difficulty")
        .with("aria-valuetext", &open.scene().title);
    element("div", "plot", vec![picture("", plot), slider])
}

/// Each part keeps its own place, so that a button neither moves nor changes under the focus.
fn controls(ui: Ui) -> Html {
    let button = |Control { label, action, primary }: Control| {
        ui.button(if primary { "primary" } else { "" }, label, action)
    };
    let buttons = element("div", "actions", ui.state.controls().into_iter().map(button).collect());
    let stepper = ui.state.parts().map(|(part, parts)| {
        let show = |part: usize| Action::ShowPart(part % (parts + 1));
        let place = if part == 0 { "In parts".into() } else { format!("{part} of {parts}") };
        let back = ui.icon_button("bare", "back", "Back one part", show(part + parts));
        let forward = ui.icon_button("bare", "forward", "Forward one part", show(part + 1));
        element("div", "stepper", vec![back, labelled("span", "", &place), forward])
    });
    element("div", "controls", vec![stepper.unwrap_or_default(), buttons])
}
