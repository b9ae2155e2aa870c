//! The controls of a game, in their three ranks.

use ninefold::{CellSet, Coord, Digit, Grid, UnitKind};
use ninefold_game::save::Setting;
use yew::prelude::*;

use super::{Aid, Msg, Play, Tool, ToolMsg};
use crate::components::{
    Button, Keypad, Left, Panel, Senders, Targets, icon_button, sending, tool,
};
use crate::input::{Input, Mode};
use crate::shell::Cx;
use crate::text::tr;
use crate::view::Icon;

/// What goes under the message.
pub fn panel(play: &Play, send: &Senders<Msg>, targets: &Targets, cx: &Cx) -> Panel {
    if play.shows_result() {
        let tools = html! { <CheckButtons has_solve=true has_undo=true send={&send.own} /> };
        return Panel { class: "won", tools };
    }
    if let Some(Aid::Steps(list)) = &play.aid {
        let tools = html! { <Keypad held={Some(list.filter().1)} send={&send.input} /> };
        return Panel { class: "listing", tools };
    }
    let (mode, tools, has_more) = (play.hand.mode(), play.hand.tools(), cx.has(Setting::MoreTools));
    let is_automatic = play.game().position().extras.is_automatic;
    let tools = html! {
        <>
            if has_more {
                <div class="extra">
                    if cx.has_expert_tools() {
                        <ExpertTools
                            held={tools.tool()}
                            has_filter={!tools.filter().is_empty()}
                            wants_pairs={tools.wants_pairs()}
                            {is_automatic}
                            send={&send.own}
                        />
                    }
                    <MoreTools {mode} is_expert={cx.has_expert_tools()} send={&send.own} />
                </div>
            }
            {keypad(play, &send.input, cx)}
            <Toolbar {mode} {has_more} hint={targets.hint.clone()} send={&send.own} />
            <CheckButtons has_solve=true send={&send.own} />
        </>
    };
    Panel { class: class(play), tools }
}

/// The same within another site's page, which has no Solve and may have no hints.
pub fn embedded_panel(
    play: &Play,
    has_hints: bool,
    send: &Senders<Msg>,
    targets: &Targets,
    cx: &Cx,
) -> Panel {
    let hint = has_hints.then(|| targets.hint.clone());
    let tools = html! {
        <>
            {keypad(play, &send.input, cx)}
            <Toolbar mode={play.hand.mode()} {hint} send={&send.own} />
            <CheckButtons has_solve=false send={&send.own} />
        </>
    };
    Panel { class: class(play), tools }
}

/// A small screen gives the keypad's room to a hint that is read in full.
fn class(play: &Play) -> &'static str {
    match &play.aid {
        Some(Aid::Hint(hint)) if hint.is_being_read() => "reading",
        Some(Aid::Warning | Aid::Chain(_)) => "reading",
        Some(Aid::Why) => "playing drawing",
        None if play.hand.tools().draws_links() => "playing drawing",
        _ => "playing",
    }
}

/// The digits and Erase.
fn keypad(play: &Play, send: &Callback<Input>, cx: &Cx) -> Html {
    let (hand, tool) = (&play.hand, play.hand.tools().tool());
    let held = match tool {
        Some(Tool::Filter) => Some(hand.tools().filter()),
        Some(_) => None,
        None => hand.selection.held(cx),
    };
    let left = cx.has(Setting::CountDigits).then(|| left(&play.game().grid()));
    html! { <Keypad mode={hand.mode()} {left} has_tool={tool.is_some()} {held} {send} /> }
}

/// For each digit, how many are still to be placed.
fn left(grid: &Grid) -> [Left; 9] {
    let mut left = [Left::Repeated; 9];
    for digit in Digit::all() {
        let cells: CellSet = Coord::all().filter(|&cell| grid.value(cell) == Some(digit)).collect();
        let repeats = cells.iter().any(|cell| !(cell.peers() & cells).is_empty());
        if cells.len() < 9 || !repeats {
            left[digit.index()] = Left::Count(9_usize.saturating_sub(cells.len()));
        }
    }
    left
}

#[derive(PartialEq, Properties)]
struct ToolbarProps {
    mode: Mode,
    /// Whether More is on, if there is such a button.
    #[prop_or_default]
    has_more: Option<bool>,
    /// For Hint, if there is one.
    hint: Option<NodeRef>,
    send: Callback<Msg>,
}

