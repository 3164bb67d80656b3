use super::grid_text::GridText;
use super::input::Input;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use clap::Args;
use hamle_coach::sudoku::{Voice, describe_violations};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Solutions, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Solve a puzzle, and prove that the solution is the only one.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
pub struct Solve {
    /// Gives a solution without that proof.
    #[arg(long)]
    #[serde(default)]
    pub first: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku solve`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Solved {
    /// What the search has shown.
    pub status: SolveStatus,
    /// Null unless it is the only one, or only one was asked for.
    pub solution: Option<GridText>,
    /// The clues that clash, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<Box<str>>,
}

/// What solving a puzzle showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SolveStatus {
    /// Exactly one solution.
    Unique,
    /// No solution.
    None,
    /// Several solutions.
    Multiple,
    /// A solution; whether there are more was not asked.
    Solved,
    /// The time ran out.
    Unknown,
}

impl Operation for Solve {
    type Report = WithWarnings<Solved>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read_for_batch(context, |records| self.run_all(records, context).pop())
    }
}

impl Solve {
    /// Answers in the same order. Hundreds at a time are fastest, since the engine solves many side by side.
    pub fn run_all(&self, records: &[&PuzzleRecord], context: &Context<'_>) -> Vec<Solved> {
        // To prove that a solution is the only one is to fail to find a second.
        let search = context
            .allowance
            .sudoku_search()
            .up_to(if self.first { 1 } else { 2 });
        let found = search.run_all(records.iter().map(|record| record.puzzle()));
        let voice = self.input.voice(context);
        // The reports are all made before any is written, since reading a grid that has only just been
        // moved stalls the processor.
        let report = move |(solutions, record): (Solutions, &&PuzzleRecord)| {
            Solved::new(solutions, record, &voice)
        };
        found.into_iter().zip(records).map(report).collect()
    }
}

impl Solved {
    #[inline]
    fn new(solutions: Solutions, record: &PuzzleRecord, voice: &Voice) -> Self {
        let status = match solutions.verdict() {
            Verdict::Unique => SolveStatus::Unique,
            Verdict::None => SolveStatus::None,
            Verdict::Multiple => SolveStatus::Multiple,
            Verdict::Solvable if solutions.is_finished() => SolveStatus::Solved,
            Verdict::Solvable | Verdict::Unknown => SolveStatus::Unknown,
        };
        let remark = remark_on(record, &solutions, voice);
        let grid = match status {
            SolveStatus::Unique | SolveStatus::Solved => solutions.into_first(),
            SolveStatus::None | SolveStatus::Multiple | SolveStatus::Unknown => None,
        };
        let solution = grid.map(|grid| GridText {
            grid,
            symbols: record.symbols(),
        });
        Self {
            status,
            solution,
            remark,
        }
    }

    /// Appends the solution, `none`, `multiple` or `unknown`.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match (&self.solution, self.status) {
            (Some(solution), _) => solution.write_line(out),
            (None, SolveStatus::None) => out.extend_from_slice(b"none"),
            (None, SolveStatus::Multiple) => out.extend_from_slice(b"multiple"),
            (None, _) => out.extend_from_slice(b"unknown"),
        }
    }
}

impl Report for Solved {
    fn outcome(&self) -> Outcome {
        match self.status {
            SolveStatus::Unique | SolveStatus::Solved => Outcome::Done,
            SolveStatus::None | SolveStatus::Multiple => Outcome::No,
            SolveStatus::Unknown => Outcome::Unproven,
        }
    }
}

/// The clues that clash. They are looked for only if there is no solution.
#[inline]
pub(super) fn remark_on(
    record: &PuzzleRecord,
    solutions: &Solutions,
    voice: &Voice,
) -> Option<Box<str>> {
    if solutions.count() > 0 {
        return None;
    }
    describe_violations(
        record.givens(),
        record.puzzle().rules(),
        voice.for_record(record),
    )
    .map(Box::from)
}
