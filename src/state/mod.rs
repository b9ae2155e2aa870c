//! Everything that the page holds, as plain Rust.
//!
//! Each part owns its fields and knows nothing of the whole. [`State`] holds the parts, and routes
//! each event to them.

mod activity;
mod aloud;
mod coach;
mod dialog;
mod effect;
mod event;
mod feedback;
mod notices;
mod opening;
mod page;
mod play;
mod requests;
mod selection;
mod session;
mod stock;
mod tools;

pub use activity::{EditorAction, HintAction, StepsAction, TourAction};
pub use aloud::ReadAction;
pub use dialog::{
    Calendar, CalendarAction, CalendarDay, DayStatus, Dialog, DialogAction, DialogKind,
    MOST_PRINTED, OpenDialog, Options, Picker, PickerAction, Print, PrintAction, Saved,
    SavedAction, Share, ShareAction, Subject, Syllabus,
};
pub use effect::{Effect, Now, RequestId, Visit};
pub use event::{Action, Event, File, InputAction, Post, SettingAction};
pub use feedback::{Marks, Message, Tone};
pub use notices::Notice;
pub use opening::GameAction;
pub use page::{
    CellView, Control, Controls, Focus, Highlights, Item, Key, Left, Outline, Plot, State, Use,
};
pub use play::PlayAction;
pub use selection::{Mode, SelectAction};
pub use tools::{Drawings, Tool, ToolAction};
