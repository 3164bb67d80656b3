//! Lambada by hand, in lessons that each end in practice.

use super::method::Table;
use super::picture::text_picture;
use crate::words::LAMBADA;
use crate::{Language, joined, say};
use hamle_lambada::{Board, Cell, Puzzle, Size, Target};
use schemars::JsonSchema;
use serde::Serialize;

/// A few pages that teach one idea.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "LambadaLesson")]
pub struct Lesson {
    /// The name in arguments and links.
    pub id: &'static str,
    /// The name for people.
    pub title: String,
    /// Each has something to do.
    pub pages: Vec<Page>,
    /// What to remember.
    pub summary: String,
}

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
    /// For each button of the top row, the x of the bottom lamps that it changes; empty if not needed.
    pub table: Vec<Vec<usize>>,
    /// What to do with the board.
    pub task: Task,
    /// What there is to say once that is done.
    pub closing: String,
}

impl Page {
    /// The board as it stands now, with the page's marks, and its table if it has one.
    pub fn picture(&self, now: &Puzzle, language: Language) -> String {
        let board = text_picture(now.lit(), Some(&self.marked));
        if self.table.is_empty() {
            return board;
        }
        let table =
            Table::of(self.puzzle.size()).map(|table| table.drawn(None, LAMBADA.words(language)));
        joined("\n\n", [Some(board), table])
    }

    /// Whether the presses that led to `now` have put out all that they should.
    pub fn is_reached(&self, now: &Puzzle) -> bool {
        match self.task {
            Task::Solve { .. } => now.is_solved(),
            Task::Chase => now.lit().cells().all(|cell| cell.y == 1),
            Task::Decide { .. } => false,
        }
    }
}

/// A page's board, its task, and whether it shows the table. The board has its top row first: `#` is lit
/// and `.` dark, and so are `O` and `o`, which are marked too.
struct Plan(&'static str, Task, bool);

const fn within(most: usize) -> Task {
    Task::Solve { most: Some(most) }
}

const ANYHOW: Task = Task::Solve { most: None };

const PLANS: [(&str, &[Plan]); 6] = [
    (
        "press",
        &[
            Plan(".#./###/.#.", within(1), false),
            Plan("##../#.../..../....", within(1), false),
            Plan(".#.#/##.#/.#.#/....", within(2), false),
        ],
    ),
    (
        "order",
        &[
            Plan("#O#/.#./...", within(1), false),
            Plan("#..#/.##./..../....", ANYHOW, false),
        ],
    ),
    (
        "chase",
        &[
            Plan("#..#/#.##/.###/.#..", Task::Chase, false),
            Plan("##.../#..../..#../.###./..#..", Task::Chase, false),
        ],
    ),
    (
        "table",
        &[
            Plan("O#./#../...", Task::Chase, false),
            Plan("#O#/.#./...", Task::Chase, false),
            Plan(".#O/..#/...", Task::Chase, false),
            Plan(".../.../###", ANYHOW, true),
            Plan(".../.../#.#", ANYHOW, true),
            Plan("###../.#.#./..###/...#./.....", ANYHOW, true),
        ],
    ),
    (
        "quiet",
        &[
            Plan("o.O/o##", within(1), false),
            Plan("#.##/###./####/.###", within(4), false),
        ],
    ),
    (
        "unsolvable",
        &[
            Plan("O#o/o.o", Task::Decide { is_solvable: false }, false),
            Plan(
                "...../...../...../...../#....",
                Task::Decide { is_solvable: false },
                true,
            ),
            Plan(
                "...../...../...../...../#...#",
                Task::Decide { is_solvable: true },
                true,
            ),
        ],
    ),
];

fn board(picture: &str, symbols: &str) -> Option<Board> {
    let rows: Vec<&str> = picture.split('/').collect();
    let mut board = Board::empty(Size::new(rows[0].len(), rows.len()).ok()?);
    for (y, row) in (1..).zip(rows.iter().rev()) {
        for (x, _) in (1..)
            .zip(row.chars())
            .filter(|&(_, symbol)| symbols.contains(symbol))
        {
            board.insert(Cell { x, y }).ok()?;
        }
    }
    Some(board)
}

/// The lessons, in the order in which they build on one another.
pub fn lessons(language: Language) -> Vec<Lesson> {
    let words = LAMBADA.words(language);
    let lesson = |(id, plans): (&'static str, &[Plan])| {
        let text = |part: String| say!(words, &format!("lesson-{id}{part}")).replace('\n', " ");
        let page = |(number, &Plan(picture, task, has_table)): (usize, &Plan)| {
            let puzzle = Puzzle::new(board(picture, "#O")?, Target::Off);
            let table = if has_table {
                Table::of(puzzle.size())?.listed()
            } else {
                Vec::new()
            };
            Some(Page {
                text: text(format!("-{number}")),
                closing: text(format!("-{number}-done")),
                puzzle,
                marked: board(picture, "oO")?,
                task,
                table,
            })
        };
        Lesson {
            id,
            title: text(String::new()),
            pages: (1..).zip(plans).filter_map(page).collect(),
            summary: text("-summary".into()),
        }
    };
    PLANS.map(lesson).into()
}
