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
    html! {
        <div class={classes!("message-box", (!message.title.is_empty()).then_some("titled"))}>
            <div
                ref={node}
                class="message"
                role="status"
                tabindex="0"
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
                        <p>{for paragraph.0.iter().map(|part| phrase(part, &dispatch))}</p>
                    }
                </div>
            </div>
            if props.is_busy {
                <div class="working">{tr!("message.working")}{button(tr!("message.stop"), Action::Leave)}</div>
            }
            {props.children.clone()}
            <div class="notices" role="alert">{for props.notices.iter().map(notice)}</div>
            <p class="spoken" aria-live="polite">
                <span key={props.announcement.0}>{&props.announcement.1}</span>
            </p>
        </div>
    }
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
        Notice::Copied(true) => ("share.copied", None),
        Notice::Copied(false) => ("notice.not-copied", None),
        Notice::Update => ("notice.update", Some(("notice.reload", Action::Reload))),
    };
    html! { <p {key}>{tr!(key)}{offer.map(|(label, action)| button(tr!(label), action))}</p> }
}
