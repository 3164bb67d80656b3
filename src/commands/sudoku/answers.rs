//! The output for one batch of records.

use crate::{output::write_json, session::Session};
use hamle_coach::{Notice, Status};
use hamle_formats::sudoku::{KeptRow, Puzzle, Record};
use hamle_formats::{Cause, Problem};
use serde::Serialize;
use serde_json::Value;

#[derive(Default)]
pub(super) struct Chunk {
    pub(super) text: Vec<u8>,
    pub(super) notices: Vec<Notice>,
    pub(super) status: Status,
    pub(super) puzzles: u64,
    /// Something of the input was left out.
    pub(super) is_lossy: bool,
    /// The time ran out before its last puzzle.
    pub(super) is_cut: bool,
    /// The next batch will follow at once.
    pub(super) is_quick: bool,
}

/// Takes the answers to a batch, and puts the unreadable records between them.
pub(super) struct Answers<'a> {
    pub(super) chunk: &'a mut Chunk,
    pub(super) records: std::slice::Iter<'a, Record>,
    /// The rows that are kept, and the keys of each report that are added to them.
    pub(super) rows: std::slice::Iter<'a, KeptRow>,
    pub(super) columns: &'a [&'a str],
    /// The name of their input.
    pub(super) source: &'a str,
    pub(super) placeholder: &'static str,
    pub(super) is_first_batch: bool,
    pub(super) session: &'a Session,
}

impl Answers<'_> {
    /// What goes before an answer of several lines.
    pub(super) fn gap(&self) -> &'static str {
        if self.is_first_batch && self.chunk.puzzles == 0 {
            ""
        } else {
            "\n"
        }
    }

    /// Answers the next puzzle with `report` as JSON or with what `write_text` appends.
    #[inline]
    pub(super) fn add(
        &mut self,
        report: &impl Serialize,
        status: Status,
        remark: Option<&str>,
        write_text: impl FnOnce(&mut Vec<u8>),
    ) {
        let line = self.reach_next_puzzle();
        if !self.columns.is_empty() {
            self.add_to_row(report);
        } else if self.session.json {
            self.add_json(report);
        } else {
            write_text(&mut self.chunk.text);
        }
        if let Some(remark) = remark {
            let notice = self.session.error(remark.to_owned()).at(self.source, line);
            self.chunk.notices.push(notice.as_warning());
        }
        self.chunk.status = self.chunk.status.max(status);
        self.chunk.puzzles += 1;
    }

    /// The next puzzle of the batch, unless the time has run out.
    pub(super) fn next_in_time<'p>(
        &mut self,
        puzzles: &mut std::slice::Iter<'_, &'p Puzzle>,
    ) -> Option<&'p Puzzle> {
        let puzzle = puzzles.next()?;
        if self.chunk.puzzles > 0 && self.session.allowance.is_over() {
            self.chunk.is_cut = true;
            self.chunk.status = Status::Unproven;
            self.records = [].iter();
            self.rows = [].iter();
            return None;
        }
        Some(puzzle)
    }

    /// Answers the next puzzle with an error.
    pub(super) fn refuse(&mut self, notice: Notice) {
        let line = self.reach_next_puzzle();
        self.invalid(notice.at(self.source, line), self.placeholder);
    }

    /// Adds the records after the last puzzle, and the error that ended the input if one did.
    pub(super) fn finish(mut self, failure: Option<Notice>) {
        self.reach_next_puzzle();
        for row in self.rows.by_ref() {
            row.write(self.columns, &Value::Null, &mut self.chunk.text);
        }
        if let Some(notice) = failure {
            self.invalid(notice, "");
        }
    }

    #[inline(always)]
    fn reach_next_puzzle(&mut self) -> u64 {
        loop {
            match self.records.next() {
                Some(Record::Puzzle(puzzle)) => return puzzle.line(),
                Some(Record::Warning(problem)) => self.warning(problem),
                Some(Record::Invalid(problem)) => self.unreadable(problem),
                None => return 0,
            }
        }
    }

    #[cold]
    fn warning(&mut self, problem: &Problem) {
        self.chunk.is_lossy |= problem.cause != Cause::SolutionAsPuzzle;
        let notice = Notice::of(problem, self.source, self.session.language);
        self.chunk.notices.push(notice.as_warning());
    }

    #[cold]
    fn unreadable(&mut self, problem: &Problem) {
        let placeholder = if problem.cause == Cause::NothingFound {
            ""
        } else {
            self.placeholder
        };
        self.invalid(
            Notice::of(problem, self.source, self.session.language),
            placeholder,
        );
    }

    fn invalid(&mut self, notice: Notice, placeholder: &str) {
        if !self.columns.is_empty() {
            self.add_to_row(&notice);
        } else if self.session.json {
            self.add_json(&notice);
        } else {
            self.chunk.text.extend_from_slice(placeholder.as_bytes());
        }
        self.chunk.notices.push(notice);
        self.chunk.status = self.chunk.status.max(Status::Invalid);
    }

    /// Writes the rows up to the next record's.
    fn add_to_row(&mut self, report: &impl Serialize) {
        let results = serde_json::to_value(report).unwrap_or_default();
        for row in self.rows.by_ref() {
            row.write(self.columns, &results, &mut self.chunk.text);
            if row.is_record() {
                break;
            }
        }
    }

    fn add_json(&mut self, record: &impl Serialize) {
        // Writing to memory cannot fail.
        let _ = write_json(record, &mut self.chunk.text);
    }
}
