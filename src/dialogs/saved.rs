//! The library of games and drafts, and backups.

use ninefold_game::save::{Cause, Change, Library, Summary, query};
use ninefold_game::{Draft, Game, GameKey};
use yew::prelude::*;

use super::parts::{entry, failure, file_button, paragraph, search, section};
use super::{Behind, Dialog, Place, Sender};
use crate::components::{Button, button, icon_button};
use crate::failure::Failure;
use crate::opening::{self, Wanted};
use crate::platform::{DateStyle, date, day_name};
use crate::shell::{Answer, Cx, Installation};
use crate::text::{self, tr};
use crate::view::Icon;
use crate::wish::Wish;

/// How many games of each kind are shown at first. Show more doubles that.
const PAGE: usize = 10;

/// Something done in Saved games.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Shows only the games that have each word of this in their names, sources or dates.
    Search(String),
    /// Lengthens the lists.
    ShowMore,
    /// Deletes a game.
    Delete(GameKey),
    /// Brings back a game that was deleted since the dialog opened.
    BringBack(GameKey),
    /// Deletes a draft.
    DropDraft(Box<Draft>),
    /// Brings it back.
    KeepDraft(Box<Draft>),
}

/// The latest games. What is deleted keeps its row, so that nothing moves under a finger.
pub struct Saved {
    current: GameKey,
    query: String,
    limit: usize,
    library: Answer<Library>,
    /// Each game is fetched before it is deleted, so that it can be brought back.
    deleted: Vec<(GameKey, Answer<Game>)>,
    dropped: Vec<Draft>,
}

impl Saved {
    pub(super) fn open(behind: &Behind, cx: &Cx) -> Self {
        let library = cx.query(query::Library(PAGE + 1));
        let (query, deleted, dropped) = Default::default();
        Self { current: behind.game.key, query, limit: PAGE, library, deleted, dropped }
    }

    /// The unfinished games and the finished ones, once they are known. Each list has one more than
    /// is shown, if there is one.
    pub fn lists(&self) -> Option<[Vec<Summary>; 2]> {
        let found = |list: &Vec<Summary>| {
            list.iter()
                .filter(|game| matches(game, &self.query))
                .take(self.limit + 1)
                .cloned()
                .collect()
        };
        let mut lists: [Vec<Summary>; 2] = self.library.value()?.games.each_ref().map(found);
        for gone in self.deleted.iter().filter_map(|(_, game)| game.value()) {
            let (list, gone) = (&mut lists[usize::from(gone.is_solved())], Summary::from(gone));
            if list.iter().all(|game| game.key != gone.key) && matches(&gone, &self.query) {
                list.insert(list.partition_point(|game| listed_at(game) >= listed_at(&gone)), gone);
            }
        }
        Some(lists)
    }

    /// The drafts that are listed, latest first. A search is for games.
    pub fn drafts(&self) -> Vec<&Draft> {
        let Some(library) = self.library.value().filter(|_| self.query.is_empty()) else {
            return Vec::new();
        };
        let mut drafts: Vec<&Draft> =
            library.drafts.iter().filter(|draft| !self.is_dropped(draft)).collect();
        for gone in &self.dropped {
            drafts.insert(drafts.partition_point(|draft| draft.at >= gone.at), gone);
        }
        drafts
    }

    fn is_dropped(&self, draft: &Draft) -> bool {
        self.dropped.iter().any(|gone| gone.id() == draft.id())
    }

    fn deleted(&self, key: GameKey) -> Option<&Game> {
        self.deleted.iter().find(|(other, _)| *other == key)?.1.value()
    }

    /// A search needs every game, and a page only its own.
    fn fetch(&mut self, cx: &Cx) {
        let count = if self.query.is_empty() { self.limit + 1 } else { usize::MAX };
        self.library.renew(cx.query(query::Library(count)));
    }

    fn game(&self, game: &Summary, send: &Sender<Msg>) -> Html {
        let (key, name) = (game.key, name(game));
        if self.deleted(key).is_some() {
            return gone(key.to_string(), &name, send.own(Msg::BringBack(key)));
        }
        let (left, is_current) = (game.grid.empty_cells().len(), key == self.current);
        let progress = match game.finish.filter(|_| left == 0) {
            Some(finish) => tr!("saved-solved", time = text::time(finish.seconds)),
            None => tr!("saved-to-go", count = left, time = text::time(game.millis / 1000)),
        };
        let source = if is_current { tr!("saved-current") } else { text::source(game.origin) };
        let review = if game.finish.is_some() { "review-name" } else { "saved-review-helps" };
        html! {
            <div key={key.to_string()} class="item" aria-current={is_current.then_some("true")}>
                {entry(&game.grid, name, vec![progress, source], send.wish(Wish::Game(Wanted::Saved(key))))}
                if game.grid != game.grid.givens() {
                    {icon_button(Icon::Chart, tr!(review), send.wish(Wish::Review(Some(key))))}
                }
                // The game being played would only be saved again.
                if !is_current {
                    {delete(send.own(Msg::Delete(key)))}
                }
            </div>
        }
    }

