//! Standard output and standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process;

use crate::progress::Progress;
use crate::reply::{Reply, Status};

pub struct Output {
    pub progress: Progress,
    status: Status,
    is_terminal: bool,
    started: bool,
}

impl Output {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self { progress: Progress::default(), status: Status::Ok, is_terminal, started: false }
    }

    /// Prints a reply at once. If that fails, the process ends, and any work under way with it.
    pub fn print(&mut self, reply: &Reply) {
        self.status = self.status.max(reply.status);
        let start = usize::from(!self.started && reply.text.starts_with('\n'));
        self.started |= !reply.text.is_empty();
        let written = if self.is_terminal || !reply.messages.is_empty() {
            self.progress.aside(|| write(reply, start))
        } else {
            write(reply, start)
        };
        self.progress.reach(reply.place);
        let Err(error) = written else { return };
        self.progress.clear();
        if error.kind() != ErrorKind::BrokenPipe {
            say(&format!("cannot write the output: {error}"));
            self.status = Status::Unreadable;
        }
        process::exit(self.status as i32);
    }

    pub fn finish(self) -> Status {
        self.progress.clear();
        self.status
    }
}

fn write(reply: &Reply, mut start: usize) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    for (end, message) in &reply.messages {
        stdout.write_all(reply.text.get(start..*end).unwrap_or_default().as_bytes())?;
        start = start.max(*end);
        say(message);
    }
    stdout.write_all(&reply.text.as_bytes()[start..])?;
    stdout.flush()
}

fn say(message: &str) {
    // With standard error closed there is no one to tell.
    let _ = io::stderr().write_all(format!("ninefold: {message}\n").as_bytes());
}
