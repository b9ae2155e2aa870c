//! The page's sentences. Those about logic come from the worker, ready-made.

use ninefold::link::LinkError;
use ninefold::rate::Level;
use ninefold::{CellSet, Coord, Digit, DigitSet, Grid, SolveError};

use crate::game::{Finish, Game, Help, Origin, Position};
use crate::jobs::Scene;
use crate::save::Unreadable;
use crate::state::{CellView, Mode};

pub const IDLE: &str = "Fill each row, column and subgrid with the digits 1 to 9.";
pub const SELECT_FIRST: &str = "Select a cell first.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const RESTARTED: &str = "Back at the start. Undo brings your moves back.";
pub const POSITION_REPLACED: &str =
    "This is the position that you opened. Undo brings back your own.";
pub const PAUSED: &str = "Paused. Press any cell to go on.";
pub const FULL_BUT_WRONG: &str =
    "The grid is full, but a digit repeats. The check buttons will say where.";
pub const ALREADY_SOLVED: &str = "This puzzle is already solved.";
pub const NO_HINTS: &str = " Hints need a puzzle with exactly one solution.";
pub const MORE_HINT: &str = " Press Hint again for more.";
pub const LOGIC_RAN_OUT: &str = "Logic ran out of budget before it found a next step.";
pub const NO_WORKER_FOR_HINT: &str = "Hints need the background worker.";
pub const WORKING_OUT_PATH: &str = "Finding the whole logical path from here.";
pub const YOUR_PUZZLE: &str = "Your own puzzle";
pub const MEND_FIRST: &str = " Mend the givens before you play.";
pub const MAKING_BOOKLET: &str = "Making the puzzles…";
pub const NEEDS_WORKER: &str =
    "That needs the background worker, which failed. Reloading the page may help.";
pub const WORKER_FAILED: &str =
    "The background worker failed, so there are no hints. New game uses built-in puzzles.";
pub const STORAGE_FAILS: &str =
    "Storage is blocked or full, so your moves are not saved. Export them from Saved games.";

/// Why a file past the limit is refused.
pub const FILE_TOO_LARGE: &str = "That file is larger than the limit of 20 MB.";
/// Why a file that the browser cannot open is refused.
pub const FILE_UNREADABLE: &str = "That file could not be opened.";

/// A level as players read it.
pub fn level_name(level: Level) -> &'static str {
    ["Beginner", "Easy", "Medium", "Hard", "Expert", "Extreme"][level as usize]
}

/// The name of the color on a digit's key.
pub fn color_name(color: Digit) -> &'static str {
    ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "gray"][color.index()]
}

/// A duration as `4:05` or `1:04:05`.
pub fn time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A number with its noun, such as `1 day` or `2 days`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A game's name, such as `Hard` or `Daily Hard`.
pub fn game_name(game: &Game) -> String {
    let daily = if matches!(game.origin, Origin::Daily(_)) { "Daily " } else { "" };
    [daily, game.level.map_or("Custom", level_name)].concat()
}

/// What a screen reader says of a cell.
pub fn cell_label(view: CellView) -> String {
    let (cell, writing) = (view.cell, view.writing);
    let mut label = format!("Row {}, column {}, ", cell.row().number(), cell.column().number());
    match writing.digit {
        Some(digit) => label.push(digit.to_char()),
        None => label += if view.hidden { "hidden" } else { "empty" },
    }
    let mut add = |applies: bool, words: &str, digits: DigitSet| {
        if applies {
            label += words;
            label.extend(digits.iter().flat_map(|digit| [' ', digit.to_char()]));
        }
    };
    add(view.given, ", given", DigitSet::EMPTY);
    add(!writing.corner.is_empty(), ", notes", writing.corner);
    add(!writing.center.is_empty(), ", center notes", writing.center);
    add(view.repeated, ", repeated", DigitSet::EMPTY);
    add(view.wrong, ", wrong", DigitSet::EMPTY);
    add(view.pointed, ", marked", DigitSet::EMPTY);
    if let Some(color) = writing.color {
        label += ", colored ";
        label += color_name(color);
    }
    label
}

