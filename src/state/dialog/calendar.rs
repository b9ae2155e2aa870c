//! A month of daily puzzles.

use std::rc::Rc;

use chrono::{Datelike, Months, NaiveDate};
use ninefold::rate::Level;

use crate::game::{Day, Totals};
use crate::save::{Answer, Query};
use crate::state::requests::{Owner, Requests};

/// Something done in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalendarAction {
    /// Shows the month before.
    Earlier,
    /// Shows the month after, unless that is still to come.
    Later,
    /// Shows this level.
    Level(Level),
}

/// What has become of a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayStatus {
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

/// One day in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    /// The day.
    pub day: Day,
    /// Its date.
    pub date: NaiveDate,
    /// What has become of its puzzle, at the level shown.
    pub status: DayStatus,
    /// Whether it counts toward a streak, by a puzzle of any level.
    pub is_in_streak: bool,
}

/// The month and the level that are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// Any date in the month.
    month: NaiveDate,
    level: Option<Level>,
    totals: Rc<Totals>,
    started: Rc<[(Day, Level)]>,
}

impl Calendar {
    pub(super) fn open(today: Day, level: Option<Level>, requests: &mut Requests) -> Self {
        requests.look_up(Owner::Dialog, Query::Totals);
        requests.look_up(Owner::Dialog, Query::Started);
        Self { month: date(today), level, totals: Rc::default(), started: Rc::default() }
    }

    /// The level that was chosen, or else the player's usual one.
    pub fn level(&self) -> Level {
        self.level.or(self.totals.usual_level()).unwrap_or(Level::Easy)
    }

    /// The statistics.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The days of the month.
    pub fn days(&self, today: Day) -> Vec<CalendarDay> {
        let dates = (1..).map_while(|number| self.month.with_day(number));
        let days = dates.filter_map(|date| Some((Day::try_from(date.to_epoch_days()).ok()?, date)));
        let entry = |(day, date)| {
            let (status, is_in_streak) = (self.status(day, today), self.totals.is_streak_day(day));
            CalendarDay { day, date, status, is_in_streak }
        };
        days.map(entry).collect()
    }

    pub(super) fn act(&mut self, action: CalendarAction, today: Day) {
        let month = match action {
            CalendarAction::Earlier => self.month.checked_sub_months(Months::new(1)),
            CalendarAction::Later => self.month.checked_add_months(Months::new(1)),
            CalendarAction::Level(level) => return self.level = Some(level),
        };
        self.month = month.unwrap_or(self.month).clamp(date(0), date(today));
    }

    pub(super) fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Totals(totals) => self.totals = totals.into(),
            Answer::Started(started) => self.started = started.into(),
            _ => {}
        }
    }

    fn status(&self, day: Day, today: Day) -> DayStatus {
        match day {
            _ if self.totals.has_daily(day, self.level()) => DayStatus::Solved,
            _ if self.started.contains(&(day, self.level())) => DayStatus::Started,
            _ if day < today => DayStatus::Missed,
            _ if day == today => DayStatus::Open,
            _ => DayStatus::Future,
        }
    }
}

fn date(day: Day) -> NaiveDate {
    day.try_into().ok().and_then(NaiveDate::from_epoch_days).unwrap_or_default()
}
