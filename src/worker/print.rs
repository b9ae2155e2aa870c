//! Puzzles and their answers, drawn for printing.

use ninefold::Puzzle;
use ninefold::format::Format;
use ninefold::generate::Generator;
use ninefold::link::Link;
use ninefold::rate::Level;

use super::outcome::Outcome;
use super::puzzles::quick_rating;
use crate::protocol::{Printed, Reply};

pub fn links(links: &[String]) -> Outcome {
    let printed = |link: &String| -> Outcome<Printed> {
        let givens = Link::parse(link)?.grid.givens();
        Ok(match Puzzle::new(&givens) {
            Ok(puzzle) => drawn(&puzzle, quick_rating(&puzzle).rating.level()),
            Err(_) => Printed { puzzle: Format::Svg.write(&givens), answer: None },
        })
    };
    Ok(Reply::Print(links.iter().map(printed).collect::<Outcome<_>>()?))
}

/// Each level has an equal share, and they come in order.
pub fn booklet(levels: &[Level], count: usize, seed: u64) -> Reply {
    let mut generator = Generator::new(seed);
    let shares = (0..count).filter_map(|index| levels.get(index * levels.len() / count));
    Reply::Print(shares.map(|&level| drawn(&generator.puzzle(level), level)).collect())
}

fn drawn(puzzle: &Puzzle, level: Level) -> Printed {
    let answer = Some((level, Format::Svg.write(puzzle.solution())));
    Printed { puzzle: Format::Svg.write(puzzle.grid()), answer }
}
