use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::rules::*;
use super::sink::Rule;

struct Row {
    technique: Technique,
    id: &'static str,
    name: &'static str,
    family: Family,
}

macro_rules! techniques {
    ($($Variant:ident $id:literal $name:literal $Family:ident $rule:expr;)*) => {
        /// A named way to make progress. Techniques compare in the order that hints try them,
        /// easiest first. One parses from its [id](Self::id) and displays as its [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(
                #[doc = concat!($name, ": `", $id, "`.")]
                #[cfg_attr(feature = "serde", serde(rename = $id))]
                $Variant,
            )*
        }

        // Apart from the names, so that a program that only names techniques links no rule.
        const RULES: &[Rule] = &[$($rule),*];

        const TABLE: &[Row] = &[$(
            Row { technique: Technique::$Variant, id: $id, name: $name, family: Family::$Family }
        ),*];
    };
}

techniques! {
    FullHouse          "full-house"          "Full House"                    Singles          singles::full_house;
    HiddenSingle       "hidden-single"       "Hidden Single"                 Singles          singles::hidden;
    NakedSingle        "naked-single"        "Naked Single"                  Singles          singles::naked;
    Pointing           "pointing"            "Pointing"                      Intersections    fish::pointing;
    Claiming           "claiming"            "Claiming"                      Intersections    fish::claiming;
    NakedPair          "naked-pair"          "Naked Pair"                    Subsets          subsets::naked::<2>;
    HiddenPair         "hidden-pair"         "Hidden Pair"                   Subsets          subsets::hidden::<2>;
    NakedTriple        "naked-triple"        "Naked Triple"                  Subsets          subsets::naked::<3>;
    HiddenTriple       "hidden-triple"       "Hidden Triple"                 Subsets          subsets::hidden::<3>;
    XWing              "x-wing"              "X-Wing"                        Fish             fish::basic::<2>;
    Swordfish          "swordfish"           "Swordfish"                     Fish             fish::basic::<3>;
    RemotePair         "remote-pair"         "Remote Pair"                   Chains           |_, _| super::sink::GO_ON;
    Skyscraper         "skyscraper"          "Skyscraper"                    OneDigit         |_, _| super::sink::GO_ON;
    TwoStringKite      "two-string-kite"     "Two-String Kite"               OneDigit         |_, _| super::sink::GO_ON;
    TurbotFish         "turbot-fish"         "Turbot Fish"                   OneDigit         |_, _| super::sink::GO_ON;
    EmptyRectangle     "empty-rectangle"     "Empty Rectangle"               OneDigit         |_, _| super::sink::GO_ON;
    XyWing             "xy-wing"             "XY-Wing"                       Wings            |_, _| super::sink::GO_ON;
    XyzWing            "xyz-wing"            "XYZ-Wing"                      Wings            |_, _| super::sink::GO_ON;
    WWing              "w-wing"              "W-Wing"                        Wings            |_, _| super::sink::GO_ON;
    UniqueRectangle    "unique-rectangle"    "Unique Rectangle"              Uniqueness       |_, _| super::sink::GO_ON;
    BugPlusOne         "bug-plus-one"        "BUG+1"                         Uniqueness       |_, _| super::sink::GO_ON;
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle"           Uniqueness       |_, _| super::sink::GO_ON;
    HiddenRectangle    "hidden-rectangle"    "Hidden Rectangle"              Uniqueness       |_, _| super::sink::GO_ON;
    NakedQuad          "naked-quad"          "Naked Quad"                    Subsets          subsets::naked::<4>;
    HiddenQuad         "hidden-quad"         "Hidden Quad"                   Subsets          subsets::hidden::<4>;
    FinnedXWing        "finned-x-wing"       "Finned X-Wing"                 Fish             fish::finned::<2>;
    Jellyfish          "jellyfish"           "Jellyfish"                     Fish             fish::basic::<4>;
    SimpleColoring     "simple-coloring"     "Simple Coloring"               OneDigit         |_, _| super::sink::GO_ON;
    UniqueLoop         "unique-loop"         "Unique Loop"                   Uniqueness       |_, _| super::sink::GO_ON;
    FinnedSwordfish    "finned-swordfish"    "Finned Swordfish"              Fish             fish::finned::<3>;
    MultiColoring      "multi-coloring"      "Multi-Coloring"                OneDigit         |_, _| super::sink::GO_ON;
    Bug                "bug"                 "BUG"                           Uniqueness       |_, _| super::sink::GO_ON;
    XChain             "x-chain"             "X-Chain"                       Chains           |_, _| super::sink::GO_ON;
    XyChain            "xy-chain"            "XY-Chain"                      Chains           |_, _| super::sink::GO_ON;
    WxyzWing           "wxyz-wing"           "WXYZ-Wing"                     Wings            |_, _| super::sink::GO_ON;
    FinnedJellyfish    "finned-jellyfish"    "Finned Jellyfish"              Fish             fish::finned::<4>;
    SueDeCoq           "sue-de-coq"          "Sue de Coq"                    AlmostLockedSets |_, _| super::sink::GO_ON;
    Aic                "aic"                 "Alternating Inference Chain"   Chains           |_, _| super::sink::GO_ON;
    GroupedAic         "grouped-aic"         "Grouped Chain"                 Chains           |_, _| super::sink::GO_ON;
    AlsXz              "als-xz"              "ALS-XZ"                        AlmostLockedSets |_, _| super::sink::GO_ON;
    AlsXyWing          "als-xy-wing"         "ALS-XY-Wing"                   AlmostLockedSets |_, _| super::sink::GO_ON;
    DeathBlossom       "death-blossom"       "Death Blossom"                 AlmostLockedSets |_, _| super::sink::GO_ON;
    AlsChain           "als-chain"           "ALS Chain"                     AlmostLockedSets |_, _| super::sink::GO_ON;
    AlsAic             "als-aic"             "Chain with Almost Locked Sets" Chains           |_, _| super::sink::GO_ON;
    AlignedExclusion   "aligned-exclusion"   "Aligned Exclusion"             AlmostLockedSets |_, _| super::sink::GO_ON;
    Nishio             "nishio"              "Nishio"                        Forcing          |_, _| super::sink::GO_ON;
    ForcingChain       "forcing-chain"       "Forcing Chain"                 Forcing          |_, _| super::sink::GO_ON;
    DynamicChain       "dynamic-chain"       "Dynamic Chain"                 Forcing          |_, _| super::sink::GO_ON;
    NestedChain        "nested-chain"        "Nested Chain"                  Forcing          |_, _| super::sink::GO_ON;
}

