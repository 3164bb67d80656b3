use super::input::Input;
use super::slip::Slip;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::sudoku::{
    self as coach, Depth, Edit, Highlight, Remark, Scene, UnitReport, Voice,
};
use hamle_coach::{joined, wrapped};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Candidate, Logic, Position, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Nudge towards the easiest next step, in stages, or point out a mistake.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "depth": 4 }))]
pub struct Hint {
    /// 1 where to look (the default), 2 the technique, 3 the reasoning, 4 the result.
    #[arg(long, value_name = "1..4")]
    pub depth: Option<Spelled<Depth>>,
    /// Draws the pattern in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku hint`. It holds nothing that lies deeper than was asked. To show a hint, a
/// program needs only `stages`, `highlights` and `edits`; the other fields describe the deduction itself.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Hint")]
pub struct HintReport {
    /// What the hint is about.
    pub status: HintStatus,
    /// From 1 to 4.
    pub depth: u8,
    /// The words of this stage.
    pub text: String,
    /// The words of each stage up to this one.
    pub stages: Vec<String>,
    /// What a board marks at each of those stages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub highlights: Vec<Highlight>,
    /// Where to look.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<UnitReport>,
    /// The technique's id, from depth 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// The step, at depth 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Scene>,
    /// At depth 4, for a player without pencil marks: the steps after `step` that lead to a digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub further: Vec<Scene>,
    /// That digit, which such a player enters with no marks written or erased.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<Candidate>,
    /// From depth 3, the pencil marks that the player must write before the step makes sense.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub write: Vec<Candidate>,
    /// At depth 4, the changes to the player's position that carry out the hint, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    /// The player's mistakes, which come before any step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Slip>,
    /// The whole hint, from which pictures are drawn if they are asked for.
    #[serde(skip)]
    source: Option<(coach::Hint, Depth)>,
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum HintStatus {
    /// The next step.
    Hint,
    /// A wrong entry or an erased candidate.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// The puzzle has no solution.
    None,
    /// The puzzle has several solutions.
    Multiple,
    /// The time ran out.
    Unknown,
}

impl Operation for Hint {
    type Report = WithWarnings<HintReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self
            .input
            .read(context)?
            .map(|record| self.run_on(&record, context)))
    }
}

impl Hint {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, record: &PuzzleRecord, context: &Context<'_>) -> HintReport {
        let depth = given(&self.depth).unwrap_or(Depth::Place);
        let voice = self.input.voice(context).for_record(record);
        HintReport::new(&record.position(), depth, voice, context)
    }
}

impl HintReport {
    /// The first step in teaching order from the player's own entries and pencil marks, unless something
    /// is wrong with those or with the puzzle.
    pub fn new(position: &Position, depth: Depth, voice: Voice, context: &Context<'_>) -> Self {
        let voice = voice.under(position.rules());
        let logic = Logic::new(position, context.allowance.sudoku_search());
        if let Some(flaw) = coach::describe_flaw(&logic, voice) {
            let status = match logic.solutions().verdict() {
                Verdict::None => HintStatus::None,
                Verdict::Multiple => HintStatus::Multiple,
                _ => HintStatus::Unknown,
            };
            return Self::saying(status, depth, vec![flaw]);
        }
        let mistakes = logic.mistakes();
        if !mistakes.is_empty() {
            let tells_answer = depth == Depth::Result;
            let text = coach::describe_mistakes(&mistakes, tells_answer, voice);
            return Self {
                mistakes: mistakes
                    .iter()
                    .map(|&mistake| Slip::new(mistake, tells_answer))
                    .collect(),
                ..Self::saying(HintStatus::Mistake, depth, vec![text])
            };
        }
        if logic.is_full() {
            return Self::saying(
                HintStatus::Solved,
                depth,
                vec![Remark::AlreadySolved.text(voice)],
            );
        }
        match logic.hint() {
            Some(step) => Self::of_step(coach::Hint::new(&logic, step, voice), depth),
            None => Self::saying(
                HintStatus::Unknown,
                depth,
                vec![Remark::TimeRanOut.text(voice)],
            ),
        }
    }

    /// A report with nothing but words.
    fn saying(status: HintStatus, depth: Depth, stages: Vec<String>) -> Self {
        Self {
            status,
            depth: depth as u8,
            text: stages.last().cloned().unwrap_or_default(),
            stages,
            highlights: Vec::new(),
            unit: None,
            technique: None,
            step: None,
            further: Vec::new(),
            digit: None,
            write: Vec::new(),
            edits: Vec::new(),
            mistakes: Vec::new(),
            source: None,
        }
    }

    fn of_step(hint: coach::Hint, depth: Depth) -> Self {
        let stages = depth
            .and_shallower()
            .map(|depth| hint.stage(depth))
            .collect();
        let mut report = Self::saying(HintStatus::Hint, depth, stages);
        report.highlights = depth
            .and_shallower()
            .map(|depth| hint.highlight(depth))
            .collect();
        report.unit = hint.place_to_look().map(UnitReport::from);
        if depth >= Depth::Technique {
            report.technique = Some(hint.first.step.technique.id());
        }
        if depth >= Depth::Reasoning {
            report.write.clone_from(&hint.to_write);
        }
        if depth == Depth::Result {
            report.step = Some(hint.first.clone());
            report.further.clone_from(&hint.further);
            report.digit = hint.digit;
            report.edits.clone_from(&hint.edits);
        }
        report.source = Some((hint, depth));
        report
    }

    /// The stages on lines of their own. With `is_drawn`, a picture follows from depth 3.
    pub fn describe(&self, is_drawn: bool) -> String {
        let lines: Vec<String> = self.stages.iter().map(|stage| wrapped("", stage)).collect();
        let picture = match &self.source {
            Some((hint, depth)) if is_drawn => hint.picture(*depth),
            _ => None,
        };
        joined("\n\n", [Some(lines.join("\n")), picture])
    }

    /// The stages, and from depth 3 the picture, as an SVG file.
    pub fn to_svg(&self) -> String {
        match &self.source {
            Some((hint, depth)) => hint.to_svg(*depth),
            None => coach::words_as_svg(&self.text),
        }
    }
}

impl Report for HintReport {
    fn outcome(&self) -> Outcome {
        match self.status {
            HintStatus::Hint | HintStatus::Solved => Outcome::Done,
            HintStatus::Mistake | HintStatus::None | HintStatus::Multiple => Outcome::No,
            HintStatus::Unknown => Outcome::Unproven,
        }
    }
}
