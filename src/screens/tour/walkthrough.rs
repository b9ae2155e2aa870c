//! The whole logical path from the player's position.

use std::rc::Rc;

use ninefold::CellSet;
use ninefold::format::forum_post_with;
use ninefold::link::Link;
use ninefold::logic::{Notation, Step, Stop, Technique};
use ninefold::review::Deduction;
use ninefold_game::Start;
use ninefold_worker::{Walk, Walkthrough};

use super::{Line, Msg, Overview, Route};
use crate::failure::Failure;
use crate::shell::Cx;
use crate::text::{self, tr};
use crate::view::{Controls, Icon, Scene};
use crate::wish::Wish;

/// The plot's least height: a rating of 3.0, in tenths.
const PLOT_HEIGHT: u32 = 30;

/// A scene for each step, and a last one that sums them up.
pub struct Path {
    walk: Walkthrough,
    is_short: bool,
    /// All of it as a forum would post it.
    post: Rc<str>,
}

impl Path {
    pub async fn load(job: Walk, cx: &Cx) -> Result<Self, Failure> {
        let (start, is_short) = (job.inquiry.link.grid.clone(), job.is_short);
        let walk = cx.work(job).await?;
        let steps: Vec<Step> = walk.steps.iter().map(|each| each.step.clone()).collect();
        Ok(Self { post: forum_post_with(&start, &steps, &text::language()).into(), walk, is_short })
    }

    fn steps(&self) -> impl DoubleEndedIterator<Item = (usize, &Step)> {
        self.walk.steps.iter().map(|each| &each.step).enumerate()
    }

    /// Those beyond singles, intersections and subsets.
    fn hard_steps(&self) -> impl Iterator<Item = (usize, &Step)> {
        self.steps().filter(|(_, step)| !step.technique().is_basic())
    }

    /// Of equals, the first.
    fn hardest(&self) -> Option<(usize, &Step)> {
        self.steps().rev().max_by_key(|(_, step)| step.rating())
    }

    /// The puzzle's rating, the hardest step, and how often each technique is used.
    fn summary(&self) -> Scene {
        let Walkthrough { ref end, stop, rated, .. } = self.walk;
        let (title, ending) = match stop {
            _ if end.is_solved() => ("tour-solved", "tour-solved-text"),
            Stop::OutOfBudget => ("tour-stopped", "tour-out-of-budget"),
            _ => ("tour-stopped", "tour-out-of-techniques"),
        };
        let id = if rated.exact { "tour-rated" } else { "tour-rated-above" };
        let (rating, level) = (text::rating(rated.rating), text::level(rated.rating.level()));
        let mut lines = vec![tr!(ending), tr!(id, rating = rating, level = level)];
        if let Some((index, step)) = self.hardest() {
            let technique = text::technique(step.technique());
            lines.push(tr!("tour-hardest", number = index + 1, technique = technique));
            let count = |technique| {
                let times = self.steps().filter(|(_, step)| step.technique() == technique).count();
                let name = (times > 0).then(|| text::technique(technique))?;
                Some(tr!("tour-count", technique = name, times = times))
            };
            let counts = text::series(Technique::all().filter_map(count).collect());
            lines.push(tr!("tour-counts", counts = counts));
        }
        Scene::plain(tr!(title), &lines.join("\n"), end, CellSet::ALL)
    }
}

impl Route for Path {
    fn length(&self) -> usize {
        self.walk.steps.len() + 1
    }

    fn scene(&self, index: usize, notation: Notation) -> Scene {
        let Some(deduction) = self.walk.steps.get(index) else { return self.summary() };
        let scene = Scene::of_step(deduction, CellSet::ALL, notation);
        let title = tr!(
            "tour-step",
            number = index + 1,
            total = self.walk.steps.len(),
            technique = scene.title,
            rating = text::rating(deduction.step.rating())
        );
        scene.titled(title)
    }

    fn told(&self, index: usize) -> Vec<&Step> {
        self.walk.steps.get(index).map(|each| &each.step).into_iter().collect()
    }

    fn add_buttons(&self, index: usize, controls: &mut Controls<Msg>, cx: &Cx) {
        let is_summary = index == self.walk.steps.len();
        if is_summary {
            controls.add("tour-again", Msg::ShowScene(0));
        }
        if self.is_short {
            controls.add("tour-plain-path", Msg::Wish(Wish::Walkthrough));
        } else if self.hard_steps().count() > 1 {
            controls.add("tour-short-path", Msg::Wish(Wish::ShortPath));
        }
        if let Some(wish) = self.shortcut('g', index) {
            controls.add("tour-play-on", Msg::Wish(wish));
        }
        let (label, letter) =
            if is_summary { ("tour-copy-path", 'e') } else { ("tour-copy-step", 'o') };
        if let Some(wish) = self.shortcut(letter, index).filter(|_| cx.has_expert_tools()) {
            controls.add_icon(Icon::Copy, label, Msg::Wish(wish));
        }
    }

    fn shortcut(&self, letter: char, index: usize) -> Option<Wish> {
        Some(match (letter, self.walk.steps.get(index)) {
            ('e', _) => Wish::Copy(Rc::clone(&self.post)),
            ('o', Some(Deduction { grid, step, .. })) => Wish::Copy(
                forum_post_with(grid, std::slice::from_ref(step), &text::language()).into(),
            ),
            ('g', Some(Deduction { grid, .. })) => {
                Wish::Branch(Box::new(Start::from_link(&Link::new(grid.clone()))))
            }
            _ => return None,
        })
    }

    fn overview(&self) -> Option<Overview> {
        let hardest = self.hardest().map(|(index, _)| index);
        let line = |(index, step): (usize, &Step)| {
            let is_notable = Some(index) == hardest;
            let id = if is_notable { "tour-line-hardest" } else { "tour-line" };
            let (technique, rating) =
                (text::technique(step.technique()), text::rating(step.rating()));
            let text = tr!(id, number = index + 1, technique = technique, rating = rating);
            Line { text, scenes: index..=index, icon: is_notable.then_some(Icon::Expert) }
        };
        let last = self.walk.steps.len();
        let summary =
            Line { text: tr!("tour-summary"), scenes: last..=last, icon: Some(Icon::List) };
        let heights = self.steps().map(|(_, step)| step.rating().tenths().into()).chain([0]);
        let listed =
            self.steps().filter(|(_, step)| !self.is_short || !step.technique().is_basic());
        let heading = if self.is_short { "tour-hard-steps" } else { "tour-steps" };
        Some(Overview {
            lists: vec![(heading, [summary].into_iter().chain(listed.map(line)).collect())],
            plot: "tour-plot",
            bars: heights.map(|height| (height, None)).collect(),
            least_height: PLOT_HEIGHT,
        })
    }
}
