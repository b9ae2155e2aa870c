//! The lessons: the rules, keeping notes, and each technique beside a real example.

use ninefold::drawing::Drawing;
use ninefold::logic::{Family, Notation, Technique};
use ninefold::{CellSet, Coord, UnitKind};

use super::outcome::Outcome;
use super::practice::Example;
use super::{overlay, scene, words};
use crate::game::Topic;
use crate::protocol::{Paragraph, Reply, Scene, Tour, TourKind};
use crate::text::tr;

pub fn contents() -> Reply {
    let named = |topic| (topic, words::topic(topic));
    let mut chapters = vec![(tr!("rules.chapter"), vec![named(Topic::Rules), named(Topic::Notes)])];
    for family in Family::all() {
        let members = Technique::all().filter(|member| member.family() == family);
        chapters.push((words::family(family), members.map(Topic::Technique).map(named).collect()));
    }
    Reply::Contents(chapters)
}

pub fn lesson(topic: Topic, notation: Notation) -> Outcome {
    let example = Example::new(topic, None)?;
    let scenes = match topic {
        Topic::Rules => rules(&example),
        Topic::Notes => notes(&example)?,
        Topic::Technique(_) => {
            let mut scene = example.scene(&example.step, notation);
            let lesson =
                words::lesson(&example.step).join("\n") + "\n" + &tr!("tour.on-this-board");
            scene.whole.paragraphs.splice(..0, Paragraph::from_lines(&lesson));
            vec![scene]
        }
    };
    let has_exercises = topic.technique().family() != Family::Forcing;
    Ok(Reply::Tour(Tour::new(TourKind::Lesson(topic, has_exercises), scenes)))
}

fn rules(example: &Example) -> Vec<Scene> {
    let unit = |title: &str, text: &str, kind: UnitKind| {
        let mut drawing = Drawing::default();
        drawing.units.push(Coord::FIRST.unit(kind));
        let mut scene =
            scene::plain(tr!(title), &tr!(text), example.puzzle.solution(), CellSet::EMPTY);
        scene.whole.overlay = overlay::svg(&drawing);
        scene
    };
    vec![
        scene::plain(tr!("rules.title"), &tr!("rules.text"), example.puzzle.grid(), CellSet::EMPTY),
        unit("rules.rows", "rules.rows-text", UnitKind::Row),
        unit("rules.columns", "rules.columns-text", UnitKind::Column),
        unit("rules.subgrids", "rules.subgrids-text", UnitKind::Subgrid),
        framed(example, ["rules.first-move", "rules.first-move-before", "rules.first-move-after"]),
    ]
}

fn notes(example: &Example) -> Outcome<Vec<Scene>> {
    let chain = Example::new(Topic::Technique(Technique::Skyscraper), None)?;
    let mut legend = chain.scene(&chain.step, Notation::Words);
    (legend.title, legend.parts) = (tr!("notes.legend"), Vec::new());
    legend.whole.paragraphs = Paragraph::from_lines(&tr!("notes.legend-text"));
    let first_subgrid = Coord::FIRST.subgrid().cells();
    Ok(vec![
        scene::plain(tr!("notes.title"), &tr!("notes.text"), &example.grid, first_subgrid),
        scene::plain(tr!("notes.all"), &tr!("notes.all-text"), &example.grid, CellSet::ALL),
        framed(example, ["notes.last", "notes.last-before", "notes.last-after"]),
        legend,
    ])
}

/// The example's step, under a title and between two texts.
fn framed(example: &Example, [title, before, after]: [&str; 3]) -> Scene {
    let mut scene = Scene { title: tr!(title), ..example.scene(&example.step, Notation::Words) };
    scene.whole.paragraphs.splice(..0, Paragraph::from_lines(&tr!(before)));
    scene.whole.paragraphs.extend(Paragraph::from_lines(&tr!(after)));
    scene
}
