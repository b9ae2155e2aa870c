//! The review of a game: a summary, each digit, and the longest pauses.

use std::cmp::Reverse;
use std::rc::Rc;

use ninefold::drawing::{Drawing, Mark, Role};
use ninefold::logic::Notation;
use ninefold::review::{Deduction, Proof, Verdict};
use ninefold::{Candidate, CellSet, Grid};
use ninefold_game::Game;
use ninefold_worker::{self as worker, Evidence, FindWhy, Moment, Reviewed};

use super::{Line, Msg, Overview, Route};
use crate::failure::Failure;
use crate::shell::Cx;
use crate::text::{self, tr};
use crate::view::{Controls, Icon, Paragraph, Scene};
use crate::wish::{Training, Way, Wish};

/// The plot's least height, in milliseconds.
const PLOT_HEIGHT: u32 = 10_000;
/// How many moments the review leads with.
const KEY_MOMENTS: usize = 3;

pub struct Review {
    clues: Grid,
    /// The board as the game left it.
    grid: Grid,
    is_finished: bool,
    reviewed: Reviewed,
    pages: Vec<Page>,
}

/// One scene. The numbers are places among the moments.
#[derive(Clone, Copy)]
enum Page {
    Summary,
    /// What there was to find in the pause before a digit.
    Pause(usize),
    Digit(usize),
}

impl Review {
    pub async fn load(game: Game, cx: &Cx) -> Result<Self, Failure> {
        let (clues, grid, is_finished) = (game.clues().clone(), game.grid(), game.finish.is_some());
        let mut reviewed = cx.work(worker::Review((&game).into())).await?;
        reviewed
            .evidence
            .take()
            .into_iter()
            .flat_map(Evidence::changes)
            .for_each(|change| cx.keep(change));
        let mut pages = vec![Page::Summary];
        for (place, moment) in reviewed.moments.iter().enumerate() {
            pages.extend(moment.pause.as_ref().map(|_| Page::Pause(place)));
            pages.push(Page::Digit(place));
        }
        Ok(Self { clues, grid, is_finished, reviewed, pages })
    }

    fn summary(&self) -> String {
        let Reviewed { moments, findings, .. } = &self.reviewed;
        if moments.is_empty() {
            return tr!("review-nothing");
        }
        let slips = [
            ("review-mistakes", findings.mistakes as usize),
            ("review-followed", moments.iter().filter(|moment| moment.misled.is_some()).count()),
            ("review-leaps", findings.leaps as usize),
            ("review-hints", moments.iter().filter(|moment| moment.is_hinted).count()),
        ];
        let slips = slips.into_iter().filter(|&(_, count)| count > 0);
        let slips = text::list(slips.map(|(id, count)| tr!(id, count = count)).collect());
        let id = if slips.is_empty() { "review-flawless" } else { "review-placed" };
        let mut lines = vec![tr!(id, count = moments.len(), slips = slips)];
        let advice = findings.advice().map(text::topic);
        lines.extend(advice.map(|technique| tr!("review-advice", technique = technique)));
        let total = moments.iter().filter_map(|moment| moment.thought).reduce(u32::saturating_add);
        match (total, findings.efforts.first()) {
            (None, _) => lines.push(tr!("review-no-times")),
            (Some(total), Some(longest)) => lines.push(tr!(
                "review-time",
                time = text::time(longest.millis / 1000),
                total = text::time(total / 1000),
                technique = text::topic(longest.topic)
            )),
            (Some(_), None) => {}
        }
        lines.join("\n")
    }
}

impl Route for Review {
    fn length(&self) -> usize {
        self.pages.len()
    }

    fn scene(&self, index: usize, notation: Notation) -> Scene {
        let (Page::Pause(place) | Page::Digit(place)) = self.pages[index] else {
            let scene =
                Scene::plain(tr!("review-name"), &self.summary(), &self.grid, CellSet::EMPTY);
            return if self.is_finished { scene } else { scene.led_by(&tr!("review-cost")) };
        };
        let (moment, total) = (&self.reviewed.moments[place], self.reviewed.moments.len());
        if let (Page::Pause(_), Some(proof)) = (self.pages[index], &moment.pause) {
            let scene = proof_scene(proof, &moment.grid, notation).led_by(&tr!("review-easiest"));
            return scene.titled(tr!("review-pause", time = thought(moment)));
        }
        let title =
            tr!("review-move", number = place + 1, total = total, verdict = verdict(moment));
        moment_scene(moment, notation).titled(title)
    }

    fn add_buttons(&self, index: usize, controls: &mut Controls<Msg>, cx: &Cx) {
        if let Page::Digit(place) = self.pages[index]
            && let Moment { grid, placed, verdict: Verdict::Mistake | Verdict::Leap(_), .. } =
                &self.reviewed.moments[place]
        {
            let (clues, mut position) = (self.clues.clone(), grid.clone());
            position.place(placed.cell, placed.digit);
            let job =
                FindWhy { clues, position, asked: *placed, skipped: cx.settings().skipped.clone() };
            controls.add("why-name", Msg::Why(Box::new(job)));
        } else if let Some(topic) = self.reviewed.findings.advice() {
            let training = Training::Chosen(Way::Browsing.to(topic));
            controls.add("practice-start", Msg::Wish(Wish::Train(training)));
        }
    }

