//! Lessons and practice.

use ninefold::drawing::Drawing;
use ninefold::format::Reader;
use ninefold::generate::Shuffle;
use ninefold::logic::{Family, Solver, Step, Technique};
use ninefold::{CellSet, Coord, Grid, Puzzle, UnitKind};

use super::hints::{plain_scene, scene};
use super::{Attempt, Exercise, Outcome, Reply, Scene, Topic, Tour, TourKind, overlay};

/// For each technique, `# id` on a line and then its paragraphs.
const LESSONS: &str = include_str!("../../assets/lessons.txt");
/// Positions from our generator, as HoDoKu library lines that start with the technique's id.
const POSITIONS: &str = include_str!("../../assets/practice.txt");
const RULES: Topic = 0;

pub(super) fn contents() -> Reply {
    let mut chapters = vec![("Start here".to_owned(), vec![(RULES, "The rules".to_owned())])];
    for family in Family::all() {
        let members = (1..).zip(Technique::all()).filter(|(_, member)| member.family() == family);
        let lessons = members.map(|(topic, technique)| (topic, technique.name().to_owned()));
        chapters.push((family.name().into(), lessons.collect()));
    }
    Reply::Contents(chapters)
}

pub(super) fn lesson(topic: Topic) -> Outcome {
    if topic == RULES {
        return Ok(Reply::Tour(Tour { kind: TourKind::Lesson(topic, false), scenes: rules()? }));
    }
    let technique = technique(topic)?;
    let grid = position(technique, 0)?;
    let mut example = explained(&steps(technique, &grid)?[0], &grid);
    example.whole.text = format!("{}\nOn this board: {}", text(technique), example.whole.text);
    let kind = TourKind::Lesson(topic, technique.family() != Family::Forcing);
    Ok(Reply::Tour(Tour { kind, scenes: vec![example] }))
}

pub(super) fn practice(exercise: Exercise, attempt: Attempt) -> Outcome {
    let technique = technique(exercise.topic)?;
    let grid = Shuffle::new(exercise.seed).apply(&position(technique, exercise.seed)?);
    let steps = steps(technique, &grid)?;
    let found = match attempt {
        Attempt::None => None,
        Attempt::GiveUp => steps.first(),
        Attempt::Guess(guess) => steps.iter().find(|step| {
            step.placements().contains(&guess) || step.eliminations().contains(&guess)
        }),
    };
    let name = technique.name();
    let (kind, scene) = if let Some(step) = found {
        let verdict = if attempt == Attempt::GiveUp { "The answer" } else { "You found it" };
        let title = format!("{verdict}: {name}");
        (TourKind::Answer(exercise), Scene { title, ..explained(step, &grid) })
    } else {
        let task = if steps[0].placements().is_empty() {
            "a cell that loses a candidate, and press that digit"
        } else {
            "a cell that it fills, and press the digit that goes there"
        };
        let lead = match attempt {
            Attempt::Guess(guess) => {
                format!(
                    "Not yet: this technique does not settle {} in {}.",
                    guess.digit, guess.cell
                )
            }
            _ => "Find the pattern on this board.".into(),
        };
        let (title, text) = (format!("Practice: {name}"), format!("{lead} Select {task}."));
        (TourKind::Question(exercise), plain_scene(&title, &text, &grid, shown(technique)))
    };
    Ok(Reply::Tour(Tour { kind, scenes: vec![scene] }))
}

fn technique(topic: Topic) -> Outcome<Technique> {
    let index = usize::from(topic).checked_sub(1);
    Ok(index.and_then(|index| Technique::all().nth(index)).ok_or("There is no such lesson.")?)
}