/// The tools that everyone needs.
#[component]
fn Toolbar(&ToolbarProps { mode, has_more, ref hint, ref send }: &ToolbarProps) -> Html {
    let notes = sending(send, Msg::SetMode(Mode::Corner));
    html! {
        <div class="toolbar">
            {tool(Icon::Undo, "tool-undo", None, sending(send, Msg::Input(Input::Undo)))}
            {tool(Icon::Redo, "tool-redo", None, sending(send, Msg::Input(Input::Redo)))}
            {tool(Icon::Corner, "tool-notes", Some(mode == Mode::Corner), notes)}
            if let Some(node) = hint {
                <Button class="tool hint" icon={Icon::Hint} label={tr!("tool-hint")} {node} onclick={sending(send, Msg::Hint)} />
            }
            if has_more.is_some() {
                {tool(Icon::More, "tool-more", has_more, sending(send, Msg::Toggle(Setting::MoreTools)))}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MoreProps {
    mode: Mode,
    is_expert: bool,
    send: Callback<Msg>,
}

/// Those that appear when asked for.
#[component]
fn MoreTools(&MoreProps { mode, is_expert, ref send }: &MoreProps) -> Html {
    let set =
        |icon, label, own| tool(icon, label, Some(mode == own), sending(send, Msg::SetMode(own)));
    html! {
        <div class="toolbar more">
            {set(Icon::Center, "tool-center", Mode::Center)}
            {set(Icon::Color, "tool-color", Mode::Color)}
            {tool(Icon::Fill, "tool-fill-notes", None, sending(send, Msg::FillNotes))}
            {tool(Icon::Clear, "tool-clear-notes", None, sending(send, Msg::ClearNotes))}
            if is_expert {
                {tool(Icon::Why, "why-name", None, sending(send, Msg::AskWhy))}
                {tool(Icon::List, "expert-steps", None, sending(send, Msg::ListSteps))}
            }
            {tool(Icon::Expert, "tool-expert", Some(is_expert), sending(send, Msg::Toggle(Setting::ExpertTools)))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ExpertProps {
    held: Option<Tool>,
    has_filter: bool,
    wants_pairs: bool,
    is_automatic: bool,
    send: Callback<Msg>,
}

#[component]
fn ExpertTools(props: &ExpertProps) -> Html {
    let act =
        |icon, label, is_on, msg| tool(icon, label, is_on, sending(&props.send, Msg::Tool(msg)));
    let is_on = |own| props.held == Some(own) || (own == Tool::Filter && props.has_filter);
    let pick = |icon, label, own| act(icon, label, Some(is_on(own)), ToolMsg::Pick(own));
    html! {
        <div class="toolbar expert" role="group" aria-label={tr!("expert-name")}>
            {act(Icon::Automatic, "expert-automatic", Some(props.is_automatic), ToolMsg::Automatic)}
            {pick(Icon::Filter, "expert-filter", Tool::Filter)}
            {act(Icon::Pairs, "expert-pairs", Some(props.wants_pairs), ToolMsg::Pairs)}
            {pick(Icon::Paint, "expert-paint", Tool::Paint)}
            {pick(Icon::Strong, "expert-strong", Tool::StrongLink)}
            {pick(Icon::Weak, "expert-weak", Tool::WeakLink)}
            {pick(Icon::Chain, "chain-name", Tool::Chain)}
            {act(Icon::Games, "expert-bookmark", None, ToolMsg::Bookmark)}
            {act(Icon::Restart, "expert-go-back", None, ToolMsg::GoBack)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChecksProps {
    has_solve: bool,
    /// Whether Undo stands among them, as the tools have stepped aside.
    #[prop_or_default]
    has_undo: bool,
    send: Callback<Msg>,
}

/// The three checks and Solve.
#[component]
fn CheckButtons(&ChecksProps { has_solve, has_undo, ref send }: &ChecksProps) -> Html {
    let quiet =
        |id, msg| html! { <Button class="quiet" label={tr!(id)} onclick={sending(send, msg)} /> };
    html! {
        <div class="checks">
            {quiet("check-rows", Msg::Check(UnitKind::Row))}
            {quiet("check-columns", Msg::Check(UnitKind::Column))}
            {quiet("check-subgrids", Msg::Check(UnitKind::Subgrid))}
            if has_solve {
                {quiet("check-solve", Msg::Solve)}
            }
            if has_undo {
                {icon_button(Icon::Undo, tr!("tool-undo"), sending(send, Msg::Input(Input::Undo)))}
            }
        </div>
    }
}
