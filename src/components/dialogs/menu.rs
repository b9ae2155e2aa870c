//! The seldom-used things.

use yew::prelude::*;

use crate::components::button::Button;
use crate::game::Origin;
use crate::state::{Action, DialogKind, EditorAction, GameAction, Subject, TourAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Where the game came from, unless a lesson or the editor hides it.
    pub origin: Option<Origin>,
}

#[component]
pub fn Menu(&Props { origin }: &Props) -> Html {
    let (has_game, is_brought) =
        (origin.is_some(), matches!(origin, Some(Origin::Brought | Origin::Linked)));
    let open = |kind| Action::Open(Some(kind));
    let items = [
        (true, "learn", "dialog.learn", open(DialogKind::Learn)),
        (true, "calendar", "dialog.calendar", open(DialogKind::Calendar)),
        (has_game, "path", "tour.walkthrough", Action::Tour(TourAction::Walkthrough)),
        (true, "games", "dialog.saved", open(DialogKind::Saved)),
        (true, "chart", "dialog.statistics", open(DialogKind::Statistics)),
        (has_game, "share", "dialog.share", open(DialogKind::Share)),
        (has_game, "print", "dialog.print", open(DialogKind::Print(Subject::Puzzle))),
        (true, "settings", "dialog.settings", open(DialogKind::Settings)),
        (true, "keys", "dialog.keys", open(DialogKind::Keys)),
        (is_brought, "corner", "editor.edit", Action::Editor(EditorAction::EditGivens)),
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
