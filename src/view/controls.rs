//! What can be pressed under the message and beside the board. `M` is the message that it sends.

use super::icon::Icon;

/// The controls under the message.
#[derive(Clone, Debug)]
pub struct Controls<M> {
    /// The buttons.
    pub buttons: Vec<Control<M>>,
    /// The way through an argument that has parts.
    pub stepper: Option<Stepper<M>>,
    /// A walkthrough's plot of difficulty, or a review's of time.
    pub plot: Option<Plot<M>>,
}

/// A button under the message.
#[derive(Clone, Debug)]
pub struct Control<M> {
    /// The id of its name in the catalog.
    pub label: &'static str,
    /// What it sends.
    pub msg: M,
    /// Whether it is the natural thing to do next.
    pub is_primary: bool,
    /// A few words more, under its name.
    pub detail: Option<String>,
    /// What stands for its name, to leave the message more room.
    pub icon: Option<Icon>,
}

/// The way through an argument, a link or a branch at a time.
#[derive(Clone, Debug)]
pub struct Stepper<M> {
    /// The part being shown, counted from 1; or 0 for the whole.
    pub part: usize,
    /// How many parts there are.
    pub parts: usize,
    /// What goes back one, and what goes forward.
    pub turns: [M; 2],
}

/// A bar for each scene of a tour, which is also a slider.
#[derive(Clone, Debug)]
pub struct Plot<M> {
    /// The id of its name in the catalog.
    pub label: &'static str,
    /// The bars.
    pub bars: Vec<Bar<M>>,
    /// The one being shown.
    pub place: usize,
    /// Its scene's title.
    pub title: String,
}

/// A bar of a plot.
#[derive(Clone, Debug)]
pub struct Bar<M> {
    /// Its height, in thousandths of the plot's.
    pub height: u32,
    /// The icon that stands over it.
    pub icon: Option<Icon>,
    /// What shows its scene.
    pub msg: M,
}

/// A list beside the board.
#[derive(Clone, Debug)]
pub struct Outline<M> {
    /// Its parts.
    pub groups: Vec<Group<M>>,
}

/// A part of that list, which folds under its heading.
#[derive(Clone, Debug)]
pub struct Group<M> {
    /// Its heading.
    pub heading: String,
    /// Whether it is unfolded at first.
    pub is_open: bool,
    /// Its items.
    pub items: Vec<Item<M>>,
}

/// An item in the list beside the board.
#[derive(Clone, Debug)]
pub struct Item<M> {
    /// Its words.
    pub text: String,
    /// What it sends.
    pub msg: M,
    /// Whether the board shows it.
    pub is_current: bool,
    /// The icon that makes it stand out.
    pub icon: Option<Icon>,
}

impl<M> Default for Controls<M> {
    fn default() -> Self {
        Self { buttons: Vec::new(), stepper: None, plot: None }
    }
}

impl<M> Controls<M> {
    /// Adds a plain button.
    pub fn add(&mut self, label: &'static str, msg: M) {
        self.offer(label, msg, false);
    }

    /// Adds a button, and says whether it is the natural thing to do next.
    pub fn offer(&mut self, label: &'static str, msg: M, is_primary: bool) {
        self.buttons.push(Control { label, msg, is_primary, detail: None, icon: None });
    }

    /// Adds a button that shows only an icon.
    pub fn add_icon(&mut self, icon: Icon, label: &'static str, msg: M) {
        self.buttons.push(Control {
            label,
            msg,
            is_primary: false,
            detail: None,
            icon: Some(icon),
        });
    }

    /// Adds a stepper, if an argument has parts. It goes round through the whole.
    pub fn step_through(&mut self, part: usize, parts: usize, show: fn(usize) -> M) {
        let turns = [part + parts, part + 1].map(|to| show(to % (parts + 1)));
        self.stepper = (parts > 0).then_some(Stepper { part, parts, turns });
    }

    pub(super) fn map<N>(self, wrap: fn(M) -> N) -> Controls<N> {
        let button = |Control { label, msg, is_primary, detail, icon }| Control {
            label,
            msg: wrap(msg),
            is_primary,
            detail,
            icon,
        };
        let stepper =
            |Stepper { part, parts, turns }| Stepper { part, parts, turns: turns.map(wrap) };
        let bar = |Bar { height, icon, msg }| Bar { height, icon, msg: wrap(msg) };
        let plot = |Plot { label, bars, place, title }| Plot {
            label,
            bars: bars.into_iter().map(bar).collect(),
            place,
            title,
        };
        Controls {
            buttons: self.buttons.into_iter().map(button).collect(),
            stepper: self.stepper.map(stepper),
            plot: self.plot.map(plot),
        }
    }
}

impl<M> Outline<M> {
    pub(super) fn map<N>(self, wrap: fn(M) -> N) -> Outline<N> {
        let item =
            |Item { text, msg, is_current, icon }| Item { text, msg: wrap(msg), is_current, icon };
        let group = |Group { heading, is_open, items }| Group {
            heading,
            is_open,
            items: items.into_iter().map(item).collect(),
        };
        Outline { groups: self.groups.into_iter().map(group).collect() }
    }
}
