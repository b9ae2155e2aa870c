//! The settings.

use ninefold::logic::Notation;
use yew::prelude::*;

use super::parts::{checkbox, paragraph, section};
use crate::components::button::{button, choice};
use crate::components::dispatch::use_dispatch;
use crate::save::{Setting, Settings, Theme};
use crate::state::{Action, DialogKind, SettingAction};
use crate::text::{self, tr};

const THEMES: [(Theme, &str); 3] = [
    (Theme::System, "settings.system"),
    (Theme::Light, "settings.light"),
    (Theme::Dark, "settings.dark"),
];

const NOTATIONS: [(Notation, &str); 3] = [
    (Notation::Words, "settings.words"),
    (Notation::Coordinates, "settings.coordinates"),
    (Notation::Eureka, "settings.eureka"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

#[component]
pub fn SettingsForm(Props { settings }: &Props) -> Html {
    let dispatch = use_dispatch();
    let toggle = |setting| Action::Set(SettingAction::Toggle(setting));
    let language = |(tag, name): (&'static str, String)| {
        html! {
            <span key={tag} lang={(!tag.is_empty()).then_some(tag)}>
                {choice(name, settings.language == tag, Action::Set(SettingAction::Language(tag)))}
            </span>
        }
    };
    let named = text::languages().map(|(tag, name)| (tag, name.to_owned()));
    let languages = [("", tr!("language.automatic"))].into_iter().chain(named).map(language);
    let theme = |(theme, label)| {
        choice(tr!(label), settings.theme == theme, Action::Set(SettingAction::Theme(theme)))
    };
    let notation = |(notation, label)| {
        choice(
            tr!(label),
            settings.notation == notation,
            Action::Set(SettingAction::Notation(notation)),
        )
    };
    html! {
        <>
            {section(tr!("settings.theme"), "three", THEMES.map(theme).into())}
            <div>
                for (setting, ..) in Setting::ALL {
                    {checkbox(tr!(label(setting)), settings.has(setting), toggle(setting), &dispatch)}
                }
            </div>
            {section(tr!("settings.notation"), "three", NOTATIONS.map(notation).into())}
            {button(tr!("dialog.techniques"), Action::Open(Some(DialogKind::Techniques)))}
            {section(tr!("language.title"), "three languages", languages.collect())}
            {paragraph(tr!("language.unreviewed"))}
        </>
    }
}

fn label(setting: Setting) -> &'static str {
    match setting {
        Setting::DigitFirst => "settings.digit-first",
        Setting::ClearNotes => "settings.clear-notes",
        Setting::HighlightUnits => "settings.highlight-units",
        Setting::HighlightDigit => "settings.highlight-digit",
        Setting::MarkRepeats => "settings.mark-repeats",
        Setting::MarkMistakes => "settings.mark-mistakes",
        Setting::CountDigits => "settings.count-digits",
        Setting::ShowClock => "settings.show-clock",
        Setting::KeysAnywhere => "settings.keys-anywhere",
        Setting::KeepAwake => "settings.keep-awake",
        Setting::MoreTools => "settings.more-tools",
        Setting::ExpertTools => "settings.expert-tools",
        Setting::BriefLabels => "settings.brief-labels",
    }
}
