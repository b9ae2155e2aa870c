//! The seldom-used things.

use yew::prelude::*;

use crate::components::button::Button;
use crate::state::{Action, DialogKind, GameAction, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the board shows the game, which a lesson or the editor hides.
    pub has_game: bool,
}

#[component]
pub fn Menu(&Props { has_game }: &Props) -> Html {
    let open = |kind| Action::Open(Some(kind));
    let items = [
        (true, "learn", "dialog.learn", open(DialogKind::Learn)),
        (has_game, "path", "tour.walkthrough", Action::Tour(TourAction::Walkthrough)),
        (true, "games", "dialog.saved", open(DialogKind::Saved)),
        (true, "chart", "dialog.statistics", open(DialogKind::Statistics)),
        (has_game, "share", "dialog.share", open(DialogKind::Share)),
        (has_game, "print", "dialog.print", open(DialogKind::Print)),
        (true, "settings", "dialog.settings", open(DialogKind::Settings)),
        (true, "keys", "dialog.keys", open(DialogKind::Keys)),
        (has_game, "restart", "play.restart", Action::Game(GameAction::Restart)),
    ];
    html! {
        <div class="two menu">
            for (_, icon, label, action) in items.into_iter().filter(|(applies, ..)| *applies) {
                <Button key={icon} {icon} label={tr!(label)} {action} />
            }
        </div>
    }
}
