//! The saved games, and backups.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{entry, file_button, paragraph, section};
use crate::components::button::{Button, button};
use crate::components::dispatch::use_dispatch;
use crate::game::GameKey;
use crate::platform::date;
use crate::save::Summary;
use crate::state::{Action, DialogAction, GameAction, Saved, SavedAction, TourAction};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: Rc<Saved>,
    pub current: GameKey,
}

#[component]
pub fn SavedGames(Props { saved, current }: &Props) -> Html {
    let dispatch = use_dispatch();
    let backup =
        vec![button(tr!("saved.export"), Action::Export), file_button("saved.import", dispatch)];
    let Some([unfinished, finished]) = saved.lists() else { return Html::default() };
    let list = |title: &str, games: &[Summary], may_delete: bool| {
        // The game being played would only be saved again.
        let rows = games.iter().map(|game| row(game, saved, may_delete && game.key != *current));
        (!games.is_empty()).then(|| section(tr!(title), "entries", rows.collect()))
    };
    html! {
        <>
            {list("saved.unfinished", unfinished, true)}
            {list("saved.finished", finished, false)}
            if saved.has_more() {
                {button(tr!("saved.more"), act(SavedAction::ShowMore))}
            }
            {section(tr!("saved.backup"), "two", backup)}
            {paragraph(tr!("saved.where"))}
        </>
    }
}

fn act(action: SavedAction) -> Action {
    Action::Dialog(DialogAction::Saved(action))
}

fn row(game: &Summary, saved: &Saved, may_delete: bool) -> Html {
    let (name, key) = (text::game(game.origin, game.level), || Box::new(game.key.clone()));
    let detail = match (81 - game.filled.len(), game.finish) {
        (0, Some(finish)) => {
            tr!("saved.solved", time = text::time(finish.seconds), date = date(finish.at))
        }
        (left, _) => {
            tr!(
                "saved.to-go",
                count = left,
                time = text::time(game.millis / 1000),
                date = date(game.played_at)
            )
        }
    };
    let review = Action::Tour(TourAction::Review(Some(key())));
    let (delete, bring_back) =
        (act(SavedAction::Delete(key())), act(SavedAction::BringBack(key())));
    // Delete and Bring back have keys of their own, so that a held key or a double tap presses only one.
    html! {
        <div key={format!("{}{}", game.key.givens, game.key.id)} class="line">
            if saved.is_deleted(&game.key) {
                <p class="entry">{tr!("saved.deleted", game = name)}</p>
                <Button key="bring-back" label={tr!("saved.bring-back")} action={bring_back} />
            } else {
                {entry(game.filled, name, detail, Action::Game(GameAction::Resume(key())))}
                if game.filled != !game.key.givens.empty_cells() {
                    <Button key="review" class="quiet" label={tr!("review.name")} action={review} />
                }
                if may_delete {
                    <Button key="delete" class="quiet" label={tr!("saved.delete")} action={delete} />
                }
            }
        </div>
    }
}
