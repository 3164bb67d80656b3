//! The output for one batch of records.

use crate::output::write_json;
use crate::place::{Place, Placed};
use hamle_coach::{Language, Notice};
use hamle_formats::sudoku::{KeptRow, PuzzleRecord, Record, Results};
use hamle_formats::{Cause, Problem};
use hamle_ops::{Allowance, Outcome, Report};
use serde::Serialize;
use std::io::{self, Write};

/// How a batch's answers are written.
pub(super) struct Setting<'a> {
    pub(super) language: Language,
    pub(super) json: bool,
    pub(super) allowance: &'a Allowance,
    /// The keys of each report that are added to the kept rows.
    pub(super) columns: &'a [&'a str],
    /// The name of the records' input.
    pub(super) source: &'a str,
    /// The input is a file or a stream, so that a record has a place in it.
    pub(super) has_places: bool,
    pub(super) is_one_of_several: bool,
    /// What stands in the output for a record that cannot be read.
    pub(super) placeholder: &'static str,
    pub(super) is_first_batch: bool,
    /// Writes the batch's text so far and empties it, if no other batch must come first. Returns false
    /// once the output has failed.
    pub(super) write_early: &'a dyn Fn(&mut Vec<u8>) -> bool,
}

impl Setting<'_> {
    fn write_placed(
        &self,
        report: &impl Serialize,
        record: &PuzzleRecord,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if !self.has_places {
            return write_json(report, out);
        }
        let place = &Place {
            line: record.line(),
            id: record.id().cloned(),
            sheet: record.sheet().map(str::to_owned),
            file: self.is_one_of_several.then(|| self.source.to_owned()),
        };
        write_json(&Placed { report, place }, out)
    }
}

/// A batch's text, which is passed on whenever it has grown long.
struct LongText<'a> {
    text: &'a mut Vec<u8>,
    write_early: &'a dyn Fn(&mut Vec<u8>) -> bool,
    /// Some of the answer has been passed on.
    is_begun: bool,
}

impl Write for LongText<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const MOST_HELD: usize = 256 << 10;
        self.text.extend_from_slice(bytes);
        if self.text.len() > MOST_HELD {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if !(self.write_early)(self.text) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.is_begun |= self.text.is_empty();
        Ok(())
    }
}

/// All that one batch adds to the output.
#[derive(Default)]
pub(super) struct Chunk {
    pub(super) text: Vec<u8>,
    pub(super) notices: Vec<Notice>,
    pub(super) outcome: Outcome,
    pub(super) puzzles: u64,
    /// Some record could not be read or answered.
    pub(super) has_refusals: bool,
    /// The time ran out before its last puzzle.
    pub(super) is_cut: bool,
    /// The next batch will follow at once.
    pub(super) is_quick: bool,
}

/// Takes the answers to a batch, and puts the unreadable records between them.
pub(crate) struct Answers<'a> {
    pub(super) chunk: &'a mut Chunk,
    pub(super) records: std::slice::Iter<'a, Record>,
    pub(super) rows: std::slice::Iter<'a, KeptRow>,
    pub(super) setting: Setting<'a>,
    /// What is added to the next kept row.
    pub(super) results: Results,
}

impl<'a> Answers<'a> {
    /// What goes before an answer of several lines.
    pub(crate) fn gap(&self) -> &'static str {
        if self.setting.is_first_batch && self.chunk.puzzles == 0 {
            ""
        } else {
            "\n"
        }
    }

    /// Answers the next puzzle with `report` as JSON or with what `write_text` appends.
    #[inline]
    pub(crate) fn add(
        &mut self,
        report: &impl Report,
        remark: Option<&str>,
        write_text: impl FnOnce(&mut Vec<u8>),
    ) {
        let Some(record) = self.reach_next_puzzle() else {
            return;
        };
        if !self.setting.columns.is_empty() {
            self.add_to_row(report);
        } else if self.setting.json {
            // Writing to memory cannot fail.
            let _ = self
                .setting
                .write_placed(report, record, &mut self.chunk.text);
        } else {
            write_text(&mut self.chunk.text);
        }
        if let Some(remark) = remark {
            let notice = Notice::error(remark.to_owned(), self.setting.language)
                .at(self.setting.source, record.line());
            self.chunk.notices.push(notice.as_warning());
        }
        self.chunk.outcome = self.chunk.outcome.max(report.outcome());
        self.chunk.puzzles += 1;
    }

    /// Like [`Self::add`], for an answer that is made as it is written, and may be too long to hold.
    /// Afterwards `failure` tells why it is not whole. What has not left memory is then taken back.
    pub(crate) fn add_long(
        &mut self,
        report: &impl Serialize,
        write_text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
        failure: impl FnOnce() -> Option<Notice>,
    ) {
        let Some(record) = self.reach_next_puzzle() else {
            return;
        };
        let start = self.chunk.text.len();
        let mut out = LongText {
            text: &mut self.chunk.text,
            write_early: self.setting.write_early,
            is_begun: false,
        };
        let written = if self.setting.json {
            self.setting.write_placed(report, record, &mut out)
        } else {
            write_text(&mut out)
        };
        // The pipeline knows of an output that has failed, and says so.
        let Some(notice) = failure().filter(|_| written.is_ok()) else {
            self.chunk.puzzles += 1;
            return;
        };
        if !out.is_begun {
            self.chunk.text.truncate(start);
        }
        self.refuse_record(record, notice);
    }

    /// The next puzzle of the batch, unless the time has run out.
    pub(crate) fn next_in_time<'p>(
        &mut self,
        puzzles: &mut std::slice::Iter<'_, &'p PuzzleRecord>,
    ) -> Option<&'p PuzzleRecord> {
        let puzzle = puzzles.next()?;
        if self.chunk.puzzles > 0 && self.setting.allowance.is_over() {
            self.chunk.is_cut = true;
            self.chunk.outcome = Outcome::Unproven;
            self.records = [].iter();
            self.rows = [].iter();
            return None;
        }
        Some(puzzle)
    }

    /// Answers the next puzzle with an error.
    pub(crate) fn refuse(&mut self, notice: Notice) {
        if let Some(record) = self.reach_next_puzzle() {
            self.refuse_record(record, notice);
        }
    }

    fn refuse_record(&mut self, record: &PuzzleRecord, notice: Notice) {
        let notice = notice.at(self.setting.source, record.line());
        self.invalid(notice.with_id(record.id()), self.setting.placeholder);
    }

    /// Adds the records after the last puzzle, and the error that ended the input if one did.
    pub(super) fn finish(mut self, failure: Option<Notice>) {
        self.reach_next_puzzle();
        for row in self.rows.by_ref() {
            row.write(
                self.setting.columns,
                &Results::default(),
                &mut self.chunk.text,
            );
        }
        if let Some(notice) = failure {
            self.invalid(notice, "");
        }
    }

    /// Writes what is due for the records before the next puzzle, and gives that puzzle.
    #[inline(always)]
    fn reach_next_puzzle(&mut self) -> Option<&'a PuzzleRecord> {
        loop {
            match self.records.next()? {
                Record::Puzzle(puzzle) => return Some(puzzle),
                Record::Warning(problem) => self.warning(problem),
                Record::Invalid(problem) => self.unreadable(problem),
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
        self.chunk.outcome = self.chunk.outcome.max(Outcome::Invalid);
    }

    /// Writes the rows up to the next record's.
    fn add_to_row(&mut self, report: &impl Serialize) {
        self.results.set(report);
        for row in self.rows.by_ref() {
            row.write(self.setting.columns, &self.results, &mut self.chunk.text);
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