    fn overview(&self) -> Option<Overview> {
        let moments = &self.reviewed.moments;
        let (mut lines, mut bars) = (Vec::new(), vec![(0, None); self.pages.len()]);
        for (index, page) in self.pages.iter().enumerate() {
            let Page::Digit(place) = *page else { continue };
            let moment = &moments[place];
            bars[index] = (moment.thought.unwrap_or(0), icon(moment));
            lines.push(line(moment, index));
        }
        let mut places: Vec<usize> = (0..moments.len()).collect();
        places.sort_by_key(|&place| Reverse(weight(&moments[place])));
        places.truncate(KEY_MOMENTS);
        let is_key = |(place, _): &(usize, &Line)| places.contains(place);
        let key_moments =
            lines.iter().enumerate().filter(is_key).map(|(_, line)| line.clone()).collect();
        Some(Overview {
            lists: vec![("review-key-moments", key_moments), ("review-moves", lines)],
            plot: "review-plot",
            bars,
            least_height: PLOT_HEIGHT,
        })
    }
}

/// How much a moment mattered: a mistake most, then a hint, a long pause, a leap, and a hard find.
fn weight(moment: &Moment) -> impl Ord {
    let (is_mistake, is_leap, technique) = match &moment.verdict {
        _ if moment.misled.is_some() => (false, false, None),
        Verdict::Mistake => (true, false, None),
        Verdict::Leap(_) => (false, true, None),
        Verdict::Reasoned(proof) => (false, false, moment.found_by.or(Some(proof.technique()))),
    };
    (is_mistake, moment.is_hinted, moment.pause.is_some(), is_leap, technique, moment.thought)
}

fn icon(moment: &Moment) -> Option<Icon> {
    match moment.verdict {
        _ if moment.misled.is_some() => None,
        Verdict::Mistake => Some(Icon::Bad),
        _ if moment.is_hinted => Some(Icon::Hint),
        Verdict::Leap(_) => Some(Icon::Leap),
        _ if moment.found_by.is_some() => Some(Icon::Chain),
        Verdict::Reasoned(_) => moment.pause.as_ref().map(|_| Icon::Pause),
    }
}

fn thought(moment: &Moment) -> String {
    text::time(moment.thought.unwrap_or(0) / 1000)
}

/// A technique's name, or the word for a mistake or a leap.
fn verdict(moment: &Moment) -> String {
    if let Some(technique) = moment.misled {
        return tr!("review-misled", technique = text::technique(technique));
    }
    if let Some(technique) = moment.found_by {
        return tr!("review-own", technique = text::technique(technique));
    }
    match (&moment.verdict, moment.is_hinted) {
        (Verdict::Mistake, _) => tr!("review-mistake"),
        (Verdict::Reasoned(proof), false) => text::technique(proof.technique()),
        (Verdict::Reasoned(proof) | Verdict::Leap(Some(proof)), true) => {
            tr!("review-hinted", technique = text::technique(proof.technique()))
        }
        (Verdict::Leap(None), true) => tr!("review-revealed"),
        (Verdict::Leap(_), false) => tr!("review-leap"),
    }
}

fn line(moment: &Moment, scene: usize) -> Line {
    let (Candidate { cell, digit }, is_paused) = (moment.placed, moment.pause.is_some());
    let text = tr!(
        if is_paused { "review-line-paused" } else { "review-line" },
        digit = digit,
        cell = text::cell(cell),
        verdict = verdict(moment),
        time = thought(moment)
    );
    Line { text, scenes: scene - usize::from(is_paused)..=scene, icon: icon(moment) }
}

fn moment_scene(moment: &Moment, notation: Notation) -> Scene {
    let Candidate { cell, digit } = moment.placed;
    let marked = |role| {
        let mut drawing = Drawing::default();
        drawing.marks.push(Mark::new(moment.placed, role));
        let mut scene = Scene::plain(String::new(), "", &moment.grid, CellSet::EMPTY);
        scene.whole.drawing = Some(Rc::new(drawing));
        scene
    };
    let proved = |proof| proof_scene(proof, &moment.grid, notation);
    let (lead, mut scene) = match &moment.verdict {
        _ if moment.misled.is_some() => ("review-was-misled", marked(Role::Contrast)),
        Verdict::Mistake => ("review-was-mistake", marked(Role::Removed)),
        Verdict::Reasoned(proof) if moment.found_by.is_some() => ("review-was-own", proved(proof)),
        Verdict::Reasoned(proof) if proof.steps().len() == 1 => return proved(proof),
        Verdict::Reasoned(proof) => ("review-was-reasoned", proved(proof)),
        Verdict::Leap(Some(proof)) if moment.is_hinted => ("review-was-reasoned", proved(proof)),
        Verdict::Leap(None) if moment.is_hinted => ("review-was-revealed", marked(Role::Placed)),
        Verdict::Leap(Some(proof)) => ("review-was-clever", proved(proof)),
        Verdict::Leap(None) => ("review-was-leap", marked(Role::Placed)),
    };
    let lead = tr!(lead, digit = digit, cell = text::cell(cell));
    scene.whole.paragraphs.insert(0, Paragraph::about(CellSet::only(cell), lead));
    scene
}

/// A proof's hardest step, with each of its steps as a part, on the board that the player saw.
fn proof_scene(proof: &Proof, seen: &Grid, notation: Notation) -> Scene {
    let explain = |each: &Deduction| Scene::of_step(each, CellSet::EMPTY, notation);
    let scenes: Vec<Scene> = proof.steps().iter().map(explain).collect();
    let shown = scenes.iter().fold(CellSet::EMPTY, |cells, scene| cells | scene.noted());
    let mut cells = Scene::plain(String::new(), "", seen, CellSet::EMPTY).cells;
    shown.iter().for_each(|cell| cells[cell.index()] = proof.steps()[0].grid.cell(cell));
    let mut parts: Vec<_> = scenes.into_iter().map(|scene| scene.whole).collect();
    parts.retain(|_| proof.steps().len() > 1);
    Scene { cells, parts, ..explain(proof.hardest()) }
}
