//! Everything that suppositions yield, by applying each kind of inference until nothing changes.

use ninefold::{Candidate, CellSet, Digit, DigitSet, Unit, UnitKind};

use crate::marks::{Marks, Moves};

pub fn nishio(marks: Marks) -> Moves {
    let of_digit = |digit| {
        let marks = marks.and(Marks::product(DigitSet::only(digit), CellSet::ALL));
        // With one digit in view, a cell need not hold anything.
        let position = Position { marks, choices: unit_choices(marks).collect() };
        position.refutations(|left| position.singles(left))
    };
    Digit::all().map(of_digit).fold(Moves::default(), Moves::union)
}

pub fn plain(marks: Marks) -> Moves {
    let position = Position::new(marks);
    position.agreements(|candidate| position.plain(candidate))
}

/// The removals that need an inner chain, and those that may have one.
pub fn nested_bounds(marks: Marks) -> [Moves; 2] {
    let position = Position::new(marks);
    let [mut least, mut most] = [Moves::default(); 2];
    for candidate in marks.iter() {
        let left = marks.without(Marks::rivals(candidate));
        if position.nested(left).is_none() {
            most.removed.insert(candidate);
            if position.patterns(left).is_some() {
                least.removed.insert(candidate);
            }
        }
    }
    [least, most]
}

/// What dynamic chains must yield, and the most that they can. A case that contradicts itself leads
/// to some results before it does, and which those are depends on the order of its inferences.
pub fn dynamic_bounds(marks: Marks) -> [Moves; 2] {
    let position = Position::new(marks);
    let least = position.refutations(|left| position.patterns(left));
    let follows = |left: Marks| match position.patterns(left) {
        None => Moves::ALL,
        Some(left) => position.results(left),
    };
    let if_true = |candidate| follows(marks.without(Marks::rivals(candidate)));
    let either = marks.iter().map(|each| if_true(each).common(follows(marks.without(each.into()))));
    [least, either.fold(least.union(position.agreements(if_true)), Moves::union)]
}

/// Each set of a digit's places in a unit.
fn unit_choices(marks: Marks) -> impl Iterator<Item = Marks> {
    let places = move |unit: Unit| {
        Digit::all()
            .map(move |digit| marks.and(Marks::product(DigitSet::only(digit), unit.cells())))
    };
    Unit::all().flat_map(places).filter(|choice| !choice.is_empty())
}

struct Position {
    marks: Marks,
    /// Sets of candidates, of which exactly one is true.
    choices: Vec<Marks>,
}

impl Position {
    fn new(marks: Marks) -> Self {
        let of_cell = |cell| marks.and(Marks::product(DigitSet::ALL, CellSet::only(cell)));
        let choices = marks.cells().iter().map(of_cell).chain(unit_choices(marks)).collect();
        Self { marks, choices }
    }

    /// The moves whose opposite leaves no way on.
    fn refutations(&self, follow: impl Fn(Marks) -> Option<Marks>) -> Moves {
        let mut moves = Moves::default();
        for candidate in self.marks.iter() {
            if follow(self.marks.without(Marks::rivals(candidate))).is_none() {
                moves.removed.insert(candidate);
            }
            if follow(self.marks.without(candidate.into())).is_none() {
                moves.place(candidate);
            }
        }
        moves
    }

    /// The moves that follow from every candidate of some choice.
    fn agreements(&self, if_true: impl Fn(Candidate) -> Moves) -> Moves {
        let cases: Vec<_> = self.marks.iter().map(|each| (each, if_true(each))).collect();
        let agreed = |choice: &Marks| {
            let cases = cases.iter().filter(|(each, _)| choice.has(*each));
            cases.fold(Moves::ALL, |all, &(_, moves)| all.common(moves))
        };
        self.choices.iter().map(agreed).fold(Moves::default(), Moves::union)
    }

    /// What follows from a candidate by the links that are there from the start.
    fn plain(&self, candidate: Candidate) -> Moves {
        let pairs = self.choices.iter().map(|choice| Vec::from_iter(choice.iter()));
        let pairs: Vec<_> = pairs.filter_map(|pair| <[_; 2]>::try_from(pair).ok()).collect();
        let (mut moves, mut before) = (Moves::default(), Moves::default());
        moves.place(candidate);
        while moves != before {
            before = moves;
            for [gone, other] in pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                if moves.removed.has(gone) {
                    moves.place(other);
                }
            }
        }
        moves
    }

    fn results(&self, left: Marks) -> Moves {
        let mut moves = Moves { removed: self.marks.without(left), ..Moves::default() };
        left.iter()
            .filter(|&each| left.and(Marks::rivals(each)).is_empty())
            .for_each(|each| moves.place(each));
        moves
    }

    /// The candidates left after singles, or `None` after a contradiction.
    fn singles(&self, mut left: Marks) -> Option<Marks> {
        let mut before = Marks::default();
        while left != before {
            before = left;
            for choice in &self.choices {
                match choice.and(left) {
                    rest if rest.is_empty() => return None,
                    rest if rest.len() == 1 => {
                        left = left.without(Marks::rivals(rest.iter().next()?))
                    }
                    _ => {}
                }
            }
        }
        Some(left)
    }

    /// The same with intersections, pairs and X-Wings.
    fn patterns(&self, left: Marks) -> Option<Marks> {
        let left = self.singles(left)?;
        let rivals = |of: Marks| of.iter().fold(Marks::ALL, |all, one| all.and(Marks::rivals(one)));
        let open = || self.choices.iter().map(|choice| choice.and(left));
        let mut rest = open().fold(left, |rest, choice| rest.without(rivals(choice)));
        let pairs: Vec<[Candidate; 2]> =
            open().filter_map(|choice| Vec::from_iter(choice.iter()).try_into().ok()).collect();
        for &[a, b] in &pairs {
            for [c, d] in pairs.iter().flat_map(|&[c, d]| [[c, d], [d, c]]) {
                if is_pattern([a, b], [c, d]) {
                    let both = |x, y| Marks::rivals(x).and(Marks::rivals(y));
                    rest = rest.without(both(a, c).or(both(b, d)));
                }
            }
        }
        if rest == left { Some(left) } else { self.patterns(rest) }
    }

    /// The same with inner suppositions, each followed by singles.
    fn nested(&self, left: Marks) -> Option<Marks> {
        let left = self.patterns(left)?;
        let fails = |&each: &Candidate| self.singles(left.without(Marks::rivals(each))).is_none();
        let rest = left.iter().filter(fails).fold(left, |rest, gone| rest.without(gone.into()));
        if rest == left { Some(left) } else { self.nested(rest) }
    }
}

/// Whether two choices of two, matched first to first, are a naked pair, a hidden pair or an X-Wing.
fn is_pattern([a, b]: [Candidate; 2], [c, d]: [Candidate; 2]) -> bool {
    let shares =
        |kind: UnitKind, x: Candidate, y: Candidate| x.cell.unit(kind) == y.cell.unit(kind);
    let wing = |base, cover| {
        shares(base, a, b) && shares(base, c, d) && shares(cover, a, c) && shares(cover, b, d)
    };
    if a.cell == b.cell {
        c.cell == d.cell
            && a.cell.peers().contains(c.cell)
            && (a.digit, b.digit) == (c.digit, d.digit)
    } else if a.digit != c.digit {
        (a.cell, b.cell) == (c.cell, d.cell)
    } else {
        a != c && (wing(UnitKind::Row, UnitKind::Column) || wing(UnitKind::Column, UnitKind::Row))
    }
}
