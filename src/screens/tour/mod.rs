//! Scenes to page through: a lesson, a walkthrough, a review, or the answer to a Why.

mod lens;
mod lesson;
mod review;
mod walkthrough;
mod why;

use std::mem;
use std::ops::RangeInclusive;

use ninefold::CellSet;
use ninefold::logic::{Notation, Step};
use ninefold_worker::FindWhy;

pub(crate) use self::lesson::Lesson;
pub(crate) use self::review::Review;
pub(crate) use self::walkthrough::Path;
pub(crate) use self::why::Why;
use crate::input::{Focused, Input, Key, Selection};
use crate::shell::{Answer, Cx};
use crate::text::tr;
use crate::view::{
    Bar, Controls, Group, Icon, Item, Message, Outline, Plot, Scene, Tone, View, Worded,
};
use crate::wish::Wish;

/// Something done in a tour.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Shows this scene.
    ShowScene(usize),
    /// Shows this part of its argument, counted from 1; or with 0, the whole.
    ShowPart(usize),
    /// Turns aside, to the reason for a digit.
    Why(Box<FindWhy>),
    /// Comes back from there.
    Return,
    /// Asks something of the app.
    Wish(Wish),
}

/// What a tour leads through.
pub(crate) trait Route {
    /// How many scenes it has, which is at least one.
    fn length(&self) -> usize;

    fn scene(&self, index: usize, notation: Notation) -> Scene;

    /// The steps in the player's game that a scene gives away.
    fn told(&self, _index: usize) -> Vec<&Step> {
        Vec::new()
    }

    /// The cells that all its scenes point to.
    fn pointed(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// Adds its own buttons for a scene.
    fn add_buttons(&self, index: usize, controls: &mut Controls<Msg>, cx: &Cx);

    /// What a letter does with Shift in a scene.
    fn shortcut(&self, _letter: char, _index: usize) -> Option<Wish> {
        None
    }

    fn overview(&self) -> Option<Overview> {
        None
    }
}

/// A route at a glance: lists that lead to its scenes, and a plot with a bar for each.
pub(crate) struct Overview {
    /// Each list, under the id of its heading.
    lists: Vec<(&'static str, Vec<Line>)>,
    /// The id of the plot's name.
    plot: &'static str,
    /// The height of each bar, and the icon over it.
    bars: Vec<(u32, Option<Icon>)>,
    /// The plot is at least so high, so that small bars look small.
    least_height: u32,
}

#[derive(Clone)]
struct Line {
    text: String,
    /// Its scenes.
    scenes: RangeInclusive<usize>,
    icon: Option<Icon>,
}

/// A route, and the player's place on it.
pub struct Tour {
    route: Box<dyn Route>,
    index: usize,
    part: usize,
    selection: Selection,
    scene: Worded<Scene>,
    overview: Worded<Option<Overview>>,
    /// The aside that is asked for, until it comes.
    aside: Option<Answer<Why>>,
    /// The tour that this is an aside from.
    outer: Option<Box<Self>>,
}

impl Tour {
    pub(crate) fn new(route: impl Route + 'static) -> Self {
        let (selection, scene, overview, aside, outer) = Default::default();
        Self { route: Box::new(route), index: 0, part: 0, selection, scene, overview, aside, outer }
    }

    /// The board takes no digits, but can be gone through with a screen reader.
    pub(super) fn input(&mut self, input: Input, cx: &Cx) {
        self.selection.read(input, cx);
    }

    pub(super) fn update(&mut self, msg: Msg, cx: &Cx) -> Option<Wish> {
        self.aside = None;
        match msg {
            Msg::Why(job) => self.aside = Some(cx.start(async |cx| Why::load(*job, &cx).await)),
            Msg::Return => *self = *self.outer.take()?,
            Msg::ShowScene(index) => (self.index, self.part) = (index.min(self.last()), 0),
            Msg::ShowPart(part) => self.part = part,
            Msg::Wish(wish) => return Some(wish),
        }
        None
    }

