//! The dialogs. Each has a file with its data, its messages and its markup, and a line in the table
//! below. Its data goes when it closes.

pub mod calendar;
pub mod chain;
mod corners;
mod days;
mod enlarged;
mod home_screen;
mod keys;
mod learn;
mod menu;
pub mod new_game;
mod parts;
pub mod picker;
pub mod print;
pub mod saved;
mod settings;
pub mod share;
mod sheets;
mod statistics;
mod techniques;
pub mod train;
mod up_to;

use std::rc::Rc;

use ninefold_game::{Collection, Game};
use yew::prelude::*;

pub(crate) use self::corners::Unfound;
use crate::components::sending;
use crate::shell::Cx;
use crate::wish::Wish;

/// Makes [`Place`], [`Open`] and [`Msg`] from a line for each dialog: its name in the page's address
/// and in the code, what it is opened with, and its type, which has a function `open`.
macro_rules! dialogs {
    (@plain $Name:ident) => { Some(Place::$Name) };
    (@plain $Name:ident $given:ident) => { None };
    ($($name:literal $Name:ident $(($given:ident: $Given:ty))? => $Type:ty,)*) => {
        /// A dialog to open.
        #[derive(Clone, Debug)]
        pub enum Place {
            $(#[doc = stringify!($Name)] $Name $(($Given))?,)*
        }

        /// A dialog with its data.
        pub enum Open {
            $(#[doc = stringify!($Name)] $Name($Type),)*
        }

        /// Something done in a dialog.
        #[derive(Clone, Debug)]
        pub enum Msg {
            $(#[doc = stringify!($Name)] $Name(<$Type as Dialog>::Msg),)*
        }

        impl Place {
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            pub(crate) fn name(&self) -> &'static str {
                match self {
                    $(Self::$Name { .. } => $name,)*
                }
            }

            /// The dialog with this name, unless it must be opened with something.
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => dialogs!(@plain $Name $($given)?),)*
                    _ => None,
                }
            }
        }

        impl Open {
            pub(crate) fn new(place: Place, behind: &Behind, cx: &Cx) -> Self {
                match place {
                    $(Place::$Name $(($given))? => Self::$Name(<$Type>::open($($given,)? behind, cx)),)*
                }
            }

            pub(crate) fn update(&mut self, msg: Msg, cx: &Cx) {
                match (self, msg) {
                    $((Self::$Name(dialog), Msg::$Name(msg)) => dialog.update(msg, cx),)*
                    // The button has outlived its dialog.
                    _ => {}
                }
            }

            pub(crate) fn title(&self) -> &'static str {
                match self {
                    $(Self::$Name(_) => <$Type>::TITLE,)*
                }
            }

            pub(crate) fn note(&self) -> Option<String> {
                match self {
                    $(Self::$Name(dialog) => dialog.note(),)*
                }
            }

            // Browsers compile a function whole on its first call, and the page starts with no dialog.
            #[inline(never)]
            pub(crate) fn view(&self, own: &Callback<Msg>, out: &Callback<Out>, cx: &Cx) -> Html {
                match self {
                    $(Self::$Name(dialog) => {
                        dialog.view(&Sender { own: own.reform(Msg::$Name), out: out.clone() }, cx)
                    })*
                }
            }
        }
    };
}

dialogs! {
    "calendar" Calendar => calendar::Calendar,
    "chain" Chain => chain::Written,
    "corners" Corners(picture: Rc<Unfound>) => corners::Corners,
    "enlarged" Enlarged(pixels: Rc<[u8]>) => enlarged::Enlarged,
    "home-screen" HomeScreen => home_screen::HomeScreen,
    "keys" Keys => keys::Keys,
    "learn" Learn => learn::Learn,
    "menu" Menu => menu::Menu,
    "new" NewGame => new_game::NewGame,
    "collection" Picker(collection: Rc<Collection>) => picker::Picker,
    "print" Print(collection: Option<Rc<Collection>>) => print::Print,
    "saved" Saved => saved::Saved,
    "settings" Settings => settings::SettingsForm,
    "share" Share => share::Share,
    "statistics" Statistics => statistics::Statistics,
    "techniques" Techniques => techniques::Techniques,
    "train" Train => train::Train,
    "up-to" UpTo => up_to::UpTo,
}

/// What a dialog does.
pub trait Dialog {
    /// The id of its title in the catalog.
    const TITLE: &'static str;

    /// What can be done within it, or `()`.
    type Msg;

    /// Takes what is done within it.
    fn update(&mut self, _msg: Self::Msg, _cx: &Cx) {}

    /// What has gone wrong in it, or what came of the last thing done.
    fn note(&self) -> Option<String> {
        None
    }

    /// Its markup.
    fn view(&self, send: &Sender<Self::Msg>, cx: &Cx) -> Html;
}

/// What is behind a dialog when it opens.
pub(crate) struct Behind<'a> {
    pub game: &'a Game,
    /// Whether the board shows that game, and not a screen.
    pub is_shown: bool,
}

/// What a dialog asks of the app.
#[derive(Clone, Debug)]
pub enum Out {
    /// To make way for another.
    Open(Place),
    /// Anything else.
    Wish(Wish),
}

/// Makes a dialog's handlers.
pub struct Sender<M> {
    own: Callback<M>,
    out: Callback<Out>,
}

impl<M: Clone + 'static> Sender<M> {
    fn own<E>(&self, msg: M) -> Callback<E> {
        sending(&self.own, msg)
    }

    fn open<E>(&self, place: Place) -> Callback<E> {
        sending(&self.out, Out::Open(place))
    }

    fn wish<E>(&self, wish: Wish) -> Callback<E> {
        sending(&self.out, Out::Wish(wish))
    }
}
