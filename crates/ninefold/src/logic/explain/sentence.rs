//! Sentences as data: a message of the catalog, and typed arguments.

use crate::logic::Technique;
use crate::logic::board::cells_of;
use crate::logic::candidates::Candidates;
use crate::{Candidate, CellSet, Coord, Digit, DigitSet, Unit, UnitKind};

use super::Phrase;

/// Makes a [`Sentence`] from a message's id and its arguments, named as `format!` names them.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::logic::explain::sentence::Sentence { id: $id, args: Vec::new() }
            $(.with(stringify!($name), $crate::logic::explain::sentence::say!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(super) use say;

#[derive(Clone)]
pub struct Sentence {
    pub id: &'static str,
    pub args: Vec<(&'static str, Term)>,
}

impl Sentence {
    pub fn with(mut self, name: &'static str, term: impl Into<Term>) -> Self {
        self.args.push((name, term.into()));
        self
    }

    pub fn term(&self, name: &str) -> Option<&Term> {
        self.args.iter().rfind(|(key, _)| *key == name).map(|(_, term)| term)
    }
}

#[derive(Clone)]
pub enum Term {
    /// A count or a digit.
    Number(usize),
    /// Put in as it is: a key that chooses among a message's variants, or words already chosen.
    Text(String),
    Technique(Technique),
    /// `1, 2 and 3`, and the filled cells that hold them, if any are meant.
    Digits(DigitSet, CellSet),
    /// `1, 2 or 3`.
    AnyOf(DigitSet),
    Units(Vec<Unit>),
    Cells(CellSet),
    /// Cells that are named even where they could be pointed at, to keep one name throughout.
    Named(CellSet),
    /// Digits in cells, such as `the 5s in row 1, columns 2 and 3`.
    Candidates(Box<Candidates>),
    /// Notation that is the same in every language.
    Symbols(Vec<Phrase>),
}

impl Term {
    /// The cells that it speaks of.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Digits(_, cells) | Self::Cells(cells) | Self::Named(cells) => *cells,
            Self::Units(units) => cells_of(units),
            Self::Candidates(candidates) => candidates.all_cells(),
            _ => CellSet::EMPTY,
        }
    }

    /// How many things it names, for the plural of the words around it.
    pub fn count(&self) -> Option<usize> {
        match self {
            Self::Digits(digits, _) | Self::AnyOf(digits) => Some(digits.len()),
            Self::Units(units) => Some(units.len()),
            Self::Cells(cells) => Some(cells.len()),
            Self::Candidates(candidates) => Some(candidates.len()),
            _ => None,
        }
    }
}

macro_rules! terms {
    ($($value:ident: $Type:ty => $term:expr;)*) => {$(
        impl From<$Type> for Term {
            fn from($value: $Type) -> Self {
                $term
            }
        }
    )*};
}

terms! {
    count: usize => Self::Number(count);
    digit: Digit => Self::Number(digit.get().into());
    text: String => Self::Text(text);
    key: &str => Self::Text(key.to_owned());
    yes: bool => if yes { "yes" } else { "no" }.into();
    kind: UnitKind => kind.to_string().into();
    technique: Technique => Self::Technique(technique);
    digits: DigitSet => Self::Digits(digits, CellSet::EMPTY);
    unit: Unit => Self::Units(vec![unit]);
    units: Vec<Unit> => Self::Units(units);
    cell: Coord => Self::Cells(CellSet::only(cell));
    cells: CellSet => Self::Cells(cells);
    candidate: Candidate => Candidates::from_iter([candidate]).into();
    candidates: Candidates => Self::Candidates(Box::new(candidates));
}
