use super::input::Input;
use super::step_list::{PathStatus, StepList};
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::WithWarnings;
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::sudoku::{Remark, Scene, describe_flaw, describe_mistakes};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Logic, Selector, Step, Technique, Verdict};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// List every step that can be taken in a position.
#[derive(Args, Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "technique": "naked-single" }))]
pub struct Steps {
    /// Only those of this technique, by id or name.
    #[arg(long, value_name = "ID")]
    technique: Option<Spelled<Selector>>,
    /// Draws the patterns in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Operation for Steps {
    type Report = WithWarnings<StepList>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self
            .input
            .read(context)?
            .map(|record| self.run_on(&record, context)))
    }
}

impl Steps {
    /// Answers for a puzzle that is read already. A step is listed even if easier ones exist.
    pub fn run_on(&self, record: &PuzzleRecord, context: &Context<'_>) -> StepList {
        let voice = self.input.voice(context).for_record(record);
        let logic = Logic::new(&record.position(), context.allowance.sudoku_search());
        let selector = given(&self.technique);
        let steps = match selector {
            Some(selector) => logic.steps(selector),
            None => every_step(&logic),
        };
        let (status, remark) = if context.allowance.is_over() {
            (PathStatus::Unknown, Some(Remark::TimeRanOut))
        } else if steps.is_empty() {
            (
                PathStatus::NotFound,
                Some(selector.map_or(Remark::NoStep, Remark::NoInstance)),
            )
        } else {
            (PathStatus::Found, None)
        };
        let mistakes = logic.mistakes();
        let before = match logic.solutions().verdict() {
            Verdict::None | Verdict::Multiple => describe_flaw(&logic, voice),
            _ if mistakes.is_empty() => None,
            _ => Some(describe_mistakes(&mistakes, false, voice)),
        };
        let position = logic.position();
        let scene = |step| Scene {
            position: position.clone(),
            step,
            voice,
        };
        let scenes = steps.into_iter().map(scene).collect();
        StepList::new(
            status,
            before,
            scenes,
            remark.map(|remark| remark.text(voice)),
        )
    }
}

/// The steps of every technique, the easiest first. Nested chains are listed only if nothing else is found.
fn every_step(logic: &Logic<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    for technique in Technique::deductions() {
        if technique >= Technique::NestedChain && !steps.is_empty() {
            break;
        }
        steps.extend(logic.steps(technique));
    }
    steps
}
