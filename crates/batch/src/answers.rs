//! The output for one batch of records.

use crate::batch::Setting;
use hamle_coach::{Notice, Status};
use hamle_formats::sudoku::{KeptRow, Puzzle, Record};
use hamle_formats::{Cause, Problem};
use serde::Serialize;
use serde_json::Value;
use std::io::{self, Write};

#[derive(Default)]
pub struct Chunk {
    pub text: Vec<u8>,
    pub notices: Vec<Notice>,
    pub status: Status,
    pub puzzles: u64,
    /// Some record could not be read or answered.
    pub has_refusals: bool,
    /// The time ran out before its last puzzle.
    pub is_cut: bool,
    /// The next batch will follow at once.
    pub is_quick: bool,
}

/// Takes the answers to a batch, and puts the unreadable records between them.
pub struct Answers<'a> {
    pub chunk: &'a mut Chunk,
    pub(crate) records: std::slice::Iter<'a, Record>,
    pub(crate) rows: std::slice::Iter<'a, KeptRow>,
    pub(crate) setting: Setting<'a>,
}

impl Answers<'_> {
    /// What goes before an answer of several lines.
    pub fn gap(&self) -> &'static str {
        if self.setting.is_first_batch && self.chunk.puzzles == 0 {
            ""
        } else {
            "\n"
        }
    }

    /// Answers the next puzzle with `report` as JSON or with what `write_text` appends.
    #[inline]
    pub fn add(
        &mut self,
        report: &impl Serialize,
        status: Status,
        remark: Option<&str>,
        write_text: impl FnOnce(&mut Vec<u8>),
    ) {
        let line = self.reach_next_puzzle();
        if !self.setting.columns.is_empty() {
            self.add_to_row(report);
        } else if self.setting.json {
            self.add_json(report);
        } else {
            write_text(&mut self.chunk.text);
        }
        if let Some(remark) = remark {
            let notice = Notice::error(remark.to_owned(), self.setting.language)
                .at(self.setting.source, line);
            self.chunk.notices.push(notice.as_warning());
        }
        self.chunk.status = self.chunk.status.max(status);
        self.chunk.puzzles += 1;
    }

    /// The next puzzle of the batch, unless the time has run out.
    pub fn next_in_time<'p>(
        &mut self,
        puzzles: &mut std::slice::Iter<'_, &'p Puzzle>,
    ) -> Option<&'p Puzzle> {
        let puzzle = puzzles.next()?;
        if self.chunk.puzzles > 0 && self.setting.allowance.is_over() {
            self.chunk.is_cut = true;
            self.chunk.status = Status::Unproven;
            self.records = [].iter();
            self.rows = [].iter();
            return None;
        }
        Some(puzzle)
    }

    /// Answers the next puzzle with an error.
    pub fn refuse(&mut self, notice: Notice) {
        let line = self.reach_next_puzzle();
        self.invalid(
            notice.at(self.setting.source, line),
            self.setting.placeholder,
        );
    }

    /// Adds the records after the last puzzle, and the error that ended the input if one did.
    pub(crate) fn finish(mut self, failure: Option<Notice>) {
        self.reach_next_puzzle();
        for row in self.rows.by_ref() {
            row.write(self.setting.columns, &Value::Null, &mut self.chunk.text);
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
        let notice = Notice::of(problem, self.setting.source, self.setting.language);
        self.chunk.notices.push(notice.as_warning());
    }

    #[cold]
    fn unreadable(&mut self, problem: &Problem) {
        let placeholder = if problem.cause == Cause::NothingFound {
            ""
        } else {
            self.setting.placeholder
        };
        self.invalid(
            Notice::of(problem, self.setting.source, self.setting.language),
            placeholder,
        );
    }

    fn invalid(&mut self, notice: Notice, placeholder: &str) {
        if !self.setting.columns.is_empty() {
            self.add_to_row(&notice);
        } else if self.setting.json {
            self.add_json(&notice);
        } else {
            self.chunk.text.extend_from_slice(placeholder.as_bytes());
        }
        self.chunk.notices.push(notice);
        self.chunk.has_refusals = true;
        self.chunk.status = self.chunk.status.max(Status::Invalid);
    }

    /// Writes the rows up to the next record's.
    fn add_to_row(&mut self, report: &impl Serialize) {
        let results = serde_json::to_value(report).unwrap_or_default();
        for row in self.rows.by_ref() {
            row.write(self.setting.columns, &results, &mut self.chunk.text);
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

/// One line of JSON.
pub fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
