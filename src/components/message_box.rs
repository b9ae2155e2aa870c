//! The message box, with the notices that go with it.

use std::rc::Rc;

use ninefold::CellSet;
use web_sys::Element;
use yew::prelude::*;

use super::button::button;
use super::dispatch::{Dispatch, acting, use_dispatch};
use super::pictures::icon;
use crate::protocol::Phrase;
use crate::save::Unreadable;
use crate::state::{Action, Message, Notice, Tone};
use crate::text::{self, tr};

/// Orca drops a text that equals the one before, so every other one ends in a no-break space.
const VARIATION: &str = "\u{a0}";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub message: Rc<Message>,
    pub is_busy: bool,
    /// What only a screen reader is told, and its number.
    pub announcement: (u32, String),
    pub notices: Vec<Notice>,
    /// The controls.
    pub children: Html,
}

#[component]
pub fn MessageBox(props: &Props) -> Html {
    let (message, dispatch, node) = (&props.message, use_dispatch(), use_node_ref());
    let scrolled = node.clone();
    use_effect_with(message.serial, move |_| {
        scrolled.cast::<Element>().inspect(|message| message.set_scroll_top(0));
    });
    let (class, symbol) = match message.tone {
        Tone::Idle => ("idle", None),
        Tone::Plain => ("plain", None),
        Tone::Good => ("good", Some("good")),
        Tone::Bad => ("bad", Some("bad")),
    };
    let in_one_piece = in_one_piece(message);
    let is_silent = message.tone == Tone::Idle || in_one_piece.is_some();
    html! {
        <div class={classes!("message-box", (!message.title.is_empty()).then_some("titled"))}>
            <div
                ref={node}
                class="message"
                role="status"
                tabindex="0"
                aria-live={is_silent.then_some("off")}
                aria-label={tr!("message.name")}
                aria-busy={props.is_busy.to_string()}
            >
                // A new key makes a new element, so a screen reader repeats what is said again.
                <div key={message.serial} {class}>
                    {symbol.map(icon)}
                    if !message.title.is_empty() {
                        <h2>{&message.title}</h2>
                    }
                    for paragraph in &message.paragraphs {
                        <p>
                            {for paragraph.0.iter().map(|part| phrase(part, &dispatch))}
                            if message.repeats % 2 == 1 {
                                {VARIATION}
                            }
                        </p>
                    }
                </div>
            </div>
            if props.is_busy {
                <div class="working">{tr!("message.working")}{button(tr!("message.stop"), Action::Leave)}</div>
            }
            {props.children.clone()}
            <div class="notices" role="alert">{for props.notices.iter().map(notice)}</div>
            <p class="spoken" aria-live="polite">
                {spoken(message.serial, in_one_piece.as_deref().unwrap_or_default())}
            </p>
            <p class="spoken" aria-live="polite">
                {spoken(props.announcement.0, &props.announcement.1)}
            </p>
        </div>
    }
}

/// A message of several elements as one text. Orca would speak the elements out of order.
fn in_one_piece(message: &Message) -> Option<String> {
    let phrases = || message.paragraphs.iter().flat_map(|paragraph| &paragraph.0);
    let named = |phrase: &Phrase| match phrase.points {
        true => {
            phrase.text.clone() + &tr!("message.cells-named", cells = text::cells(phrase.cells))
        }
        false => phrase.text.clone(),
    };
    let lines = message.paragraphs.iter().map(|paragraph| paragraph.0.iter().map(named).collect());
    let is_simple = message.title.is_empty() && phrases().count() <= 1;
    (!is_simple)
        .then(|| [message.title.clone()].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}

/// Words for a screen reader, which speaks them even if they are the same as the last.
fn spoken(serial: u32, text: &str) -> Html {
    let ending = if serial % 2 == 1 && !text.is_empty() { VARIATION } else { "" };
    html! { <span key={serial}>{text.to_owned() + ending}</span> }
}

/// Words about cells light them, when pointed at, tapped or focused.
fn phrase(&Phrase { ref text, cells, points }: &Phrase, dispatch: &Dispatch) -> Html {
    if cells.is_empty() {
        return text.into();
    }
    let point = |cells| acting(dispatch, move |_: MouseEvent| Some(Action::Light(cells)));
    let focus = |cells| acting(dispatch, move |_: FocusEvent| Some(Action::Light(cells)));
    html! {
        <span
            class="phrase"
            tabindex="0"
            onmouseover={point(cells)}
            onmouseout={point(CellSet::EMPTY)}
            onfocusin={focus(cells)}
            onfocusout={focus(CellSet::EMPTY)}
        >
            {text}
            if points {
                <span class="spoken">{tr!("message.cells-named", cells = text::cells(cells))}</span>
            }
        </span>
    }
}

fn notice(notice: &Notice) -> Html {
    let (key, offer) = match notice {
        Notice::NotSaved => ("notice.not-saved", Some(("notice.export", Action::Export))),
        Notice::SetAside(Unreadable::Newer) => ("notice.newer-save", None),
        Notice::SetAside(Unreadable::Damaged) => ("notice.damaged-save", None),
        Notice::NoWorker => ("notice.no-worker", None),
        Notice::Copied(true) => ("notice.copied", None),
        Notice::Copied(false) => ("notice.not-copied", None),
        Notice::Update => ("notice.update", Some(("notice.reload", Action::Reload))),
    };
    html! { <p {key}>{tr!(key)}{offer.map(|(label, action)| button(tr!(label), action))}</p> }
}