    /// The steps in the game in hand that it gives away just now. An aside may be of another game.
    pub(crate) fn told(&self) -> Vec<&Step> {
        if self.outer.is_none() { self.route.told(self.index) } else { Vec::new() }
    }

    /// The scene that it is at, or that it turned aside from.
    pub(crate) fn place(&self) -> usize {
        self.outer.as_ref().map_or(self.index, |outer| outer.place())
    }

    pub(super) fn settle(&mut self) {
        let aside = self.aside.take_if(|aside| aside.value().is_some());
        if let Some(Ok(why)) = aside.and_then(Answer::into_result) {
            let outer = mem::replace(self, Self::new(why));
            self.outer = Some(Box::new(outer));
        }
    }

    pub(super) fn key(&self, key: Key) -> Option<Msg> {
        let pages = key.focus == Focused::Other && self.last() > 0;
        match key.key {
            "ArrowLeft" if pages => Some(Msg::ShowScene(self.index.saturating_sub(1))),
            "ArrowRight" if pages => Some(Msg::ShowScene(self.index + 1)),
            _ => {
                self.route.shortcut(key.letter().filter(|_| key.shift)?, self.index).map(Msg::Wish)
            }
        }
    }

    pub(super) fn view(&self, cx: &Cx) -> View<Msg> {
        let index = self.index;
        let scene = self.scene.get(index, cx, |notation| self.route.scene(index, notation));
        let mut view = scene.view(self.part, Msg::ShowPart, &self.selection, cx);
        if self.last() > 0 {
            view.controls.add("tour-previous", Msg::ShowScene(index.saturating_sub(1)));
            view.controls.offer("tour-next", Msg::ShowScene(index + 1), index < self.last());
        }
        self.route.add_buttons(index, &mut view.controls, cx);
        if cx.has_expert_tools() {
            view.controls.add_icon(Icon::Picture, "tour-picture", Msg::Wish(Wish::Picture));
        }
        match self.outer {
            Some(_) => view.controls.add("review-back", Msg::Return),
            None => view.controls.add("tour-back-to-game", Msg::Wish(Wish::BackToGame)),
        }
        self.route.pointed().iter().for_each(|cell| view.board.cells[cell.index()].pointed = true);
        if let Some(failure) = self.aside.as_ref().and_then(Answer::failure) {
            view.message = Message::new(Tone::Bad, &failure.to_string());
        }
        if let Some(overview) = &*self.overview.get(0, cx, |_| self.route.overview()) {
            view.outline = Some(overview.outline(index));
            view.controls.plot = Some(overview.plot(index, scene.title.clone()));
        }
        view
    }

    fn last(&self) -> usize {
        self.route.length() - 1
    }
}

impl Overview {
    fn outline(&self, index: usize) -> Outline<Msg> {
        // A scene that two lists have is marked in the first, so that the list does not scroll away.
        let mut is_marked = false;
        let group = |(id, lines): &(&str, Vec<Line>)| {
            let item = |Line { text, scenes, icon }: &Line| Item {
                text: text.clone(),
                msg: Msg::ShowScene(*scenes.start()),
                is_current: scenes.contains(&index) && !mem::replace(&mut is_marked, true),
                icon: *icon,
            };
            Group { heading: tr!(id), is_open: true, items: lines.iter().map(item).collect() }
        };
        Outline {
            groups: self.lists.iter().filter(|(_, lines)| !lines.is_empty()).map(group).collect(),
        }
    }

    fn plot(&self, place: usize, title: String) -> Plot<Msg> {
        let top = self.bars.iter().map(|&(height, _)| height).fold(self.least_height, u32::max);
        let share = |height| (u64::from(height) * 1000 / u64::from(top)) as u32;
        let bar = |(scene, &(height, icon))| Bar {
            height: share(height),
            icon,
            msg: Msg::ShowScene(scene),
        };
        let bars = self.bars.iter().enumerate().map(bar).collect();
        Plot { label: self.plot, bars, place, title }
    }
}
