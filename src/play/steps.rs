//! Every step that is available, found a technique at a time.

use std::cmp::Reverse;
use std::collections::VecDeque;

use ninefold::logic::{Notation, Prospect, Technique};
use ninefold::review::Deduction;
use ninefold::{Candidate, CellSet, Coord, Digit, DigitSet, Grid};
use ninefold_worker::{FindSingles, Inquiry, ListSteps, Steps};

use super::hint::Hint;
use crate::failure::Failure;
use crate::input::Input;
use crate::shell::{Answer, Cx};
use crate::text::{self, tr};
use crate::view::{Group, Icon, Item, Message, Outline, Tone, Worded};

/// Something done with the list.
#[derive(Clone, Copy, Debug)]
pub enum ListMsg {
    /// Draws the step that was found at this place.
    Choose(usize),
    /// Sorts all the steps by what they unlock, or folds them by technique again.
    Sort,
    /// Ends the search, and keeps what it has found.
    Stop,
}

pub struct StepList {
    grid: Grid,
    singles: Answer<Vec<Candidate>>,
    /// The searches that are still to end, easiest first.
    searches: VecDeque<(Technique, Answer<Steps>)>,
    found: Vec<Prospect>,
    /// The techniques whose budget ran out.
    cut: Vec<Technique>,
    failure: Option<Failure>,
    was_stopped: bool,
    /// What a step must settle to be listed.
    filter: (Option<Coord>, Option<Digit>),
    is_sorted: bool,
    chosen: Option<(usize, Hint)>,
    texts: Worded<Vec<String>>,
}

