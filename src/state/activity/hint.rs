//! Hints: a mistake first, then a step in three stages, and a revealed cell as the last resort.

use ninefold::{Candidate, CellSet, Grid};

use crate::game::{Author, Edit, Help, History};
use crate::protocol::{Frame, Hint, Paragraph};
use crate::state::feedback::{Feedback, Tone};
use crate::state::requests::Requests;
use crate::state::session::Session;
use crate::text::{self, tr};

/// The stage at which a step is explained in full.
const LAST_STAGE: u8 = 3;

/// Something done with a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintAction {
    /// Asks for a hint, or for more of it.
    More,
    /// Does what the hint says.
    Apply,
    /// Goes back to before the wrong digits.
    GoBack,
}

/// A hint that is open.
#[derive(Clone)]
pub struct OpenHint {
    advice: Advice,
    /// How often Hint has been pressed, up to [`LAST_STAGE`].
    stage: u8,
    /// The part of the argument being shown, counted from 1; or 0 for the whole.
    part: usize,
    /// Whether the player has gone back to the board, and so needs the keypad.
    is_trying: bool,
}

#[derive(Clone)]
enum Advice {
    /// The worker is looking for a step.
    Awaited,
    WrongDigits(CellSet),
    WrongLists(CellSet),
    Step(Box<Hint>),
    /// A cell's digit, and why no step is given.
    Reveal(Candidate, String),
}

impl OpenHint {
    /// A hint on the game as it stands, unless there can be none, which the player is then told.
    pub fn new(
        session: &mut Session,
        feedback: &mut Feedback,
        requests: &mut Requests,
    ) -> Option<Self> {
        if let Err(error) = session.solution() {
            feedback.report_flaw(error, &tr!("hint.needs-one-solution"));
            return None;
        }
        if session.game().grid().is_solved() {
            feedback.say(Tone::Good, &tr!("play.already-solved"));
            return None;
        }
        session.record_help(Help::Hints, requests);
        let advice = match (session.mistakes(), session.wrong_lists()) {
            (CellSet::EMPTY, CellSet::EMPTY) => Advice::Awaited,
            (CellSet::EMPTY, cells) => Advice::WrongLists(cells),
            (cells, _) => Advice::WrongDigits(cells),
        };
        Some(Self { advice, stage: 1, part: 0, is_trying: false })
    }

    /// A step that is explained in full from the start.
    pub fn in_full(step: Box<Hint>) -> Self {
        Self { advice: Advice::Step(step), stage: LAST_STAGE, part: 0, is_trying: false }
    }

    /// Whether the board is sound, so that the worker must find a step.
    pub fn is_awaited(&self) -> bool {
        matches!(self.advice, Advice::Awaited)
    }

    /// Whether everything has been said, so that the hint can be applied.
    pub fn is_complete(&self) -> bool {
        match self.advice {
            Advice::Awaited => false,
            Advice::WrongDigits(_) | Advice::WrongLists(_) => self.stage > 1,
            Advice::Step(_) => self.stage == LAST_STAGE,
            Advice::Reveal(..) => true,
        }
    }

    pub fn can_go_back(&self) -> bool {
        matches!(self.advice, Advice::WrongDigits(_))
    }

    /// Whether a step's explanation is being read.
    pub fn is_being_read(&self) -> bool {
        self.is_complete() && !self.is_trying
    }

    /// The step, once it is explained in full.
    pub fn explained(&self) -> Option<&Hint> {
        match &self.advice {
            Advice::Step(hint) if self.is_complete() => Some(hint),
            _ => None,
        }
    }

    pub fn part(&self) -> usize {
        self.part
    }

    pub fn frame(&self) -> Option<&Frame> {
        let Advice::Step(hint) = &self.advice else { return None };
        Some(match self.stage {
            1 => &hint.nudge,
            2 => &hint.name,
            _ => hint.scene.frame(self.part),
        })
    }

    pub fn say_more(&mut self) {
        (self.stage, self.is_trying) = (LAST_STAGE.min(self.stage + 1), false);
    }

    pub fn turn_to(&mut self, part: usize) {
        self.part = part;
    }

    pub fn let_try(&mut self) {
        self.is_trying = self.is_complete();
    }

    pub fn take_step(&mut self, step: Box<Hint>) {
        self.advice = Advice::Step(step);
    }

