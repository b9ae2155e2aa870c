//! A month of daily puzzles.

use chrono::Datelike;
use ninefold::rate::Level;
use yew::prelude::*;

use super::parts::{paragraph, streaks};
use crate::components::button::{choice, icon_button};
use crate::components::dispatch::{acting, use_dispatch};
use crate::components::pictures::icon;
use crate::game::Day;
use crate::platform::{DateStyle, day_name};
use crate::state::{
    Action, Calendar, CalendarAction, CalendarDay, DayStatus, DialogAction, GameAction,
};
use crate::text::{self, tr};

/// 5 January 1970.
const A_MONDAY: Day = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub calendar: Calendar,
    pub today: Day,
}

#[component]
pub fn DailyCalendar(&Props { ref calendar, today }: &Props) -> Html {
    let (dispatch, level, days) = (use_dispatch(), calendar.level(), calendar.days(today));
    let Some(first) = days.first() else { return Html::default() };
    let act = |action| Action::Dialog(DialogAction::Calendar(action));
    let button = |&CalendarDay { day, date, status, is_in_streak }: &CalendarDay| {
        let (class, key) = match status {
            DayStatus::Solved => ("solved", "calendar.solved"),
            DayStatus::Started => ("started", "calendar.started"),
            DayStatus::Missed => ("missed", "calendar.missed"),
            DayStatus::Open => ("open", "calendar.today"),
            DayStatus::Future => ("future", "calendar.future"),
        };
        let name = tr!(key, date = day_name(day, DateStyle::Full));
        html! {
            <button
                key={day}
                class={classes!(class, is_in_streak.then_some("in-streak"))}
                data-date={date.to_string()}
                aria-label={if is_in_streak { tr!("calendar.in-streak", label = name) } else { name }}
                aria-current={(day == today).then_some("date")}
                disabled={status == DayStatus::Future}
                onclick={acting(&dispatch, move |_| Some(Action::Game(GameAction::OfDay(day, level))))}
            >
                {date.day()}
                {(status == DayStatus::Solved).then(|| icon("good"))}
            </button>
        }
    };
    html! {
        <>
            <div class="three" role="group" aria-label={tr!("statistics.level")}>
                for other in Level::ALL {
                    {choice(text::level(other), other == level, act(CalendarAction::Level(other)))}
                }
            </div>
            <div class="stepper month">
                {icon_button("back", tr!("calendar.earlier"), act(CalendarAction::Earlier))}
                <h3 aria-live="polite">{day_name(first.day, DateStyle::Month)}</h3>
                {icon_button("forward", tr!("calendar.later"), act(CalendarAction::Later))}
            </div>
            <div class="calendar">
                for day in A_MONDAY..A_MONDAY + 7 {
                    <small aria-hidden="true">{day_name(day, DateStyle::Weekday)}</small>
                }
                for _ in 0..first.date.weekday().num_days_from_monday() {
                    <span />
                }
                {for days.iter().map(button)}
            </div>
            {streaks(calendar.totals(), today)}
            {paragraph(tr!("calendar.legend"))}
        </>
    }
}