    fn draft(&self, draft: &Draft, send: &Sender<Msg>) -> Html {
        let (key, copy) = (draft.board.to_string(), Box::new(draft.clone()));
        let name = if draft.name.is_empty() { date(draft.at) } else { draft.name.clone() };
        if self.is_dropped(draft) {
            return gone(key, &name, send.own(Msg::KeepDraft(copy)));
        }
        html! {
            <div {key} class="item">
                {entry(&draft.board.grid, name, vec![text::source(draft.origin)], send.wish(Wish::Draft(Some(copy.clone()))))}
                {delete(send.own(Msg::DropDraft(copy)))}
            </div>
        }
    }
}

impl Dialog for Saved {
    const TITLE: &'static str = "dialog-saved";
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &Cx) {
        match msg {
            Msg::Search(query) => {
                if std::mem::replace(&mut self.query, query).is_empty() {
                    self.fetch(cx);
                }
            }
            Msg::ShowMore => {
                self.limit = self.limit.saturating_mul(2);
                self.fetch(cx);
            }
            Msg::Delete(key) if self.deleted(key).is_some() => {}
            Msg::Delete(key) => {
                self.deleted.retain(|(other, _)| *other != key);
                self.deleted.push((key, cx.start(async move |cx| take_out(key, &cx).await)));
            }
            Msg::BringBack(key) => {
                if let Some(game) = self.deleted(key).cloned() {
                    cx.keep(Change::save(game, Cause::Kept));
                    self.fetch(cx);
                }
                self.deleted.retain(|(other, _)| *other != key);
            }
            Msg::DropDraft(draft) if self.is_dropped(&draft) => {}
            Msg::DropDraft(draft) => {
                cx.keep(Change::DropDraft(draft.id()));
                self.dropped.push(*draft);
            }
            Msg::KeepDraft(draft) => {
                self.dropped.retain(|gone| gone.id() != draft.id());
                cx.keep(Change::Draft(draft));
                self.fetch(cx);
            }
        }
    }

    fn note(&self) -> Option<String> {
        let deleted = || self.deleted.iter().find_map(|(_, game)| failure(game));
        failure(&self.library).or_else(deleted)
    }

    fn view(&self, send: &Sender<Msg>, cx: &Cx) -> Html {
        let list =
            |id: &str, rows: Vec<Html>| (!rows.is_empty()).then(|| section(tr!(id), "card", rows));
        let rows = |games: &[Summary]| {
            games.iter().take(self.limit).map(|game| self.game(game, send)).collect()
        };
        let drafts = self.drafts().into_iter();
        html! {
            <>
                <div class="two">
                    {button(tr!("saved-export"), send.wish(Wish::Export))}
                    {file_button(tr!("saved-import"), &send.out)}
                </div>
                {search(tr!("saved-find"), &self.query, &send.own.reform(Msg::Search))}
                if let Some([unfinished, finished]) = self.lists() {
                    {list("saved-unfinished", rows(&unfinished))}
                    {list("saved-drafts", drafts.map(|draft| self.draft(draft, send)).collect())}
                    {list("saved-finished", rows(&finished))}
                    if unfinished.len().max(finished.len()) > self.limit {
                        {button(tr!("saved-more"), send.own(Msg::ShowMore))}
                    } else if unfinished.is_empty() && finished.is_empty() && self.library.is_done() {
                        {paragraph(tr!("saved-none"))}
                    }
                    {paragraph(tr!("saved-where"))}
                    if cx.host().installation() == Some(Installation::HomeScreen) {
                        {button(tr!("install-title"), send.open(Place::HomeScreen))}
                    }
                }
            </>
        }
    }
}

/// Whether a game has each word of a query in its name, its level or its source.
fn matches(game: &Summary, query: &str) -> bool {
    let text = || {
        [name(game), text::game(&game.facts), text::source(game.origin)].join(" ").to_lowercase()
    };
    query.split_whitespace().all(|word| text().contains(&word.to_lowercase()))
}

/// Its title, or else its level and its date.
fn name(game: &Summary) -> String {
    let date = match game.facts.daily {
        _ if !game.name.is_empty() => return game.name.clone(),
        Some(day) => day_name(day, DateStyle::Medium),
        None => date(game.begun_at.unwrap_or(game.played_at)),
    };
    tr!("saved-name", game = text::game(&game.facts), date = date)
}

fn listed_at(game: &Summary) -> u32 {
    game.finish.filter(|_| game.grid.is_solved()).map_or(game.played_at, |finish| finish.at)
}

fn delete(onclick: Callback<MouseEvent>) -> Html {
    icon_button(Icon::Delete, tr!("saved-delete"), onclick)
}

// Bring back has a key of its own, so that a held key or a double tap on Delete does not press it too.
fn gone(key: String, name: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div {key} class="item">
            <p class="entry">{tr!("saved-deleted", game = name)}</p>
            <Button key="bring-back" label={tr!("saved-bring-back")} {onclick} />
        </div>
    }
}

async fn take_out(key: GameKey, cx: &Cx) -> Result<Game, Failure> {
    let game = opening::saved(key, cx).await?;
    cx.keep(Change::Delete(key));
    Ok(game)
}
