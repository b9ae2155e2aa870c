//! Both solvers as exports of one module. Each returns the address of its answers.

use std::sync::Mutex;

use crate::{answer, peer_count};

static PUZZLES: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static ANSWERS: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes room for the text of the puzzles, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn reserve(bytes: usize) -> *mut u8 {
    let mut puzzles = PUZZLES.lock().unwrap();
    puzzles.resize(bytes, 0);
    puzzles.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn ninefold() -> *const u8 {
    run(|line| ninefold::solve::count(&line.parse().expect("a line of 81 cells"), 2) as u8)
}

#[unsafe(no_mangle)]
extern "C" fn peer() -> *const u8 {
    run(peer_count)
}

fn run(count: impl Fn(&str) -> u8) -> *const u8 {
    let mut answers = ANSWERS.lock().unwrap();
    *answers = answer(str::from_utf8(&PUZZLES.lock().unwrap()).expect("text"), count);
    answers.as_ptr()
}
