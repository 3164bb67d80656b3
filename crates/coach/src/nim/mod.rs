//! Nim requests.

mod analysis;
mod evening;
mod game;
mod lessons;
mod powers;
mod review;
mod setup;
mod table;
mod teller;

pub use analysis::{AnalysisReport, analyze, describe_move, describe_rules};
pub use game::{Game, Opponent, Side, View};
pub use lessons::{Feedback, Lesson, Page, Unjudged, lessons};
pub use review::{MistakeReport, Review};
pub use setup::Setup;
pub use table::{LARGEST_TABLE, TableReport, table};

use crate::Allowance;
use hamle_nim::{Analysis, Budget, Ending, Move, Position, Rules, Undecided};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Take {
    /// The heap, from 1.
    pub heap: usize,
    /// The stones taken.
    pub take: u64,
}

impl From<Move> for Take {
    fn from(chosen: Move) -> Self {
        Self {
            heap: chosen.heap().number(),
            take: chosen.take,
        }
    }
}

impl From<Take> for Move {
    fn from(Take { heap, take }: Take) -> Self {
        Self { heap, take }
    }
}

fn takes(moves: &[Move]) -> Vec<Take> {
    moves.iter().map(|&chosen| chosen.into()).collect()
}

fn ending_id(rules: &Rules) -> &'static str {
    if rules.ending() == Ending::Misere {
        "misere"
    } else {
        "normal"
    }
}

fn analyze_within(position: &Position, allowance: &Allowance) -> Result<Analysis, Undecided> {
    with_budget(allowance, |budget| position.analyze_within(budget))
}

/// A time limit replaces the default bound on work.
fn with_budget<T>(allowance: &Allowance, work: impl FnOnce(Budget<'_>) -> T) -> T {
    let is_over = || allowance.is_over();
    work(
        if allowance.is_timed() {
            Budget::steps(u64::MAX)
        } else {
            Budget::default()
        }
        .until(&is_over),
    )
}
