//! Choosing what to play: a new puzzle, a saved game, or one from a collection.

use ninefold::Grid;
use ninefold::link::Link;
use ninefold::rate::Level;
use yew::{Html, InputEvent, MouseEvent, html};

use super::{file_button, paragraph, section};
use crate::components::Ui;
use crate::components::widgets::{Attributes, element, icon, labelled, text};
use crate::game::{Game, Origin};
use crate::platform::{typed_text, value_of};
use crate::state::{Action, Dialog, Event, PICKER_PAGE};
use crate::words;

pub fn new_game(ui: Ui) -> Vec<Html> {
    let state = ui.state;
    let new = |level: Level| ui.button("", words::level_name(level), Action::NewGame(level));
    let daily = |level: Level| {
        let is_it =
            |game: &Game| game.origin == Origin::Daily(state.now.day) && game.level == Some(level);
        let done = state.lookups.games.iter().any(|game| is_it(game) && game.is_played_out());
        let name = words::level_name(level);
        let content = done.then(|| icon("good")).into_iter().chain([text(name)]).collect();
        let label = ["Daily ", name, if done { ", solved" } else { "" }].concat();
        ui.button_with("", content, Action::Daily(level)).with("aria-label", &label)
    };
    // Phones can paste only into a field. The page's own listener takes a paste from there, and
    // the button is for text that arrives otherwise, as from an on-screen keyboard's clipboard.
    let field = element("textarea", "", Vec::new())
        .with("aria-label", "Paste a puzzle")
        .with("placeholder", "Or paste a puzzle or a link here");
    let onclick = ui.handler(|_: &MouseEvent| Some(Event::File(typed_text().into_bytes())));
    let mut own = vec![
        ui.button("", "Type it in", Action::TypePuzzle),
        file_button(ui, "Open a file"),
        field,
        html! { <button {onclick}>{text("Read this text")}</button> },
    ];
    if state.collection.puzzles.len() > 1 {
        own.push(ui.button("", "Pick from the last file", Action::Open(Dialog::Picker)));
    }
    vec![
        section("Choose a level", "three", Level::ALL.into_iter().map(new).collect()),
        section("Today’s puzzles", "three", Level::ALL.into_iter().map(daily).collect()),
        section("Your own puzzle", "two", own),
        paragraph("The game you are playing is kept in Saved games."),
    ]
}

pub fn saved(ui: Ui) -> Vec<Html> {
    let mut entries = Vec::new();
    for (index, game) in ui.state.lookups.games.iter().enumerate().rev() {
        let grid = game.grid();
        if !grid.is_solved() {
            let left = words::count(grid.empty_cells().len(), "cell");
            let detail = format!("{left} to go · {}", words::time(game.millis / 1000));
            let mut row =
                vec![entry(ui, &grid, &words::game_name(game), &detail, Action::Resume(index))];
            // The game being played would only be saved again, and a finish belongs to the statistics.
            if game.givens() != ui.state.game.givens() && game.finish.is_none() {
                let label = if ui.state.lookups.deleting == Some(index) {
                    "Really delete"
                } else {
                    "Delete"
                };
                row.push(ui.button("", label, Action::Delete(index)));
            }
            entries.push(element("div", "line", row));
        }
    }
    if entries.is_empty() {
        entries.push(paragraph("There are none."));
    }
    let backup =
        vec![ui.button("", "Export everything", Action::Export), file_button(ui, "Import")];
    vec![
        section("Unfinished", "entries", entries),
        section("Backup", "two", backup),
        paragraph("Games, statistics and settings are kept in this browser alone."),
    ]
}

pub fn picker(ui: Ui) -> Vec<Html> {
    let collection = &ui.state.collection;
    let oninput = ui.handler(|event: &InputEvent| Some(Event::Search(value_of(event))));
    let search =
        html! { <input {oninput} value={collection.query.clone()} /> }.with("type", "search");
    let mut entries = Vec::new();
    for &index in collection.matches.iter().skip(collection.page * PICKER_PAGE).take(PICKER_PAGE) {
        let puzzle = &collection.puzzles[index];
        let grid = Link::parse(&puzzle.link).map(|link| link.grid).unwrap_or_default();
        let name = format!("Puzzle {}", index + 1);
        entries.push(entry(ui, &grid, &name, &puzzle.title, Action::Pick(index)));
    }
    let pages = collection.matches.len().div_ceil(PICKER_PAGE).max(1);
    let turn = |page: usize| Action::TurnTo(page % pages);
    let stepper = vec![
        ui.icon_button("bare", "back", "Previous page", turn(collection.page + pages - 1)),
        labelled("span", "", &format!("Page {} of {pages}", collection.page + 1)),
        ui.icon_button("bare", "forward", "Next page", turn(collection.page + 1)),
    ];
    let count = words::count(collection.puzzles.len(), "puzzle");
    vec![
        paragraph(&format!("{count} read. {}", collection.warning)),
        element("label", "field", vec![text("Find by number or title"), search]),
        element("div", "entries two", entries),
        element("div", "stepper", stepper),
    ]
}

fn entry(ui: Ui, grid: &Grid, name: &str, detail: &str, action: Action) -> Html {
    let words = element("span", "", vec![labelled("b", "", name), labelled("small", "", detail)]);
    ui.button_with("entry", vec![thumbnail(grid), words], action)
}

/// A dot for each filled cell.
fn thumbnail(grid: &Grid) -> Html {
    let mut path = String::new();
    for (index, value) in grid.values().iter().enumerate() {
        if value.is_some() {
            path += &format!("M{} {}h.8v.8h-.8z", index % 9, index / 9);
        }
    }
    element("svg", "", vec![element("path", "", Vec::new()).with("d", &path)])
        .with("viewBox", "-.6 -.6 10 10")
        .with("aria-hidden", "true")
}
