//! A board on which a learner does something, in a lesson or as an exercise.

use super::aids::Aids;
use super::drill::Drill;
use crate::words::LAMBADA;
use crate::{Language, say};
use hamle_lambada::{Board, Puzzle};
use schemars::JsonSchema;
use serde::Serialize;

/// What the learner is to do with a page's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "LambadaTask")]
pub enum Task {
    /// Put all lamps out.
    Solve {
        /// In at most so many presses, if that is part of it.
        most: Option<usize>,
    },
    /// Chase the lights until only the bottom row has any.
    Chase,
    /// Put all lamps out with few crosses. A press puts a cross on its button, or takes one away.
    Shorten {
        /// The most crosses that may be left.
        most: usize,
    },
    /// Say whether it has a solution.
    Decide {
        /// The right answer.
        is_solvable: bool,
    },
}

/// A thought, and a board to try it on. Its lamps are to be dark.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "LambadaPage")]
pub struct Page {
    /// The thought.
    pub text: String,
    /// The board.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The cells that the text speaks of.
    pub marked: Board,
    /// The presses that have led to the board. If there are any, every press is shown as a cross.
    pub made: Board,
    /// What the learner has at hand.
    #[serde(flatten)]
    pub aids: Aids,
    /// What to do with the board.
    pub task: Task,
    /// What there is to say once that is done.
    pub closing: String,
}

impl Page {
    /// A page with no words yet. It has the table where `has_table`, and for shortening the patterns too.
    pub(super) fn new(puzzle: Puzzle, task: Task, has_table: bool) -> Self {
        let mut aids = Aids::of(puzzle.size()).unwrap_or_default();
        if !has_table {
            aids.table.clear();
        }
        if !matches!(task, Task::Shorten { .. }) {
            aids.patterns.clear();
        }
        Self {
            text: String::new(),
            marked: Board::empty(puzzle.size()),
            made: Board::empty(puzzle.size()),
            puzzle,
            aids,
            task,
            closing: String::new(),
        }
    }

    /// An exercise with a new board.
    pub fn of_drill(drill: Drill, seed: u64, language: Language) -> Self {
        let words = LAMBADA.words(language);
        let puzzle = drill.board(seed);
        let most = puzzle.solve().presses().map_or(0, Board::count);
        let (task, id) = match drill {
            Drill::TwoPresses | Drill::ThreePresses => {
                (Task::Solve { most: Some(most) }, "drill-presses")
            }
            Drill::Chase => (Task::Solve { most: None }, "drill-chase"),
            Drill::SmallTable | Drill::Table => (Task::Solve { most: None }, "drill-table"),
            Drill::Quiet => (Task::Shorten { most }, "drill-quiet"),
            Drill::Large => (Task::Shorten { most }, "drill-large"),
        };
        let has_table = !matches!(
            drill,
            Drill::TwoPresses | Drill::ThreePresses | Drill::Chase
        );
        Self {
            text: say!(words, id, most = most),
            closing: say!(words, "drill-done"),
            ..Self::new(puzzle, task, has_table)
        }
    }

    /// The board before the presses that are made already.
    pub fn before(&self) -> Option<Puzzle> {
        self.puzzle.play_all(&self.made).ok()
    }

    /// Whether the board shows each button that was pressed an odd number of times.
    pub fn shows_crosses(&self) -> bool {
        self.made.count() > 0 || matches!(self.task, Task::Shorten { .. })
    }
}
