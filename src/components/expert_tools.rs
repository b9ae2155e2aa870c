//! The row of tools for experts.

use yew::prelude::*;

use super::toolbar::tool;
use crate::state::{Action, StepsAction, Tool, ToolAction};
use crate::text::tr;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tool: Option<Tool>,
    pub wants_pairs: bool,
    pub is_automatic: bool,
}

#[component]
pub fn ExpertTools(props: &Props) -> Html {
    let act = |icon, label, pressed, action| tool(icon, label, pressed, Action::Tool(action));
    let pick = |icon, label, tool| {
        act(icon, label, Some(props.tool == Some(tool)), ToolAction::Pick(tool))
    };
    html! {
        <div class="toolbar expert" role="group" aria-label={tr!("expert.name")}>
            {act("automatic", "expert.automatic", Some(props.is_automatic), ToolAction::Automatic)}
            {pick("filter", "expert.filter", Tool::Filter)}
            {act("pairs", "expert.pairs", Some(props.wants_pairs), ToolAction::Pairs)}
            {pick("paint", "expert.paint", Tool::Paint)}
            {pick("strong", "expert.strong", Tool::StrongLink)}
            {pick("weak", "expert.weak", Tool::WeakLink)}
            {act("games", "expert.bookmark", None, ToolAction::Bookmark)}
            {act("restart", "expert.go-back", None, ToolAction::GoBack)}
            {tool("list", "expert.steps", None, Action::Steps(StepsAction::Open))}
        </div>
    }
}
