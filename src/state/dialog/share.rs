//! Ways to share a puzzle or a position.

use ninefold::link::Link;

use crate::game::Game;
use crate::protocol::{Request, Shared};
use crate::state::effect::Effect;
use crate::state::requests::{Owner, Requests};

/// Something done in Share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareAction {
    /// Shares the position if `true`, and otherwise the puzzle alone.
    Choose(bool),
    /// Copies the link.
    CopyLink,
    /// Copies this one of the texts.
    CopyText(usize),
    /// Downloads the position as SVG.
    SavePicture,
}

/// What is being shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The links to the puzzle and to the position.
    links: [String; 2],
    with_progress: bool,
    forms: Option<Shared>,
}

impl Share {
    pub(super) fn open(address: &str, game: &Game, requests: &mut Requests) -> Self {
        let links =
            [Link::new(game.givens().clone()), game.link()].map(|l| format!("{address}#{l}"));
        let mut share = Self { links, with_progress: false, forms: None };
        share.act(ShareAction::Choose(false), requests);
        share
    }

    /// Whether entries and notes are shared too.
    pub fn with_progress(&self) -> bool {
        self.with_progress
    }

    /// The link.
    pub fn link(&self) -> &str {
        &self.links[usize::from(self.with_progress)]
    }

    /// The link as a QR code in SVG, or nothing until the worker has drawn it.
    pub fn qr_code(&self) -> &str {
        self.forms.as_ref().map_or("", |forms| &forms.qr_code)
    }

    pub(super) fn act(&mut self, action: ShareAction, requests: &mut Requests) {
        match (action, &self.forms) {
            (ShareAction::Choose(with_progress), _) => {
                (self.with_progress, self.forms) = (with_progress, None);
                requests.cancel(Owner::Dialog);
                requests.ask(Owner::Dialog, Request::Share(self.link().into()));
            }
            (ShareAction::CopyLink, _) => requests.order(Effect::Copy(self.link().into())),
            (ShareAction::CopyText(index), Some(forms)) => {
                requests.order(Effect::Copy(forms.texts[index].clone()));
            }
            (ShareAction::SavePicture, Some(forms)) => {
                requests.order(Effect::Download("sudoku.svg", forms.picture.clone()));
            }
            (_, None) => {}
        }
    }

    pub(super) fn take(&mut self, forms: Shared) {
        self.forms = Some(forms);
    }
}
