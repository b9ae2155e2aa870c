//! Everything that chains of a technique yield, by trying every link after every other.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::logic::Technique::{self, *};
use ninefold::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind};

use crate::marks::{Marks, Moves};

/// The claim that one of the cells holds the digit.
type Node = (Digit, CellSet);

/// At least one of its ends is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    from: Node,
    to: Node,
    /// The almost locked set that it runs through, or no cells.
    set: CellSet,
}

/// It is `None` for a technique that is no chain of free length or free shape.
pub fn moves(technique: Technique, marks: Marks) -> Option<Moves> {
    const ANY: usize = usize::MAX;
    let is_plain = |link: &Link| link.set.len() <= 1 && (link.from.1 | link.to.1).len() <= 2;
    let links = |wanted: &dyn Fn(&Link) -> bool| -> Vec<Link> {
        all_links(marks).into_iter().filter(wanted).collect()
    };
    let any: &dyn Fn(&Link) -> bool = &|_| true;
    let large: &dyn Fn(&Link) -> bool = &|link| link.set.len() > 1;
    let grouped: &dyn Fn(&Link) -> bool = &|link| !is_plain(link);
    let (links, shortest, longest, needed) = match technique {
        XChain => (links(&|link| is_plain(link) && link.set.is_empty()), 2, ANY, any),
        XyChain => (links(&|link| link.set.len() == 1), 3, ANY, any),
        Aic => (links(&is_plain), 2, ANY, any),
        GroupedAic => (links(&|link| link.set.len() <= 1), 2, ANY, grouped),
        AlsAic => (links(any), 2, ANY, large),
        AlsXyWing => (links(&|link| !link.set.is_empty()), 3, 3, large),
        AlsChain => (links(&|link| !link.set.is_empty()), 4, ANY, large),
        _ => return None,
    };
    let changes_digit = matches!(technique, Aic | GroupedAic | AlsAic);
    let nodes: Vec<Node> = Vec::from_iter(BTreeSet::from_iter(links.iter().map(|link| link.from)));
    let index = |node: Node| nodes.binary_search(&node).unwrap();
    let rivals: Vec<Marks> = nodes.iter().map(|&node| rivals(node)).collect();
    let clash = |a: usize, b: usize| nodes[b].1.is_subset(rivals[a].places(nodes[b].0));
    let may_follow =
        |a: usize, b: usize| clash(a, b) && (changes_digit || nodes[a].0 == nodes[b].0);
    let weak: Vec<Vec<usize>> = (0..nodes.len())
        .map(|a| (0..nodes.len()).filter(|&b| may_follow(a, b)).collect())
        .collect();
    let mut strong = vec![BTreeSet::new(); nodes.len()];
    for link in &links {
        strong[index(link.from)].insert((index(link.to), needed(link)));
    }
    // The nodes that are true at the end of a chain whose first links are these, with its length
    // until that is enough, and whether it has had a needed link.
    let ends = |first: Vec<(usize, bool)>| -> Vec<usize> {
        let mut seen = vec![[[[false; 2]; 2]; 5]; nodes.len()];
        let mut open: Vec<_> = first.into_iter().map(|(to, has)| (to, 1, has)).collect();
        let mut ends = Vec::new();
        while let Some((node, length, has)) = open.pop() {
            if std::mem::replace(&mut seen[node][length][usize::from(has)][1], true) {
                continue;
            }
            if length == shortest && has {
                ends.push(node);
            }
            let next = shortest.min(length + 1);
            for &from in weak[node].iter().filter(|_| length < longest) {
                if !std::mem::replace(&mut seen[from][next][usize::from(has)][0], true) {
                    open.extend(strong[from].iter().map(|&(to, needed)| (to, next, has || needed)));
                }
            }
        }
        ends
    };

    let mut moves = Moves::default();
    for (start, &(digit, cells)) in nodes.iter().enumerate() {
        for end in ends(strong[start].iter().copied().collect()) {
            moves.removed = moves.removed.or(rivals[start].and(rivals[end]));
            if let Some(cell) = cells.single().filter(|_| end == start) {
                moves.place(Candidate { cell, digit });
            }
        }
    }
    // In a loop, a set keeps its other digits. Longer chains show that by passing through it twice.
    let mut loops = BTreeMap::new();
    for link in links.iter().filter(|link| longest != ANY && large(link)) {
        let (from, to) = (index(link.from), index(link.to));
        let closes = || ends(vec![(to, true)]).into_iter().any(|end| clash(end, from));
        if *loops.entry((from, to)).or_insert_with(closes) {
            for digit in marks.digits(link.set) - DigitSet::from_iter([link.from.0, link.to.0]) {
                let kept = (digit, marks.places(digit) & link.set);
                let only_it = Marks::product(DigitSet::only(digit), CellSet::ALL);
                moves.removed = moves.removed.or(self::rivals(kept).and(only_it));
            }
        }
    }
    Some(moves)
}

fn rivals((digit, cells): Node) -> Marks {
    cells.iter().fold(Marks::ALL, |all, cell| all.and(Marks::rivals(Candidate { cell, digit })))
}

fn all_links(marks: Marks) -> BTreeSet<Link> {
    let mut links = BTreeSet::new();
    for unit in Unit::all() {
        for set in subsets(unit.cells() & marks.cells()) {
            let digits = marks.digits(set);
            if digits.len() == set.len() + 1 {
                let nodes = || digits.iter().map(|digit| (digit, marks.places(digit) & set));
                let pairs = nodes().flat_map(|from| nodes().map(move |to| Link { from, to, set }));
                links.extend(pairs.filter(|link| link.from != link.to));
            }
        }
        for digit in Digit::all() {
            let places = marks.places(digit) & unit.cells();
            // A group is all the places where the unit crosses another.
            let crosses = |other: &Unit| {
                (other.kind() == UnitKind::Subgrid) != (unit.kind() == UnitKind::Subgrid)
            };
            let groups: Vec<CellSet> = match places.len() {
                2 => places.iter().map(CellSet::only).collect(),
                _ => Unit::all().filter(crosses).map(|other| other.cells() & places).collect(),
            };
            for (&a, &b) in groups.iter().flat_map(|a| groups.iter().map(move |b| (a, b))) {
                if a | b == places && a != places && b != places {
                    links.insert(Link { from: (digit, a), to: (digit, b), set: CellSet::EMPTY });
                }
            }
        }
    }
    links
}

fn subsets(cells: CellSet) -> Vec<CellSet> {
    cells.iter().fold(vec![CellSet::EMPTY], |subsets, cell| {
        subsets.into_iter().flat_map(|subset| [subset, subset | CellSet::only(cell)]).collect()
    })
}
