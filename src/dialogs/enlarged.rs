//! The whole of the picture that the editor's puzzle was read from.

use std::rc::Rc;

use yew::prelude::*;

use super::{Behind, Dialog, Sender};
use crate::components::Photo;
use crate::shell::Cx;

pub struct Enlarged(Rc<[u8]>);

impl Enlarged {
    pub(super) fn open(pixels: Rc<[u8]>, _: &Behind, _: &Cx) -> Self {
        Self(pixels)
    }
}

impl Dialog for Enlarged {
    const TITLE: &'static str = "picture-whole";
    type Msg = ();

    fn view(&self, _: &Sender<()>, _: &Cx) -> Html {
        html! { <div class="enlarged"><Photo pixels={Rc::clone(&self.0)} /></div> }
    }
}
