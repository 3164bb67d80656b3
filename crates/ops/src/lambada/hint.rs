use super::input::Input;
use super::limits::limit_proof;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use hamle_coach::{lambada as coach, say};
use hamle_lambada::{Board, Cell, Outcome, Puzzle, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Give the next press, in stages.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
pub struct Hint {
    /// Follows the method of the lessons, and not the shortest way.
    #[serde(default)]
    pub by_hand: bool,
    /// With `by_hand`, the presses as `[x,y]` that have solved the board. The hint then shortens them.
    #[serde(default)]
    pub made: Vec<[usize; 2]>,
    /// The board.
    #[serde(flatten)]
    pub input: Input,
}

/// The way on from a position in play.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "LambadaHint")]
pub struct HintReport {
    /// The fewest presses from here; null if there is no solution, or no minimum is proved.
    pub left: Option<usize>,
    /// The next press of a shortest solution, from the top row down, as `[x,y]`.
    pub press: Option<Cell>,
    /// The method, then the row, then the press.
    pub stages: Vec<String>,
    /// With `by_hand`: for each button of the top row, the x of the bottom lamps that it changes after a chase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<Vec<Vec<usize>>>,
    /// With `by_hand`: the quiet patterns that the lessons draw.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<Board>,
}

impl Report for HintReport {}

impl Operation for Hint {
    type Report = WithWarnings<HintReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|puzzle| {
            limit_proof(puzzle.size(), context)?;
            if self.made_on(puzzle.size()).is_none() {
                return Err(context.bad_field("made", say!(context.words(), "press-outside")));
            }
            Ok(self.run_on(&puzzle, context))
        })
    }
}

impl Hint {
    /// Answers for a board that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> HintReport {
        let found = context.allowance.lambada_search().run(puzzle);
        let by_hand = if self.by_hand {
            coach::Hint::by_hand(puzzle, context.language)
                .or_else(|| self.shortening(puzzle, context))
        } else {
            None
        };
        let hint = by_hand.unwrap_or_else(|| coach::Hint::shortest(&found, context.language));
        let left = match &found {
            Outcome::Minimal(presses) => Some(presses.count()),
            Outcome::BestFound(_) | Outcome::Unsolvable(_) => None,
        };
        let aids = self
            .by_hand
            .then(|| coach::Aids::of(puzzle.size()))
            .flatten();
        let (table, patterns) = aids.map(|aids| (aids.table, aids.patterns)).unzip();
        HintReport {
            left,
            press: hint.press,
            stages: hint.stages,
            table,
            patterns: patterns.unwrap_or_default(),
        }
    }

    fn shortening(&self, solved: &Puzzle, context: &Context<'_>) -> Option<coach::Hint> {
        if !solved.is_solved() {
            return None;
        }
        let made = self.made_on(solved.size())?;
        let found = context
            .allowance
            .lambada_search()
            .run(&solved.play_all(&made).ok()?);
        coach::Hint::shortening(&made, found.presses()?, context.language)
    }

    /// The buttons that were pressed an odd number of times, or `None` if one is not on the board.
    fn made_on(&self, size: Size) -> Option<Board> {
        let mut made = Board::empty(size);
        for &[x, y] in &self.made {
            made.toggle(Cell { x, y }).ok()?;
        }
        Some(made)
    }
}