impl Technique {
    /// Every technique, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        TABLE.iter().map(|row| row.technique)
    }

    /// Its name for programs, such as `xy-wing`.
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].id
    }

    /// Its name for players, such as `XY-Wing`.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// The family that it belongs to.
    pub const fn family(self) -> Family {
        TABLE[self as usize].family
    }

    pub(crate) const fn rule(self) -> Rule {
        RULES[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(id: &str) -> Result<Self, ParseTechniqueError> {
        Self::all().find(|technique| technique.id() == id).ok_or(ParseTechniqueError)
    }
}

/// The text is not the id of a [`Technique`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseTechniqueError;

impl fmt::Display for ParseTechniqueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids = crate::prose::list(Technique::all().map(Technique::id));
        write!(f, "no such technique; the techniques are {ids}")
    }
}

impl Error for ParseTechniqueError {}

/// A group of techniques that are learned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Family {
    /// One digit for a cell, or one cell for a digit.
    Singles,
    /// Where a subgrid meets a row or a column.
    Intersections,
    /// As many cells as digits.
    Subsets,
    /// One digit in as many rows as columns.
    Fish,
    /// Other patterns on one digit.
    OneDigit,
    /// A few cells, one of which must hold a digit.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Chains and loops of inferences.
    Chains,
    /// Sets of cells with one candidate too many.
    AlmostLockedSets,
    /// Following each case to its end.
    Forcing,
}

impl Family {
    /// Every family, in the order that they are learned.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        use Family::*;
        [
            Singles,
            Intersections,
            Subsets,
            Fish,
            OneDigit,
            Wings,
            Uniqueness,
            Chains,
            AlmostLockedSets,
            Forcing,
        ]
        .into_iter()
    }

    /// Its name for players, such as `Almost locked sets`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::Intersections => "Intersections",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::OneDigit => "One digit",
            Self::Wings => "Wings",
            Self::Uniqueness => "Uniqueness",
            Self::Chains => "Chains and loops",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::Forcing => "Forcing",
        }
    }
}