impl StepList {
    /// The worker takes the techniques in turn, and the player can use the list meanwhile.
    pub fn open(inquiry: &Inquiry, cx: &Cx) -> Self {
        let search = |technique| {
            let job = ListSteps(inquiry.clone(), technique);
            (technique, cx.start_unseen(async |cx| cx.work(job).await))
        };
        Self {
            grid: inquiry.link.grid.clone(),
            singles: cx.ask(FindSingles(inquiry.clone())),
            searches: inquiry.allowed().map(search).collect(),
            found: Vec::new(),
            cut: Vec::new(),
            failure: None,
            was_stopped: false,
            filter: (None, None),
            is_sorted: false,
            chosen: None,
            texts: Worded::default(),
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.chosen.as_ref().map(|(_, hint)| hint)
    }

    pub fn hint_mut(&mut self) -> Option<&mut Hint> {
        self.chosen.as_mut().map(|(_, hint)| hint)
    }

    pub fn is_searching(&self) -> bool {
        !self.searches.is_empty()
    }

    pub fn is_sorted(&self) -> bool {
        self.is_sorted
    }

    /// The digits that singles place, one after another.
    pub fn singles(&self) -> &[Candidate] {
        self.singles.value().map_or(&[], Vec::as_slice)
    }

    /// The cell and the digit that it is filtered by.
    pub fn filter(&self) -> (CellSet, DigitSet) {
        (self.filter.0.into_iter().collect(), self.filter.1.into_iter().collect())
    }

    pub fn update(&mut self, msg: ListMsg) {
        match msg {
            ListMsg::Choose(place) => {
                let deduction =
                    |own: &Prospect| Deduction::new(self.grid.clone(), own.step.clone());
                self.chosen =
                    self.found.get(place).map(|own| (place, Hint::in_full(deduction(own))));
            }
            ListMsg::Sort => self.is_sorted ^= true,
            ListMsg::Stop => (self.searches, self.was_stopped) = (VecDeque::new(), true),
        }
    }

    /// Takes a tap or a digit as a change of filter, and says whether the input was one.
    pub fn take(&mut self, input: Input, cursor: Coord) -> bool {
        let (cell, digit) = self.filter;
        self.filter = match input {
            Input::Tap(..) | Input::Enter(_) => {
                (Some(cursor).filter(|_| cell != Some(cursor)), digit)
            }
            Input::Type(own, _) | Input::Keypad(own) => {
                (cell, Some(own).filter(|_| digit != Some(own)))
            }
            Input::Erase => (None, None),
            _ => return false,
        };
        self.chosen = None;
        true
    }

    /// Takes in the searches that have ended, less the steps that an easier one makes needless.
    pub fn settle(&mut self) {
        while self.searches.front().is_some_and(|(_, search)| search.is_done())
            && let Some((technique, search)) = self.searches.pop_front()
        {
            match search.into_result() {
                Some(Ok(Steps { mut steps, is_whole })) => {
                    steps.retain(|own| !self.found.iter().any(|easier| easier.does_for(own)));
                    self.found.append(&mut steps);
                    self.cut.extend((!is_whole).then_some(technique));
                }
                failed => self.failure = failed.and_then(Result::err),
            }
        }
    }

    /// How far the search has come.
    pub fn status(&self) -> Message {
        if let Some(failure) = self.failure.as_ref().or(self.singles.failure()) {
            return Message::new(Tone::Bad, &failure.to_string());
        }
        if self.is_searching() {
            return Message::new(Tone::Plain, &tr!("steps-searching"));
        }
        let id = match self.filter {
            (None, None) if self.was_stopped => "steps-stopped",
            (None, None) => "steps-found",
            _ => "steps-filtered",
        };
        let words = tr!(id, count = self.listed().count(), total = self.found.len());
        let mut message = Message::new(Tone::Plain, &words);
        if self.filter == (None, None) {
            message.add(&tr!("steps-filter-help"));
        }
        if !self.cut.is_empty() {
            let names = self.cut.iter().copied().map(text::technique).collect();
            message.add(&tr!("steps-cut-short", techniques = text::list(names)));
        }
        message
    }

    pub fn outline<M>(&self, wrap: fn(ListMsg) -> M, cx: &Cx) -> Outline<M> {
        let texts = self.texts.get(self.found.len(), cx, |_| self.found.iter().map(line).collect());
        let item = |&(place, own): &(usize, &Prospect)| Item {
            text: match self.is_sorted {
                true => tr!(
                    "chain-proves",
                    technique = text::technique(own.step.technique()),
                    conclusion = texts[place]
                ),
                false => texts[place].clone(),
            },
            msg: wrap(ListMsg::Choose(place)),
            is_current: self.chosen.as_ref().is_some_and(|&(chosen, _)| chosen == place),
            icon: own.finishes.then_some(Icon::Good),
        };
        let mut listed: Vec<_> = self.listed().collect();
        if self.is_sorted {
            listed.sort_by_key(|(_, own)| Reverse(own.unlocks));
            let items = listed.iter().map(item).collect();
            return Outline {
                groups: vec![Group { heading: tr!("steps-best"), is_open: true, items }],
            };
        }
        let group = |steps: &[(usize, &Prospect)]| {
            // Where singles finish the puzzle anyway, that says nothing of a technique.
            let is_key =
                steps[0].1.finishes && self.singles().len() < self.grid.empty_cells().len();
            let id = if is_key { "steps-group-finishing" } else { "steps-group" };
            let technique = text::technique(steps[0].1.step.technique());
            Group {
                heading: tr!(id, technique = technique, found = steps.len()),
                is_open: self.filter.0.is_some() || steps.len() == listed.len(),
                items: steps.iter().map(item).collect(),
            }
        };
        let techniques = listed.chunk_by(|(_, a), (_, b)| a.step.technique() == b.step.technique());
        Outline { groups: techniques.map(group).collect() }
    }

    /// The steps that pass the filter, each with its place.
    fn listed(&self) -> impl Iterator<Item = (usize, &Prospect)> {
        let (cell, digit) = self.filter;
        let passes = move |settled: &Candidate| {
            cell.is_none_or(|own| own == settled.cell)
                && digit.is_none_or(|own| own == settled.digit)
        };
        self.found.iter().enumerate().filter(move |(_, Prospect { step, .. })| {
            step.placements().iter().chain(step.eliminations()).any(passes)
        })
    }
}

/// A step's conclusion, and what it unlocks.
fn line(own: &Prospect) -> String {
    let conclusion = own.step.conclusion_with(&text::language(), Notation::Coordinates);
    match own.unlocks {
        _ if own.finishes => tr!("steps-line-finishing", conclusion = conclusion),
        0 => conclusion,
        cells => tr!("steps-line", conclusion = conclusion, cells = cells),
    }
}
