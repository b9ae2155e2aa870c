//! What each cell looks like, derived from the state.

use ninefold::{Cell, CellSet, Coord, Digit, DigitSet, check};

use super::{Activity, State};
use crate::game::Writing;
use crate::save::Setting;

/// All that is needed to draw one cell. It is small and comparable, so that a keystroke redraws
/// only the cells that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// Which cell it is.
    pub cell: Coord,
    /// Its digit, or else its notes; and its color.
    pub writing: Writing,
    /// Whether the digit is a given.
    pub given: bool,
    /// Whether it is selected.
    pub selected: bool,
    /// Whether it has the board's tab stop.
    pub cursor: bool,
    /// Whether it shares a unit with the selected cell.
    pub peer: bool,
    /// The highlighted digit, if the cell holds it as its digit or as a note.
    pub lit: Option<Digit>,
    /// Whether its digit repeats in a unit.
    pub repeated: bool,
    /// Whether its digit differs from the solution.
    pub wrong: bool,
    /// Whether the message points to it.
    pub pointed: bool,
    /// Whether it is hidden by a pause.
    pub hidden: bool,
}

impl State {
    /// The 81 cells, in reading order.
    pub fn cell_views(&self) -> Vec<CellView> {
        let when =
            |on: bool, cells: CellSet| if on && !self.paused { cells } else { CellSet::EMPTY };
        let has = |setting: Setting| self.settings.has(setting);
        let own_board = !matches!(self.activity, Activity::Tour(_));
        let mut repeated = self.flags.repeated;
        for clash in check::clashes(&self.board_game().grid()) {
            repeated |= when(own_board && has(Setting::MarkRepeats), clash.cells);
        }
        let wrong = when(self.is_playing() && has(Setting::MarkMistakes), self.game.mistakes());
        // Highlights would compete with a drawing.
        let plain = self.overlay().is_empty();
        let single = self.selection.single();
        let peers = single.map_or(CellSet::EMPTY, Coord::peers);
        let peers = when(plain && has(Setting::HighlightUnits), peers);
        let lit = self.brush.or_else(|| self.content(single?).0.digit);
        let lit = lit.filter(|_| plain && has(Setting::HighlightDigit));
        let view = |cell: Coord| {
            let (writing, given) = self.content(cell);
            CellView {
                cell,
                writing,
                given,
                selected: self.selection.contains(cell),
                cursor: self.cursor == cell,
                peer: peers.contains(cell),
                lit: lit.filter(|&lit| writing.digit == Some(lit) || writing.notes().contains(lit)),
                repeated: repeated.contains(cell),
                wrong: wrong.contains(cell),
                pointed: self.flags.pointed.contains(cell),
                hidden: self.paused && self.is_playing(),
            }
        };
        Coord::all().map(view).collect()
    }

    /// The SVG to lay over the board, or nothing.
    pub fn overlay(&self) -> &str {
        match &self.activity {
            Activity::Hint(hint) => hint.frame().map_or("", |frame| &frame.overlay),
            Activity::Tour(open) => &open.scene().frame(open.part).overlay,
            _ => "",
        }
    }

    /// For each digit, how many are still to be placed; unless the keypad should not say.
    pub fn remaining(&self) -> Option<[u8; 9]> {
        let mut remaining = [9_u8; 9];
        for digit in self.game.grid().values().iter().flatten() {
            remaining[digit.index()] = remaining[digit.index()].saturating_sub(1);
        }
        (self.is_playing() && self.settings.has(Setting::CountDigits)).then_some(remaining)
    }

    /// What a cell shows, and whether that is a given.
    fn content(&self, cell: Coord) -> (Writing, bool) {
        let blank = Writing::default();
        let own = (self.game.givens().value(cell), self.game.position()[cell]);
        let (given, writing) = match &self.activity {
            Activity::Play if self.paused => (None, blank),
            Activity::Play => own,
            // A step's candidates stand in for the notes, in the cells that it needs.
            Activity::Hint(hint) => {
                match hint.explained().map(|hint| hint.scene.cells[cell.index()]) {
                    Some(Cell::Empty(corner)) if !corner.is_empty() => {
                        (None, Writing { corner, ..blank })
                    }
                    _ => own,
                }
            }
            Activity::Tour(open) => match open.scene().cells[cell.index()] {
                Cell::Given(digit) => (Some(digit), blank),
                Cell::Entry(digit) => (None, Writing { digit: Some(digit), ..blank }),
                Cell::Empty(corner) => (None, Writing { corner, ..blank }),
            },
            Activity::Editor(editor) => {
                (editor.draft.position()[cell].digit, editor.progress[cell])
            }
        };
        let shown = match given.or(writing.digit) {
            None => Writing { ruled_out: DigitSet::EMPTY, ..writing },
            digit => Writing { digit, color: writing.color, ..blank },
        };
        (shown, given.is_some())
    }
}
