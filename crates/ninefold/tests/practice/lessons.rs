//! A lesson's words against the board beside it.

use ninefold::logic::{Family, Solver, Technique};
use ninefold::{Puzzle, UnitKind};

use crate::positions;

#[test]
fn every_lesson_matches_each_of_its_examples() {
    let mut directions = Vec::new();
    for (technique, grid) in positions() {
        // A small budget, as any one step will do.
        let solver = Solver::new(&Puzzle::new(&grid.givens()).unwrap()).with_budget(5_000_000);
        let step = solver.steps(&grid, technique).remove(0);
        let (lesson, drawing) = (step.lesson(), step.explain(&grid).reason.drawing);
        assert!(matches!(lesson.len(), 2 | 3), "{technique}");

        // Digits or colors of its own would not be those on the board.
        let text =
            lesson.join(" ").replace("1 to 9", "").replace("from 1", "").replace("BUG+1", "");
        let words: Vec<&str> = text.split(|letter: char| !letter.is_alphanumeric()).collect();
        assert!(!text.contains(char::is_numeric), "{text}");
        assert!(!["blue", "green", "red", "yellow"].iter().any(|color| words.contains(color)));

        // The first line that the pattern's description names is the kind that is drawn solid.
        let description = match technique {
            Technique::EmptyRectangle => &lesson[1],
            Technique::Skyscraper => &lesson[0],
            _ if technique.family() == Family::Fish => &lesson[0],
            _ => continue,
        };
        let place = |kind: &UnitKind| description.to_lowercase().find(&kind.to_string()).unwrap();
        let spoken = [UnitKind::Row, UnitKind::Column].into_iter().min_by_key(place).unwrap();
        let drawn = drawing.units.iter().find(|unit| unit.kind() != UnitKind::Subgrid).unwrap();
        assert_eq!(spoken, drawn.kind(), "{technique} in {grid}");
        directions.push(spoken);
    }
    assert!(directions.contains(&UnitKind::Row) && directions.contains(&UnitKind::Column));
}
