//! Work done ahead of time: puzzles kept ready for New game, and the levels of brought puzzles.

use std::mem;

use ninefold::Grid;
use ninefold::generate::Shuffle;
use ninefold::rate::Level;

use super::requests::{Owner, Requests};
use crate::protocol::Request;
use crate::save::Query;

/// Puzzles from our generator, one a line and level by level, for when the worker cannot make one.
const BUNDLED: &str = include_str!("../../assets/bundled.txt");
const BUNDLED_PER_LEVEL: usize = 3;
const KEPT_READY_PER_LEVEL: usize = 2;

/// What is known of the worker.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Worker {
    #[default]
    Loading,
    Ready,
    Failed,
}

#[derive(Default)]
pub struct Stock {
    has_started: bool,
    worker: Worker,
    ready: Vec<(Level, Grid)>,
    unrated: Vec<Grid>,
}

impl Stock {
    /// Lets the work begin, with a look for results that still lack their level.
    pub fn start(&mut self, requests: &mut Requests) {
        if !mem::replace(&mut self.has_started, true) {
            requests.look_up(Owner::Stock, Query::Totals);
        }
    }

    pub fn worker(&self) -> Worker {
        self.worker
    }

    pub fn set_worker(&mut self, worker: Worker) {
        self.worker = worker;
    }

    /// A puzzle that needs no waiting, unless the worker can make one at once.
    pub fn take(&mut self, level: Level, seed: u64) -> Option<Grid> {
        match self.ready.iter().position(|(stocked, _)| *stocked == level) {
            Some(index) => Some(self.ready.remove(index).1),
            None => (self.worker != Worker::Ready).then(|| bundled(level, seed)),
        }
    }

    pub fn add(&mut self, level: Level, givens: Grid) {
        self.ready.push((level, givens));
    }

    pub fn rate_later(&mut self, givens: &Grid) {
        if !self.unrated.contains(givens) {
            self.unrated.push(givens.clone());
        }
    }

    /// Gives an idle worker the most useful job that can be done ahead of time.
    pub fn prepare(&mut self, requests: &mut Requests) {
        let is_idle = !requests.is_busy() && !requests.is_awaited_by(Owner::Stock);
        if !self.has_started || !is_idle || self.worker == Worker::Failed {
            return;
        }
        let ready = |level: &Level| self.ready.iter().filter(|(other, _)| other == level).count();
        let scarcest = Level::ALL.into_iter().min_by_key(ready);
        if let Some(givens) = self.unrated.pop() {
            requests.ask(Owner::Stock, Request::Rate(givens.to_string()));
        } else if let Some(level) = scarcest.filter(|level| ready(level) < KEPT_READY_PER_LEVEL) {
            let seed = requests.fresh_seed();
            requests.ask(Owner::Stock, Request::Generate(level, seed));
        }
    }
}

fn bundled(level: Level, seed: u64) -> Grid {
    let index = level as usize * BUNDLED_PER_LEVEL + (seed % BUNDLED_PER_LEVEL as u64) as usize;
    let givens = BUNDLED.lines().nth(index).and_then(|line| line.parse().ok());
    Shuffle::new(seed).apply(&givens.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use ninefold::{Puzzle, rate};

    use super::*;

    #[test]
    fn the_bundled_puzzles_are_at_their_levels() {
        let level =
            |line: &str| rate::rate(&Puzzle::new(&line.parse().unwrap()).unwrap()).rating.level();
        let expected = Level::ALL.into_iter().flat_map(|level| [level; BUNDLED_PER_LEVEL]);
        assert!(BUNDLED.lines().map(level).eq(expected));
    }
}
