//! Moving the focus, which must wait until every component has drawn.

use std::rc::Rc;

use ninefold::Coord;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::platform::focus_is_lost;

/// The elements that the focus is sent to.
#[derive(Default)]
pub struct Targets {
    pub cells: Rc<[NodeRef]>,
    pub dialog_heading: NodeRef,
    pub first_control: NodeRef,
    pub hint: NodeRef,
}

/// Focuses the cursor's cell whenever `requests` changes. And when the focused button goes, it keeps
/// a keyboard user from being thrown back to the top of the page.
#[hook]
pub fn use_focus(cursor: Coord, requests: u32) -> Rc<Targets> {
    let targets = use_memo((), |()| Targets {
        cells: Coord::all().map(|_| NodeRef::default()).collect(),
        ..Targets::default()
    });
    let served = use_mut_ref(|| requests);
    let (had_focus, for_effect) = (!focus_is_lost(), Rc::clone(&targets));
    use_effect(move || {
        let Targets { cells, dialog_heading, first_control, hint } = &*for_effect;
        let cell = &cells[cursor.index()];
        if served.replace(requests) != requests {
            focus_first(&[cell]);
        } else if had_focus && focus_is_lost() {
            focus_first(&[dialog_heading, first_control, hint, cell]);
        }
    });
    targets
}

fn focus_first(nodes: &[&NodeRef]) {
    nodes.iter().find_map(|node| node.cast::<HtmlElement>()).map(|element| element.focus());
}
