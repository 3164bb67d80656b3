use super::input::Input;
use super::slip::Slip;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::sudoku::{
    self as coach, Depth, Edit, Highlight, Remark, Scene, Stage, UnitReport, Voice,
};
use hamle_coach::{say, wrapped};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Candidate, Cell, Logic, Position, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Lead to the next digit in stages, or point out a mistake.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "depth": 4 }))]
pub struct Hint {
    /// 1 where to look (the default), 2 the technique, 3 the reasoning, 4 the result.
    #[arg(long, value_name = "1..4")]
    pub depth: Option<Spelled<Depth>>,
    /// Leads to the digit of this cell, such as `r4c2` or `b4`.
    #[arg(long, value_name = "CELL")]
    pub cell: Option<Spelled<Cell>>,
    /// Draws the pattern in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku hint`. It holds nothing that lies deeper than was asked. To show a hint step by
/// step, a program needs only `walk`; the other fields describe the deductions themselves.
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
    /// From depth 3, the easy steps that removed pencil marks on which the hint rests. They start from the
    /// digits alone, and need not be carried out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Scene>,
    /// The first step, at depth 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Scene>,
    /// At depth 4, the steps after `step` that lead to `digit`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub further: Vec<Scene>,
    /// At depth 4, the digit that the last step places or uncovers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<Candidate>,
    /// From depth 3, the pencil marks that the player must write before the first step makes sense.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub write: Vec<Candidate>,
    /// At depth 4, the changes to the player's position that carry out the hint, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    /// At depth 4, the whole hint in the small stages that a player is shown one after another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walk: Vec<Stage>,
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
    /// The grid, or the cell that was asked about, is filled and right.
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
        self.input
            .read(context)?
            .try_map(|record| self.run_on(&record, context))
    }
}

impl Hint {
    /// Answers for a puzzle that is read already.
    pub fn run_on(
        &self,
        record: &PuzzleRecord,
        context: &Context<'_>,
    ) -> Result<HintReport, Error> {
        let depth = given(&self.depth).unwrap_or(Depth::Place);
        let voice = self.input.voice(context).for_record(record);
        let position = record.position();
        let cell = given(&self.cell);
        if let Some(cell) = cell.filter(|&cell| !position.size().cells().any(|other| other == cell))
        {
            let text = say!(
                context.words(),
                "cell-outside",
                cell = voice.cell(cell),
                size = position.size().to_string()
            );
            return Err(context.bad_field("cell", text));
        }
        Ok(HintReport::new(&position, cell, depth, voice, context))
    }
}

impl HintReport {
    /// The way to a digit from the player's own entries and pencil marks, in `cell` if one is named, unless
    /// something is wrong with those or with the puzzle.
    pub fn new(
        position: &Position,
        cell: Option<Cell>,
        depth: Depth,
        voice: Voice,
        context: &Context<'_>,
    ) -> Self {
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
        if let Some(cell) = cell.filter(|&cell| position.filled().get(cell).is_some()) {
            let text = say!(context.words(), "cell-filled", cell = voice.cell(cell));
            return Self::saying(HintStatus::Solved, depth, vec![text]);
        }
        match coach::Hint::new(&logic, cell, voice) {
            Some(hint) => Self::of_hint(hint, depth),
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
            earlier: Vec::new(),
            step: None,
            further: Vec::new(),
            digit: None,
            write: Vec::new(),
            edits: Vec::new(),
            walk: Vec::new(),
            mistakes: Vec::new(),
            source: None,
        }
    }

    fn of_hint(hint: coach::Hint, depth: Depth) -> Self {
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
            report.technique = Some(hint.first().step.technique.id());
        }
        if depth >= Depth::Reasoning {
            report.write = hint.to_write().to_vec();
            report.earlier.clone_from(&hint.earlier);
        }
        if depth == Depth::Result {
            let mut steps = hint.steps().into_iter();
            report.step = steps.next();
            report.further = steps.collect();
            report.digit = Some(hint.digit);
            report.edits = hint.edits();
            report.walk = hint.walk();
        }
        report.source = Some((hint, depth));
        report
    }

    /// The stages on lines of their own. With `is_drawn`, each step has its picture from depth 3.
    pub fn describe(&self, is_drawn: bool) -> String {
        match &self.source {
            Some((hint, depth)) if is_drawn => hint.describe_drawn(*depth),
            _ => wrapped("", &self.stages.join("\n")),
        }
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