    /// Offers the digit of a cell with the fewest candidates, as that is likeliest to help.
    pub fn reveal(&mut self, session: &Session, reason: String) {
        let grid = session.game().grid();
        let cell = grid.empty_cells().iter().min_by_key(|&cell| grid.cell(cell).candidates().len());
        let digit = cell.and_then(|cell| session.solution().ok()?.value(cell));
        if let Some((cell, digit)) = cell.zip(digit) {
            self.advice = Advice::Reveal(Candidate { cell, digit }, reason);
        }
    }

    pub fn show(&self, feedback: &mut Feedback) {
        let mut point_out = |cells: CellSet, [vague, exact]: [&str; 2]| {
            feedback.point_to(if self.is_complete() { cells } else { CellSet::EMPTY });
            let key = if self.is_complete() { exact } else { vague };
            feedback.say(Tone::Bad, &tr!(key, count = cells.len(), cells = text::cells(cells)));
        };
        match (&self.advice, self.frame()) {
            (&Advice::WrongDigits(cells), _) => {
                point_out(cells, ["hint.mistake", "hint.mistake-at"])
            }
            (&Advice::WrongLists(cells), _) => {
                point_out(cells, ["hint.note-missing", "hint.note-missing-at"]);
            }
            (Advice::Reveal(candidate, reason), _) => {
                feedback.point_to(CellSet::only(candidate.cell));
                let offer = tr!("hint.reveal", cell = text::cell(candidate.cell));
                feedback.say(Tone::Plain, &format!("{reason}\n{offer}"));
            }
            (Advice::Step(hint), _) if self.is_complete() => {
                feedback.show_scene(&hint.scene, self.part)
            }
            (_, Some(frame)) => {
                let paragraphs = [&frame.paragraphs[..], &Paragraph::from_lines(&tr!("hint.more"))];
                feedback.show(Tone::Plain, String::new(), paragraphs.concat());
            }
            (_, None) => {}
        }
    }

    /// What applying the hint does.
    pub fn edits(&self, clear_notes: bool) -> Vec<Edit<'static>> {
        let place = |&Candidate { cell, digit }: &Candidate| Edit::Place {
            cells: CellSet::only(cell),
            digit,
            clear_notes,
        };
        match &self.advice {
            &Advice::WrongDigits(cells) => vec![Edit::Erase(cells)],
            // Giving back only the missing note would give the cell away.
            &Advice::WrongLists(cells) => vec![Edit::ClearNotes(cells), Edit::FillNotes(cells)],
            Advice::Reveal(candidate, _) => vec![place(candidate)],
            Advice::Step(step) => {
                let removals = step.eliminations.iter().map(|gone| Edit::Eliminate {
                    cell: gone.cell,
                    removed: gone.removed,
                    left: gone.left,
                });
                removals.chain(step.placements.iter().map(place)).collect()
            }
            Advice::Awaited => Vec::new(),
        }
    }

    /// The cells in which the hint shows a candidate to remove, but the player has not noted it. If
    /// one is selected, all must get their notes, so that typing the digit strikes it.
    pub fn cells_to_fill(&self, session: &Session, selected: CellSet) -> CellSet {
        let position = session.game().position();
        let eliminations = self.explained().into_iter().flat_map(|step| &step.eliminations);
        let unnoted =
            eliminations.filter(|gone| !gone.removed.is_subset(position[gone.cell].notes()));
        let cells: CellSet = unnoted.map(|gone| gone.cell).collect();
        if (cells & selected).is_empty() { CellSet::EMPTY } else { cells }
    }
}

/// Undoes the moves since the first wrong digit, and says what it did. If that digit came with
/// others, as from a link, there is no moment just before it, and only the wrong digits go.
pub fn go_back(session: &mut Session, requests: &mut Requests) -> String {
    let (mistakes, mut history) = (session.mistakes(), session.game().history.clone());
    let solution = session.solution().cloned().unwrap_or_default();
    let done = history.done();
    let mut entries_after = 0;
    while has_mistake(&history, &solution) {
        entries_after = entries(&history);
        history.undo();
    }
    if entries_after > entries(&history) + 1 {
        session.play(&[Edit::Erase(mistakes)], Author::Hint, requests);
        return tr!("hint.erased", count = mistakes.len());
    }
    session.change_history(|own| own.go_to(history.done()), requests);
    tr!("hint.went-back", count = done - history.done())
}

fn has_mistake(history: &History, solution: &Grid) -> bool {
    let wrong =
        history.position().cells_where(|c, w| w.digit.is_some() && w.digit != solution.value(c));
    !wrong.is_empty()
}

fn entries(history: &History) -> usize {
    history.position().cells_where(|_, writing| writing.digit.is_some()).len()
}
