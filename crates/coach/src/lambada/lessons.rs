//! Lambada by hand, in lessons that each end in practice.

use super::drill::Drill;
use super::method::Table;
use super::page::{Page, Task};
use crate::words::LAMBADA;
use crate::{Language, say};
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

/// How a page is set up. A picture has its top row first: `#` is lit and `.` dark, and so are `O` and `o`,
/// which are marked too.
enum Plan {
    /// This board, with this task.
    Plain(&'static str, Task),
    /// The same with the table at hand.
    WithTable(&'static str, Task),
    /// A dark board on which the marked buttons have been pressed, to be chased.
    Started(&'static str),
    /// A drill's board for this seed, with the task of the drill.
    Drilled(Drill, u64),
    /// The same board, solved by the table already, so that only the shortening is left.
    Solved(Drill, u64),
}

use Plan::{Drilled, Plain, Solved, Started, WithTable};

const fn within(most: usize) -> Task {
    Task::Solve { most: Some(most) }
}

const ANYHOW: Task = Task::Solve { most: None };

const PLANS: [(&str, &[Plan]); 7] = [
    (
        "press",
        &[
            Plain(".#./###/.#.", within(1)),
            Plain("##../#.../..../....", within(1)),
            Plain(".#.#/##.#/.#.#/....", within(2)),
        ],
    ),
    (
        "order",
        &[
            Plain("#O#/.#./...", within(1)),
            Plain("#..#/.##./..../....", within(2)),
        ],
    ),
    (
        "chase",
        &[
            Plain("#..#/#.##/.###/.#..", Task::Chase),
            Plain("##.../#..../..#../.###./..#..", Task::Chase),
        ],
    ),
    (
        "table",
        &[
            Plain("O#./#../...", Task::Chase),
            Plain("#O#/.#./...", Task::Chase),
            Plain(".#O/..#/...", Task::Chase),
            WithTable(".../.../###", ANYHOW),
            WithTable(".../.../#.#", ANYHOW),
            WithTable("###../.#.#./..###/...#./.....", ANYHOW),
        ],
    ),
    (
        "quiet",
        &[
            Plain("o.O/o##", within(1)),
            Started("o.o.o/...../...../...../....."),
            Solved(Drill::Quiet, 1),
            Drilled(Drill::Quiet, 2),
        ],
    ),
    (
        "large",
        &[
            WithTable(
                "##......./#......../........./.....#.../....###../.....#.../..#....../.###...../..#......",
                ANYHOW,
            ),
            Solved(Drill::Large, 1),
        ],
    ),
    (
        "unsolvable",
        &[
            Plain("O#o/o.o", Task::Decide { is_solvable: false }),
            WithTable(
                "...../...../...../...../#....",
                Task::Decide { is_solvable: false },
            ),
            WithTable(
                "...../...../...../...../#...#",
                Task::Decide { is_solvable: true },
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

impl Plan {
    fn page(&self, language: Language) -> Option<Page> {
        Some(match *self {
            Plain(picture, task) | WithTable(picture, task) => {
                let puzzle = Puzzle::new(board(picture, "#O")?, Target::Off);
                Page {
                    marked: board(picture, "oO")?,
                    ..Page::new(puzzle, task, matches!(self, WithTable(..)))
                }
            }
            Started(picture) => {
                let made = board(picture, "o")?;
                let dark = Puzzle::new(Board::empty(made.size()), Target::Off);
                let page = Page::new(dark.play_all(&made).ok()?, Task::Chase, false);
                Page { made, ..page }
            }
            Drilled(drill, seed) => Page::of_drill(drill, seed, language),
            Solved(drill, seed) => {
                let Page { puzzle, task, .. } = Page::of_drill(drill, seed, language);
                let made = Table::of(puzzle.size())?.solve(&puzzle)?;
                let page = Page::new(puzzle.play_all(&made).ok()?, task, false);
                Page { made, ..page }
            }
        })
    }
}

/// The lessons, in the order in which they build on one another.
pub fn lessons(language: Language) -> Vec<Lesson> {
    let words = LAMBADA.words(language);
    let lesson = |(id, plans): (&'static str, &[Plan])| {
        let page = |(number, plan): (usize, &Plan)| {
            let page = plan.page(language)?;
            let most = match page.task {
                Task::Shorten { most } => most,
                _ => 0,
            };
            let text = |part| {
                say!(
                    words,
                    &format!("lesson-{id}-{number}{part}"),
                    made = page.made.count(),
                    most = most
                )
            };
            Some(Page {
                text: text(""),
                closing: text("-done"),
                ..page
            })
        };
        Lesson {
            id,
            title: say!(words, &format!("lesson-{id}")),
            pages: (1..).zip(plans).filter_map(page).collect(),
            summary: say!(words, &format!("lesson-{id}-summary")),
        }
    };
    PLANS.map(lesson).into()
}
