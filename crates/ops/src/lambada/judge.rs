use super::contest::{Checker, Judgement};
use super::input::Input;
use super::limits::limit_proof;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::WithWarnings;
use crate::source::{Field, Source};
use clap::Args;
use hamle_formats::lambada::read_answer;
use hamle_lambada::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Score an answer against the minimum.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0", "answer": "1\n2 1" }))]
pub struct Judge {
    /// The board.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
    /// A .cik file.
    #[arg(skip)]
    pub answer: Source,
}

impl Judge {
    /// Solves a board once, for any number of answers.
    pub fn prepare(&self, puzzle: Puzzle, context: &Context<'_>) -> Result<Checker, Error> {
        limit_proof(puzzle.size(), context)?;
        Ok(Checker::new(puzzle, context))
    }

    /// Judges one answer. Only a file that cannot be read at all is an error.
    pub fn run_on(
        &self,
        checker: &Checker,
        source: &Source,
        context: &Context<'_>,
    ) -> Result<Judgement, Error> {
        let file = Field {
            name: "answer",
            source,
            encoding: self.input.encoding,
        };
        let answer = read_answer(file.open(context)?, checker.puzzle().size());
        Ok(checker.judge(&answer.map_err(|error| file.failure(&error, context))?))
    }
}

impl Operation for Judge {
    type Report = WithWarnings<Judgement>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|puzzle| {
            let checker = self.prepare(puzzle, context)?;
            self.run_on(&checker, &self.answer, context)
        })
    }
}
