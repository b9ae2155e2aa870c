//! Routing the tools for experts, and reading aloud, which both borrow the digit keys.

use ninefold::{Candidate, CellSet, Coord, Digit, DigitSet, Grid};

use super::State;
use crate::game::{Author, Edit, Extras, Layer};
use crate::save::Setting;
use crate::state::activity::Activity;
use crate::state::aloud::ReadAction;
use crate::state::event::{InputAction, SettingAction};
use crate::state::feedback::Tone;
use crate::state::selection::Mode;
use crate::state::tools::{self, Drawings, Tool, ToolAction, Tools};
use crate::text::{self, tr};

impl State {
    /// What the tools draw on the board.
    pub fn drawings(&self) -> Drawings {
        let is_shown = self.activity.is_game() && !self.game().paused && self.overlay().is_empty();
        if is_shown { self.tools.drawings(self.game()) } else { Drawings::default() }
    }

    /// Gives input to the question or the tool that waits for it, or else to the board.
    pub(super) fn borrow_input(&mut self, action: InputAction) {
        let tool = self.tool();
        match action {
            InputAction::Type(digit, _) | InputAction::Keypad(digit) if self.aloud.is_asking() => {
                let grid = self.shown_grid();
                self.aloud.answer(digit, &grid, &mut self.selection, &mut self.feedback);
            }
            InputAction::Type(digit, None) | InputAction::Keypad(digit) if tool.is_some() => {
                self.use_digit(digit);
            }
            InputAction::Erase if tool == Some(Tool::Filter) => {
                self.tools.clear_filters();
                self.announce_filter();
            }
            InputAction::Erase if tool.is_some() => {
                let cells = self.selection.cells();
                self.change_extras(|extras| extras.erase(cells));
                self.tell(tr!("expert.erased"));
            }
            InputAction::SetMode(_) if tool.is_some() => {
                self.tools.pick(None);
                self.input(action);
            }
            _ => self.input(action),
        }
    }

    pub(super) fn use_tool(&mut self, action: ToolAction) {
        if let ToolAction::Tap(candidate, is_precise) = action {
            return self.tap_candidate(candidate, is_precise);
        }
        // Its key asks for a tool as surely as its button does.
        for setting in [Setting::MoreTools, Setting::ExpertTools] {
            if !self.settings.has(setting) {
                self.change_setting(SettingAction::Toggle(setting));
            }
        }
        match action {
            ToolAction::Pick(tool) => self.pick_tool(tool),
            ToolAction::Pairs => {
                self.tools.toggle_pairs();
                self.announce_filter();
            }
            ToolAction::Automatic => {
                let is_on = !self.game().position().extras.is_automatic;
                self.change_extras(|extras| extras.is_automatic = is_on);
                self.tell(tr!(if is_on { "expert.automatic-on" } else { "expert.automatic-off" }));
            }
            ToolAction::Bookmark => {
                let number = self.game().position().extras.bookmarks.saturating_add(1);
                self.change_extras(|extras| extras.bookmarks = number);
                self.tell(tr!("expert.bookmarked", number = number));
            }
            ToolAction::GoBack => self.go_to_bookmark(),
            ToolAction::Tap(..) => {}
        }
    }

    /// Puts the tool down, or failing that clears the filters.
    pub(super) fn leave_tools(&mut self) {
        match self.tools.tool() {
            Some(_) => self.tools.pick(None),
            None => self.tools = Tools::default(),
        }
        self.return_to_game();
    }

    pub(super) fn read_aloud(&mut self, action: ReadAction) {
        let (grid, marked) = (self.shown_grid(), self.marked_cells());
        self.aloud.act(action, &grid, marked, &mut self.selection, &mut self.feedback);
        if let Activity::Hint(hint) = &mut self.activity {
            hint.let_try();
        }
    }

    fn shown_grid(&self) -> Grid {
        let views = self.cell_views();
        Grid::from_givens(std::array::from_fn(|index| views[index].digit))
    }

    /// The cells that the words speak of, in their order; or else those that the board marks.
    fn marked_cells(&self) -> Vec<Coord> {
        let marks = self.marks();
        let failed = marks.failed.iter().flat_map(|unit| unit.cells()).collect::<CellSet>();
        let phrases = self.activity.frame().into_iter().flat_map(|frame| &frame.paragraphs);
        let mut sets: Vec<CellSet> =
            phrases.flat_map(|p| &p.0).map(|phrase| phrase.cells).collect();
        let others = [
            marks.pointed,
            marks.repeated,
            failed & self.shown_grid().empty_cells(),
            self.drawings().filtered,
        ];
        sets.extend(others.into_iter().find(|cells| !cells.is_empty()));
        let mut seen = CellSet::EMPTY;
        let unseen = |cells: CellSet| {
            let new = cells - seen;
            seen |= cells;
            new
        };
        sets.into_iter().flat_map(unseen).collect()
    }

