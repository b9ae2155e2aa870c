//! `peer FILE` does the job of `ninefold count --limit 2 --jobs 1 FILE` with the `sudoku` crate.

use std::io::{self, Write};
use std::{env, fs};

use ninefold_bench::{answer, peer_count};

fn main() -> io::Result<()> {
    let puzzles = fs::read_to_string(env::args_os().nth(1).expect("a file of puzzles"))?;
    io::stdout().write_all(&answer(&puzzles, peer_count))
}
