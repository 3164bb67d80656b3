//! A hint on the screen, which tells one stage more at each press.

use hamle_coach::sudoku::{Depth, Edit, Highlight, Stage, StageKind, Voice};
use hamle_coach::{Words, say};
use hamle_ops::Context;
use hamle_ops::sudoku::{HintReport, HintStatus};
use hamle_sudoku::{Cell, Position};

pub(super) struct ShownHint {
    report: HintReport,
    /// The index in the report's walk of the stage that is shown.
    at: usize,
}

impl ShownHint {
    /// A hint at its first stage, which leads to `cell` if one is named.
    pub(super) fn new(position: &Position, cell: Option<Cell>, voice: Voice) -> Self {
        let hint = Self::at_depth(position, cell, Depth::Result, voice);
        // A mistake is first only pointed at.
        if hint.report.status == HintStatus::Mistake {
            return Self::at_depth(position, cell, Depth::Place, voice);
        }
        hint
    }

    fn at_depth(position: &Position, cell: Option<Cell>, depth: Depth, voice: Voice) -> Self {
        let context = &Context::unlimited(voice.language());
        Self {
            report: HintReport::new(position, cell, depth, voice, context),
            at: 0,
        }
    }

    /// The next stage, for the position in which this one's edits are made. `None` after the last.
    pub(super) fn next(mut self, position: &Position, voice: Voice) -> Option<Self> {
        if self.report.status == HintStatus::Mistake {
            return Some(Self::at_depth(position, None, Depth::Result, voice));
        }
        self.at += 1;
        self.stage().is_some().then_some(self)
    }

    fn stage(&self) -> Option<&Stage> {
        self.report.walk.get(self.at)
    }

    /// What leaving this stage changes.
    pub(super) fn edits(&self) -> &[Edit] {
        self.stage().map_or(&[], |stage| &stage.edits)
    }

    pub(super) fn highlight(&self) -> Option<&Highlight> {
        self.stage().map(|stage| &stage.highlight)
    }

    pub(super) fn mistaken_cells(&self) -> impl Iterator<Item = Cell> {
        self.report.mistakes.iter().map(|slip| slip.cell)
    }

    /// The stage under the one that it follows from, and what another press does.
    pub(super) fn paragraphs(&self, words: Words) -> Vec<String> {
        let Some(stage) = self.stage() else {
            return vec![self.report.text.clone()];
        };
        let first = match stage.kind {
            StageKind::Nudge => 0,
            StageKind::Reasoning => self.at,
            StageKind::Result => self.at - 1,
        };
        let next = if stage.edits.is_empty() {
            "sudoku-tell-more"
        } else {
            "sudoku-make-step"
        };
        let told = self.report.walk[first..=self.at].iter();
        told.map(|stage| stage.text.clone())
            .chain([say!(words, next)])
            .collect()
    }
}