/// What a screen reader says of a move. A digit matters more than the notes that it cleared.
pub fn change(before: &Position, after: &Position) -> String {
    let changed: CellSet = Coord::all().filter(|&cell| before[cell] != after[cell]).collect();
    let digits: CellSet = changed.iter().filter(|&c| before[c].digit != after[c].digit).collect();
    match (digits.single().map(|cell| (cell, after[cell].digit)), changed.single()) {
        (Some((cell, Some(digit))), _) => format!("Entered {digit} in {cell}."),
        (Some((cell, None)), _) => format!("Emptied {cell}."),
        (None, Some(cell)) => format!("Changed the marks in {cell}."),
        (None, None) => format!("Changed {}.", count(changed.len(), "cell")),
    }
}

pub fn mode(mode: Mode) -> &'static str {
    ["Digits.", "Corner notes.", "Center notes.", "Colors."][mode as usize]
}

pub fn opened(game: &Game) -> String {
    let left = count(game.grid().empty_cells().len(), "cell");
    if game.history.moves().is_empty() {
        format!("A new puzzle, with {left} to fill. {IDLE}")
    } else {
        format!("Welcome back: {left} to go.")
    }
}

pub fn finished(finish: Finish) -> String {
    let time = time(finish.seconds);
    match finish.help {
        Help::None => format!("Solved in {time}. Well done!"),
        Help::Hints => format!("Solved in {time}, with help. Well done!"),
        Help::Solve => "Solved, with the help of Solve.".into(),
    }
}

pub fn solved(corrected: usize) -> String {
    match corrected {
        0 => "Solved. Undo takes it back.".into(),
        _ => format!(
            "Solved, and corrected {}. Undo takes it back.",
            count(corrected, "wrong digit")
        ),
    }
}

pub fn flaw(error: SolveError) -> String {
    match error {
        SolveError::Clash(clash) => {
            let cells: Vec<String> = clash.cells.iter().map(|cell| cell.to_string()).collect();
            format!("This puzzle has a clash: {clash}. Look at {}.", cells.join(" and "))
        }
        SolveError::NoSolution => {
            "This puzzle has no solution: its digits cannot all be kept in a full grid.".into()
        }
        SolveError::SeveralSolutions => {
            "Several solutions fit this puzzle, so it needs more givens.".into()
        }
    }
}

pub fn mistakes(cells: CellSet, shown: bool, grid: &Grid) -> String {
    let several = cells.len() > 1;
    if !shown {
        let (what, it) = if several {
            ("There is more than one mistake", "them")
        } else {
            ("There is a mistake", "it")
        };
        return format!("{what} on the board. Press Hint to see {it}.");
    }
    let mut text = String::new();
    for cell in cells {
        if let Some(digit) = grid.value(cell) {
            text += &format!("The {digit} in {cell} is a mistake. ");
        }
    }
    let it = if several { "them" } else { "it" };
    text + &format!("Apply hint erases {it}, but later moves may rest on {it}.")
}

pub fn went_back(moves: usize) -> String {
    format!("Went back {}, to just before the mistake.", count(moves, "move"))
}

pub fn reveal(reason: &str, cell: Coord) -> String {
    format!("{reason} Apply hint will reveal the digit in {cell}.")
}

pub fn scene_title(scene: &Scene, part: usize) -> String {
    match part {
        0 => scene.title.clone(),
        _ => format!("{}, part {part} of {}", scene.title, scene.parts.len()),
    }
}

pub fn imported_title(title: &str, index: usize, total: usize) -> String {
    match title {
        "" if total == 1 => "This is what was read".into(),
        "" => format!("Puzzle {} of {total}", index + 1),
        _ => title.into(),
    }
}

pub fn bad_link(error: &LinkError) -> String {
    format!("That link could not be opened: {error}. Here is a puzzle to play instead.")
}

pub fn set_aside(cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Newer => "A save from a newer version was set aside. Exports include it.",
        Unreadable::Damaged => "A damaged save was set aside. Exports include it.",
    }
}

pub fn bad_backup(cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Newer => "That backup is from a newer version. Reload the page and try again.",
        Unreadable::Damaged => "That backup is damaged or cut short, so nothing was imported.",
    }
}

pub fn restored(games: usize) -> String {
    format!("Imported {}.", count(games, "game"))
}

pub fn copied(done: bool) -> &'static str {
    if done {
        "Copied."
    } else {
        "The browser would not copy. Select the text and copy it yourself."
    }
}
