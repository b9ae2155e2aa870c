//! Hints: a mistake first, then a step in three stages, and a revealed cell as the last resort.

use ninefold::{Candidate, CellSet, Coord};

use super::{Activity, State, Tone, Waiting};
use crate::game::{Edit, Help};
use crate::jobs::{Frame, Hint, Request, Snapshot};
use crate::words;

/// The stage at which a step is explained in full.
const LAST_STAGE: u8 = 3;

/// A hint that is open.
pub struct OpenHint {
    pub(super) advice: Advice,
    /// How often Hint has been pressed, up to [`LAST_STAGE`].
    pub(super) stage: u8,
    /// The link or branch being shown, counted from 1; or 0 for the whole argument.
    pub(super) part: usize,
    /// Whether the player has gone back to the board, and so needs the keypad.
    pub(super) trying: bool,
}

pub(super) enum Advice {
    Mistakes(CellSet),
    Step(Box<Hint>),
    Reveal(Candidate),
}

impl OpenHint {
    /// Whether everything has been said, so that the hint can be applied.
    pub(super) fn is_complete(&self) -> bool {
        match self.advice {
            Advice::Mistakes(_) => self.stage > 1,
            Advice::Step(_) => self.stage == LAST_STAGE,
            Advice::Reveal(_) => true,
        }
    }

    /// The step, once it is explained in full.
    pub(super) fn explained(&self) -> Option<&Hint> {
        match &self.advice {
            Advice::Step(hint) if self.is_complete() => Some(hint),
            _ => None,
        }
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        let Advice::Step(hint) = &self.advice else { return None };
        Some(match self.stage {
            1 => &hint.nudge,
            2 => &hint.name,
            _ => hint.scene.frame(self.part),
        })
    }
}

impl State {
    pub(super) fn hint(&mut self) {
        match (&mut self.activity, &mut self.waiting) {
            (_, Some(Waiting::Hint(presses))) => *presses = LAST_STAGE.min(*presses + 1),
            (Activity::Hint(hint), _) => {
                hint.stage = LAST_STAGE.min(hint.stage + 1);
                hint.trying = false;
                self.show_hint();
            }
            (Activity::Play, _) => {
                if let Some(snapshot) = self.snapshot_for_help() {
                    self.ask(Waiting::Hint(1), Request::Hint(snapshot));
                }
            }
            _ => {}
        }
    }

    /// The position, if logic can go on from it. If not, the player is told why.
    pub(super) fn snapshot_for_help(&mut self) -> Option<Snapshot> {
        self.return_to_game();
        if let Err(error) = self.game.solution() {
            self.report_flaw(error);
            self.message.text += words::NO_HINTS;
            return None;
        }
        if self.game.grid().is_solved() {
            self.say(Tone::Good, words::ALREADY_SOLVED);
            return None;
        }
        self.game.record_help(Help::Hints);
        self.library.save(&mut self.game);
        let mistakes = self.game.mistakes();
        if !mistakes.is_empty() {
            self.open_hint(Advice::Mistakes(mistakes), 1);
            return None;
        }
        let ruled_out = Coord::all().map(|cell| self.game.position()[cell].ruled_out).collect();
        Some(Snapshot { link: self.game.link().to_string(), ruled_out })
    }

    pub(super) fn receive_hint(&mut self, hint: Option<Box<Hint>>, presses: u8) {
        match hint {
            Some(hint) => self.open_hint(Advice::Step(hint), presses),
            None => self.offer_reveal(words::LOGIC_RAN_OUT),
        }
    }

    /// Offers the digit of a cell with the fewest candidates, as that is likeliest to help.
    pub(super) fn offer_reveal(&mut self, reason: &str) {
        let grid = self.game.grid();
        let cell = grid.empty_cells().iter().min_by_key(|&cell| grid.cell(cell).candidates().len());
        let digit = cell.and_then(|cell| self.game.solution().ok()?.value(cell));
        if let Some((cell, digit)) = cell.zip(digit) {
            self.open_hint(Advice::Reveal(Candidate { cell, digit }), LAST_STAGE);
            self.flags.pointed = CellSet::only(cell);
            self.say(Tone::Plain, &words::reveal(reason, cell));
        }
    }

    fn open_hint(&mut self, advice: Advice, stage: u8) {
        self.activity = Activity::Hint(OpenHint { advice, stage, part: 0, trying: false });
        self.show_hint();
    }

    pub(super) fn show_hint(&mut self) {
        let Activity::Hint(hint) = &self.activity else { return };
        if let Advice::Mistakes(cells) = hint.advice {
            let shown = hint.is_complete();
            self.flags.pointed = if shown { cells } else { CellSet::EMPTY };
            self.say(Tone::Bad, &words::mistakes(cells, shown, &self.game.grid()));
        } else if let Some(frame) = hint.frame() {
            let (title, text) = match hint.explained() {
                Some(step) => (words::scene_title(&step.scene, hint.part), frame.text.clone()),
                None => (String::new(), frame.text.clone() + words::MORE_HINT),
            };
            self.say_titled(Tone::Plain, &title, &text);
        }
    }

    pub(super) fn apply_hint(&mut self) {
        let Activity::Hint(hint) = &self.activity else { return };
        if !hint.is_complete() {
            return;
        }
        let place =
            |&Candidate { cell, digit }: &Candidate| self.placing(CellSet::only(cell), digit);
        let edits = match &hint.advice {
            Advice::Mistakes(cells) => vec![Edit::Erase(*cells)],
            Advice::Reveal(candidate) => vec![place(candidate)],
            Advice::Step(step) => {
                let eliminate = Edit::Eliminate(&step.eliminations);
                step.placements.iter().map(place).chain([eliminate]).collect()
            }
        };
        let before = self.game.position().clone();
        self.game.play_all(&edits);
        self.moved();
        self.announce_change(&before);
    }

    /// The cells of the open hint's eliminations, if the player is at one. The hint shows their
    /// candidates, which must become notes so that typing one strikes it.
    pub(super) fn cells_to_strike_in(&self) -> CellSet {
        let Activity::Hint(hint) = &self.activity else { return CellSet::EMPTY };
        let eliminations = hint.explained().map_or(&[][..], |step| &step.eliminations);
        let cells = eliminations.iter().map(|gone| gone.cell);
        let cells: CellSet =
            cells.filter(|&cell| self.game.position()[cell].center.is_empty()).collect();
        if (cells & self.selection).is_empty() { CellSet::EMPTY } else { cells }
    }

    pub(super) fn back_before_mistake(&mut self) {
        let mut undone = 0;
        while !self.game.mistakes().is_empty() && self.game.history.undo().is_some() {
            undone += 1;
        }
        self.moved();
        self.say(Tone::Plain, &words::went_back(undone));
    }
}
