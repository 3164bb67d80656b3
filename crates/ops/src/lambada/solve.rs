use super::format::Format;
use super::input::Input;
use super::limits::limit_proof;
use crate::answer::Answer;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::in_memory::in_memory;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::Spelled;
use clap::Args;
use hamle_coach::lambada::{Goal, describe_outcome, svg_picture};
use hamle_formats::lambada::{write_cik, write_pbm};
use hamle_lambada::{Board, Outcome as Found, Puzzle};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::io::{self, Write};

/// Find the fewest presses, or prove that there is no solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
pub struct Solve {
    /// The board.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
    /// Accepts any solution, which is quick at every size.
    #[arg(long)]
    #[serde(default)]
    pub any: bool,
    /// Gives the presses as a file of this kind.
    #[arg(long, value_name = "FORMAT")]
    pub format: Option<Spelled<Format>>,
}

/// The answer to `lambada solve`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Presses {
    /// What the search has shown.
    pub status: PressesStatus,
    /// Null if there is no solution.
    pub count: Option<usize>,
    /// Empty if there is no solution.
    pub presses: Board,
    /// A solvable board of this size has 2 to this power solutions.
    pub nullity: usize,
    /// Lamps of which every press flips an even number, while an odd number are wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub witness: Option<Board>,
    /// The result in words, with the witness if there is one.
    #[serde(skip)]
    pub text: String,
    #[serde(skip)]
    goal: Goal,
}

/// What solving a board showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PressesStatus {
    /// No solution has fewer presses.
    Minimal,
    /// This is a solution, and there may be a shorter one.
    BestFound,
    /// There is no solution.
    Unsolvable,
}

impl Presses {
    pub(super) fn new(
        puzzle: &Puzzle,
        found: Found,
        goal: Goal,
        nullity: usize,
        context: &Context<'_>,
    ) -> Self {
        let text = describe_outcome(puzzle, &found, goal, nullity, context.language);
        let count = found.presses().map(Board::count);
        let (status, presses, witness) = match found {
            Found::Minimal(presses) => (PressesStatus::Minimal, presses, None),
            Found::BestFound(presses) => (PressesStatus::BestFound, presses, None),
            Found::Unsolvable(witness) => (
                PressesStatus::Unsolvable,
                Board::empty(puzzle.size()),
                Some(witness),
            ),
        };
        Self {
            status,
            count,
            presses,
            nullity,
            witness,
            text,
            goal,
        }
    }

    /// The presses; `None` if there is no solution.
    pub fn solution(&self) -> Option<&Board> {
        self.witness.is_none().then_some(&self.presses)
    }

    /// Whether a file of this format can say the result. A bitmap cannot say that there is no solution.
    pub fn fits(&self, format: Format) -> bool {
        format != Format::Pbm || self.solution().is_some()
    }

    /// Writes the presses for this puzzle, or that there are none.
    pub fn write(&self, puzzle: &Puzzle, format: Format, out: &mut impl Write) -> io::Result<()> {
        match (format, self.solution()) {
            (Format::Svg, _) => {
                let marked = self.witness.as_ref().unwrap_or(&self.presses);
                let title = self.text.lines().next().unwrap_or_default();
                out.write_all(svg_picture(puzzle.lit(), Some(marked), title).as_bytes())
            }
            (Format::Pbm, Some(presses)) => write_pbm(presses, out),
            (Format::Grid, Some(presses)) => write!(out, "{presses}"),
            (_, presses) => write_cik(presses, out),
        }
    }
}

impl Report for Presses {
    fn outcome(&self) -> Outcome {
        match self.status {
            PressesStatus::BestFound if self.goal == Goal::Fewest => Outcome::Unproven,
            PressesStatus::Minimal | PressesStatus::BestFound => Outcome::Done,
            PressesStatus::Unsolvable => Outcome::No,
        }
    }
}

impl Solve {
    /// Answers for a board that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> Result<Presses, Error> {
        if let Some(Spelled(format)) = self.format {
            format.check(puzzle.size(), context)?;
        }
        let (goal, found) = if self.any {
            (Goal::Any, puzzle.solve_any())
        } else {
            limit_proof(puzzle.size(), context)?;
            (Goal::Fewest, context.allowance.lambada_search().run(puzzle))
        };
        Ok(Presses::new(
            puzzle,
            found,
            goal,
            puzzle.size().nullity(),
            context,
        ))
    }
}

impl Operation for Solve {
    type Report = WithWarnings<Presses>;
    const FILES: &[&str] = Format::MEDIA_TYPES;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read(context)?
            .try_map(|puzzle| self.run_on(&puzzle, context))
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        let Some(Spelled(format)) = self.format else {
            return Answer::json(&self.run(context)?, context);
        };
        let file = self.input.read(context)?.try_map(|puzzle| {
            let report = self.run_on(&puzzle, context)?;
            if !report.fits(format) {
                return Err(context.refusal(Code::Impossible, report.outcome(), report.text));
            }
            in_memory(context, |out| report.write(&puzzle, format, out))
        })?;
        Ok(Answer::file(format.media_type(), file))
    }
}
