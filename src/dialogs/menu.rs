//! The seldom-used things.

use ninefold_game::Origin;
use yew::prelude::*;

use super::parts::section;
use super::{Behind, Dialog, Place, Sender};
use crate::components::Button;
use crate::shell::Cx;
use crate::text::tr;
use crate::view::Icon;
use crate::wish::Wish;

pub struct Menu {
    /// Where the game came from, unless a screen hides it.
    origin: Option<Origin>,
}

impl Menu {
    pub(super) fn open(behind: &Behind, _: &Cx) -> Self {
        Self { origin: behind.is_shown.then_some(behind.game.origin) }
    }
}

impl Dialog for Menu {
    const TITLE: &'static str = "dialog-menu";
    type Msg = ();

    fn view(&self, send: &Sender<()>, _: &Cx) -> Html {
        let has_game = self.origin.is_some();
        let is_brought = self.origin.is_some_and(|origin| origin != Origin::Generated);
        let places = [
            (true, Icon::Train, "train-name", send.open(Place::Train)),
            (true, Icon::Learn, "dialog-learn", send.open(Place::Learn)),
            (true, Icon::Calendar, "dialog-calendar", send.open(Place::Calendar)),
            (true, Icon::Chart, "dialog-statistics", send.open(Place::Statistics)),
            (true, Icon::Games, "dialog-saved", send.open(Place::Saved)),
            (true, Icon::Settings, "dialog-settings", send.open(Place::Settings)),
            (true, Icon::Keys, "dialog-keys", send.open(Place::Keys)),
        ];
        let of_game = [
            (true, Icon::Path, "tour-walkthrough", send.wish(Wish::Walkthrough)),
            (true, Icon::Restart, "play-restart", send.wish(Wish::Restart)),
            (true, Icon::Share, "dialog-share", send.open(Place::Share)),
            (true, Icon::Print, "dialog-print", send.open(Place::Print(None))),
            (is_brought, Icon::Corner, "editor-edit", send.wish(Wish::EditGivens)),
        ];
        html! {
            <>
                <div class="two menu">{buttons(places)}</div>
                if has_game {
                    {section(tr!("dialog-this-game"), "two menu", buttons(of_game))}
                }
            </>
        }
    }
}

/// Each item says whether it applies, and has its icon, the id of its name, and its handler.
fn buttons(
    items: impl IntoIterator<Item = (bool, Icon, &'static str, Callback<MouseEvent>)>,
) -> Vec<Html> {
    let items = items.into_iter().filter(|(applies, ..)| *applies);
    items
        .map(
            |(_, icon, id, onclick)| html! { <Button key={id} {icon} label={tr!(id)} {onclick} /> },
        )
        .collect()
}
