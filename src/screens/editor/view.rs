//! What the editor shows.

use std::rc::Rc;

use ninefold::{CellSet, SolveError, Unit};
use ninefold_game::{Collection, Draft, Origin};
use ninefold_worker::Verdict;
use yew::prelude::*;

use super::{Editor, Msg, Remark, Source, verdict};
use crate::components::{Keypad, Photo, sending, tool};
use crate::input::Input;
use crate::shell::Cx;
use crate::text::{self, tr};
use crate::view::{Board, Control, Controls, Icon, Marks, Message, Paragraph, Tone, View};
use crate::wish::Wish;

/// No puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

pub fn view(editor: &Editor, cx: &Cx) -> View<Msg> {
    let asked = editor.undecided();
    let (message, marks) = if asked.is_empty() { words(editor) } else { question(editor, asked) };
    let board = Board::new(|cell| editor.pad.sheet().content(cell), &editor.selection, marks, cx);
    let mut view = View::new(board, message);
    if asked.is_empty() {
        offer_play(editor, &mut view.controls);
    } else {
        view.controls.offer("picture-settled", Msg::Settle, true);
        if asked.len() > 1 {
            view.controls.add("picture-swap", Msg::SwitchUndecided);
        }
    }
    view.controls.add("editor-leave", Msg::Wish(Wish::BackToGame));
    view
}

fn offer_play(editor: &Editor, controls: &mut Controls<Msg>) {
    controls.offer("editor-play", Msg::Play, true);
    // An earlier verdict's corrections were for another board.
    let verdict = editor.verdict.value().filter(|_| editor.verdict.is_done() && !is_early(editor));
    let fixes = ["editor-fix-first", "editor-fix-second", "editor-fix-third"];
    for (label, &typo) in fixes.into_iter().zip(verdict.map_or(&[][..], verdict::typos)) {
        let detail = Some(verdict::remedy(typo));
        controls.buttons.push(Control {
            label,
            msg: Msg::Fix(typo),
            is_primary: false,
            detail,
            icon: None,
        });
    }
    match (collection(editor), editor.verdict.value()) {
        (Some((collection, _)), _) => {
            controls.add("editor-pick-another", Msg::Wish(Wish::Pick(Rc::clone(collection))));
        }
        (None, Some(&Verdict::Sound { redundant, .. })) => {
            controls.add("editor-redundant", Msg::ShowRedundant(redundant));
        }
        (None, _) => {}
    }
}

pub fn tools(editor: &Editor, send: &Callback<Msg>, input: &Callback<Input>, cx: &Cx) -> Html {
    html! {
        <>
            if let Source::Picture(pixels) = &editor.source {
                {photo(pixels, editor.selection.cursor().row(), send)}
            }
            <Keypad held={editor.selection.held(cx)} send={input} />
            <div class="toolbar many">
                {tool(Icon::Undo, "tool-undo", None, sending(input, Input::Undo))}
                {tool(Icon::Redo, "tool-redo", None, sending(input, Input::Redo))}
                {tool(Icon::Forward, "tool-blank", None, sending(send, Msg::Skip))}
                {tool(Icon::Insert, "tool-insert", None, sending(send, Msg::Insert))}
                {tool(Icon::Remove, "tool-remove", None, sending(send, Msg::Remove))}
                {tool(Icon::Corner, "tool-own", Some(editor.types_own), sending(send, Msg::ToggleOwn))}
                {tool(Icon::Switch, "tool-switch", None, sending(send, Msg::Switch))}
                {tool(Icon::Clear, "tool-clear-all", None, sending(send, Msg::Clear))}
            </div>
        </>
    }
}

/// A small screen has room for one row of the picture.
fn photo(pixels: &Rc<[u8]>, row: Unit, send: &Callback<Msg>) -> Html {
    let class = format!("photo row-{}", row.number());
    let onclick = sending(send, Msg::Wish(Wish::Enlarge(Rc::clone(pixels))));
    html! {
        <button {class} aria-label={tr!("picture-enlarge")} {onclick}>
            <Photo pixels={Rc::clone(pixels)} />
        </button>
    }
}

