use super::input::Input;
use super::step_list::{PathStatus, StepList};
use super::techniques::MOST_TECHNIQUES;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, optional_list};
use clap::Args;
use hamle_coach::sudoku::{Detail, Remark, Scene, Voice, describe_flaw, describe_restart};
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Grid, Logic, Selector, Technique, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Explain every step to the solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
pub struct Explain {
    /// Uses only these techniques, by id or name.
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    #[serde(default, deserialize_with = "optional_list")]
    pub techniques: Option<Vec<Spelled<Selector>>>,
    /// Finds a path with few steps beyond singles, though those may be harder.
    #[arg(long)]
    #[serde(default)]
    pub short: bool,
    /// Gives the reasoning of every single in plain text too. The JSON always has it.
    #[arg(long)]
    #[serde(default)]
    pub all: bool,
    /// Draws the patterns in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku explain`: the path from a position to the solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Explained {
    /// The steps.
    #[serde(flatten)]
    pub path: StepList,
    /// Null unless the steps reach it.
    solution: Option<String>,
    /// The grid that the steps reach.
    #[serde(skip)]
    end: Grid,
}

impl Operation for Explain {
    type Report = WithWarnings<Explained>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        let named = self.techniques.as_ref().map_or(0, Vec::len);
        context.limit("techniques", named, MOST_TECHNIQUES)?;
        Ok(self
            .input
            .read(context)?
            .map(|record| self.run_on(&record, context)))
    }
}

impl Explain {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, record: &PuzzleRecord, context: &Context<'_>) -> Explained {
        let voice = self.input.voice(context).for_record(record);
        let mut logic = Logic::new(&record.position(), context.allowance.sudoku_search());
        if let Some(flaw) = describe_flaw(&logic, voice) {
            let status = match logic.solutions().verdict() {
                Verdict::None => PathStatus::None,
                Verdict::Multiple => PathStatus::Multiple,
                _ => PathStatus::Unknown,
            };
            let path = StepList::new(status, None, Vec::new(), Some(flaw));
            return Explained {
                path,
                solution: None,
                end: record.givens().clone(),
            };
        }
        let mistakes = logic.mistakes();
        let mut before = None;
        if !mistakes.is_empty() {
            before = Some(describe_restart(&mistakes, voice));
            logic = logic.restarted();
        }
        let scenes = self.take_steps(&mut logic, voice, context);
        let (status, remark) = ending(&logic, &scenes, context);
        let end = logic.position().filled().clone();
        Explained {
            path: StepList::new(status, before, scenes, Some(remark.text(voice))),
            solution: (status == PathStatus::Solved).then(|| voice.line(&end)),
            end,
        }
    }

    /// Takes the first step in teaching order again and again. On a short path, the steps beyond singles
    /// come from a plan.
    fn take_steps(&self, logic: &mut Logic<'_>, voice: Voice, context: &Context<'_>) -> Vec<Scene> {
        let allowed: Option<Vec<Selector>> = (self.techniques.as_ref())
            .map(|named| named.iter().map(|technique| technique.0).collect());
        let allowed = allowed.as_deref();
        let plan = if self.short {
            logic.short_path(allowed)
        } else {
            None
        };
        let mut plan = plan.unwrap_or_default().into_iter();
        let singles: Vec<Selector> = Selector::all()
            .filter(|selector| selector.technique().is_single())
            .filter(|single| allowed.is_none_or(|allowed| allowed.contains(single)))
            .collect();
        let mut scenes = Vec::new();
        loop {
            let step = logic
                .next_step(&singles)
                .or_else(|| plan.next().map(|step| logic.followed_up(step)))
                .or_else(|| match allowed {
                    Some(allowed) => logic.next_step(allowed),
                    None => logic.hint(),
                });
            let (Some(step), false) = (step, context.allowance.is_over()) else {
                return scenes;
            };
            let position = logic.position();
            logic.apply(&step);
            scenes.push(Scene {
                position,
                step,
                voice,
            });
        }
    }
}

/// How a path ends that has led to `logic`.
fn ending(logic: &Logic<'_>, scenes: &[Scene], context: &Context<'_>) -> (PathStatus, Remark) {
    if logic.is_full() {
        let remark = match scenes.iter().map(|scene| scene.step.technique).max() {
            Some(hardest) => Remark::Solved {
                steps: scenes.len(),
                hardest,
            },
            None => Remark::AlreadySolved,
        };
        return (PathStatus::Solved, remark);
    }
    // If the time runs out during this search, its answer is wrong. So the time is checked after it.
    let next = logic
        .hint()
        .map_or(Technique::Search, |step| step.technique);
    if context.allowance.is_over() {
        return (PathStatus::Unknown, Remark::TimeRanOut);
    }
    (
        PathStatus::Stuck,
        Remark::Stuck {
            open: logic.position().open_count(),
            next,
        },
    )
}

impl Explained {
    /// The path for a reader.
    pub fn describe(&self, detail: Detail) -> String {
        self.path.walkthrough().describe_path(&self.end, detail)
    }
}

impl Report for Explained {
    fn outcome(&self) -> Outcome {
        self.path.outcome()
    }
}
