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
    RemotePair         "remote-pair"         "Remote Pair"                   Chains           wings::remote_pair;
    Skyscraper         "skyscraper"          "Skyscraper"                    OneDigit         strong_links::skyscraper;
    TwoStringKite      "two-string-kite"     "Two-String Kite"               OneDigit         strong_links::kite;
    TurbotFish         "turbot-fish"         "Turbot Fish"                   OneDigit         strong_links::turbot_fish;
    EmptyRectangle     "empty-rectangle"     "Empty Rectangle"               OneDigit         strong_links::empty_rectangle;
    XyWing             "xy-wing"             "XY-Wing"                       Wings            wings::xy;
    XyzWing            "xyz-wing"            "XYZ-Wing"                      Wings            wings::xyz;
    WWing              "w-wing"              "W-Wing"                        Wings            wings::w;
    UniqueRectangle    "unique-rectangle"    "Unique Rectangle"              Uniqueness       rectangles::unique;
    BugPlusOne         "bug-plus-one"        "BUG+1"                         Uniqueness       bug::plus_one;
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle"           Uniqueness       rectangles::avoidable;
    HiddenRectangle    "hidden-rectangle"    "Hidden Rectangle"              Uniqueness       rectangles::hidden;
    NakedQuad          "naked-quad"          "Naked Quad"                    Subsets          subsets::naked::<4>;
    HiddenQuad         "hidden-quad"         "Hidden Quad"                   Subsets          subsets::hidden::<4>;
    FinnedXWing        "finned-x-wing"       "Finned X-Wing"                 Fish             fish::finned::<2>;
    Jellyfish          "jellyfish"           "Jellyfish"                     Fish             fish::basic::<4>;
    SimpleColoring     "simple-coloring"     "Simple Coloring"               OneDigit         coloring::simple;
    UniqueLoop         "unique-loop"         "Unique Loop"                   Uniqueness       unique_loops::unique;
    FinnedSwordfish    "finned-swordfish"    "Finned Swordfish"              Fish             fish::finned::<3>;
    MultiColoring      "multi-coloring"      "Multi-Coloring"                OneDigit         coloring::multi;
    Bug                "bug"                 "BUG"                           Uniqueness       bug::plus_several;
    XChain             "x-chain"             "X-Chain"                       Chains           chains::x;
    XyChain            "xy-chain"            "XY-Chain"                      Chains           chains::xy;
    WxyzWing           "wxyz-wing"           "WXYZ-Wing"                     Wings            als::any_wing;
    FinnedJellyfish    "finned-jellyfish"    "Finned Jellyfish"              Fish             fish::finned::<4>;
    SueDeCoq           "sue-de-coq"          "Sue de Coq"                    AlmostLockedSets sue_de_coq::find;
    Aic                "aic"                 "Alternating Inference Chain"   Chains           chains::alternating;
    GroupedAic         "grouped-aic"         "Grouped Chain"                 Chains           chains::grouped;
    AlsXz              "als-xz"              "ALS-XZ"                        AlmostLockedSets als::xz;
    AlsXyWing          "als-xy-wing"         "ALS-XY-Wing"                   AlmostLockedSets chains::three_sets;
    DeathBlossom       "death-blossom"       "Death Blossom"                 AlmostLockedSets als::death_blossom;
    AlsChain           "als-chain"           "ALS Chain"                     AlmostLockedSets chains::many_sets;
    AlsAic             "als-aic"             "Chain with Almost Locked Sets" Chains           chains::with_sets;
    AlignedExclusion   "aligned-exclusion"   "Aligned Exclusion"             AlmostLockedSets exclusion::any;
    Nishio             "nishio"              "Nishio"                        Forcing          forcing::nishio;
    ForcingChain       "forcing-chain"       "Forcing Chain"                 Forcing          forcing::multiple;
    DynamicChain       "dynamic-chain"       "Dynamic Chain"                 Forcing          forcing::any_dynamic;
    NestedChain        "nested-chain"        "Nested Chain"                  Forcing          forcing::quick_nested;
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