/// Asks which digits are givens, and says what the answer so far would be.
fn question(editor: &Editor, asked: CellSet) -> (Message, Marks) {
    let mut message = Message { title: tr!("picture-which"), ..Message::default() };
    message.paragraphs.push(Paragraph::about(asked, tr!("picture-press")));
    let givens = asked - editor.pad.sheet().givens().empty_cells();
    for (id, cells) in [("picture-givens", givens), ("picture-entries", asked - givens)] {
        if !cells.is_empty() {
            message
                .paragraphs
                .push(Paragraph::about(cells, tr!(id, cells = text::some_cells(cells))));
        }
    }
    if let Some(&Verdict::Flawed { error, .. }) = editor.verdict.value() {
        message.add(&text::flaw(error));
    }
    (message, Marks::pointing(asked))
}

fn words(editor: &Editor) -> (Message, Marks) {
    let mut message = Message { title: title(editor), ..Message::default() };
    let (draft, verdict) = (editor.draft(), editor.verdict.latest().map(Result::as_ref));
    let corrections = verdict.and_then(Result::ok).into_iter().flat_map(verdict::corrections);
    match editor.remark {
        Some(Remark::Redundant(cells)) => {
            message.add(&verdict::redundancy(cells));
            return (message, Marks::pointing(cells));
        }
        Some(Remark::Unplayable(error)) => {
            message = Message::new(Tone::Bad, &text::flaw(error));
            message.add(&tr!("editor-mend-first"));
            message.paragraphs.extend(corrections);
            return (message, Marks::of_flaw(error));
        }
        None if is_early(editor) => {
            message.add(&tr!("verdict-so-far", count = givens(editor)));
            return (message, Marks::default());
        }
        None => {}
    }
    let mut pointed = draft.unsure;
    if matches!(editor.source, Source::Picture(_)) || !pointed.is_empty() {
        let id = if pointed.is_empty() { "picture-check" } else { "picture-unsure" };
        let words = tr!(id, cells = text::some_cells(pointed));
        message.paragraphs.push(Paragraph::about(pointed, words));
    }
    match verdict {
        Some(Ok(verdict)) => {
            let (finding, cells) = verdict::finding(verdict, &editor.pad.sheet().givens());
            message.add(&finding);
            pointed |= cells;
            if let Verdict::Sound { .. } = verdict {
                message.tone = Tone::Good;
            }
        }
        Some(Err(failure)) => message.add(&failure.to_string()),
        None => {}
    }
    message.paragraphs.extend(corrections);
    // The picker gives a collection's warning.
    if let (Source::File(file, _), None) = (&editor.source, collection(editor)) {
        message.add(&file.warning);
    }
    (message, Marks::pointing(pointed))
}

fn givens(editor: &Editor) -> usize {
    (CellSet::ALL - editor.pad.sheet().givens().empty_cells()).len()
}

/// Whether the puzzle is still being typed, so that it is no news that it has several solutions.
fn is_early(editor: &Editor) -> bool {
    let is_few = editor.draft().origin == Origin::Typed && givens(editor) < FEWEST_GIVENS;
    let is_open = matches!(
        editor.verdict.value(),
        Some(Verdict::Flawed { error: SolveError::SeveralSolutions, .. })
    );
    is_open && givens(editor) > 0 && (editor.is_typing || is_few)
}

fn title(editor: &Editor) -> String {
    match (editor.draft(), collection(editor)) {
        (Draft { name, .. }, _) if !name.is_empty() => name.clone(),
        (_, Some((collection, place))) => {
            tr!("editor-numbered", number = place + 1, total = collection.puzzles.len())
        }
        (Draft { origin: Origin::Read | Origin::Picture, game: None, .. }, _) => tr!("editor-read"),
        _ => tr!("editor-title"),
    }
}

/// The file and the puzzle's place in it, if it has others.
fn collection(editor: &Editor) -> Option<(&Rc<Collection>, usize)> {
    match &editor.source {
        Source::File(file, place) if file.puzzles.len() > 1 => Some((file, *place)),
        _ => None,
    }
}
