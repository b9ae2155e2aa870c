//! A game as text.

use std::fmt::Write;

use ninefold::{CellSet, Coord, Digit, DigitSet};

use super::record::{Unreadable, fields, frame, unframe};
use crate::game::{Finish, Game, Help, History, Move, Origin, Writing};

const HELP: [(Help, &str); 3] =
    [(Help::None, "none"), (Help::Hints, "hints"), (Help::Solve, "solve")];

/// Writes a game with its whole history.
pub fn write_game(game: &Game) -> String {
    let mut body = String::new();
    let mut line = |name: &str, value: std::fmt::Arguments| {
        // Writing to a String cannot fail.
        let _ = writeln!(body, "{name} {value}");
    };
    let help = |help: Help| HELP[help as usize].1;
    line("puzzle", format_args!("{}", game.givens()));
    match game.origin {
        Origin::Generated => line("origin", format_args!("generated")),
        Origin::Brought => line("origin", format_args!("brought")),
        Origin::Daily(day) => line("daily", format_args!("{day}")),
    }
    if let Some(level) = game.level {
        line("level", format_args!("{}", level.id()));
    }
    line("millis", format_args!("{}", game.millis));
    line("help", format_args!("{}", help(game.help)));
    line("played", format_args!("{}", game.played_at));
    if let Some(finish) = game.finish {
        line("finish", format_args!("{} {} {}", finish.at, finish.seconds, help(finish.help)));
    }
    for (tab, count) in &game.saves {
        line("tab", format_args!("{tab} {count}"));
    }
    line("done", format_args!("{}", game.history.done()));
    for changes in game.history.moves() {
        body += "move";
        changes.iter().for_each(|&(cell, writing)| write_change(&mut body, cell, writing));
        body.push('\n');
    }
    frame("game", &body)
}

fn write_change(text: &mut String, cell: Coord, writing: Writing) {
    text.push(' ');
    text.extend([cell.row(), cell.column()].map(|unit| char::from(b'0' + unit.number())));
    let set = |digit: Option<Digit>| digit.map_or(DigitSet::EMPTY, DigitSet::only);
    for (tag, digits) in [
        ('d', set(writing.digit)),
        ('n', writing.corner),
        ('c', writing.center),
        ('x', writing.ruled_out),
        ('k', set(writing.color)),
    ] {
        if !digits.is_empty() {
            text.push(tag);
            text.extend(digits.iter().map(Digit::to_char));
        }
    }
}

/// Reads a game that any release up to this one wrote.
pub fn read_game(text: &str) -> Result<Game, Unreadable> {
    read_body(unframe("game", text)?).ok_or(Unreadable::Damaged)
}

fn read_body(body: &str) -> Option<Game> {
    let mut fields = fields(body);
    let ("puzzle", givens) = fields.next()? else { return None };
    let mut game = Game::new(&givens.parse().ok()?, Origin::Brought);
    let editable = game.givens().empty_cells();
    let number = |text: &str| text.parse::<u32>().ok();
    let help = |text: &str| HELP.iter().find(|(_, word)| *word == text).map(|&(help, _)| help);
    let (mut moves, mut done) = (Vec::new(), None);
    for field in fields {
        match field {
            ("origin", "generated") => game.origin = Origin::Generated,
            ("origin", "brought") => game.origin = Origin::Brought,
            ("daily", day) => game.origin = Origin::Daily(number(day)?),
            ("level", id) => game.level = Some(id.parse().ok()?),
            ("millis", millis) => game.millis = number(millis)?,
            ("help", word) => game.help = help(word)?,
            ("played", at) => game.played_at = number(at)?,
            ("finish", rest) => {
                let (at, rest) = rest.split_once(' ')?;
                let (seconds, word) = rest.split_once(' ')?;
                game.finish =
                    Some(Finish { at: number(at)?, seconds: number(seconds)?, help: help(word)? });
            }
            ("tab", rest) => {
                let (tab, count) = rest.split_once(' ')?;
                game.saves.push((number(tab)?, number(count)?));
            }
            ("done", count) => done = Some(number(count)? as usize),
            ("move", changes) => moves.push(read_move(changes, editable)?),
            _ => return None,
        }
    }
    let done = done.filter(|&done| done <= moves.len())?;
    game.history = History::replay(moves, done);
    Some(game)
}

fn read_move(text: &str, editable: CellSet) -> Option<Move> {
    let mut changes = Move::new();
    for change in text.split(' ') {
        let mut characters = change.chars();
        let mut number = || Digit::from_char(characters.next()?).map(Digit::get);
        let cell = Coord::at(number()?, number()?)?;
        let (mut writing, mut tag) = (Writing::default(), None);
        for character in characters {
            match (Digit::from_char(character), tag) {
                (None, _) => tag = Some(character),
                (Some(color), Some('k')) => writing.color = Some(color),
                (Some(_), _) if !editable.contains(cell) => return None,
                (Some(digit), Some('d')) => writing.digit = Some(digit),
                (Some(digit), Some('n')) => writing.corner.insert(digit),
                (Some(digit), Some('c')) => writing.center.insert(digit),
                (Some(digit), Some('x')) => writing.ruled_out.insert(digit),
                (Some(_), _) => return None,
            }
        }
        changes.push((cell, writing));
    }
    Some(changes)
}
