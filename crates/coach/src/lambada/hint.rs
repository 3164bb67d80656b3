//! The next press, and three stages that lead to it.

use super::method::Table;
use crate::words::LAMBADA;
use crate::{Language, say};
use hamle_lambada::{Board, Cell, Outcome, Puzzle, Size};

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

    /// The table of the lessons' method: for each button of the top row, the x of the bottom lamps that it changes.
    pub fn table_by_hand(size: Size) -> Option<Vec<Vec<usize>>> {
        Some(Table::of(size)?.listed())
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
