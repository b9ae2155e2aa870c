//! What a game shows.

use ninefold::{CellSet, Coord};
use ninefold_game::Topic;
use ninefold_game::save::Setting;

use super::hint::Hint;
use super::session::Session;
use super::steps::StepList;
use super::{Aid, ListMsg, Msg, Play, Tool, ToolMsg, remark};
use crate::shell::Cx;
use crate::text::tr;
use crate::view::{Board, Controls, Icon, Marks, Message, Tone, View};
use crate::wish::{Way, Wish};

/// The game's board, with what is said of it and what can be done about that.
pub fn view(play: &Play, cx: &Cx) -> View<Msg> {
    let (game, hint) = (play.game(), play.aid.as_ref().and_then(Aid::hint));
    let (hinted, hint_marks) = hint.and_then(|hint| hint.show(&play.session, cx)).unzip();
    let check = Aid::check(play.aid.as_ref(), play.hand.tools()).filter(|_| !game.paused);
    let (verdict, proved) = check.and_then(|check| check.show(cx)).unzip();
    let message = match (&play.remark, hinted.or(verdict), &play.aid) {
        (Some(remark), ..) => remark.message(game),
        (_, Some(message), _) => message,
        (.., Some(Aid::Offer(_))) => Message::new(Tone::Plain, &tr!("link-offer")),
        (.., Some(Aid::Warning)) => Message::new(Tone::Bad, &tr!("play-costs-streak")),
        (.., Some(Aid::Why)) => Message::new(Tone::Plain, &tr!("why-which")),
        (.., Some(Aid::Steps(list))) => list.status(),
        (.., Some(Aid::Hint(_) | Aid::Chain(_)) | None) => remark::describe(game),
    };
    let own_marks = hint_marks.or(play.remark.as_ref().map(|remark| remark.marks(game)));
    let mut marks = marks(play, own_marks.unwrap_or_default(), cx);
    marks.overlay = marks.overlay.or(proved.flatten());

    let argument = hint.and_then(|hint| hint.argument(cx));
    let noted = argument.as_ref().map_or(CellSet::EMPTY, |(scene, _)| scene.noted());
    let content = |cell: Coord| match &argument {
        // A step's candidates stand in for the notes, in the cells that it needs.
        Some((scene, _)) if noted.contains(cell) => scene.content(cell),
        _ => (game.clues().value(cell), game.position()[cell]),
    };
    let mut view = View::new(Board::new(content, &play.hand.selection, marks, cx), message);
    if let Some((scene, part)) = &argument {
        view.controls.step_through(*part, scene.parts.len(), Msg::ShowPart);
    }
    if check.is_some_and(|check| !check.steps().is_empty()) {
        view.controls.offer("chain-apply", Msg::Apply, true);
    }
    match (&play.aid, check) {
        (Some(aid), _) => add_buttons(aid, &play.session, &mut view.controls, cx),
        (None, Some(_)) => view.controls.add("chain-clear", Msg::Tool(ToolMsg::ClearLinks)),
        (None, None) if play.hand.tools().tool() == Some(Tool::Chain) && play.clock_runs() => {
            view.controls.add("chain-write", Msg::Wish(Wish::WriteChain));
        }
        (None, None) => {}
    }
    if let Some(Aid::Steps(list)) = &play.aid {
        view.outline = Some(list.outline(Msg::List, cx));
        list.filter().0.iter().for_each(|cell| view.board.cells[cell.index()].pointed = true);
    }
    view
}

/// Adds the marks that a game always has.
fn marks(play: &Play, mut marks: Marks, cx: &Cx) -> Marks {
    let (game, tools) = (play.game(), play.hand.tools());
    if game.paused {
        return Marks { is_hidden: true, ..Marks::default() };
    }
    if cx.has(Setting::MarkMistakes) {
        marks.wrong = play.session.mistakes();
    }
    if marks.overlay.is_none() && !matches!(play.aid, Some(Aid::Chain(_))) {
        marks.drawings = tools.drawings(game);
    }
    let (completed, is_solved) = (play.completed.clone(), game.is_solved());
    Marks { completed, is_solved, has_tool: tools.is_in_use(), ..marks }
}

fn add_buttons(aid: &Aid, session: &Session, controls: &mut Controls<Msg>, cx: &Cx) {
    let hint = aid.hint().filter(|hint| hint.is_complete());
    if hint.is_some() {
        controls.offer("hint-apply", Msg::Apply, true);
    }
    match (aid, hint.and_then(Hint::explained)) {
        (Aid::Offer(game), _) => {
            controls.offer("link-see", Msg::Wish(Wish::Offered(game.clone())), true);
        }
        (Aid::Warning, _) => {
            controls.offer("play-keep-playing", Msg::Leave, true);
            return controls.add("play-solve-anyway", Msg::SolveAnyway);
        }
        (Aid::Hint(hint), _) if !hint.is_complete() => return,
        (Aid::Hint(hint), _) if hint.can_go_back() => {
            controls.add("hint-go-back", Msg::GoBack);
            if let Some(wrong) = hint.mistake(session) {
                controls.add("why-name", Msg::Wish(Wish::Why(wrong)));
            }
        }
        (Aid::Hint(_), Some(deduction)) => {
            let topic = Topic::Technique(deduction.step.technique());
            let lesson = Msg::Wish(Wish::Lesson(Way::Hint.to(topic)));
            // Beside a stepper, a phone has no room for every name. Experts have Why among their tools.
            let (icon, id, last) = if cx.has_expert_tools() {
                (Icon::Learn, "tour-lesson", lesson)
            } else {
                controls.add("tour-lesson", lesson);
                (Icon::Why, "why-other", Msg::AskWhy)
            };
            match controls.stepper {
                Some(_) => controls.add_icon(icon, id, last),
                None => controls.add(id, last),
            }
        }
        (Aid::Steps(list), None) => add_list_buttons(list, controls),
        (Aid::Chain(_), _) => controls.add("chain-write", Msg::Wish(Wish::WriteChain)),
        (Aid::Hint(_) | Aid::Steps(_) | Aid::Why, _) => {}
    }
    if hint.and_then(Hint::explained).is_some() && cx.has_expert_tools() {
        controls.add_icon(Icon::Copy, "tour-copy-step", Msg::CopyStep);
        controls.add_icon(Icon::Picture, "tour-picture", Msg::Wish(Wish::Picture));
    }
    controls.add_icon(Icon::Close, "button-close", Msg::Leave);
}

fn add_list_buttons(list: &StepList, controls: &mut Controls<Msg>) {
    if !list.singles().is_empty() {
        controls.add("steps-singles", Msg::PlaySingles);
    }
    match (list.is_searching(), list.is_sorted()) {
        (true, _) => controls.add("steps-stop", Msg::List(ListMsg::Stop)),
        (false, true) => controls.add("steps-fold", Msg::List(ListMsg::Sort)),
        (false, false) => controls.add("steps-best", Msg::List(ListMsg::Sort)),
    }
}
