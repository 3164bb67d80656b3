//! Records that are answered together.

use crate::answers::{Answers, Chunk};
use hamle_coach::{Allowance, Language, Notice};
use hamle_formats::sudoku::{KeptRow, Puzzle, Reader, Record};
use std::io;

/// Answers a batch of puzzles, in order.
pub type Work<'a> = dyn Fn(&[&Puzzle], &mut Answers<'_>) + Sync + 'a;

#[derive(Default)]
pub struct Batch {
    pub records: Vec<Record>,
    /// Those in which the records stand, if they are kept.
    pub rows: Vec<KeptRow>,
}

/// How a batch's answers are written.
pub struct Setting<'a> {
    pub language: Language,
    pub json: bool,
    pub allowance: &'a Allowance,
    /// The keys of each report that are added to the kept rows.
    pub columns: &'a [&'a str],
    /// The name of the records' input.
    pub source: &'a str,
    /// What stands in the output for a record that cannot be read.
    pub placeholder: &'static str,
    pub is_first_batch: bool,
}

impl Batch {
    /// The reader's path for clean lines is `#[inline]`, and so is optimised here.
    pub fn fill(&mut self, reader: &mut Reader<'_>, most: usize) -> io::Result<()> {
        reader.read_batch(&mut self.records, most)
    }

    /// Empties the batch into `chunk`. `failure` is the error that ended its input, if one did.
    pub fn answer(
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
        };
        work(&puzzles, &mut answers);
        answers.finish(failure);
        self.records.clear();
        self.rows.clear();
    }
}
