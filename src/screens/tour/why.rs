//! Why a digit goes in a cell or does not: only the steps that this needs.

use std::rc::Rc;

use ninefold::format::forum_post_with;
use ninefold::logic::{Notation, Step, Stop, at_a_glance};
use ninefold::{Candidate, CellSet};
use ninefold_worker::{FindWhy, Reasoning};

use super::{Msg, Route};
use crate::failure::Failure;
use crate::shell::Cx;
use crate::text::{self, tr};
use crate::view::{Controls, Frame, Icon, Paragraph, Scene};
use crate::wish::Wish;

/// A scene for each step, or one that says why none is needed or found.
pub struct Why {
    asked: Candidate,
    reasoning: Reasoning,
}

impl Why {
    pub async fn load(job: FindWhy, cx: &Cx) -> Result<Self, Failure> {
        Ok(Self { asked: job.asked, reasoning: cx.work(job).await? })
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.reasoning.steps.iter().map(|each| &each.step)
    }

    fn without_steps(&self, notation: Notation) -> Scene {
        let Reasoning { end, stop, .. } = &self.reasoning;
        let id = if *stop == Some(Stop::OutOfBudget) {
            "tour-out-of-budget"
        } else {
            "tour-out-of-techniques"
        };
        let mut scene = Scene::plain(String::new(), &tr!(id), end, CellSet::only(self.asked.cell));
        if let Some(glance) = at_a_glance(end, self.asked, &text::language(), notation) {
            scene.whole = Frame::from(&glance);
        }
        scene
    }
}

impl Route for Why {
    fn length(&self) -> usize {
        self.reasoning.steps.len().max(1)
    }

    fn scene(&self, index: usize, notation: Notation) -> Scene {
        let (Reasoning { holds, steps, end, stop }, asked) = (&self.reasoning, self.asked);
        // Where logic gives no answer, the title must not.
        let id = match holds {
            _ if stop.is_some() => "tour-stopped",
            true => "why-digit",
            false => "why-not-digit",
        };
        let question = tr!(id, digit = asked.digit);
        let Some(deduction) = steps.get(index) else {
            return self.without_steps(notation).titled(question);
        };
        let mut scene = Scene::of_step(deduction, CellSet::only(asked.cell), notation);
        if index + 1 == steps.len() && deduction.step.places_other_than(asked) {
            let glance = at_a_glance(end, asked, &text::language(), notation);
            let about = |text| Paragraph::about(CellSet::only(asked.cell), text);
            scene.whole.paragraphs.extend(glance.map(|part| about(part.text)));
        }
        let id = if steps.len() == 1 { "why-title" } else { "why-step" };
        let (number, total) = (index + 1, steps.len());
        let title =
            tr!(id, question = question, number = number, total = total, technique = scene.title);
        scene.titled(title)
    }

    /// Even its first scene gives the answer away.
    fn told(&self, _: usize) -> Vec<&Step> {
        self.steps().collect()
    }

    fn pointed(&self) -> CellSet {
        CellSet::only(self.asked.cell)
    }

    fn add_buttons(&self, index: usize, controls: &mut Controls<Msg>, cx: &Cx) {
        if let Some(wish) = self.shortcut('e', index).filter(|_| cx.has_expert_tools()) {
            controls.add_icon(Icon::Copy, "tour-copy-path", Msg::Wish(wish));
        }
    }

    fn shortcut(&self, letter: char, _: usize) -> Option<Wish> {
        let start = &self.reasoning.steps.first().filter(|_| letter == 'e')?.grid;
        let steps: Vec<Step> = self.steps().cloned().collect();
        Some(Wish::Copy(Rc::from(forum_post_with(start, &steps, &text::language()))))
    }
}
