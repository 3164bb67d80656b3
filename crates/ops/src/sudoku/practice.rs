use super::generation::{make_all, model_for};
use super::read;
use super::wording::Wording;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, given};
use hamle_coach::sudoku::{NotesDrill, UnitReport, Voice, practised_on};
use hamle_sudoku::{Generated, Level, Logic, Position, Selector, Size, Technique, Variant, Wish};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// For a beginner, so many puzzles are tried for one in which the technique is the very first step, and
/// much is left to do.
const TRIES_FOR_A_GOOD_START: u64 = 6;

/// Make a position whose next digit cannot be found without a technique, and that needs nothing harder.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "technique": "pointing" }), rename = "SudokuPractice")]
pub struct Practice {
    /// The technique to practise.
    pub technique: Spelled<Selector>,
    /// The side of the grid; by default 9.
    pub size: Option<Spelled<Size>>,
    /// The rules, if they are neither classic nor those of the technique.
    pub variant: Option<Spelled<Vec<Variant>>>,
    /// It is a shuffled copy of one puzzle, which is quick even if such puzzles are rare.
    #[serde(default)]
    pub shuffled: bool,
    /// How its words name cells.
    #[serde(flatten)]
    pub wording: Wording,
}

/// A position to practise on. No candidate has been removed from it, so every reason is on its board.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PracticePosition {
    #[serde(flatten)]
    report: read::Position,
    solution: String,
    level: Option<Level>,
    /// For `candidates`, the notes to write. The puzzle need not be solved then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<NotesTask>,
    /// The position.
    #[serde(skip)]
    pub position: Position,
}

/// A row whose candidates are to be written.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct NotesTask {
    /// What to do.
    pub text: String,
    unit: UnitReport,
    /// The row and its answers.
    #[serde(skip)]
    pub drill: NotesDrill,
}

impl Report for PracticePosition {}

impl Operation for Practice {
    type Report = PracticePosition;

    fn run(&self, context: &Context<'_>) -> Result<PracticePosition, Error> {
        let voice = self.wording.voice(context);
        let needed = practised_on(self.technique.0);
        let mut wish = Wish {
            size: given(&self.size).unwrap_or(Size::Nine),
            technique: Some(needed),
            variants: given(&self.variant).unwrap_or_default(),
            ..Wish::default()
        };
        if self.shuffled {
            wish.model = Some(model_for(&wish, voice, context)?);
        }
        let technique = needed.technique();
        let mut tries = 0;
        loop {
            context.refuse_if_over()?;
            // Neighbouring seeds must not share their later tries.
            let seed = context.seed ^ tries << 40;
            tries += 1;
            let made = make_all(&wish, 1, seed, voice, context)?
                .pop()
                .ok_or_else(|| context.stopped())?;
            let Some(start) = made.due.clone().map(Position::without_marks) else {
                continue;
            };
            let logic = Logic::new(&start, context.allowance.sudoku_search());
            let way = logic.way_to_a_digit(None).unwrap_or_default();
            let is_needed = way.iter().map(|step| step.technique).max() == Some(technique);
            let takes_any = !technique.is_seen_by_eye() || tries >= TRIES_FOR_A_GOOD_START;
            let is_good = || {
                way[0].technique == technique
                    && 3 * start.open_count() >= start.size().cells().count()
            };
            if is_needed && (takes_any || is_good()) {
                return Ok(self.report(&logic, &made, voice));
            }
        }
    }
}

impl Practice {
    fn report(&self, logic: &Logic<'_>, made: &Generated, voice: Voice) -> PracticePosition {
        let technique = self.technique.0.technique();
        // The techniques that come after writing candidates are read off them.
        let position = if technique > Technique::Candidates {
            logic.position()
        } else {
            logic.start().clone()
        };
        let drill = (technique == Technique::Candidates)
            .then(|| NotesDrill::of(&position))
            .flatten();
        PracticePosition {
            report: read::Position::of(&position, voice),
            solution: made.solution.to_string(),
            level: made.difficulty.and_then(|difficulty| difficulty.level()),
            notes: drill.map(|drill| NotesTask {
                text: drill.task(voice),
                unit: drill.line.into(),
                drill,
            }),
            position,
        }
    }
}
