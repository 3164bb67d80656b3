//! Gives a puzzle its regions and cages. Those with a slip in them are kept aside, since a check can
//! look for the slip. Every other reader refuses such a record in the end.

use super::cause;
use crate::Cause;
use crate::sudoku::PuzzleRecord;
use hamle_sudoku::{Cage, Outlines, RulesError};

/// Regions or cages that make no rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::sudoku) struct Misdrawn {
    /// The first thing that is wrong with them.
    pub(in crate::sudoku) cause: Cause,
    /// For each cell, the first cell with its label.
    regions: Option<Vec<Option<usize>>>,
    cages: Option<Vec<Cage>>,
}

impl PuzzleRecord {
    pub(in crate::sudoku) fn with_regions<T: PartialEq>(
        mut self,
        labels: &[T],
    ) -> Result<Self, Cause> {
        match self.puzzle().rules().with_regions(labels) {
            Ok(rules) => Ok(self.under(rules)),
            Err(error @ RulesError::RegionSize(..)) => {
                let first = |label| labels.iter().position(|other| other == label);
                self.set_aside(error).regions = Some(labels.iter().map(first).collect());
                Ok(self)
            }
            Err(error) => Err(cause(self.givens().size())(error)),
        }
    }

    pub(in crate::sudoku) fn with_cages(mut self, cages: Vec<Cage>) -> Result<Self, Cause> {
        let rules = self.puzzle().rules();
        match rules.with_cages(cages.iter().cloned()) {
            Ok(rules) => Ok(self.under(rules)),
            Err(error) if Outlines::of(rules).with_cages(cages.clone()).is_some() => {
                self.set_aside(error).cages = Some(cages);
                Ok(self)
            }
            Err(error) => Err(cause(rules.size())(error)),
        }
    }

    fn set_aside(&mut self, error: RulesError) -> &mut Misdrawn {
        let cause = cause(self.givens().size())(error);
        self.misdrawn_mut().get_or_insert(Misdrawn {
            cause,
            regions: None,
            cages: None,
        })
    }

    /// The regions and cages as the file has them, if they make no rules and
    /// [`Options::with_misdrawn`](crate::sudoku::Options) asked for those. The puzzle then lacks them.
    pub fn misdrawn_outlines(&self) -> Option<Outlines> {
        let Misdrawn { regions, cages, .. } = self.misdrawn()?;
        let mut outlines = Outlines::of(self.puzzle().rules());
        if let Some(labels) = regions {
            outlines = outlines.with_regions(labels);
        }
        match cages {
            Some(cages) => outlines.with_cages(cages.clone()),
            None => Some(outlines),
        }
    }
}
