//! A day's puzzle as a button, for the calendar and the week's strip.

use chrono::{Datelike, NaiveDate};
use ninefold::rate::Level;
use ninefold_game::{Day, Totals};
use yew::prelude::*;

use super::Out;
use crate::components::{icon, sending};
use crate::opening::Wanted;
use crate::platform::{DateStyle, day_name};
use crate::text::tr;
use crate::view::Icon;
use crate::wish::Wish;

/// What has become of a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is finished.
    Solved,
    /// It has a move.
    Started,
    /// Its day has passed.
    Missed,
    /// It is today's.
    Open,
    /// Its day is still to come.
    Future,
}

/// The daily puzzles of one level.
#[derive(Clone, Copy)]
pub struct Days<'a> {
    /// The player's record, once it is known.
    pub totals: Option<&'a Totals>,
    pub level: Level,
    pub today: Day,
}

impl Days<'_> {
    pub fn status(self, day: Day) -> Status {
        match self.totals {
            Some(totals) if totals.has_daily(day, self.level) => Status::Solved,
            Some(totals) if totals.has_begun_daily(day, self.level) => Status::Started,
            _ if day < self.today => Status::Missed,
            _ if day == self.today => Status::Open,
            _ => Status::Future,
        }
    }

    /// Of a group of these, one is the tab stop.
    pub fn button(self, day: Day, is_tab_stop: bool, send: &Callback<Out>) -> Html {
        let status = self.status(day);
        let (class, id) = match status {
            Status::Solved => ("solved", "calendar-solved"),
            Status::Started => ("started", "calendar-started"),
            Status::Missed => ("missed", "calendar-missed"),
            Status::Open => ("open", "calendar-today"),
            Status::Future => ("future", "calendar-future"),
        };
        let is_in_streak = self.totals.is_some_and(|totals| totals.is_streak_day(day));
        let name = tr!(id, date = day_name(day, DateStyle::Full));
        html! {
            <button
                key={day}
                class={classes!(class, is_in_streak.then_some("in-streak"))}
                data-date={date(day).to_string()}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                aria-label={if is_in_streak { tr!("calendar-in-streak", label = name) } else { name }}
                aria-current={(day == self.today).then_some("date")}
                disabled={status == Status::Future}
                onclick={sending(send, Out::Wish(Wish::Game(Wanted::Daily(day, self.level))))}
            >
                {date(day).day()}
                {(status == Status::Solved).then(|| icon(Icon::Good))}
            </button>
        }
    }
}

/// The initials of the seven days from this one.
pub fn weekdays(first: Day) -> Html {
    html! {
        for day in first..first + 7 {
            <small aria-hidden="true">{day_name(day, DateStyle::Weekday)}</small>
        }
    }
}

pub fn date(day: Day) -> NaiveDate {
    day.try_into().ok().and_then(NaiveDate::from_epoch_days).unwrap_or_default()
}

/// The calendar starts in 1970.
pub fn day(date: NaiveDate) -> Day {
    date.to_epoch_days().max(0).unsigned_abs()
}
