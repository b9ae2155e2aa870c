//! Chains, link by link.

use super::words::{LEGEND, SHARES, Style, any_of, capital, letter, series, units};
use super::{Account, Part, mark, mark_result, result};
use crate::drawing::{Arrow, Drawing, Role};
use crate::logic::Step;
use crate::logic::Technique::*;
use crate::logic::board::{Board, shared_units};
use crate::logic::reason::{Bond, Chain, Link, Node};
use crate::prose::{join, list, number};
use crate::{Candidate, CellSet, Coord, DigitSet, Unit};

pub(super) fn chain(chain: &Chain, step: &Step, board: &Board) -> Account {
    let links = &chain.links;
    let mut sets: Vec<CellSet> = Vec::new();
    let (mut drawing, mut parts, mut cells) = (Drawing::default(), Vec::new(), CellSet::EMPTY);
    let is_small = links.len() <= 2 && links.iter().all(|link| matches!(link.bond, Bond::Unit(_)));
    let style = if is_small { Style::Long } else { Style::Short };
    let mut why = if is_small { Vec::new() } else { vec![LEGEND.to_owned()] };
    for (index, link) in links.iter().enumerate() {
        let previous = index.checked_sub(1).map(|index| links[index].to);
        match link.bond {
            Bond::Set(set) if set.len() > 1 && !sets.contains(&set) => sets.push(set),
            _ => {}
        }
        cells |= extent(link);
        why.push(sentence(previous, link, &sets, style, board));
        drawing.groups.clone_from(&sets);
        draw(&mut drawing, previous, link);
        parts.push(Part {
            text: sentence(previous, link, &sets, Style::Long, board),
            drawing: drawing.clone(),
        });
    }
    why.push(ending(chain, step, style));
    if chain.closed {
        drawing.arrows.extend(arrow(links[links.len() - 1].to, links[0].from, false));
    }
    if let Some(last) = parts.last_mut() {
        last.text += &format!(" {} {}", ending(chain, step, Style::Long), result(step));
        last.drawing = drawing.clone();
        mark_result(&mut last.drawing, step);
    }
    drawing.units = if is_small { links.iter().map(home).collect() } else { Vec::new() };
    let region = if is_small { drawing.units.clone() } else { vec![home(&links[0])] };
    Account { region, idea: idea(chain, step, board), why: why.join(" "), drawing, parts, cells }
}

fn idea(Chain { links, closed }: &Chain, step: &Step, board: &Board) -> String {
    let (first, digit) = (links[0], links[0].from.digit);
    let digits: DigitSet = links.iter().flat_map(|link| [link.from.digit, link.to.digit]).collect();
    let (shape, count) = (if *closed { "loop" } else { "chain" }, number(links.len()));
    match step.technique {
        Skyscraper | TwoStringKite | TurbotFish => {
            format!(
                "{digit} has just two places in each of {}.",
                units(&[home(&first), home(&links[1])])
            )
        }
        EmptyRectangle => {
            let mut homes = [home(&first), home(&links[1])];
            homes.sort();
            let [line, subgrid] = homes;
            format!(
                "{digit} has two places in {line}, and its places in {subgrid} lie along two lines."
            )
        }
        WWing => format!(
            "two cells can hold only {}, and they cannot both be {}.",
            any_of(digits),
            first.to.digit
        ),
        WxyzWing => format!(
            "a cell that can hold only {} is tied to {} cells that have just {} digits between them.",
            any_of(board.digits_in(extent(&first))),
            number(extent(&links[1]).len()),
            number(extent(&links[1]).len() + 1)
        ),
        AlsXz | AlsXyWing | AlsChain => format!(
            "{count} sets of cells, each with one more digit than it has cells, are tied together by {}.",
            list(digits)
        ),
        XyChain => {
            format!("a {shape} of {count} cells with two candidates each, on {}.", list(digits))
        }
        _ => format!("a {shape} of {count} “if not this, then that” links, on {}.", list(digits)),
    }
}

/// The words for a link, and for how the link before leads to it.
fn sentence(
    previous: Option<Node>,
    link: &Link,
    sets: &[CellSet],
    style: Style,
    board: &Board,
) -> String {
    let Link { from, to, bond } = *link;
    let (not_this, that) = (style.claim(from.digit, from.cells, false), claim(to, style));
    let opening = match previous {
        None => format!("Suppose {not_this}."),
        Some(previous) if previous.digit != from.digit => format!("Then {not_this} (same cell)."),
        Some(previous) => match shared_units(previous.cells | from.cells).last() {
            Some(unit) => format!("Then {not_this} (same {}).", unit.kind()),
            None => format!("Then {not_this}."),
        },
    };
    let forced = match bond {
        Bond::Unit(unit) => {
            format!("In {unit}, that leaves only {} for {}.", style.cells(to.cells), to.digit)
        }
        Bond::Set(cell) if cell.len() == 1 => {
            format!("It must be {}, its only other candidate.", to.digit)
        }
        Bond::Set(set) => {
            let name = letter(sets.iter().position(|&known| known == set).unwrap_or_default());
            let (count, left) =
                (number(set.len()), board.digits_in(set) - DigitSet::only(from.digit));
            format!(
                "That leaves just {} for the {count} cells of set {name} ({}), so {that}.",
                list(left),
                style.cells(set)
            )
        }
    };
    format!("{opening} {forced}")
}

