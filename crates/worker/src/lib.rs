//! The page's open-ended work. Each job is a pure function from grids to grids and steps, so the
//! worker keeps nothing and speaks no language.

mod drills;
mod hints;
mod printing;
mod puzzles;
mod reasoning;
mod review;
mod typos;
mod verdict;

pub use drills::{Deal, FindExamples, JudgeGuess};
pub use hints::{
    FindHint, FindSingles, Inquiry, ListSteps, Removal, Steps, Walk, Walkthrough, removals,
};
use ninefold::logic::{Step, chains};
use ninefold::rate::Level;
use ninefold::review::Deduction;
use ninefold::{Candidate, Grid, SolveError};
use ninefold_trainer::{Exercise, Miss};
pub use printing::{MakeForPrint, Printed, SolveForPrint, Source};
pub use puzzles::{Daily, Estimate, FindLevel, Generate, GenerateUpTo};
pub use reasoning::{CheckChain, Claim, FindWhy, Reasoning};
pub use review::{Assess, Evidence, Moment, Played, Review, Reviewed};
use serde::{Deserialize, Serialize};
pub use typos::Typo;
pub use verdict::{Judge, Verdict};

ninefold_job::jobs! {
    "worker" refuses with Refusal;
    Generate -> Grid,
    GenerateUpTo -> (Grid, Level),
    Daily -> Grid,
    FindLevel -> Level,
    Estimate -> u32,
    MakeForPrint -> Printed,
    SolveForPrint -> Printed,
    Judge -> Verdict,
    FindHint -> Option<Deduction>,
    ListSteps -> Steps,
    FindSingles -> Vec<Candidate>,
    Walk -> Walkthrough,
    FindWhy -> Reasoning,
    CheckChain -> Result<Vec<Step>, chains::Failure>,
    Review -> Reviewed,
    Assess -> Option<Evidence>,
    FindExamples -> Vec<Exercise>,
    Deal -> Exercise,
    JudgeGuess -> Result<Step, Miss>,
}

/// Why a job cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Its puzzle does not have exactly one solution.
    Flawed(SolveError),
    /// There is no example of its technique.
    NoExample,
}

impl From<SolveError> for Refusal {
    fn from(error: SolveError) -> Self {
        Self::Flawed(error)
    }
}