fn text(technique: Technique) -> String {
    let heading = format!("# {}", technique.id());
    let lines = LESSONS.lines().skip_while(|line| *line != heading).skip(1);
    let lines: Vec<&str> = lines.take_while(|line| !line.starts_with("# ")).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

/// One of a technique's positions. The first is its lesson's example.
fn position(technique: Technique, choice: u64) -> Outcome<Grid> {
    let start = format!(":{}:", technique.id());
    let lines: Vec<&str> = POSITIONS.lines().filter(|line| line.starts_with(&start)).collect();
    let line = choice.checked_rem(lines.len() as u64).map(|index| lines[index as usize]);
    let record = line.and_then(|line| Reader::new(line.as_bytes()).next());
    Ok(record.ok_or("This technique has no example.")??.grid)
}

/// The technique's verified steps in a position; at least one.
fn steps(technique: Technique, grid: &Grid) -> Outcome<Vec<Step>> {
    let mut steps = Solver::new(&Puzzle::new(&grid.givens())?).steps(grid, technique);
    steps.retain(|step| step.verify(grid).is_ok());
    if steps.is_empty() {
        return Err("This position has no such step. Please try another.".into());
    }
    Ok(steps)
}

/// Singles are found from the digits alone, and candidates would give them away.
fn shown(technique: Technique) -> CellSet {
    if technique.family() == Family::Singles { CellSet::EMPTY } else { CellSet::ALL }
}

fn explained(step: &Step, grid: &Grid) -> Scene {
    let explanation = step.explain(grid);
    scene(step, &explanation, grid, shown(step.technique()) | explanation.cells)
}

fn rules() -> Outcome<Vec<Scene>> {
    let grid = position(Technique::HiddenSingle, 0)?;
    let puzzle = Puzzle::new(&grid.givens())?;
    let page = |title: &str, text: &str, grid: &Grid, kind: Option<UnitKind>| {
        let mut drawing = Drawing::default();
        drawing.units.extend(kind.map(|kind| Coord::FIRST.unit(kind)));
        let mut scene = plain_scene(title, text, grid, CellSet::EMPTY);
        scene.whole.overlay = overlay::svg(&drawing);
        scene
    };
    let mut first_step = explained(&steps(Technique::HiddenSingle, &grid)?[0], &grid);
    first_step.title = "Your first move".into();
    first_step.whole.text = format!(
        "Pick a digit, and ask where it can still go. {}\n\
         That is all there is to it. When you are stuck, Hint shows where to look.",
        first_step.whole.text
    );
    let solved = puzzle.solution();
    Ok(vec![
        page(
            "The rules",
            "A Sudoku starts with some digits given. Fill every other cell with a digit from 1 to \
             9.\nThere is exactly one way to do it, and you never need to add up or to guess.",
            puzzle.grid(),
            None,
        ),
        page(
            "Rows",
            "Each of the nine rows must hold every digit once.",
            solved,
            Some(UnitKind::Row),
        ),
        page("Columns", "So must each of the nine columns.", solved, Some(UnitKind::Column)),
        page(
            "Subgrids",
            "And so must each subgrid: a block of nine cells inside thick lines. They are numbered \
             as on a phone keypad, so this is subgrid 1.\nRows, columns and subgrids are all called \
             units. The digits that could still go in a cell are its candidates.",
            solved,
            Some(UnitKind::Subgrid),
        ),
        first_step,
        legend()?,
    ])
}

fn legend() -> Outcome<Scene> {
    let grid = position(Technique::Skyscraper, 0)?;
    let mut scene = explained(&steps(Technique::Skyscraper, &grid)?[0], &grid);
    scene.title = "Reading a hint".into();
    scene.parts.clear();
    scene.whole.text =
        "Harder hints draw on the candidates, the small digits. A circled one is part \
        of the pattern, or is supposed true. One in a dashed square plays the other part, or is \
        supposed false. One that is struck out can be removed, and a filled circle is a digit to \
        place.\nA solid arrow leads to a candidate that must then be true, and a dashed arrow to \
        one that must be false. A solid frame marks a unit that the argument starts from, and a \
        dashed frame one that it acts on."
            .into();
    Ok(scene)
}
