//! The app's root component: it hands each of the others its part of the state.

use gloo::utils::window;
use ninefold_game::Help;
use ninefold_game::save::{Failure, Setting, Unreadable};
use yew::prelude::*;

use super::header::Header;
use super::{App, Msg, Notice};
use crate::components::{Modal, Senders, button, desk, icon_button, sending, speaking, use_focus};
use crate::platform::{RootProps, WakeLock, use_root};
use crate::play;
use crate::shell::Installation;
use crate::text::{self, tr};
use crate::view::Icon;
use crate::wish::Wish;

/// The whole page.
#[component]
pub fn Page(RootProps { runtime }: &RootProps<App>) -> Html {
    let (app, send) = use_root(runtime);
    let senders = use_memo(send.clone(), |send| {
        let input = send.reform(Msg::Input);
        (
            Senders { own: send.reform(Msg::from), input: input.clone() },
            Senders { own: send.reform(Msg::Screen), input: input.clone() },
            Senders { own: send.clone(), input },
        )
    });
    let (to_play, to_screen, to_app) = &*senders;
    let (cx, game, view) = (app.cx(), app.game(), app.view());
    let targets = use_focus(view.board.cursor, cx.cues().focus, game.help != Help::None);
    let stays_awake = cx.has(Setting::KeepAwake) && app.clock_runs();
    use_memo(stays_awake, |stays_awake| stays_awake.then(WakeLock::request));

    let panel = match app.screen() {
        Some(screen) => screen.panel(to_screen, cx),
        None => play::panel(&app.sitting.play, to_play, &targets, cx),
    };
    let notices = app.notices().into_iter().map(|own| notice(own, &send)).collect();
    let (is_game, dialog) = (app.screen().is_none(), app.dialog());
    speaking(html! {
        <>
            <Header
                game={is_game.then(|| text::game(&game.facts))}
                day={game.facts.daily}
                is_helped={game.finish.map_or(game.help, |finish| finish.help) != Help::None}
                seconds={app.clock()}
                paused={(is_game && game.is_timed()).then_some(game.paused)}
                send={&send}
            />
            {desk(view, panel, notices, Msg::Escape, to_app, &targets, cx)}
            <Modal
                title={dialog.map(|open| open.title())}
                note={dialog.and_then(|_| app.note()).unwrap_or_default()}
                heading={&targets.dialog_heading}
                close={sending(&send, Msg::Close)}
            >
                {dialog.map(|open| open.view(&send.reform(Msg::Dialog), &send.reform(Msg::from), cx))}
            </Modal>
        </>
    })
}

fn notice(notice: Notice, send: &Callback<Msg>) -> Html {
    let wish = |id, wish| button(tr!(id), sending(send, Msg::Wish(wish)));
    let reload =
        || button(tr!("notice-reload"), Callback::from(|_| drop(window().location().reload())));
    let (words, buttons) = match notice {
        Notice::NotSaved(failure @ (Failure::Lost | Failure::Newer)) => {
            (text::not_saved(failure), vec![reload(), wish("notice-export", Wish::Export)])
        }
        Notice::NotSaved(failure) => {
            (text::not_saved(failure), vec![wish("notice-export", Wish::Export)])
        }
        Notice::SetAside(Unreadable::Newer) => (tr!("notice-newer-save"), vec![]),
        Notice::SetAside(Unreadable::Damaged) => (tr!("notice-damaged-save"), vec![]),
        Notice::NoWorker => (tr!("notice-no-worker"), vec![]),
        Notice::Copied(true) => (tr!("notice-copied"), vec![]),
        Notice::Copied(false) => (tr!("notice-not-copied"), vec![]),
        Notice::Update => (tr!("notice-update"), vec![reload()]),
        Notice::Install(way) => {
            let [words, offer] = match way {
                Installation::Prompt => ["install-offer", "install-now"],
                Installation::HomeScreen => ["install-keep", "install-how"],
            };
            let decline =
                icon_button(Icon::Close, tr!("install-decline"), sending(send, Msg::Decline));
            (tr!(words), vec![wish(offer, Wish::Install), decline])
        }
    };
    html! { <p key={words.clone()}><span>{words}</span>{buttons}</p> }
}
