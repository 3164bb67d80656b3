//! Records that are answered together.

use super::answers::{Answers, Chunk, Setting};
use hamle_coach::Notice;
use hamle_formats::sudoku::{KeptRow, PuzzleRecord, Record, Results};

/// Answers a batch of puzzles, in order.
pub(in crate::commands::sudoku) type Work<'a> =
    dyn Fn(&[&PuzzleRecord], &mut Answers<'_>) + Sync + 'a;

#[derive(Default)]
pub(super) struct Batch {
    pub(super) records: Vec<Record>,
    /// The rows of the file in which the records stand, if those are kept.
    pub(super) rows: Vec<KeptRow>,
}

impl Batch {
    /// Empties the batch into `chunk`. `failure` is the error that ended its input, if one did.
    pub(super) fn answer(
        &mut self,
        work: &Work<'_>,
        setting: Setting<'_>,
        failure: Option<Notice>,
        chunk: &mut Chunk,
    ) {
        let mut puzzles = Vec::with_capacity(self.records.len());
        puzzles.extend(self.records.iter().filter_map(|record| match record {
            Record::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }));
        let mut answers = Answers {
            chunk,
            records: self.records.iter(),
            rows: self.rows.iter(),
            setting,
            results: Results::default(),
        };
        work(&puzzles, &mut answers);
        answers.finish(failure);
        self.records.clear();
        self.rows.clear();
    }
}
