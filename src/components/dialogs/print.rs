//! Printing a puzzle or a booklet.

use ninefold::rate::Level;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::section;
use crate::components::button::choice;
use crate::components::dispatch::{Dispatch, acting, use_dispatch};
use crate::state::{Action, DialogAction, MOST_PRINTED, Options, Print, PrintAction, Subject};
use crate::text::{self, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub print: Print,
}

#[component]
pub fn PrintOptions(Props { print }: &Props) -> Html {
    let (dispatch, options, is_ready) =
        (use_dispatch(), print.options(), print.printed().is_some());
    let subject = |label, subject| {
        choice(
            tr!(label),
            options.subject == subject,
            choose(Options { subject, ..options.clone() }),
        )
    };
    let label = match options.subject {
        _ if !is_ready => "print.making",
        Subject::Puzzle => "print.this",
        Subject::New | Subject::Collection => "print.booklet",
    };
    let onclick =
        acting(&dispatch, |_| Some(Action::Dialog(DialogAction::Print(PrintAction::Print))));
    html! {
        <>
            <div class="three">
                {subject("print.puzzle", Subject::Puzzle)}
                {subject("print.new", Subject::New)}
                if print.collection_size() > 0 {
                    {subject("print.collection", Subject::Collection)}
                }
            </div>
            if options.subject != Subject::Puzzle {
                {booklet(options, print.collection_size(), &dispatch)}
            }
            <button class="primary" aria-disabled={(!is_ready).to_string()} {onclick}>{tr!(label)}</button>
        </>
    }
}

fn choose(options: Options) -> Action {
    Action::Dialog(DialogAction::Print(PrintAction::Choose(options)))
}

fn booklet(options: &Options, collection_size: usize, dispatch: &Dispatch) -> Html {
    let level = |level: Level| {
        let is_on = |other: &Level| options.levels.contains(other) != (*other == level);
        let levels = Level::ALL.into_iter().filter(is_on).collect();
        choice(
            text::level(level),
            options.levels.contains(&level),
            choose(Options { levels, ..options.clone() }),
        )
    };
    let size = |per_page: usize| {
        choice(
            per_page.to_string(),
            options.per_page == per_page,
            choose(Options { per_page, ..options.clone() }),
        )
    };
    let typing = |change: fn(&mut Options, String) -> Option<()>| {
        let options = options.clone();
        acting(dispatch, move |event: InputEvent| {
            let mut options = options.clone();
            change(&mut options, event.target_unchecked_into::<HtmlInputElement>().value())?;
            Some(choose(options))
        })
    };
    let number = |label, value: usize, most: usize, oninput: Callback<InputEvent>| {
        html! {
            <label class="field">
                {tr!(label, most = most)}
                <input type="number" min="1" max={most.to_string()} value={value.to_string()} {oninput} />
            </label>
        }
    };
    let set_count = typing(|options, text| text.parse().ok().map(|count| options.count = count));
    let set_first = typing(|options, text| text.parse().ok().map(|first| options.first = first));
    let set_title = typing(|options, title| {
        options.title = title;
        Some(())
    });
    html! {
        <>
            if options.subject == Subject::New {
                {section(tr!("print.levels"), "three", Level::ALL.map(level).into())}
            } else {
                {number("print.first", options.first, collection_size, set_first)}
            }
            {number("print.count", options.count, MOST_PRINTED, set_count)}
            {section(tr!("print.per-page"), "four", [1, 2, 4, 6].map(size).into())}
            <label class="field">
                {tr!("print.title")}
                <input maxlength="80" value={options.title.clone()} oninput={set_title} />
            </label>
        </>
    }
}
