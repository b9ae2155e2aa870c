//! Every step that is available, found a technique at a time.

use ninefold::logic::Technique;

use super::hint::OpenHint;
use crate::protocol::{Hint, Inquiry, Request, Steps};
use crate::state::feedback::{Feedback, Tone};
use crate::state::requests::{Owner, Requests};
use crate::text::{self, tr};

/// Something done with the list of all steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepsAction {
    /// Starts the search.
    Open,
    /// Ends it, and keeps what it has found.
    Stop,
    /// Draws the step at this place among a technique's.
    Choose(Technique, usize),
}

pub struct StepList {
    inquiry: Inquiry,
    /// The techniques still to be searched, the next one last.
    left: Vec<Technique>,
    found: Vec<Steps>,
    was_stopped: bool,
    chosen: Option<(Technique, usize)>,
    /// The chosen step, once the worker has explained it.
    hint: Option<OpenHint>,
}

impl StepList {
    pub fn open(inquiry: Inquiry, requests: &mut Requests) -> Self {
        let left = Technique::all().rev().filter(|each| !inquiry.skipped.contains(each)).collect();
        let list =
            Self { inquiry, left, found: Vec::new(), was_stopped: false, chosen: None, hint: None };
        list.search(requests);
        list
    }

    pub fn found(&self) -> &[Steps] {
        &self.found
    }

    pub fn chosen(&self) -> Option<(Technique, usize)> {
        self.chosen
    }

    pub fn hint(&self) -> Option<&OpenHint> {
        self.hint.as_ref()
    }

    pub fn hint_mut(&mut self) -> Option<&mut OpenHint> {
        self.hint.as_mut()
    }

    pub fn is_searching(&self) -> bool {
        !self.left.is_empty()
    }

    /// How far the search has come.
    pub fn status(&self) -> String {
        if self.is_searching() {
            return tr!("steps.searching");
        }
        let count = self.found.iter().map(|steps| steps.conclusions.len()).sum();
        let status =
            tr!(if self.was_stopped { "steps.stopped" } else { "steps.found" }, count = count);
        let cut = self.found.iter().filter(|steps| !steps.is_whole).map(|steps| steps.name.clone());
        match text::list(cut.collect()) {
            names if names.is_empty() => status,
            names => status + "\n" + &tr!("steps.out-of-budget", techniques = names),
        }
    }

    pub fn take_steps(&mut self, steps: Steps, feedback: &mut Feedback, requests: &mut Requests) {
        self.left.pop();
        if !steps.conclusions.is_empty() || !steps.is_whole {
            self.found.push(steps);
        }
        self.search(requests);
        if !self.is_searching() && self.hint.is_none() {
            self.show(feedback);
        }
    }

    pub fn stop(&mut self, feedback: &mut Feedback, requests: &mut Requests) {
        requests.cancel(Owner::Steps);
        (self.left, self.was_stopped) = (Vec::new(), true);
        self.show(feedback);
    }

    pub fn choose(&mut self, technique: Technique, index: usize, requests: &mut Requests) {
        self.chosen = Some((technique, index));
        requests.cancel(Owner::Hint);
        requests.ask(Owner::Hint, Request::Step(self.inquiry.clone(), technique, index));
    }

    pub fn take_step(&mut self, step: Option<Box<Hint>>, feedback: &mut Feedback) {
        self.hint = step.map(OpenHint::in_full);
        self.show(feedback);
    }

    pub fn show(&self, feedback: &mut Feedback) {
        match &self.hint {
            Some(hint) => hint.show(feedback),
            None => feedback.say(Tone::Plain, &self.status()),
        }
    }

    fn search(&self, requests: &mut Requests) {
        if let Some(&technique) = self.left.last() {
            requests.ask(Owner::Steps, Request::Steps(self.inquiry.clone(), technique));
        }
    }
}
