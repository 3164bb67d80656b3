use super::voice::Voice;
use crate::{Allowance, Status};
use hamle_formats::sudoku::{Puzzle, Symbols};
use hamle_sudoku::{Budget, Grid, Search, Solutions, Verdict};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use strum::IntoStaticStr;

/// How much [`solve`] must show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// That the solution is the only one.
    Uniqueness,
    /// Just a solution.
    FirstSolution,
}

/// What solving a puzzle showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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

/// The answer to `sudoku solve`.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Solved<'static>", rename = "Solved")]
pub struct SolveReport {
    solutions: Solutions,
    remark: Option<Box<str>>,
    symbols: Symbols,
}

/// What counting showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum CountStatus {
    /// There are no more solutions.
    Exact,
    /// Counting stopped at the limit.
    AtLimit,
    /// The time ran out.
    Unknown,
}

/// The answer to `sudoku count`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Counted")]
#[non_exhaustive]
pub struct CountReport {
    /// `exact`, `at-limit`, or `unknown` if the time ran out.
    #[schemars(with = "CountStatus")]
    pub status: &'static str,
    /// The number of solutions found.
    pub count: u64,
    /// The clues that clash, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<Box<str>>,
    #[serde(skip)]
    finding: CountStatus,
}

impl CountReport {
    /// What was shown.
    #[inline]
    pub fn finding(&self) -> CountStatus {
        self.finding
    }
}

/// Solves puzzles, and answers in the same order. Hundreds at a time are fastest.
#[inline]
pub fn solve(
    puzzles: &[&Puzzle],
    proof: Proof,
    allowance: &Allowance,
    voice: Voice,
) -> impl Iterator<Item = SolveReport> {
    let found = search(
        puzzles,
        if proof == Proof::Uniqueness { 2 } else { 1 },
        allowance,
    );
    found
        .into_iter()
        .zip(puzzles)
        .map(move |(solutions, puzzle)| SolveReport {
            remark: clashes(puzzle, &solutions, voice),
            symbols: puzzle.symbols(),
            solutions,
        })
}

/// Counts each puzzle's solutions up to `limit`, and answers in the same order.
#[inline]
pub fn count(
    puzzles: &[&Puzzle],
    limit: u64,
    allowance: &Allowance,
    voice: Voice,
) -> impl Iterator<Item = CountReport> {
    let found = search(puzzles, limit, allowance);
    found
        .into_iter()
        .zip(puzzles)
        .map(move |(solutions, puzzle)| {
            let finding = match solutions.is_finished() {
                true if solutions.count() < limit => CountStatus::Exact,
                true => CountStatus::AtLimit,
                false => CountStatus::Unknown,
            };
            CountReport {
                status: finding.into(),
                count: solutions.count(),
                remark: clashes(puzzle, &solutions, voice),
                finding,
            }
        })
}

#[inline]
fn search(puzzles: &[&Puzzle], limit: u64, allowance: &Allowance) -> Vec<Solutions> {
    let is_over = || allowance.is_over();
    let search = Search::new()
        .up_to(limit)
        .within(Budget::default().until(&is_over));
    if puzzles
        .iter()
        .all(|puzzle| !puzzle.marks_are_clues() && puzzle.rules().is_none())
    {
        return search.run_all(puzzles.iter().map(|puzzle| puzzle.givens()));
    }
    let run = |puzzle: &&Puzzle| match puzzle.marks_are_clues() {
        true => search.run_position(&puzzle.position()),
        false => search.run_givens(&puzzle.position()),
    };
    puzzles.iter().map(run).collect()
}

#[inline]
fn clashes(puzzle: &Puzzle, solutions: &Solutions, voice: Voice) -> Option<Box<str>> {
    if solutions.count() > 0 {
        return None;
    }
    voice.for_puzzle(puzzle).clashes_of(puzzle).map(Box::from)
}

impl SolveReport {
    /// What was shown.
    #[inline]
    pub fn finding(&self) -> SolveStatus {
        match self.solutions.verdict() {
            Verdict::Unique => SolveStatus::Unique,
            Verdict::None => SolveStatus::None,
            Verdict::Multiple => SolveStatus::Multiple,
            Verdict::Solvable if self.solutions.is_finished() => SolveStatus::Solved,
            Verdict::Solvable | Verdict::Unknown => SolveStatus::Unknown,
        }
    }

    /// The solution, if the puzzle is unique or only one was asked for.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions
            .first()
            .filter(|_| matches!(self.finding(), SolveStatus::Unique | SolveStatus::Solved))
    }

    /// The clues that clash, in words.
    #[inline]
    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    /// How the request ended.
    #[inline]
    pub fn status(&self) -> Status {
        match self.finding() {
            SolveStatus::Unique | SolveStatus::Solved => Status::Done,
            SolveStatus::None | SolveStatus::Multiple => Status::No,
            SolveStatus::Unknown => Status::Unproven,
        }
    }

    /// Appends the solution, `none`, `multiple` or `unknown`.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match (self.solution(), self.finding()) {
            (Some(solution), _) if self.symbols == Symbols::Usual => solution.write_line(out),
            (Some(solution), _) => out.extend(self.symbols.line(solution).bytes()),
            (_, SolveStatus::None) => out.extend_from_slice(b"none"),
            (_, SolveStatus::Multiple) => out.extend_from_slice(b"multiple"),
            _ => out.extend_from_slice(b"unknown"),
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct Solved<'a> {
    status: SolveStatus,
    solution: Option<String>,
    /// The clues that clash, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<&'a str>,
}

impl Serialize for SolveReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Solved {
            status: self.finding(),
            solution: self.solution().map(|grid| self.symbols.line(grid)),
            remark: self.remark(),
        };
        record.serialize(serializer)
    }
}
