//! Everything that the page holds, as plain Rust.
//!
//! Each part owns its fields and knows nothing of the whole. [`State`] holds the parts, and routes
//! each event to them.

mod activity;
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

pub use activity::{EditorAction, HintAction, TourAction};
pub use dialog::{
    Collection, Dialog, DialogAction, DialogKind, OpenDialog, Picker, PickerAction, Print,
    PrintAction, Saved, SavedAction, Share, ShareAction,
};
pub use effect::{Effect, Now, RequestId, Visit};
pub use event::{Action, Event, File, InputAction, SettingAction};
pub use feedback::{Marks, Message, Tone};
pub use notices::Notice;
pub use opening::GameAction;
pub use page::{CellView, Control, Controls, Focus, Key, Left, Plot, State, Use};
pub use play::PlayAction;
pub use selection::{Mode, SelectAction};
