//! A progress bar, for work that takes a while when standard error is a terminal.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);

/// How much there is to do.
pub enum Total {
    Unknown,
    Puzzles(u64),
    /// This many puzzles, each of which may take many tries to find.
    Search(u64),
    /// They are counted only if the bar appears.
    LinesOf(PathBuf),
}

/// Its clones share one bar, so that work on any thread can move it.
#[derive(Clone, Default)]
pub struct Progress(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// Work that has no bar yet, and when it began.
    waiting: Option<(Total, Instant)>,
    bar: Option<ProgressBar>,
    place: u64,
    tries: u64,
}

impl Progress {
    pub fn begin(&self, total: Total) {
        self.clear();
        self.state().waiting = io::stderr().is_terminal().then(|| (total, Instant::now()));
    }

    pub fn reach(&self, place: u64) {
        let mut state = self.state();
        state.place = place;
        if let Some(bar) = state.bar_if_due() {
            bar.set_position(place);
        }
    }

    /// Counts a puzzle that a [`Total::Search`] has looked at.
    pub fn add_try(&self) {
        let mut state = self.state();
        state.tries += 1;
        let (place, tries) = (state.place, state.tries);
        if let Some(bar) = state.bar_if_due() {
            bar.set_message(HumanCount(tries).to_string());
            bar.set_position(place);
        }
    }

    /// Keeps the bar out of the way of something else on the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.state().bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = std::mem::take(&mut *self.state()).bar {
            bar.finish_and_clear();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn bar_if_due(&mut self) -> Option<&ProgressBar> {
        if let Some((total, _)) = self.waiting.take_if(|(_, start)| start.elapsed() > PATIENCE) {
            self.bar = Some(bar(total));
        }
        self.bar.as_ref()
    }
}

fn bar(total: Total) -> ProgressBar {
    let is_search = matches!(total, Total::Search(_));
    let (length, unit) = match total {
        Total::Unknown => (None, "lines"),
        Total::Puzzles(count) | Total::Search(count) => (Some(count), "puzzles"),
        Total::LinesOf(path) => (File::open(path).ok().map(count_lines), "lines"),
    };
    let template = match length {
        _ if is_search => "{spinner} {human_pos}/{human_len} {prefix}, {msg} tried in {elapsed}",
        Some(_) => "{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left",
        None => "{spinner} {human_pos} {prefix} in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    length.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style).with_prefix(unit)
}

fn count_lines(file: File) -> u64 {
    let mut reader = BufReader::new(file);
    std::iter::from_fn(|| reader.skip_until(b'\n').ok().filter(|&length| length > 0)).count() as u64
}
