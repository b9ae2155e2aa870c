//! Work on many threads, with replies printed in the order that the work was given.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::output::Output;
use crate::progress::{Progress, Total};
use crate::reply::{Reply, Status};

/// How far the work may run ahead of the output. More hides a slow puzzle better, and takes memory.
const TASKS_PER_THREAD: usize = 16;
const MOST_TASKS: usize = 128;

pub struct Batch {
    /// With one job there is no pool, and tasks run as they are given.
    pool: Option<ThreadPool>,
    /// The replies to come, oldest first.
    pending: VecDeque<Receiver<Reply>>,
    window: usize,
    output: Output,
}

impl Batch {
    pub fn new(jobs: usize) -> Self {
        // Where threads cannot be had, the work is still done, on this one.
        let pool = (jobs > 1).then(|| ThreadPoolBuilder::new().num_threads(jobs).build().ok());
        Self {
            pool: pool.flatten(),
            pending: VecDeque::new(),
            window: (jobs * TASKS_PER_THREAD).min(MOST_TASKS).max(jobs),
            output: Output::new(),
        }
    }

    /// Starts a new stretch of work, once the last is printed.
    pub fn begin(&mut self, total: Total) {
        self.drain();
        self.output.progress.begin(total);
    }

    pub fn progress(&self) -> Progress {
        self.output.progress.clone()
    }

    pub fn submit(&mut self, task: impl FnOnce() -> Reply + Send + 'static) {
        let Some(pool) = &self.pool else { return self.output.print(&task()) };
        let (sender, receiver) = mpsc::sync_channel(1);
        pool.spawn_fifo(move || drop(sender.send(task())));
        self.pending.push_back(receiver);
        self.print_until(self.window);
    }

    /// Does some numbered work that prints nothing, and counts it as progress.
    pub fn map<T: Send>(
        &mut self,
        range: Range<u64>,
        work: impl Fn(u64) -> T + Send + Sync,
    ) -> Vec<T> {
        let end = range.end;
        let results = match &self.pool {
            Some(pool) => pool.install(|| range.into_par_iter().map(work).collect()),
            None => range.map(work).collect(),
        };
        self.output.progress.reach(end);
        results
    }

    /// Waits for every reply, and prints each as soon as its turn comes.
    pub fn drain(&mut self) {
        self.print_until(0);
    }

    pub fn finish(mut self) -> Status {
        self.drain();
        self.output.finish()
    }

    fn print_until(&mut self, most_pending: usize) {
        let due = self.pending.len().saturating_sub(most_pending);
        for receiver in self.pending.drain(..due) {
            self.output.print(&receiver.recv().expect("a task that panics ends the process"));
        }
    }
}
