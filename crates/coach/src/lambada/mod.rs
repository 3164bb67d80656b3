//! Lambada requests.

mod explain;
mod generate;
mod hint;
mod judge;
mod lessons;
mod method;
mod package;
mod picture;
mod ranking;
mod solve;
mod statement;

pub use explain::{Explanation, explain};
pub use generate::{BoardReport, Generated, Refusal, generate};
pub use hint::{Hint, hint, hint_by_hand};
pub use judge::{Judge, Judgement, Verdict};
pub use lessons::{Lesson, Page, Task, lessons};
pub use package::{Scoring, package};
pub use picture::{svg_picture, text_picture};
pub use ranking::Ranking;
pub use solve::{Goal, SolveReport, solve};

use crate::Allowance;
use hamle_lambada::{Board, Budget, Outcome, Puzzle, Search, Target};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// A time limit replaces the default bound on work, so that a user can ask for a longer search.
fn with_search<T>(allowance: &Allowance, work: impl FnOnce(Search<'_>) -> T) -> T {
    let is_over = || allowance.is_over();
    let budget = if allowance.is_timed() {
        Budget::steps(u64::MAX)
    } else {
        Budget::default()
    };
    work(Search::new().within(budget.until(&is_over)).on(allowance))
}

fn minimise(puzzle: &Puzzle, allowance: &Allowance) -> Outcome {
    with_search(allowance, |search| search.run(puzzle))
}

fn target_id(target: Target) -> &'static str {
    if target == Target::On { "on" } else { "off" }
}

/// Serialises as `[[x,y],…]`, without a copy of a huge board's cells.
#[derive(JsonSchema)]
#[schemars(
    with = "Vec<[usize; 2]>",
    rename = "Lamps",
    description = "Cells as x and y, from the bottom left."
)]
struct Cells<'a>(Option<&'a Board>);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.0
                .into_iter()
                .flat_map(Board::cells)
                .map(|cell| [cell.x, cell.y]),
        )
    }
}

/// Such as `(1,1) (3,2) …`, for a sentence.
fn cell_list(board: &Board, most: usize) -> String {
    let mut cells: Vec<String> = board
        .cells()
        .take(most + 1)
        .map(|cell| format!("({},{})", cell.x, cell.y))
        .collect();
    if let Some(extra) = cells.get_mut(most) {
        *extra = "…".to_owned();
    }
    cells.join(" ")
}
