//! `scan`: puzzles from photos and screenshots.

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::Puzzle;
use ninefold::format::{Format, Record};
use ninefold_scan::{MAX_BYTES, Scan};

use crate::batch::Batch;
use crate::grids;
use crate::input::printable;
use crate::reply::{Reply, Status};

pub fn run(pictures: Vec<PathBuf>, format: Format, batch: &mut Batch) {
    let pictures = if pictures.is_empty() { vec!["-".into()] } else { pictures };
    for picture in pictures {
        batch.submit(move || {
            let path = Some(picture.as_path()).filter(|&path| path != Path::new("-"));
            let source = Some(path.map_or("<stdin>".into(), printable).into());
            let mut reply = Reply { source, ..Reply::default() };
            match read(path) {
                Ok(scan) => answer(&scan, format, &mut reply),
                Err(error) => reply.report(Status::Unreadable, error),
            }
            reply
        });
    }
}

fn read(path: Option<&Path>) -> Result<Scan, Box<dyn Error>> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None if io::stdin().is_terminal() => return Err("name a picture".into()),
        None => Box::new(io::stdin()),
    };
    // One byte past the limit is enough for a refusal.
    let mut file = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    Ok(ninefold_scan::read(&file)?)
}

fn answer(scan: &Scan, format: Format, reply: &mut Reply) {
    grids::convert(&Record::new(scan.grid.clone()).with_notes(scan.notes), format, reply);
    let doubts = [("", scan.unclear), (" which are givens among", scan.undecided)];
    for (what, cells) in doubts.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        let cells: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
        reply.report(Status::Ok, format_args!("unsure of{what} {}", cells.join("; ")));
    }
    if let Err(error) = Puzzle::new(&scan.grid.givens()) {
        reply.report(Status::Failed, format_args!("as it was read, {error}"));
    }
}