    fn pick_tool(&mut self, tool: Tool) {
        self.tools.pick(Some(tool));
        self.selection.toggle_mode(Mode::Digit);
        self.selection.drop_brush();
        self.return_to_game();
        let key = match self.tools.tool() {
            Some(Tool::Filter) => "expert.filter-help",
            Some(Tool::Paint) => "expert.paint-help",
            Some(Tool::StrongLink) => "expert.strong-help",
            Some(Tool::WeakLink) => "expert.weak-help",
            None => return self.feedback.announce(tr!("mode.digits")),
        };
        self.tell(tr!(key));
    }

    fn use_digit(&mut self, digit: Digit) {
        if self.tool() == Some(Tool::Filter) {
            self.tools.toggle_digit(digit);
            return self.announce_filter();
        }
        let has_it = |&cell: &Coord| self.candidates(cell).contains(digit);
        let cells: CellSet = self.selection.cells().iter().filter(has_it).collect();
        match cells.single() {
            _ if cells.is_empty() => {
                self.tell(tr!("expert.no-candidate", digit = digit));
            }
            Some(cell) if self.tool() != Some(Tool::Paint) => {
                self.tie_to(Candidate { cell, digit })
            }
            _ if self.tool() != Some(Tool::Paint) => {
                self.tell(tr!("expert.one-cell"));
            }
            _ => self.paint(cells, digit),
        }
    }

    fn paint(&mut self, cells: CellSet, digit: Digit) {
        self.change_extras(|extras| {
            cells.iter().for_each(|cell| extras.paint(Candidate { cell, digit }));
        });
        let mut paints = self.game().position().extras.paints.iter();
        let paint = paints.rfind(|(on, _)| on.digit == digit && cells.contains(on.cell));
        self.feedback.announce(text::paint(digit, paint.map(|&(_, paint)| paint)));
    }

    fn tie_to(&mut self, end: Candidate) {
        let Some(tie) = self.tools.tie_to(end) else {
            let key =
                if self.tools.anchor().is_some() { "expert.first-end" } else { "expert.no-end" };
            return self.feedback.announce(tr!(
                key,
                digit = end.digit,
                cell = text::cell(end.cell)
            ));
        };
        self.change_extras(|extras| extras.tie(tie));
        let is_drawn = self.game().position().extras.ties.contains(&tie);
        self.feedback.announce(if is_drawn { text::tie(tie, 0) } else { tr!("expert.unlinked") });
    }

    /// A finger's first tap only selects the cell, unless the filter says which digit is meant.
    fn tap_candidate(&mut self, Candidate { cell, digit }: Candidate, is_precise: bool) {
        let (position, candidates) = (self.game().position(), self.candidates(cell));
        let is_aimed = self.activity.is_game() && self.selection.cells() == CellSet::only(cell);
        let strikes = position.extras.is_automatic
            && self.tools.is_second_press()
            && self.brush().is_none()
            && candidates.len() > 1;
        let filtered = self.tools.filter().single();
        let meant = filtered.or((is_precise || self.tools.is_second_press()).then_some(digit));
        match self.tool() {
            None if is_aimed && strikes && candidates.contains(digit) => {
                self.selection.forget_tap();
                self.play(
                    &[Edit::Note { cells: CellSet::only(cell), digit, layer: Layer::Corner }],
                    Author::Player,
                );
            }
            None => self.input(InputAction::Tap(cell)),
            Some(Tool::Filter) => {}
            Some(_) => {
                if let Some(digit) = meant.filter(|&digit| is_aimed && candidates.contains(digit)) {
                    self.use_digit(digit);
                }
            }
        }
    }

    /// From a bookmark itself, this drops it and goes to the one before.
    fn go_to_bookmark(&mut self) {
        let mut marked = self.game().history.bookmarks();
        let is_there = marked.last() == Some(self.game().position());
        marked.truncate(marked.len() - usize::from(is_there));
        match marked.last() {
            Some(position) => {
                self.play(&[Edit::Replace(position)], Author::Other);
                self.tell(tr!("expert.went-back", number = marked.len()));
            }
            None if is_there => {
                self.change_extras(|extras| extras.bookmarks = 0);
                self.tell(tr!("expert.unmarked"));
            }
            None => self.tell(tr!("expert.no-bookmark")),
        }
    }

    fn change_extras(&mut self, change: impl FnOnce(&mut Extras)) {
        let mut next = self.game().position().clone();
        change(&mut next.extras);
        self.play(&[Edit::Replace(&next)], Author::Player);
    }

    fn tell(&mut self, text: String) {
        self.feedback.say(Tone::Plain, &text);
    }

    fn announce_filter(&mut self) {
        self.return_to_game();
        let (digits, count) = (text::digits(self.tools.filter()), self.drawings().filtered.len());
        let key = match (self.tools.filter() != DigitSet::EMPTY, self.tools.wants_pairs()) {
            (true, true) => "expert.filter-both",
            (true, false) => "expert.filter-digits",
            (false, true) => "expert.filter-pairs",
            (false, false) => "expert.filter-off",
        };
        self.tell(tr!(key, digits = digits, cells = count));
    }

    fn candidates(&self, cell: Coord) -> DigitSet {
        tools::candidates(&self.game().grid(), self.game().position(), cell)
    }
}
