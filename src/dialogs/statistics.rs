//! How much the player has solved, how their times run, and how they reason.

use ninefold::rate::Level;
use ninefold_game::{Effort, Finish, Help, Study, Tally, Totals};
use yew::prelude::*;

use super::parts::{Progress, failure, heading, level_menu, paragraph};
use super::{Behind, Dialog, Sender};
use crate::components::{Button, figures, icon};
use crate::opening::Wanted;
use crate::shell::{Answer, Cx};
use crate::text::{self, tr};
use crate::view::{Figures, Icon};
use crate::wish::Wish;

const EFFORT_COLUMNS: [&str; 4] =
    ["statistics-technique", "statistics-digits", "statistics-each", "statistics-missed"];
const COLUMNS: [&str; 5] = [
    "statistics-level",
    "statistics-solved",
    "statistics-best",
    "statistics-average",
    "statistics-helped",
];
/// The trend is the mean of so many games.
const SMOOTHING: usize = 5;

pub struct Statistics {
    progress: Answer<Progress>,
    charted: Option<Level>,
}

impl Statistics {
    pub(super) fn open(_: &Behind, cx: &Cx) -> Self {
        Self { progress: Progress::look_up(cx), charted: None }
    }
}

impl Dialog for Statistics {
    const TITLE: &'static str = "dialog-statistics";
    /// The level to chart.
    type Msg = Level;

    fn update(&mut self, level: Level, _: &Cx) {
        self.charted = Some(level);
    }

    fn note(&self) -> Option<String> {
        failure(&self.progress)
    }

    fn view(&self, send: &Sender<Level>, cx: &Cx) -> Html {
        let Some(progress @ Progress { totals, study }) = self.progress.value() else {
            return Html::default();
        };
        let played: Vec<Level> =
            Level::ALL.into_iter().filter(|&level| totals.tally(level).finished() > 0).collect();
        let Some(charted) = self.charted.or(totals.usual_level()).or(played.first().copied())
        else {
            let onclick = send.wish(Wish::Game(Wanted::Today));
            return html! {
                <div class="empty">
                    {icon(Icon::Chart)}
                    {paragraph(tr!("statistics-empty"))}
                    <Button class="primary" label={tr!("coach-play-daily")} {onclick} />
                </div>
            };
        };
        html! {
            <>
                {figures(&headline(totals, cx))}
                <section class="card">
                    <div class="line">{heading(tr!("statistics-latest"))}{level_menu(charted, &send.own)}</div>
                    {chart(&totals.tally(charted).latest)}
                </section>
                {table(&COLUMNS, played.into_iter().map(|level| row(level, totals.tally(level))).collect())}
                {paragraph(tr!("statistics-records"))}
                if study.games > 0 {
                    {reasoning(study)}
                    {progress.suggestion(&send.out)}
                }
            </>
        }
    }
}

fn headline(totals: &Totals, cx: &Cx) -> Figures {
    let rated: u32 = Level::ALL.into_iter().map(|level| totals.tally(level).finished()).sum();
    let figures = [
        ("statistics-solved", rated as usize + totals.unrated().len()),
        ("statistics-streak", totals.streak(cx.now().day)),
        ("statistics-best-streak", totals.best_streak()),
    ];
    Figures(figures.map(|(id, count)| (tr!(id), count.to_string())).into())
}

fn table(columns: &[&'static str], rows: Vec<Html>) -> Html {
    html! {
        <table>
            <thead><tr>for &key in columns { <th {key}>{tr!(key)}</th> }</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

/// What the reviews of the latest games found.
fn reasoning(Study { games, findings, .. }: &Study) -> Html {
    let row = |&Effort { topic, digits, millis, misses }: &Effort| {
        let each = text::time(millis / digits.saturating_add(misses).max(1) / 1000);
        html! {
            <tr key={topic.id()}>
                <th>{text::topic(topic)}</th><td>{digits}</td><td>{each}</td><td>{misses}</td>
            </tr>
        }
    };
    html! {
        <>
            {heading(tr!("statistics-reasoning", count = games))}
            {table(&EFFORT_COLUMNS, findings.efforts.iter().map(row).collect())}
            {paragraph(tr!("statistics-slips", mistakes = findings.mistakes, leaps = findings.leaps))}
        </>
    }
}

fn row(level: Level, tally: &Tally) -> Html {
    let time = |seconds: Option<u32>| seconds.map_or("–".into(), text::time);
    let figures = [
        tally.finished().to_string(),
        time(tally.best),
        time(tally.average()),
        tally.assisted.to_string(),
    ];
    html! {
        <tr key={level.id()}>
            <th>{text::level(level)}</th>
            for (key, figure) in COLUMNS[1..].iter().zip(figures) {
                <td key={*key}>{figure}</td>
            }
        </tr>
    }
}

/// A dot for each game, hollow if it had help, and a line for their running mean.
fn chart(finishes: &[Finish]) -> Html {
    let times: Vec<u32> = finishes.iter().map(|finish| finish.seconds).collect();
    let Some(&longest) = times.iter().max() else { return paragraph(tr!("statistics-no-times")) };
    let top = longest.max(1).div_ceil(60).saturating_mul(60);
    let point = |index: usize, seconds: u32| {
        (44 + (2 * index + 1) * 138 / times.len(), 112 - u64::from(seconds) * 104 / u64::from(top))
    };
    let mean = |index: usize| {
        let run = &times[index.saturating_sub(SMOOTHING - 1)..=index];
        let (x, y) = point(index, run.iter().map(|time| time / run.len() as u32).sum());
        format!("{x},{y} ")
    };
    let dot = |(index, finish): (usize, &Finish)| {
        let ((x, y), class) =
            (point(index, finish.seconds), (finish.help != Help::None).then_some("helped"));
        html! { <circle key={index} {class} cx={x.to_string()} cy={y.to_string()} r="3.5" /> }
    };
    let spoken: Vec<String> = times.iter().map(|&time| text::time(time)).collect();
    html! {
        <>
            <svg class="chart" role="img" aria-label={tr!("statistics-chart", times = spoken.join(" "))} viewBox="0 0 320 120">
                <path d="M44 8H320M44 60H320M44 112H320" />
                for (seconds, y) in [(top, "12"), (top / 2, "64"), (0, "116")] {
                    <text x="38" {y}>{text::time(seconds)}</text>
                }
                <polyline points={(0..times.len()).map(mean).collect::<String>()} />
                {for finishes.iter().enumerate().map(dot)}
            </svg>
            <small>{tr!("statistics-legend")}</small>
        </>
    }
}
