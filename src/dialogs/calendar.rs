//! A month of daily puzzles.

use chrono::{Datelike, Months, NaiveDate};
use ninefold::rate::Level;
use ninefold_game::save::query;
use ninefold_game::{Day, Totals};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub use super::days::Status;
use super::days::{Days, date, day, weekdays};
use super::parts::{failure, level_menu, paragraph};
use super::{Behind, Dialog, Sender};
use crate::components::{Button, figures, icon_button, sending_if};
use crate::platform::{DateStyle, day_name};
use crate::shell::{Answer, Cx};
use crate::text::tr;
use crate::view::{Figures, Icon};

/// 5 January 1970.
const A_MONDAY: Day = 4;

/// Something done in the calendar.
#[derive(Clone, Copy, Debug)]
pub enum Msg {
    /// Shows the month before.
    Earlier,
    /// Shows the month after, unless that is still to come.
    Later,
    /// Moves the focus by so many days.
    Move(i32),
    /// Shows this level.
    Level(Level),
}

/// The month and the level that are shown.
pub struct Calendar {
    /// The day with the tab stop. Its month is shown.
    cursor: Day,
    /// How often the keys have moved that.
    moves: u32,
    level: Option<Level>,
    totals: Answer<Totals>,
}

impl Calendar {
    pub(super) fn open(Behind { game, .. }: &Behind, cx: &Cx) -> Self {
        let level = game.facts.daily.and(game.facts.level);
        Self { cursor: cx.now().day, moves: 0, level, totals: cx.query(query::Totals) }
    }

    /// The days of the month, each with what has become of its puzzle at the level shown.
    pub fn month(&self, today: Day) -> Vec<(NaiveDate, Status)> {
        let dates = (1..).map_while(|number| date(self.cursor).with_day(number));
        dates.map(|date| (date, self.days(today).status(day(date)))).collect()
    }

    /// At the level that was chosen, or else the player's usual one.
    fn days(&self, today: Day) -> Days<'_> {
        let totals = self.totals.value();
        let level = self.level.or(totals.and_then(Totals::usual_level)).unwrap_or(Level::Easy);
        Days { totals, level, today }
    }
}

impl Dialog for Calendar {
    const TITLE: &'static str = "dialog-calendar";
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &Cx) {
        let cursor = match msg {
            Msg::Earlier => date(self.cursor).checked_sub_months(Months::new(1)).map(day),
            Msg::Later => date(self.cursor).checked_add_months(Months::new(1)).map(day),
            Msg::Move(days) => {
                self.moves += 1;
                self.cursor.checked_add_signed(days)
            }
            Msg::Level(level) => return self.level = Some(level),
        };
        self.cursor = cursor.unwrap_or(self.cursor).min(cx.now().day);
    }

    fn note(&self) -> Option<String> {
        failure(&self.totals)
    }

    fn view(&self, send: &Sender<Msg>, cx: &Cx) -> Html {
        let today = cx.now().day;
        let (days, month) = (self.days(today), self.month(today));
        let is_last = month.iter().any(|&(date, _)| day(date) == today);
        let count = |days: Option<usize>| days.unwrap_or(0).to_string();
        let streaks = Figures(vec![
            (tr!("statistics-streak"), count(days.totals.map(|own| own.streak(today)))),
            (tr!("statistics-best-streak"), count(days.totals.map(Totals::best_streak))),
        ]);
        html! {
            <>
                <div class="line">{figures(&streaks)}{level_menu(days.level, &send.own.reform(Msg::Level))}</div>
                <div class="stepper month">
                    {icon_button(Icon::Back, tr!("calendar-earlier"), send.own(Msg::Earlier))}
                    <h3 aria-live="polite">{day_name(self.cursor, DateStyle::Month)}</h3>
                    <Button class="bare" icon={Icon::Forward} label={tr!("calendar-later")} is_off={is_last} onclick={send.own(Msg::Later)} />
                </div>
                <Month moves={self.moves} send={&send.own}>
                    {weekdays(A_MONDAY)}
                    for _ in 0..month[0].0.weekday().num_days_from_monday() {
                        <span />
                    }
                    {for month.iter().map(|&(date, _)| days.button(day(date), day(date) == self.cursor, &send.out))}
                </Month>
                {paragraph(tr!("calendar-legend"))}
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    moves: u32,
    send: Callback<Msg>,
    children: Html,
}

/// The days, among which the arrow keys move the focus.
#[component]
fn Month(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((props.moves, node.clone()), |(moves, node)| {
        let month = node.cast::<Element>().filter(|_| *moves > 0);
        let stop = month.and_then(|month| month.query_selector("[tabindex='0']").ok()?);
        stop.map(|stop| stop.unchecked_into::<HtmlElement>().focus());
    });
    let onkeydown = sending_if(&props.send, |event: KeyboardEvent| {
        let days = match &*event.key() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -7,
            "ArrowDown" => 7,
            _ => return None,
        };
        event.prevent_default();
        Some(Msg::Move(days))
    });
    html! { <div ref={node} class="calendar whole" {onkeydown}>{props.children.clone()}</div> }
}