fn ending(Chain { links, closed }: &Chain, step: &Step, style: Style) -> String {
    let (start, end) = (links[0].from, links[links.len() - 1].to);
    let (first, last) = (claim(start, style), claim(end, style));
    if *closed {
        format!(
            "That agrees with the start, and closes a loop. If instead {first}, the loop runs backward. \
             Both ways, {}.",
            series(certainties(links, step, style))
        )
    } else if start == end {
        format!("That contradicts the start: {first} after all.")
    } else if step
        .eliminations
        .iter()
        .all(|gone| gone.digit == start.digit && gone.digit == end.digit)
    {
        format!(
            "This shows that {first}, or else {last}. No cell that {SHARES} both can be {}.",
            start.digit
        )
    } else {
        let lost = |gone: &Candidate| format!("{} in {}", gone.digit, style.cell(gone.cell));
        let lost = join(step.eliminations.iter().map(lost).collect(), " or ");
        format!("This shows that {first}, or else {last}. With {lost}, neither could be true.")
    }
}

/// What holds whichever way a loop runs, so far as it removes something.
fn certainties(links: &[Link], step: &Step, style: Style) -> Vec<String> {
    let excludes = |node: Node, gone: &Candidate| {
        node.candidates().all(|option| {
            if option.digit == gone.digit {
                option.cell.peers().contains(gone.cell)
            } else {
                option.cell == gone.cell
            }
        })
    };
    let (mut clauses, mut unexplained) = (Vec::new(), step.eliminations.clone());
    for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
        let (a, b) = (link.to, next.from);
        if unexplained.extract_if(.., |gone| excludes(a, gone) && excludes(b, gone)).count() > 0 {
            clauses.push(if a.digit == b.digit {
                style.claim(a.digit, a.cells | b.cells, true)
            } else {
                format!("{} or {}", claim(a, style), b.digit)
            });
        }
    }
    let kept: DigitSet = unexplained.iter().map(|gone| gone.digit).collect();
    if !kept.is_empty() {
        clauses.push(format!(
            "each set is left with as many digits as cells, so it uses its {}",
            any_of(kept)
        ));
    }
    clauses
}

fn claim(node: Node, style: Style) -> String {
    style.claim(node.digit, node.cells, true)
}

/// The cells whose candidates make a link strong.
fn extent(link: &Link) -> CellSet {
    match link.bond {
        Bond::Unit(unit) => unit.cells(),
        Bond::Set(cells) => cells,
    }
}

/// A unit in which a link lies.
fn home(link: &Link) -> Unit {
    shared_units(extent(link)).next().unwrap_or(Coord::FIRST.subgrid())
}

fn draw(drawing: &mut Drawing, previous: Option<Node>, link: &Link) {
    mark(drawing, link.from.candidates(), Role::Contrast);
    mark(drawing, link.to.candidates(), Role::Pattern);
    drawing.arrows.extend(previous.and_then(|previous| arrow(previous, link.from, false)));
    drawing.arrows.extend(arrow(link.from, link.to, true));
    drawing.units = match link.bond {
        Bond::Unit(unit) => vec![unit],
        Bond::Set(_) => Vec::new(),
    };
}

/// An arrow between the nearest two candidates of two nodes.
fn arrow(from: Node, to: Node, strong: bool) -> Option<Arrow> {
    let distance = |&Arrow { from, to, .. }: &Arrow| {
        let [a, b] = [from, to].map(|candidate| candidate.cell.index());
        (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9)
    };
    let arrows = from
        .candidates()
        .flat_map(|from| to.candidates().map(move |to| Arrow { from, to, strong }));
    arrows.filter(|arrow| arrow.from != arrow.to).min_by_key(distance)
}

pub(super) fn remote_pair(path: &[Coord], board: &Board) -> Account {
    let pair = board.digits(path[0]);
    let mut drawing = Drawing::default();
    let mut previous: Option<Candidate> = None;
    for (&cell, digit) in path.iter().zip(pair.iter().cycle()) {
        let taken = Candidate { cell, digit };
        mark(&mut drawing, board.among(pair, CellSet::only(cell)).iter(), Role::Contrast);
        mark(&mut drawing, [taken], Role::Pattern);
        drawing.arrows.extend(previous.replace(taken).map(|from| Arrow {
            from,
            to: taken,
            strong: true,
        }));
    }
    let names = list(path.iter().map(|&cell| Style::Short.cell(cell)));
    let (count, digits) = (number(path.len()), any_of(pair));
    Account {
        region: vec![path[0].subgrid()],
        idea: format!("a chain of {count} cells that can hold only {digits}."),
        why: format!(
            "{LEGEND} The cells {names} can hold only {digits}. Each {SHARES} the next, so the two \
             digits take turns. {} cells along, the last differs from the first, and a cell that \
             shares one with both can have neither digit.",
            capital(number(path.len() - 1))
        ),
        drawing,
        ..Account::default()
    }
}
