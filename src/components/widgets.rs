//! The small pieces that the other components are built from. Each is compiled once, whereas every
//! `html!` tag is compiled where it stands.

use yew::virtual_dom::VTag;
use yew::{AttrValue, Callback, Html, html};

use crate::state::{Action, Event, State};

/// What every part of the page is drawn from.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub state: &'a State,
    pub send: &'a Callback<Event>,
}

impl Ui<'_> {
    /// A button with a text.
    pub fn button(self, class: &'static str, label: &str, action: Action) -> Html {
        self.button_with(class, vec![text(label)], action)
    }

    /// A button with an icon and a text, which the class may hide from sight.
    pub fn icon_button(self, class: &'static str, icon: &str, label: &str, action: Action) -> Html {
        self.button_with(class, vec![self::icon(icon), labelled("span", "label", label)], action)
    }

    /// A button that shows whether it is the current choice.
    pub fn choice(self, label: &str, chosen: bool, action: Action) -> Html {
        self.button("", label, action).pressed(chosen)
    }

    #[inline(never)]
    pub fn button_with(self, class: &'static str, children: Vec<Html>, action: Action) -> Html {
        let onclick = self.send.reform(move |_| Event::Action(action));
        html! { <button {onclick}>{group(children)}</button> }.with("class", class)
    }

    /// Sends the event, if any, that `read` makes of a browser's event.
    pub fn handler<E: AsRef<web_sys::Event> + 'static>(
        self,
        read: fn(&E) -> Option<Event>,
    ) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event: E| read(&event).into_iter().for_each(|event| send.emit(event)))
    }
}

/// An element with a class, which may be empty, and children.
#[inline(never)]
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    element.add_child(group(children));
    Html::from(element).with("class", class)
}

/// An element that holds a text.
#[inline(never)]
pub fn labelled(tag: &'static str, class: &'static str, label: &str) -> Html {
    element(tag, class, vec![text(label)])
}

#[inline(never)]
pub fn text(text: &str) -> Html {
    Html::from(text.to_owned())
}

#[inline(never)]
pub fn group(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> Html {
    let symbol = element("use", "", Vec::new()).with("href", &["#", name].concat());
    element("svg", "icon", vec![symbol]).with("aria-hidden", "true")
}

/// Markup that the worker built from numbers. It must never hold a user's text.
pub fn picture(class: &'static str, svg: &str) -> Html {
    let markup = Html::from_html_unchecked(AttrValue::from(svg.to_owned()));
    element("div", class, if svg.is_empty() { Vec::new() } else { vec![markup] })
        .with("aria-hidden", "true")
}

/// Adds attributes to an element.
pub trait Attributes: Sized {
    /// Adds one, unless its value is empty.
    fn with(self, name: &'static str, value: &str) -> Html;

    fn flag(self, name: &'static str, value: bool) -> Html {
        self.with(name, if value { "true" } else { "false" })
    }

    fn pressed(self, pressed: bool) -> Html {
        self.flag("aria-pressed", pressed)
    }

    /// Adds a role and a name.
    fn role(self, role: &str, name: &str) -> Html {
        self.with("role", role).with("aria-label", name)
    }
}

impl Attributes for Html {
    #[inline(never)]
    fn with(mut self, name: &'static str, value: &str) -> Html {
        if let (Html::VTag(tag), false) = (&mut self, value.is_empty()) {
            std::rc::Rc::make_mut(tag).add_attribute(name, value.to_owned());
        }
        self
    }
}
