//! What goes into the state.

use std::rc::Rc;

use ninefold::logic::{Notation, Technique};
use ninefold::{CellSet, Coord, Digit};
use ninefold_scanner as picture;

use super::activity::{EditorAction, HintAction, StepsAction, TourAction};
use super::aloud::ReadAction;
use super::dialog::{DialogAction, DialogKind};
use super::effect::{RequestId, Visit};
use super::opening::GameAction;
use super::play::PlayAction;
use super::selection::{Mode, SelectAction};
use super::tools::ToolAction;
use crate::game::CollectionId;
use crate::protocol::Reply;
use crate::save::{Outcome, Setting, Theme};

/// Something that the player does, by the part of the state that it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the selection.
    Select(SelectAction),
    /// Writes on whatever the board shows.
    Input(InputAction),
    /// Checks, solves or pauses.
    Play(PlayAction),
    /// Chooses a game.
    Game(GameAction),
    /// Uses a hint.
    Hint(HintAction),
    /// Uses a walkthrough, a lesson or an exercise.
    Tour(TourAction),
    /// Uses the editor.
    Editor(EditorAction),
    /// Uses the list of all steps.
    Steps(StepsAction),
    /// Uses a tool for experts.
    Tool(ToolAction),
    /// Reads the board aloud, or jumps across it.
    Read(ReadAction),
    /// Copies a text.
    Copy(Post),
    /// Shows this part of an argument, counted from 1; or with 0, the whole.
    ShowPart(usize),
    /// Lights the cells of a phrase.
    Light(CellSet),
    /// Leaves a hint, a tour or the editor, or stops waiting; or else clears the selection.
    Leave,
    /// Opens a dialog, or with `None` closes it.
    Open(Option<DialogKind>),
    /// Opens the picker on a collection that is kept.
    OpenCollection(CollectionId),
    /// Does something within the open dialog.
    Dialog(DialogAction),
    /// Changes a setting.
    Set(SettingAction),
    /// Downloads a backup.
    Export,
    /// Loads the page again, for a new version.
    Reload,
}

impl Action {
    /// Whether a puzzle embedded in another page allows it.
    pub(super) fn suits_embedding(&self) -> bool {
        matches!(
            self,
            Self::Select(_)
                | Self::Input(_)
                | Self::Play(PlayAction::Check(_))
                | Self::Read(_)
                | Self::Leave
        )
    }
}

/// Writing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputAction {
    /// Ends a press of a cell, without having dragged or pinched.
    Tap(Coord),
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
    /// Removes every note.
    ClearNotes,
    /// Takes a move back.
    Undo,
    /// Makes an undone move again.
    Redo,
}

/// A text to post somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    /// The step being explained.
    Step,
    /// The walkthrough's whole path.
    Path,
    /// How the game was won, with nothing of its solution.
    Result,
}

/// A change of setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingAction {
    /// Turns a setting on or off.
    Toggle(Setting),
    /// Chooses the colors.
    Theme(Theme),
    /// Chooses how hints are worded.
    Notation(Notation),
    /// Chooses the language with this tag, or with none the browser's.
    Language(&'static str),
    /// Lets hints use these techniques, or forbids it.
    Allow(Vec<Technique>, bool),
}

/// Something that happens.
#[derive(Debug)]
pub enum Event {
    /// The player acts.
    Action(Action),
    /// The worker replies.
    Reply(RequestId, Reply),
    /// The worker failed to load, or died.
    WorkerFailed,
    /// Storage has done a batch of work.
    Stored(Outcome),
    /// These queries are answered without storage: it is known to be empty, or its code has not
    /// loaded. If `true`, changes wait that it could not take.
    NothingStored(Vec<RequestId>, bool),
    /// Another tab has stored something.
    StoredElsewhere,
    /// The browser has gone to another entry of its history.
    Visit(Visit),
    /// A file or a paste arrives.
    File(File),
    /// The tab is shown or hidden.
    Visible(bool),
    /// A moment has passed.
    Tick,
    /// Copying worked, or did not.
    Copied(bool),
    /// The part of the page that loads later could not be fetched.
    NotLoaded,
    /// Sentences now come in another language.
    LanguageChanged,
    /// The picture reader replies to this request, or has failed.
    Scanned(RequestId, Rc<picture::Request>, Option<picture::Reply>),
    /// A new release is stored, and a reload will start it.
    UpdateReady,
}

impl Event {
    /// Whether plain play can bring it about. The code for the others loads after the board is up.
    pub fn is_basic(&self) -> bool {
        matches!(
            self,
            Self::Action(Action::Select(_) | Action::Input(_) | Action::Play(_) | Action::Leave)
                | Self::NothingStored(..)
                | Self::Visible(_)
                | Self::Tick
                | Self::NotLoaded
                | Self::UpdateReady
        )
    }
}

/// A file or a paste.
#[derive(Debug)]
pub enum File {
    /// A backup's text.
    Backup(String),
    /// The name, or nothing, and the bytes of anything else, which may hold puzzles.
    Other(String, Vec<u8>),
    /// A picture, and perhaps its grid's corners.
    Picture(picture::Request),
    /// A picture that is past its limit, and was not read.
    PictureTooLarge,
    /// It is past the limit, and was not read.
    TooLarge,
    /// The browser could not read it.
    Unreadable,
}
