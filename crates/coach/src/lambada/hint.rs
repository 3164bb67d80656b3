use super::{method::Table, minimise};
use crate::words::LAMBADA;
use crate::{Allowance, Language, say};
use hamle_lambada::{Outcome, Puzzle};
use schemars::JsonSchema;
use serde::Serialize;

/// The way on from a position in play.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "LambadaHint")]
#[non_exhaustive]
pub struct Hint {
    /// The fewest presses from here; `None` if there is no solution, or no minimum is proved.
    pub left: Option<usize>,
    /// The next press of a shortest solution, from the top row down, as `[x,y]`.
    pub press: Option<[usize; 2]>,
    /// The method, then the row, then the press.
    pub stages: Vec<String>,
}

/// A hint in stages.
pub fn hint(puzzle: &Puzzle, allowance: &Allowance, language: Language) -> Hint {
    let words = LAMBADA.words(language);
    let presses = match minimise(puzzle, allowance) {
        Outcome::Minimal(presses) => presses,
        other => {
            let id = if other.presses().is_some() {
                "hint-unproven"
            } else {
                "hint-unsolvable"
            };
            return Hint {
                left: None,
                press: None,
                stages: vec![say!(words, id)],
            };
        }
    };
    let left = presses.count();
    let top = puzzle.size().height();
    let next = presses.cells().min_by_key(|cell| (top - cell.y, cell.x));
    let stages = next.map_or(vec![say!(words, "hint-solved")], |cell| {
        let in_row = presses.cells().filter(|other| other.y == cell.y).count();
        vec![
            say!(
                words,
                if cell.y == top {
                    "hint-top"
                } else {
                    "hint-chase"
                },
                count = left
            ),
            say!(words, "hint-row", y = cell.y, count = in_row),
            say!(words, "hint-press", x = cell.x, y = cell.y),
        ]
    });
    Hint {
        left: Some(left),
        press: next.map(|cell| [cell.x, cell.y]),
        stages,
    }
}

/// The same by the method of the lessons, which a person can follow but which may take more presses.
pub fn hint_by_hand(puzzle: &Puzzle, allowance: &Allowance, language: Language) -> Hint {
    let shortest = hint(puzzle, allowance, language);
    match Table::of(puzzle.size()).and_then(|table| table.hint(puzzle, LAMBADA.words(language))) {
        Some((cell, stages)) => Hint {
            press: Some([cell.x, cell.y]),
            stages,
            ..shortest
        },
        None => shortest,
    }
}
