//! The clock. It ticks by itself, so that time redraws nothing else.

use gloo::timers::callback::Interval;
use yew::{Component, Context, Html, Properties};

use super::widgets::{Attributes, labelled};
use crate::platform::ticks;
use crate::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The time played.
    pub millis: u32,
    /// If the clock is running, the tick at which that was so.
    pub since: Option<u32>,
}

pub struct Clock {
    _ticker: Interval,
}

impl Component for Clock {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Self { _ticker: Interval::new(250, move || link.send_message(())) }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().since.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { millis, since } = context.props();
        let millis = millis.saturating_add(since.map_or(0, |since| ticks().wrapping_sub(since)));
        labelled("span", "clock", &words::time(millis / 1000)).with("role", "timer")
    }
}
