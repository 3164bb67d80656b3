//! Nim requests.

mod analysis;
mod table;

pub use analysis::{AnalysisReport, analyze};

use serde::Serialize;

/// A move as JSON has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Take {
    /// The heap, from 1.
    pub heap: usize,
    /// The stones taken.
    pub take: u64,
}

impl From<hamle_nim::Move> for Take {
    fn from(hamle_nim::Move { heap, take }: hamle_nim::Move) -> Self {
        Self { heap, take }
    }
}
