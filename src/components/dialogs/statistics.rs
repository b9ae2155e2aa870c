//! Times by level, a chart of the latest, and the daily streak.

use std::rc::Rc;

use ninefold::rate::Level;
use yew::prelude::*;

use super::learn::suggestion;
use super::parts::{heading, paragraph, streaks};
use crate::components::button::{button, choice};
use crate::game::{Day, Effort, TIMES_KEPT, Tally};
use crate::state::{Action, DialogAction, DialogKind, Syllabus};
use crate::text::{self, tr};

const EFFORT_COLUMNS: [&str; 4] =
    ["statistics.technique", "statistics.digits", "statistics.each", "statistics.missed"];
const COLUMNS: [&str; 5] = [
    "statistics.level",
    "statistics.solved",
    "statistics.best",
    "statistics.average",
    "statistics.helped",
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub syllabus: Rc<Syllabus>,
    pub charted: Level,
    pub today: Day,
}

#[component]
pub fn Statistics(&Props { ref syllabus, charted, today }: &Props) -> Html {
    let Some(totals) = &syllabus.totals else { return Html::default() };
    let rows = Level::ALL.map(|level| row(level, totals.tally(level), level == charted));
    let others = [
        ("statistics.unrated", totals.unrated().len()),
        ("statistics.replays", totals.replays() as usize),
    ];
    html! {
        <>
            {table(&COLUMNS, rows.into())}
            for (key, count) in others.into_iter().filter(|&(_, count)| count > 0) {
                {paragraph(tr!(key, count = count))}
            }
            {heading(tr!("statistics.latest", level = text::level(charted)))}
            {chart(&totals.tally(charted).latest)}
            {streaks(totals, today)}
            {button(tr!("dialog.calendar"), Action::Open(Some(DialogKind::Calendar)))}
            if syllabus.study.games > 0 {
                {reasoning(syllabus)}
            }
        </>
    }
}

fn table(columns: &[&'static str], rows: Vec<Html>) -> Html {
    html! {
        <div class="figures">
            <table>
                <thead><tr>for &key in columns { <th {key}>{tr!(key)}</th> }</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}

/// What the reviews of the latest games found.
fn reasoning(syllabus: &Syllabus) -> Html {
    let findings = &syllabus.study.findings;
    let row = |&Effort { topic, digits, millis, misses }: &Effort| {
        let each = text::time(millis / digits.saturating_add(misses).max(1) / 1000);
        Some(html! {
            <tr key={topic.id()}>
                <th>{syllabus.name(topic)?}</th><td>{digits}</td><td>{each}</td><td>{misses}</td>
            </tr>
        })
    };
    html! {
        <>
            {heading(tr!("statistics.reasoning", count = syllabus.study.games))}
            {table(&EFFORT_COLUMNS, findings.efforts.iter().filter_map(row).collect())}
            {paragraph(tr!("statistics.slips", mistakes = findings.mistakes, leaps = findings.leaps))}
            {suggestion(syllabus)}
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
