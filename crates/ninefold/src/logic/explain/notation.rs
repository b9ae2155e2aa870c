use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// How an explanation names cells and writes chains. It parses from and displays as its
/// [id](Self::id).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Notation {
    /// `row 1, column 2`.
    #[default]
    Words,
    /// `r1c2`.
    Coordinates,
    /// As `Coordinates`, but a chain's reason is one line, such as
    /// `(6=8)r2c1 - (8)r2c5 = (8)r4c5 - (8=6)r4c3 => r1c3<>6`.
    Eureka,
}

impl Notation {
    /// Every notation, plainest first.
    pub const ALL: &[Self] = &[Self::Words, Self::Coordinates, Self::Eureka];

    /// Its name in lower case, such as `words`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Coordinates => "coordinates",
            Self::Eureka => "eureka",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Notation {
    type Err = ParseNotationError;

    fn from_str(id: &str) -> Result<Self, ParseNotationError> {
        Self::ALL.iter().copied().find(|notation| notation.id() == id).ok_or(ParseNotationError)
    }
}

/// The text is not the id of a [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseNotationError;

impl fmt::Display for ParseNotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no such notation; the notations are {}", crate::prose::list(Notation::ALL))
    }
}

impl Error for ParseNotationError {}
