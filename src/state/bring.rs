//! Puzzles that the player brings: files, collections and the editor.

use ninefold::link::Link;
use ninefold::{CellSet, Coord, Digit, Grid, Puzzle};

use super::{Activity, Dialog, Effect, Flags, State, Tone, Waiting};
use crate::game::{Edit, Game, Origin, Position, Writing};
use crate::jobs::{Imported, Request};
use crate::save::is_backup;
use crate::words;

/// The largest file that the page reads, in bytes.
pub const FILE_LIMIT: usize = 20_000_000;
/// How many puzzles the picker shows at once.
pub const PICKER_PAGE: usize = 8;

/// A puzzle being typed in or looked over.
pub struct Editor {
    /// The givens-to-be, as entries on an empty grid, which gives them undo.
    pub(super) draft: Game,
    /// The entries and notes that came with them.
    pub(super) progress: Position,
    title: String,
}

impl Editor {
    pub(super) fn givens(&self) -> Grid {
        Grid::from_givens(*self.draft.grid().values())
    }
}

/// The puzzles of a file, and the player's search among them.
#[derive(Default)]
pub struct Collection {
    /// The puzzles.
    pub puzzles: Vec<Imported>,
    /// A sentence on those that could not be read, or nothing.
    pub warning: String,
    /// What the player is searching for.
    pub query: String,
    /// The places of the puzzles that match the search.
    pub matches: Vec<usize>,
    /// The page of matches being shown.
    pub page: usize,
}

impl Collection {
    /// Finds the puzzle with this number, and then those with this text in their titles.
    pub(super) fn search(&mut self, text: &str) {
        self.query = text.into();
        let text = text.trim_ascii().as_bytes();
        let number = str::from_utf8(text).ok().and_then(|text| text.parse::<u32>().ok());
        let numbered = number.and_then(|number| (number as usize).checked_sub(1));
        let titled = |title: &str| {
            text.is_empty()
                || title.as_bytes().windows(text.len()).any(|w| w.eq_ignore_ascii_case(text))
        };
        self.page = 0;
        self.matches = numbered.into_iter().filter(|&index| index < self.puzzles.len()).collect();
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            if Some(index) != numbered && titled(&puzzle.title) {
                self.matches.push(index);
            }
        }
    }
}

impl State {
    pub(super) fn take_file(&mut self, bytes: Vec<u8>) {
        if bytes.len() > FILE_LIMIT {
            return self.refuse(words::FILE_TOO_LARGE);
        }
        if !is_backup(&bytes) {
            return self.ask(Waiting::Other, Request::Read(bytes));
        }
        match self.library.import(&bytes) {
            Ok(games) => {
                self.game = self.library.load(self.game.givens()).unwrap_or(self.game.clone());
                self.settings = self.library.settings();
                self.return_to_game();
                self.open_dialog(Dialog::Games);
                self.lookups.note = words::restored(games);
            }
            Err(cause) => self.refuse(words::bad_backup(cause)),
        }
    }

    pub(super) fn open_collection(&mut self, puzzles: Vec<Imported>, warning: String) {
        self.collection = Collection { puzzles, warning, ..Collection::default() };
        if self.collection.puzzles.len() == 1 {
            self.pick(0);
        } else {
            self.open_dialog(Dialog::Picker);
        }
    }

    pub(super) fn pick(&mut self, index: usize) {
        let Some(puzzle) = self.collection.puzzles.get(index) else { return };
        let title = words::imported_title(&puzzle.title, index, self.collection.puzzles.len());
        if let Ok(link) = Link::parse(&puzzle.link) {
            self.open_editor(&link, title);
        }
    }

    pub(super) fn type_puzzle(&mut self, start: &Link) {
        self.collection = Collection::default();
        self.open_editor(start, words::YOUR_PUZZLE.into());
        self.selection = CellSet::only(Coord::FIRST);
        self.effects.push(Effect::FocusBoard);
    }

    fn open_editor(&mut self, link: &Link, title: String) {
        let mut draft = Game::new(&Grid::default(), Origin::Brought);
        draft.play(Edit::Complete(&link.grid.givens()));
        let editor = Editor { draft, progress: Position::from_link(link), title };
        self.activity = Activity::Editor(Box::new(editor));
        (self.cursor, self.selection, self.brush) = (Coord::FIRST, CellSet::EMPTY, None);
        (self.dialog, self.paused) = (None, false);
        self.judge_draft();
    }

    pub(super) fn judge_draft(&mut self) {
        let Activity::Editor(editor) = &self.activity else { return };
        self.flags = Flags::default();
        self.ask(Waiting::Other, Request::Judge(editor.givens().to_string()));
    }

    pub(super) fn show_verdict(&mut self, text: &str, cells: Vec<Coord>) {
        let Activity::Editor(editor) = &self.activity else { return };
        let title = editor.title.clone();
        let tone = if Puzzle::new(&editor.givens()).is_ok() { Tone::Good } else { Tone::Plain };
        self.flags.pointed = cells.into_iter().collect();
        self.say_titled(tone, &title, &format!("{text}\n{}", self.collection.warning));
    }

    pub(super) fn play_draft(&mut self) {
        let Activity::Editor(editor) = &self.activity else { return };
        let (givens, mut progress) = (editor.givens(), editor.progress.clone());
        if let Err(error) = Puzzle::new(&givens) {
            return self.say(Tone::Bad, &(words::flaw(error) + words::MEND_FIRST));
        }
        for cell in !givens.empty_cells() {
            progress[cell] = Writing::default();
        }
        self.discard_draft();
        self.open_position(&givens, &progress);
    }

    pub(super) fn discard_draft(&mut self) {
        if let Activity::Editor(editor) = &self.activity {
            self.library.discard_draft(&editor.givens());
        }
    }

    /// A puzzle is typed as a text is: a digit in a blank cell moves the cursor on. One typed over
    /// another is a correction, and does not.
    pub(super) fn type_given(&mut self, digit: Digit) {
        let is_new = self.cursor_is_blank();
        self.play(self.placing(self.selection, digit));
        if is_new {
            self.step_cursor(1);
        }
    }

    pub(super) fn skip_cell(&mut self) {
        self.play(Edit::Erase(self.selection));
        self.step_cursor(1);
    }

    /// In a blank cell, this erases the one before, which is the digit just typed.
    pub(super) fn erase_given(&mut self) {
        if self.cursor_is_blank() {
            self.step_cursor(-1);
        }
        self.play(Edit::Erase(self.selection));
    }

    fn cursor_is_blank(&self) -> bool {
        self.selection.single().is_some_and(|c| self.board_game().position()[c].digit.is_none())
    }

    fn step_cursor(&mut self, by: isize) {
        if let Some(cell) = Coord::new(self.cursor.index().wrapping_add_signed(by)) {
            self.select(cell, CellSet::only(cell));
            self.effects.push(Effect::FocusBoard);
        }
    }
}
