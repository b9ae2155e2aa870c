//! Ways to share a puzzle or a position.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::section;
use crate::components::button::{Button, button, choice};
use crate::components::pictures::drawing;
use crate::state::{Action, DialogAction, Share, ShareAction};
use crate::text::tr;

const OTHER_FORMS: [(&str, ShareAction); 4] = [
    ("share.line", ShareAction::CopyText(0)),
    ("share.grid", ShareAction::CopyText(1)),
    ("share.pencil-marks", ShareAction::CopyText(2)),
    ("share.picture", ShareAction::SavePicture),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub share: Rc<Share>,
}

#[component]
pub fn ShareOptions(Props { share }: &Props) -> Html {
    let act = |action| Action::Dialog(DialogAction::Share(action));
    let what = |label, progress| {
        choice(tr!(label), share.with_progress() == progress, act(ShareAction::Choose(progress)))
    };
    let others = OTHER_FORMS.map(|(label, action)| button(tr!(label), act(action)));
    html! {
        <>
            <div class="two">{what("share.puzzle", false)}{what("share.position", true)}</div>
            <div class="line">
                <input readonly=true value={share.link().to_owned()} aria-label={tr!("share.link")} />
                <Button class="primary" label={tr!("share.copy-link")} action={act(ShareAction::CopyLink)} />
            </div>
            <div class="qr-code" role="img" aria-label={tr!("share.qr-code")}>
                {drawing("modules", share.qr_code())}
            </div>
            {section(tr!("share.others"), "two", others.into())}
        </>
    }
}
