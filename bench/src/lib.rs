//! The job that the benchmark times: read a puzzle from each line, and count up to two solutions.

#[cfg(target_arch = "wasm32")]
mod wasm;

/// The `sudoku` crate's count for one line.
pub fn peer_count(line: &str) -> u8 {
    let puzzle = sudoku::Sudoku::from_str_line(line).expect("a line of 81 cells");
    puzzle.solutions_count_up_to(2) as u8
}

/// A count for each line, as `ninefold count` prints them.
pub fn answer(puzzles: &str, count: impl Fn(&str) -> u8) -> Vec<u8> {
    puzzles.lines().flat_map(|line| [b'0' + count(line), b'\n']).collect()
}
