use super::format::Format;
use super::{input::Input, limits::limit_proof};
use crate::error::{Code, Error};
use crate::in_memory::in_memory;
use crate::report::{Answer, Report};
use crate::spelling::Spelled;
use crate::{context::Context, operation::Operation};
use clap::Args;
use hamle_coach::lambada::{Goal, SolveReport, solve};
use hamle_lambada::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Find the fewest presses, or prove that there is no solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
#[non_exhaustive]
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

impl Solve {
    /// Answers for a board that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> Result<SolveReport, Error> {
        if let Some(Spelled(format)) = self.format {
            format.check(puzzle.size(), context)?;
        }
        let goal = if self.any { Goal::Any } else { Goal::Fewest };
        if goal == Goal::Fewest {
            limit_proof(puzzle.size(), context)?;
        }
        Ok(solve(puzzle, goal, context.allowance, context.language))
    }
}

impl Operation for Solve {
    type Report = Report<SolveReport>;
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
            if !format.holds(&report) {
                return Err(Error::refusal(
                    Code::Impossible,
                    report.status,
                    &report.text,
                    context.language,
                ));
            }
            in_memory(context, |out| format.write_presses(&puzzle, &report, out))
        })?;
        Ok(Answer::file(format.media_type(), file))
    }
}
