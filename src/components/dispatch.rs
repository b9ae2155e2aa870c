//! The context through which components send events to the state.

use yew::prelude::*;

use crate::state::{Action, Event};

/// Sends events to the state.
pub type Dispatch = Callback<Event>;

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().unwrap_or_default()
}

/// A handler that sends the action, if any, that `read` makes of a browser's event.
pub fn acting<E>(dispatch: &Dispatch, read: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
    let dispatch = dispatch.clone();
    Callback::from(move |event| {
        read(event).into_iter().for_each(|a| dispatch.emit(Event::Action(a)))
    })
}
