//! Picking a puzzle from a file that holds many.

use std::rc::Rc;

use ninefold::link::Link;
use ninefold_game::save::{Change, query};
use ninefold_game::{Collection, CollectionId, Shelf};
use yew::prelude::*;

use super::parts::{self, entry, paragraph};
use super::{Behind, Dialog, Place, Sender};
use crate::components::{Button, button, icon_button};
use crate::failure::Failure;
use crate::shell::{Answer, Cx};
use crate::text::tr;
use crate::view::Icon;
use crate::wish::Wish;

/// How many puzzles the picker shows at once.
const PAGE: usize = 8;

/// Something done in the picker.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Finds the puzzle with this number, and then those with this text in their titles.
    Search(String),
    /// Shows this page of the matches.
    TurnTo(usize),
    /// Stops keeping the collection.
    Remove,
    /// Keeps it again.
    Keep,
}

/// The player's search in a collection.
pub struct Picker {
    collection: Rc<Collection>,
    query: String,
    /// The places of the puzzles that it finds.
    matches: Vec<usize>,
    page: usize,
    /// What is solved, while the collection is kept.
    shelf: Answer<Option<Shelf>>,
    is_removed: bool,
}

impl Picker {
    pub(super) fn open(collection: Rc<Collection>, _: &Behind, cx: &Cx) -> Self {
        let (id, matches) = (collection.id, search(&collection, ""));
        let shelf = cx.start(async move |cx| shelf(id, &cx).await);
        Self { collection, query: String::new(), matches, page: 0, shelf, is_removed: false }
    }

    /// The collection.
    pub fn collection(&self) -> &Rc<Collection> {
        &self.collection
    }

    fn shelf(&self) -> Option<&Shelf> {
        self.shelf.value()?.as_ref().filter(|_| !self.is_removed)
    }

    fn pages(&self) -> usize {
        self.matches.len().div_ceil(PAGE).max(1)
    }

    fn puzzle(&self, place: usize, send: &Sender<Msg>) -> Html {
        let puzzle = &self.collection.puzzles[place];
        let grid = Link::parse(&puzzle.link).map(|link| link.grid);
        let is_solved = self.shelf().is_some_and(|shelf| shelf.has_solved(place as u32));
        let id = if is_solved { "picker-puzzle-solved" } else { "picker-puzzle" };
        let onclick = send.wish(Wish::LookOver(Rc::clone(&self.collection), place));
        entry(
            &grid.unwrap_or_default(),
            tr!(id, number = place + 1),
            vec![puzzle.title.clone()],
            onclick,
        )
    }
}

impl Dialog for Picker {
    const TITLE: &'static str = "dialog-picker";
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &Cx) {
        match msg {
            Msg::Search(query) => {
                (self.matches, self.page) = (search(&self.collection, &query), 0);
                self.query = query;
            }
            Msg::TurnTo(page) => self.page = page % self.pages(),
            Msg::Remove => {
                self.is_removed = true;
                cx.keep(Change::Unshelve(self.collection.id));
            }
            Msg::Keep => {
                let collection = Rc::clone(&self.collection);
                self.is_removed = false;
                self.shelf.renew(cx.start(async move |cx| {
                    cx.look_up(query::Shelve(Rc::clone(&collection))).await?;
                    shelf(collection.id, &cx).await
                }));
            }
        }
    }

    fn note(&self) -> Option<String> {
        let is_missing = self.shelf.is_done() && self.shelf().is_none();
        (is_missing && !self.is_removed).then(|| tr!("picker-not-kept"))
    }

    fn view(&self, send: &Sender<Msg>, _: &Cx) -> Html {
        let (Collection { puzzles, warning, .. }, page, pages) =
            (&*self.collection, self.page, self.pages());
        let shown = self.matches.iter().skip(page * PAGE).take(PAGE);
        html! {
            <>
                {paragraph(tr!("picker-read", count = puzzles.len(), warning = warning))}
                {parts::search(tr!("picker-find"), &self.query, &send.own.reform(Msg::Search))}
                <div class="entries two">{for shown.map(|&place| self.puzzle(place, send))}</div>
                if pages > 1 {
                    <div class="stepper">
                        {icon_button(Icon::Back, tr!("picker-previous"), send.own(Msg::TurnTo(page + pages - 1)))}
                        <span>{tr!("picker-page", page = page + 1, pages = pages)}</span>
                        {icon_button(Icon::Forward, tr!("picker-next"), send.own(Msg::TurnTo(page + 1)))}
                    </div>
                }
                <div class="two">
                    {button(tr!("picker-print"), send.open(Place::Print(Some(Rc::clone(&self.collection)))))}
                    if self.shelf().is_some() {
                        <Button key="remove" label={tr!("picker-remove")} onclick={send.own(Msg::Remove)} />
                    } else {
                        <Button key="keep" label={tr!("picker-keep")} onclick={send.own(Msg::Keep)} />
                    }
                </div>
            </>
        }
    }
}

async fn shelf(id: CollectionId, cx: &Cx) -> Result<Option<Shelf>, Failure> {
    Ok(cx.recall(query::Shelves).await?.into_iter().find(|shelf| shelf.id == id))
}

fn search(collection: &Collection, query: &str) -> Vec<usize> {
    let query = query.trim().to_lowercase();
    let numbered = query.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let numbered = numbered.filter(|&index| index < collection.puzzles.len());
    let titled = collection.puzzles.iter().enumerate().filter(|&(index, puzzle)| {
        Some(index) != numbered && puzzle.title.to_lowercase().contains(&query)
    });
    numbered.into_iter().chain(titled.map(|(index, _)| index)).collect()
}
