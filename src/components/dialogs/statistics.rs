//! Times by level, a chart of the latest, and the daily streak.

use std::rc::Rc;

use ninefold::rate::Level;
use yew::prelude::*;

use super::parts::{heading, paragraph};
use crate::components::button::choice;
use crate::game::{Day, TIMES_KEPT, Tally, Totals};
use crate::state::{Action, DialogAction};
use crate::text::{self, tr};

const DAYS_SHOWN: u32 = 14;
const COLUMNS: [&str; 5] = [
    "statistics.level",
    "statistics.solved",
    "statistics.best",
    "statistics.average",
    "statistics.helped",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub totals: Option<Rc<Totals>>,
    pub charted: Level,
    pub today: Day,
}

#[component]
pub fn Statistics(&Props { ref totals, charted, today }: &Props) -> Html {
    let Some(totals) = totals else { return Html::default() };
    let rows = Level::ALL.map(|level| row(level, totals.tally(level), level == charted));
    let others = [
        ("statistics.unrated", totals.unrated().len()),
        ("statistics.replays", totals.replays() as usize),
    ];
    html! {
        <>
            <div class="figures">
                <table>
                    <thead><tr>for key in COLUMNS { <th {key}>{tr!(key)}</th> }</tr></thead>
                    <tbody>{for rows}</tbody>
                </table>
            </div>
            for (key, count) in others.into_iter().filter(|&(_, count)| count > 0) {
                {paragraph(tr!(key, count = count))}
            }
            {heading(tr!("statistics.latest", level = text::level(charted)))}
            {chart(&totals.tally(charted).latest)}
            {heading(tr!("statistics.streak", count = totals.streak(today)))}
            <div class="days">
                for day in today.saturating_sub(DAYS_SHOWN - 1)..=today {
                    <span key={day} class={classes!(totals.has_day(day).then_some("done"))} />
                }
            </div>
        </>
    }
}

fn row(level: Level, tally: &Tally, is_charted: bool) -> Html {
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), text::time);
    let figures = [
        tally.solved.to_string(),
        time(tally.best),
        time(tally.average()),
        tally.assisted.to_string(),
    ];
    html! {
        <tr key={level.id()}>
            <th>{choice(text::level(level), is_charted, Action::Dialog(DialogAction::Chart(level)))}</th>
            for (key, figure) in COLUMNS[1..].iter().zip(figures) {
                <td key={*key}>{figure}</td>
            }
        </tr>
    }
}

fn chart(times: &[u32]) -> Html {
    let Some(&longest) = times.iter().max() else { return paragraph(tr!("statistics.no-times")) };
    let bars = times
        .iter()
        .enumerate()
        .map(|(index, time)| format!("M{index}.1 {longest}v-{time}h.8v{time}z"));
    let spoken: Vec<String> = times.iter().map(|&time| text::time(time)).collect();
    html! {
        <div class="chart">
            <small>{text::time(longest)}</small>
            <svg
                role="img"
                aria-label={tr!("statistics.chart", times = spoken.join(" "))}
                viewBox={format!("0 0 {TIMES_KEPT} {}", longest.max(1))}
                preserveAspectRatio="none"
            >
                <path d={bars.collect::<String>()} />
            </svg>
        </div>
    }
}
