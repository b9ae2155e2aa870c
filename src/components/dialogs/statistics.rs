//! Times by level, a chart of the latest, and the daily streak.

use ninefold::rate::Level;
use yew::Html;

use super::{heading, paragraph};
use crate::components::Ui;
use crate::components::widgets::{Attributes, element, labelled};
use crate::game::statistics::{Tally, daily_done, streak};
use crate::state::{Action, Dialog};
use crate::words;

const TIMES_CHARTED: usize = 20;
const DAYS_SHOWN: u32 = 14;

pub fn view(ui: Ui, charted: Level) -> Vec<Html> {
    let (games, today) = (&ui.state.lookups.games, ui.state.now.day);
    let titles = ["Level", "Solved", "Best", "Average", "With help"];
    let mut rows =
        vec![element("tr", "", titles.iter().map(|title| labelled("th", "", title)).collect())];
    for level in Level::ALL {
        let tally = Tally::new(games, level);
        let time = |seconds: Option<u32>| seconds.map_or("–".into(), words::time);
        let choose = Action::Open(Dialog::Statistics(level));
        let mut cells = vec![element(
            "th",
            "",
            vec![ui.choice(words::level_name(level), level == charted, choose)],
        )];
        for figure in [
            tally.times.len().to_string(),
            time(tally.best()),
            time(tally.average()),
            tally.assisted.to_string(),
        ] {
            cells.push(labelled("td", "", &figure));
        }
        rows.push(element("tr", "", cells));
    }
    let days = (0..DAYS_SHOWN).rev().map(|ago| {
        let done = daily_done(games, today.saturating_sub(ago));
        element("span", if done { "done" } else { "" }, Vec::new())
    });
    vec![
        element("table", "", vec![element("tbody", "", rows)]),
        heading(&["Latest times: ", words::level_name(charted)].concat()),
        chart(&Tally::new(games, charted).times),
        heading(&["Daily streak: ", &words::count(streak(games, today), "day")].concat()),
        element("div", "days", days.collect()),
    ]
}

fn chart(times: &[u32]) -> Html {
    let times = &times[times.len().saturating_sub(TIMES_CHARTED)..];
    let Some(&longest) = times.iter().max() else {
        return paragraph("Solve a puzzle of this level without help, and its time shows here.");
    };
    let (mut path, mut label) = (String::new(), String::from("Oldest first:"));
    for (index, &time) in times.iter().enumerate() {
        path += &format!("M{index}.1 {longest}v-{time}h.8v{time}z");
        label += &format!(" {}", words::time(time));
    }
    let bars = element("svg", "", vec![element("path", "", Vec::new()).with("d", &path)])
        .with("viewBox", &format!("0 0 {TIMES_CHARTED} {}", longest.max(1)))
        .with("preserveAspectRatio", "none")
        .role("img", &label);
    element("div", "chart", vec![labelled("small", "", &words::time(longest)), bars])
}
