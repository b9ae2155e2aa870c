//! The message box.

use std::rc::Rc;

use ninefold::CellSet;
use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::Key;

use super::button::{button, icon, sending};
use super::figures::figures;
use crate::text::{self, tr};
use crate::view::{Figures, Icon, Message, Phrase, Tone};

/// Orca drops a text that equals the one before, so every other one ends in a no-break space.
const VARIATION: &str = "\u{a0}";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Rc<Message>,
    pub figures: Option<Figures>,
    /// Changes when the message should be said again.
    pub repetition: u32,
    /// What only a screen reader is told, and its number.
    pub announcement: (u32, String),
    /// Gives up waiting, while the player waits.
    pub stop: Option<Callback<MouseEvent>>,
    /// Lights cells on the board.
    pub light: Callback<CellSet>,
    /// The controls and the notices.
    pub children: Html,
}

#[component]
pub fn MessageBox(props: &Props) -> Html {
    let (message, count) = (&props.message, use_mut_ref(|| 0_u32));
    let serial = *use_memo((Rc::clone(message), props.repetition), |_| {
        count.replace_with(|count| count.wrapping_add(1))
    });
    let first_said = *use_memo(Rc::clone(message), |_| serial);
    // Scrolling lays the page out at once, so a new message goes to its top only if it must.
    let scrolled = use_mut_ref(|| None::<Element>);
    let slot = Rc::clone(&scrolled);
    let onscroll = Callback::from(move |event: Event| {
        slot.replace(event.target_dyn_into());
    });
    use_effect_with(serial, move |_| {
        scrolled.take().inspect(|message| message.set_scroll_top(0));
    });
    let (class, symbol) = match message.tone {
        Tone::Idle => ("idle", None),
        Tone::Plain => ("plain", None),
        Tone::Good => ("good", Some(Icon::Good)),
        Tone::Bad => ("bad", Some(Icon::Bad)),
    };
    let in_one_piece = in_one_piece(message);
    let is_silent = message.tone == Tone::Idle || in_one_piece.is_some();
    // A new key makes a new element, so a screen reader repeats what is said again.
    let key = if message.tone == Tone::Idle { Key::from("idle") } else { Key::from(serial) };
    let is_card = !message.title.is_empty() || props.figures.is_some();
    html! {
        <div class={classes!("message-box", is_card.then_some("titled"))}>
            {props.figures.as_ref().map(figures)}
            <div
                class="message"
                role="status"
                tabindex="0"
                aria-live={is_silent.then_some("off")}
                aria-label={tr!("message-name")}
                aria-busy={props.stop.is_some().to_string()}
                {onscroll}
            >
                <div {key} {class}>
                    {symbol.map(icon)}
                    if !message.title.is_empty() {
                        <h2>{&message.title}</h2>
                    }
                    for paragraph in &message.paragraphs {
                        <p>
                            {for paragraph.0.iter().map(|part| phrase(part, &props.light))}
                            if serial.wrapping_sub(first_said) % 2 == 1 {
                                {VARIATION}
                            }
                        </p>
                    }
                </div>
            </div>
            if let Some(stop) = props.stop.clone() {
                <div class="working">{tr!("message-working")}{button(tr!("message-stop"), stop)}</div>
            }
            {props.children.clone()}
            <p class="spoken" aria-live="polite">
                {spoken(serial, in_one_piece.as_deref().unwrap_or_default())}
            </p>
            <p class="spoken" aria-live="polite">
                {spoken(props.announcement.0, &props.announcement.1)}
            </p>
        </div>
    }
}

/// A message of several elements as one text. Orca would speak the elements out of order.
fn in_one_piece(message: &Message) -> Option<String> {
    let named = |phrase: &Phrase| match phrase.points {
        true => {
            phrase.text.clone() + &tr!("message-cells-named", cells = text::cells(phrase.cells))
        }
        false => phrase.text.clone(),
    };
    let lines = message.paragraphs.iter().map(|paragraph| paragraph.0.iter().map(named).collect());
    let is_simple = message.title.is_empty() && message.phrases().count() <= 1;
    (!is_simple)
        .then(|| [message.title.clone()].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}

/// Words for a screen reader, which speaks them even if they are the same as the last.
fn spoken(serial: u32, text: &str) -> Html {
    let ending = if serial % 2 == 1 { VARIATION } else { "" };
    html! {
        if !text.is_empty() {
            <span key={serial}>{text.to_owned() + ending}</span>
        }
    }
}

/// Words about cells light them, when pointed at, tapped or focused.
fn phrase(&Phrase { ref text, cells, points }: &Phrase, light: &Callback<CellSet>) -> Html {
    if cells.is_empty() {
        return text.into();
    }
    html! {
        <span
            class="phrase"
            tabindex="0"
            onmouseover={sending(light, cells)}
            onmouseout={sending(light, CellSet::EMPTY)}
            onfocusin={sending(light, cells)}
            onfocusout={sending(light, CellSet::EMPTY)}
        >
            {text}
            if points {
                <span class="spoken">{tr!("message-cells-named", cells = text::cells(cells))}</span>
            }
        </span>
    }
}
