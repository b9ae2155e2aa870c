//! What the page says back: the message, and the marks on the board that go with it.

use std::rc::Rc;

use ninefold::{CellSet, SolveError, Unit};

use crate::protocol::{Paragraph, Scene};
use crate::text::{self, tr};

/// What the message box says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// A heading, or nothing.
    pub title: String,
    /// The words.
    pub paragraphs: Vec<Paragraph>,
    /// What kind of news it is.
    pub tone: Tone,
    /// Counts messages, so that a screen reader repeats one that is said again.
    pub serial: u32,
    /// How many times in a row it has been said before.
    pub repeats: u32,
}

/// What kind of news a message is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// None: the box shows the rules.
    #[default]
    Idle,
    /// Neither good nor bad.
    Plain,
    /// Something is right or done.
    Good,
    /// Something is wrong.
    Bad,
}

/// Marks on the board that last until the next edit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The units that failed a check.
    pub failed: Vec<Unit>,
    /// The cells that repeat a digit. If there are none, those units are merely unfinished.
    pub repeated: CellSet,
    /// The cells that the message points to.
    pub pointed: CellSet,
    /// The cells of the phrase that the player is pointing at.
    pub lit: CellSet,
    /// The units that the last move completed.
    pub completed: Vec<Unit>,
}

#[derive(Default)]
pub struct Feedback {
    message: Rc<Message>,
    marks: Marks,
    announcement: (u32, String),
}

impl Feedback {
    pub fn message(&self) -> &Rc<Message> {
        &self.message
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub fn announcement(&self) -> &(u32, String) {
        &self.announcement
    }

    /// Says a text, a paragraph for each line.
    pub fn say(&mut self, tone: Tone, text: &str) {
        self.show(tone, String::new(), Paragraph::from_lines(text));
    }

    /// Adds to what is said, a paragraph for each line.
    pub fn add(&mut self, text: &str) {
        Paragraph::from_lines(text).into_iter().for_each(|line| self.add_paragraph(line));
    }

    pub fn add_paragraph(&mut self, paragraph: Paragraph) {
        Rc::make_mut(&mut self.message).paragraphs.push(paragraph);
    }

    pub fn show(&mut self, tone: Tone, title: String, paragraphs: Vec<Paragraph>) {
        let serial = self.message.serial.wrapping_add(1);
        let is_same = (&title, &paragraphs) == (&self.message.title, &self.message.paragraphs);
        let repeats = if is_same { self.message.repeats.wrapping_add(1) } else { 0 };
        self.message = Rc::new(Message { title, paragraphs, tone, serial, repeats });
        self.marks.lit = CellSet::EMPTY;
    }

    /// Shows this part of an argument, counted from 1; or with 0, the whole.
    pub fn show_scene(&mut self, scene: &Scene, part: usize) {
        let title = match part {
            0 => scene.title.clone(),
            _ => {
                tr!("hint.part-title", title = scene.title, part = part, parts = scene.parts.len())
            }
        };
        self.show(Tone::Plain, title, scene.frame(part).paragraphs.clone());
    }

    /// Falls back to the rules, which are not said again after every move.
    pub fn rest(&mut self) {
        if self.message.tone != Tone::Idle || self.message.paragraphs.is_empty() {
            self.say(Tone::Idle, &tr!("play.idle"));
        }
    }

    /// Says why a puzzle does not have one solution, and what follows from that.
    pub fn report_flaw(&mut self, error: SolveError, consequence: &str) {
        if let SolveError::Clash(clash) = error {
            self.mark(Marks {
                failed: vec![clash.unit],
                repeated: clash.cells,
                ..Marks::default()
            });
        }
        self.say(Tone::Bad, &format!("{}\n{consequence}", text::flaw(error)));
    }

    pub fn mark(&mut self, marks: Marks) {
        self.marks = marks;
    }

    pub fn point_to(&mut self, pointed: CellSet) {
        self.mark(Marks { pointed, ..Marks::default() });
    }

    pub fn light(&mut self, cells: CellSet) {
        self.marks.lit = cells;
    }

    /// Tells a screen reader of a change that others can see.
    pub fn announce(&mut self, text: String) {
        self.announcement = (self.announcement.0.wrapping_add(1), text);
    }
}
