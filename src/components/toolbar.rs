//! The tools: those that everyone needs, and those that appear when asked for.

use yew::prelude::*;

use super::button::Button;
use crate::save::Setting;
use crate::state::{Action, EditorAction, HintAction, InputAction, Mode, SettingAction};
use crate::text::tr;

/// Which tools a toolbar holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    /// Those that everyone needs, and whether the others are shown too.
    Main(bool),
    /// The others, and whether those for experts are shown too.
    More(bool),
    /// The editor's, and whether digits are typed as the player's own.
    Editor(bool),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tools: Tools,
    pub mode: Mode,
    #[prop_or_default]
    pub hint_node: NodeRef,
}

#[component]
pub fn Toolbar(props: &Props) -> Html {
    let input = |icon, label, action| tool(icon, label, None, Action::Input(action));
    let mode = |icon, label, mode| {
        tool(icon, label, Some(props.mode == mode), Action::Input(InputAction::SetMode(mode)))
    };
    let toggle = |setting| Action::Set(SettingAction::Toggle(setting));
    let history = || {
        [
            input("undo", "tool.undo", InputAction::Undo),
            input("redo", "tool.redo", InputAction::Redo),
        ]
    };
    match props.tools {
        Tools::Main(has_more) => {
            let hint = Action::Hint(HintAction::More);
            html! {
                <div class="toolbar">
                    {for history()}
                    {mode("corner", "tool.notes", Mode::Corner)}
                    <Button
                        class="tool hint"
                        icon="hint"
                        label={tr!("tool.hint")}
                        action={hint}
                        node={&props.hint_node}
                    />
                    {tool("more", "tool.more", Some(has_more), toggle(Setting::MoreTools))}
                </div>
            }
        }
        Tools::More(is_expert) => html! {
            <div class="toolbar more">
                {mode("center", "tool.center", Mode::Center)}
                {mode("color", "tool.color", Mode::Color)}
                {input("fill", "tool.fill-notes", InputAction::FillNotes)}
                {input("clear", "tool.clear-notes", InputAction::ClearNotes)}
                {tool("expert", "tool.expert", Some(is_expert), toggle(Setting::ExpertTools))}
            </div>
        },
        Tools::Editor(types_own) => html! {
            <div class="toolbar">
                {for history()}
                {tool("forward", "tool.blank", None, Action::Editor(EditorAction::Skip))}
                {tool("corner", "tool.own", Some(types_own), Action::Editor(EditorAction::ToggleOwn))}
                {tool("switch", "tool.switch", None, Action::Editor(EditorAction::Switch))}
                {tool("clear", "tool.clear-all", None, Action::Editor(EditorAction::Clear))}
            </div>
        },
    }
}

pub fn tool(icon: &'static str, label: &str, pressed: Option<bool>, action: Action) -> Html {
    html! { <Button key={icon} class="tool" {icon} label={tr!(label)} {pressed} {action} /> }
}
