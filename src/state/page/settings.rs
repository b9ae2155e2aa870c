//! Changing a setting, and what follows from that.

use super::State;
use crate::save::{Change, Setting};
use crate::state::activity::Activity;
use crate::state::coach::Coach;
use crate::state::dialog::OpenDialog;
use crate::state::event::SettingAction;
use crate::state::feedback::Tone;
use crate::state::selection::Mode;
use crate::state::tools::Tools;

impl State {
    pub(super) fn change_setting(&mut self, action: SettingAction) {
        match action {
            // The tools for experts are among the others, and so bring those with them.
            SettingAction::Toggle(Setting::ExpertTools)
                if !self.settings.has(Setting::MoreTools) =>
            {
                self.settings.toggle(Setting::ExpertTools);
                if self.settings.has(Setting::ExpertTools) {
                    self.settings.toggle(Setting::MoreTools);
                }
            }
            SettingAction::Toggle(setting) => self.settings.toggle(setting),
            SettingAction::Theme(theme) => self.settings.theme = theme,
            SettingAction::Notation(notation) => {
                self.settings.notation = notation;
                if matches!(self.activity, Activity::Hint(_)) {
                    self.return_to_game();
                }
            }
            SettingAction::Language(tag) => self.settings.language = tag.into(),
            SettingAction::Allow(techniques, is_allowed) => {
                self.settings.allow(&techniques, is_allowed)
            }
        }
        // A mode whose button is hidden could not be left.
        let mode = self.selection.mode();
        if !self.settings.has(Setting::MoreTools) && matches!(mode, Mode::Center | Mode::Color) {
            self.selection.toggle_mode(mode);
        }
        if !self.has_expert_tools() {
            self.tools = Tools::default();
        }
        self.requests.keep(Change::Settings(self.settings.clone()));
    }

    /// Drops what was said in another language. The editor holds work, and so stays.
    pub(super) fn reword(&mut self) {
        self.coach = Coach::default();
        Coach::consult(&mut self.requests);
        if let Activity::Editor(editor) = &mut self.activity {
            editor.reword(&mut self.requests);
        } else {
            self.feedback.say(Tone::Plain, "");
            self.return_to_game();
        }
        self.open_dialog(self.dialog.as_ref().and_then(OpenDialog::kind));
    }
}
