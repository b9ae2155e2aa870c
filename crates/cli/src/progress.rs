//! A progress bar, for work that takes a while when standard error is a terminal.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);

/// How much there is to do.
pub enum Total {
    Unknown,
    Puzzles(u64),
    /// They are counted only if the bar appears.
    LinesOf(PathBuf),
}

pub struct Progress {
    /// Work that has no bar yet, and when it began.
    waiting: Option<(Total, Instant)>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub const fn new() -> Self {
        Self { waiting: None, bar: None }
    }

    pub fn begin(&mut self, total: Total) {
        self.clear();
        self.waiting = io::stderr().is_terminal().then(|| (total, Instant::now()));
    }

    pub fn reach(&mut self, place: u64) {
        if let Some((total, _)) = self.waiting.take_if(|(_, start)| start.elapsed() > PATIENCE) {
            self.bar = Some(bar(total));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(place);
        }
    }

    /// Keeps the bar out of the way of something else on the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&mut self) {
        self.waiting = None;
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn bar(total: Total) -> ProgressBar {
    let (length, unit) = match total {
        Total::Unknown => (None, "lines"),
        Total::Puzzles(count) => (Some(count), "puzzles"),
        Total::LinesOf(path) => (File::open(path).ok().map(count_lines), "lines"),
    };
    let (bar, template) = match length {
        Some(length) => {
            (ProgressBar::new(length), "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg} in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_message(unit)
}

fn count_lines(file: File) -> u64 {
    let mut reader = BufReader::new(file);
    std::iter::from_fn(|| reader.skip_until(b'\n').ok().filter(|&length| length > 0)).count() as u64
}
