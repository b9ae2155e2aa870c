//! What goes into the state, and what it asks of the browser in return.

use ninefold::rate::Level;
use ninefold::{Coord, Digit, UnitKind};

use crate::game::Day;
use crate::jobs::{Booklet, Reply, Request, Topic};
use crate::save::Setting;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Presses a cell; if `true`, adds it to the selection or takes it out.
    Press(Coord, bool),
    /// Drags over a cell.
    Drag(Coord),
    /// Brings the focus to a cell.
    Focus(Coord),
    /// Moves by so many rows and columns; if `true`, extends the selection.
    Move(i8, i8, bool),
    /// Selects the cursor's cell, if nothing is selected.
    SelectCursor,
    /// Selects every cell.
    SelectAll,
    /// Types a digit: in this mode, or else in the current one.
    Type(Digit, Option<Mode>),
    /// Presses a digit on the keypad.
    Keypad(Digit),
    /// Erases the selected cells.
    Erase,
    /// Chooses what digits do.
    SetMode(Mode),
    /// Notes every candidate.
    FillNotes,
    /// Takes a move back.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Clears the board.
    Restart,
    /// Checks the nine units of a kind.
    Check(UnitKind),
    /// Fills in the solution.
    Solve,
    /// Asks for a hint, or for more of it.
    Hint,
    /// Does what the hint says.
    ApplyHint,
    /// Undoes moves until no wrong digit is left.
    BackBeforeMistake,
    /// Opens the logical path from here.
    Walkthrough,
    /// Shows this scene of a walkthrough or a lesson.
    ShowScene(usize),
    /// Shows this link or branch of an argument, counted from 1; or with 0, the whole.
    ShowPart(usize),
    /// Opens a lesson.
    Lesson(Topic),
    /// Starts a new exercise.
    Practice(Topic),
    /// Shows an exercise's answer.
    ShowAnswer,
    /// Leaves a hint, a tour or the editor; or else clears the selection.
    Leave,
    /// Stops or restarts the clock.
    TogglePause,
    /// Starts a new puzzle.
    NewGame(Level),
    /// Opens today's puzzle.
    Daily(Level),
    /// Resumes the saved game at this place in the list.
    Resume(usize),
    /// Deletes the saved game at this place in the list, when done twice.
    Delete(usize),
    /// Opens the editor, empty or on what was being typed.
    TypePuzzle,
    /// In the editor, leaves a cell blank and goes on to the next.
    SkipCell,
    /// Opens the editor on the game's puzzle.
    EditPuzzle,
    /// Opens the puzzle at this place in the collection.
    Pick(usize),
    /// Shows this page of the collection.
    TurnTo(usize),
    /// Plays the editor's puzzle.
    PlayDraft,
    /// Opens a dialog.
    Open(Dialog),
    /// Closes the dialog.
    CloseDialog,
    /// Turns a setting on or off.
    Toggle(Setting),
    /// Downloads a backup.
    Export,
    /// Copies the link that the share dialog shows.
    CopyLink,
    /// Copies this one of the shared texts.
    CopyText(usize),
    /// Downloads the shared position as SVG.
    SavePicture,
    /// Prints the puzzle.
    PrintPuzzle,
    /// Prints a booklet.
    PrintBooklet(Booklet),
}

impl Action {
    /// Whether its result is on the board, so that a dialog must close and a pause must end.
    pub(super) fn needs_board(self) -> bool {
        use Action::*;
        let in_dialog = matches!(self, Open(_) | CloseDialog | Toggle(_) | TurnTo(_) | Delete(_));
        let outward = matches!(
            self,
            Export | CopyLink | CopyText(_) | SavePicture | PrintPuzzle | PrintBooklet(_)
        );
        !(in_dialog || outward || matches!(self, TogglePause | Focus(_) | SelectCursor))
    }
}

/// What a digit key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Enters the digit.
    Digit,
    /// Toggles a corner note.
    Corner,
    /// Toggles a center note.
    Center,
    /// Toggles a color.
    Color,
}

/// A dialog, with the choices made in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The seldom-used things.
    Menu,
    /// Levels, daily puzzles, and ways to bring a puzzle in.
    NewGame,
    /// The unfinished games, and backups.
    Games,
    /// Statistics, with this level's chart.
    Statistics(Level),
    /// The settings.
    Settings,
    /// The list of keys.
    Keys,
    /// The list of lessons.
    Learn,
    /// The puzzles of a collection.
    Picker,
    /// Ways to share the puzzle; if `true`, with entries and notes.
    Share(bool),
    /// Printing, with this booklet set up.
    Print(Booklet),
}

/// Something that happens.
#[derive(Debug)]
pub enum Event {
    /// The player acts.
    Action(Action),
    /// The worker replies.
    Reply(Lane, Reply),
    /// The worker failed to load, or died.
    WorkerFailed,
    /// The address's fragment changes to this.
    Link(String),
    /// A file or a paste arrives.
    File(Vec<u8>),
    /// A file is refused unread, for this reason.
    FileRefused(&'static str),
    /// The picker's search text changes.
    Search(String),
    /// The tab is shown or hidden.
    Visible(bool),
    /// The page has settled, so that work for later may start.
    Idle,
    /// Another tab has stored something.
    Stored,
    /// Copying worked, or did not.
    Copied(bool),
}

/// Each lane holds one job. A new job replaces the one before, whose reply is then dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player waits for it.
    Foreground,
    /// It prepares for later.
    Background,
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Give the worker a job.
    Ask(Lane, Request),
    /// Focus the cursor's cell.
    FocusBoard,
    /// If the address has a fragment, make it this one, so that a reload keeps the game.
    SetFragment(String),
    /// Download a file of this name and content.
    Download(&'static str, String),
    /// Copy a text.
    Copy(String),
    /// Print these pages of HTML.
    Print(String),
}

/// The time at which an event happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// A steady count of milliseconds, which may wrap round.
    pub ticks: u32,
    /// Seconds since 1970.
    pub seconds: u32,
    /// The player's date.
    pub day: Day,
}
