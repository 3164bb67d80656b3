use super::corrections::Corrections;
use super::input::Input;
use super::slip::Slip;
use super::uniqueness::Uniqueness;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use clap::Args;
use hamle_coach::sudoku::{Findings, UnitReport, Voice};
use hamle_coach::wrapped;
use hamle_formats::sudoku::{Options, PuzzleRecord};
use hamle_sudoku::{
    Candidate, Cell, Grid, Mistake, OutlineFault, Outlines, Position, Puzzle, Size, Solutions,
    Verdict, Violation,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// The work that a search for repairs gets without a time limit. That is far more than any 9×9 needs;
/// a sparse 16×16 may run out.
const DIAGNOSIS_STEPS: u64 = 3_000_000;

/// Say what is wrong with a puzzle or an attempt, and list repairs. An answer beside it is judged.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".....1..1.43.31." }))]
pub struct Check {
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku check`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Checked {
    /// How many solutions the givens have.
    pub(super) status: Uniqueness,
    /// What is wrong, in words.
    text: String,
    /// The digits that stand twice in a unit.
    clashes: Vec<Clash>,
    /// The cells of each cage, bar or mark that the digits break.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    breaches: Vec<Vec<Cell>>,
    /// The cells that the text names for a fault of the regions or cages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misdrawn: Vec<Cell>,
    #[serde(flatten)]
    corrections: Corrections,
    /// False if repairs may be missing.
    complete: bool,
    /// Two solutions, if there are several.
    solutions: Vec<String>,
    /// The cells in which those two differ.
    differences: Vec<Cell>,
    /// Where the player has left the solution.
    mistakes: Vec<Slip>,
    /// An answer leaves cells empty, or changes givens.
    #[serde(skip)]
    rejects_answer: bool,
    /// The differences in words and in a picture.
    #[serde(skip)]
    drawn_differences: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Clash {
    digit: u8,
    cells: [Cell; 2],
    unit: UnitReport,
}

impl Operation for Check {
    type Report = WithWarnings<Checked>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        let read = self.input.read_with(self.options(), context)?;
        Ok(read.map(|record| self.run_on(&record, context)))
    }
}

impl Check {
    /// For a door that reads a stream of puzzles itself.
    pub fn options(&self) -> Options {
        let mut options = self.input.options();
        options.with_answers = true;
        options.with_misdrawn = true;
        options
    }

    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, record: &PuzzleRecord, context: &Context<'_>) -> Checked {
        check(record, self.input.voice(context), context)
    }

    /// Answers in the same order. Small classic puzzles are solved side by side at once, which is over in
    /// a moment. All other work waits until its report is asked for.
    pub fn run_all<'a>(
        &self,
        records: &'a [&PuzzleRecord],
        context: &'a Context<'a>,
    ) -> impl Iterator<Item = Checked> + use<'a> {
        let is_quick = |puzzle: &&Puzzle| puzzle.is_classic() && puzzle.size() <= Size::Nine;
        let puzzles = records.iter().map(|record| record.puzzle());
        let search = context.allowance.sudoku_search();
        let mut solved = search.run_all(puzzles.filter(is_quick)).into_iter();
        let voice = self.input.voice(context);
        records.iter().map(move |record| {
            let solutions = is_quick(&record.puzzle()).then(|| solved.next()).flatten();
            check_solved(record, solutions, voice, context)
        })
    }
}

/// Says what is wrong with a puzzle's givens, or else with the player's entries and pencil marks.
/// An answer that comes with the puzzle must also be complete, and keep the givens.
pub(super) fn check(record: &PuzzleRecord, voice: Voice, context: &Context<'_>) -> Checked {
    check_solved(record, None, voice, context)
}

/// The same for a puzzle whose `solutions` may be known already.
fn check_solved(
    record: &PuzzleRecord,
    solutions: Option<Solutions>,
    voice: Voice,
    context: &Context<'_>,
) -> Checked {
    let findings = match record.misdrawn_outlines() {
        Some(outlines) => examine_misdrawn(record, outlines, context),
        None => examine(record, solutions, context),
    };
    Checked::new(&findings, voice.for_record(record))
}

fn examine(record: &PuzzleRecord, solutions: Option<Solutions>, context: &Context<'_>) -> Findings {
    let (position, changed_givens) = match record.answer() {
        Some(answer) => with_answer(record.position(), answer),
        None => (record.position(), Vec::new()),
    };
    let puzzle = position.puzzle();
    let solutions = solutions.unwrap_or_else(|| context.allowance.sudoku_search().run(puzzle));
    let verdict = solutions.verdict();
    let mistakes = match solutions.first() {
        Some(solution) if verdict == Verdict::Unique => position.mistakes(solution),
        _ => Vec::new(),
    };
    // Repairs change givens or rules. A puzzle that is set by its pencil marks, as a Sukaku is, would need
    // those changed, so none is looked for.
    let is_mendable =
        matches!(verdict, Verdict::None | Verdict::Multiple) && puzzle.candidates().is_none();
    let diagnose = || {
        context
            .allowance
            .bounded_sudoku_search(DIAGNOSIS_STEPS)
            .diagnose(puzzle)
    };
    Findings {
        outlines: Outlines::of(puzzle.rules()),
        is_misdrawn: false,
        verdict,
        mistakes,
        is_answer: record.answer().is_some(),
        changed_givens,
        diagnosis: is_mendable.then(diagnose),
        position,
    }
}

fn examine_misdrawn(record: &PuzzleRecord, outlines: Outlines, context: &Context<'_>) -> Findings {
    let search = context.allowance.bounded_sudoku_search(DIAGNOSIS_STEPS);
    let diagnosis = search.diagnose_misdrawn(record.puzzle(), &outlines);
    Findings {
        position: record.position(),
        outlines,
        is_misdrawn: true,
        verdict: diagnosis.verdict,
        mistakes: Vec::new(),
        is_answer: false,
        changed_givens: Vec::new(),
        diagnosis: Some(diagnosis),
    }
}

/// Enters an answer's digits, and lists those that it has in place of givens.
fn with_answer(position: Position, answer: &Grid) -> (Position, Vec<Candidate>) {
    let mut position = position.with_marks_as_notes();
    let mut changed = Vec::new();
    let entered = position.enter_all(answer);
    debug_assert!(entered.is_ok());
    if !answer.is_part_of(position.filled()) {
        for (cell, &digit) in answer.size().cells().zip(answer.digits()) {
            if digit != 0 && position.filled().get(cell) != Some(digit) {
                changed.push(Candidate { cell, digit });
            }
        }
    }
    (position, changed)
}

impl Checked {
    fn new(findings: &Findings, voice: Voice) -> Self {
        let status = Uniqueness::of(findings.verdict);
        let diagnosis = findings.diagnosis.as_ref();
        let mut mistakes = findings.mistakes.clone();
        if findings.rejects_answer() {
            mistakes.extend(
                findings
                    .changed_givens
                    .iter()
                    .copied()
                    .map(Mistake::WrongEntry),
            );
        }
        let solutions = findings.two_solutions().into_iter().flatten();
        let mut report = Self {
            status,
            text: findings.text(voice),
            clashes: Vec::new(),
            breaches: Vec::new(),
            misdrawn: Vec::new(),
            corrections: Corrections::new(
                diagnosis.map_or(&[], |found| &found.repairs),
                findings.advice(voice),
            ),
            complete: status != Uniqueness::Unknown
                && diagnosis.is_none_or(|found| found.is_finished),
            solutions: solutions.map(|grid| voice.line(grid)).collect(),
            differences: findings.differences(),
            mistakes: mistakes
                .into_iter()
                .map(|mistake| Slip::new(mistake, false))
                .collect(),
            rejects_answer: findings.rejects_answer(),
            drawn_differences: findings.show_differences(voice),
        };
        if status == Uniqueness::None {
            let faults = findings.outlines.faults();
            report.misdrawn = faults.iter().flat_map(OutlineFault::cells).collect();
        }
        // Digits that all belong to the one solution cannot break a rule.
        let may_break_rules = status != Uniqueness::Unique || !findings.mistakes.is_empty();
        if may_break_rules && !findings.is_misdrawn {
            report.add_violations(&findings.position);
        }
        report
    }

    fn add_violations(&mut self, position: &Position) {
        let rules = position.rules();
        for violation in rules.violations(position.filled()) {
            match violation {
                Violation::RepeatInUnit { digit, cells, unit } => {
                    self.clashes.push(Clash {
                        digit,
                        cells,
                        unit: unit.into(),
                    });
                }
                of_marks => self.breaches.push(of_marks.cells(rules)),
            }
        }
    }

    /// The finding, a line for each repair, and a picture of where two solutions differ.
    pub fn describe(&self) -> String {
        let mut text = wrapped("", &self.text);
        for advice in self.corrections.likeliest_first() {
            text.extend(["\n", &wrapped("  ", advice)]);
        }
        if let Some(drawing) = &self.drawn_differences {
            text.extend(["\n\n", drawing]);
        }
        text
    }
}

impl Report for Checked {
    fn outcome(&self) -> Outcome {
        if !self.complete {
            Outcome::Unproven
        } else if self.rejects_answer || !self.mistakes.is_empty() {
            Outcome::No
        } else {
            self.status.outcome()
        }
    }
}
