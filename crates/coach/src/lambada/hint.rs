//! The next press, and three stages that lead to it.

use super::method::{Table, combined, in_row};
use crate::words::LAMBADA;
use crate::{Language, Ordinal, say};
use hamle_lambada::{Board, Cell, Outcome, Puzzle};

/// The way on from a position in play.
#[derive(Clone, Debug)]
pub struct Hint {
    /// `None` if there is nothing to advise.
    pub press: Option<Cell>,
    /// The method, then the row, then the press.
    pub stages: Vec<String>,
}

impl Hint {
    /// The first press of a shortest solution, from the top row down.
    pub fn shortest(outcome: &Outcome, language: Language) -> Self {
        let id = match outcome {
            Outcome::Minimal(presses) => match Self::first_of(presses, language) {
                Some(hint) => return hint,
                None => "hint-solved",
            },
            Outcome::BestFound(_) => "hint-unproven",
            Outcome::Unsolvable(_) => "hint-unsolvable",
        };
        Self {
            press: None,
            stages: vec![say!(LAMBADA.words(language), id)],
        }
    }

    fn first_of(presses: &Board, language: Language) -> Option<Self> {
        let words = LAMBADA.words(language);
        let top = presses.size().height();
        let cell = presses.cells().min_by_key(|cell| (top - cell.y, cell.x))?;
        let in_row = presses.cells().filter(|other| other.y == cell.y).count();
        let method = if cell.y == top {
            "hint-top"
        } else {
            "hint-chase"
        };
        Some(Self {
            press: Some(cell),
            stages: vec![
                say!(words, method, count = presses.count()),
                say!(words, "hint-row", y = cell.y, count = in_row),
                say!(words, "hint-press", x = cell.x, y = cell.y),
            ],
        })
    }

    /// How to shorten a solution by a quiet pattern. `made` has its presses, and `shortest` those of a
    /// shortest one. `None` if that is no shorter.
    pub fn shortening(made: &Board, shortest: &Board, language: Language) -> Option<Self> {
        if made.count() <= shortest.count() {
            return None;
        }
        let words = LAMBADA.words(language);
        let left_by = |pattern: &Board| combined(made, pattern).count();
        let patterns = Table::of(made.size())?.quiet_patterns();
        let drawn = patterns
            .into_iter()
            .zip(Ordinal::all())
            .min_by_key(|(pattern, _)| left_by(pattern));
        let (pattern, finding) = match drawn {
            Some((pattern, number)) if left_by(&pattern) < made.count() => {
                let shared = pattern.cells().filter(|&cell| made.contains(cell)).count();
                let finding = say!(
                    words,
                    "pattern-shares",
                    number = number,
                    count = pattern.count(),
                    shared = shared
                );
                (pattern, finding)
            }
            _ => (combined(made, shortest), say!(words, "pattern-undrawn")),
        };
        let top = made.size().height();
        let buttons = in_row(&pattern, top);
        let adding = say!(
            words,
            "pattern-add",
            buttons = language.list(&buttons),
            left = left_by(&pattern)
        );
        Some(Self {
            press: Some(Cell {
                x: buttons.first()?.number(),
                y: top,
            }),
            stages: vec![say!(words, "pattern-compare"), finding, adding],
        })
    }

    /// The next press by the method of the lessons, which a person can follow but which may take more
    /// presses. `None` where that method has nothing to say.
    pub fn by_hand(puzzle: &Puzzle, language: Language) -> Option<Self> {
        let (press, stages) = Table::of(puzzle.size())?.hint(puzzle, LAMBADA.words(language))?;
        Some(Self {
            press: Some(press),
            stages,
        })
    }
}
