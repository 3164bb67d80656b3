//! What a reader yields.

use super::digit_symbols::Symbols;
use crate::Problem;
use hamle_sudoku::{Grid, Position, Puzzle, Rules};

/// What a [`Reader`](super::Reader) yields. Each record of the input gives one `Puzzle` or one `Invalid`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// A record that was read.
    Puzzle(PuzzleRecord),
    /// A record that could not be read.
    Invalid(Box<Problem>),
    /// Not a record: a remark on how the input was read. Each kind comes once.
    Warning(Box<Problem>),
}

/// A record that was read, or why it could not be.
pub(super) type Parsed = Result<PuzzleRecord, Box<Problem>>;

/// A puzzle with its place in a file, and whatever else the file says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub(super) line: u64,
    pub(super) puzzle: Puzzle,
    /// Boxed, since the puzzles that come in millions have none.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    /// `None` before the first move.
    position: Option<Position>,
    symbols: Symbols,
    answer: Option<Grid>,
}

impl PuzzleRecord {
    #[inline]
    pub(super) fn new(line: u64, puzzle: impl Into<Puzzle>) -> Self {
        Self {
            line,
            puzzle: puzzle.into(),
            extras: None,
        }
    }

    pub(super) fn in_play(line: u64, position: Position) -> Self {
        let mut record = Self::new(line, position.puzzle().clone());
        record.set_position(position);
        record
    }

    fn set_position(&mut self, position: Position) {
        self.puzzle = position.puzzle().clone();
        if position != position.restarted() {
            self.extras().position = Some(position);
        } else if let Some(extras) = &mut self.extras {
            extras.position = None;
        }
    }

    fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(super) fn written_in(mut self, symbols: Symbols) -> Self {
        if symbols != Symbols::Usual {
            self.extras().symbols = symbols;
        }
        self
    }

    /// The caller has made the rules for this puzzle's size.
    pub(super) fn under(mut self, rules: Rules) -> Self {
        if !rules.is_classic()
            && let Ok(position) = self.position().with_rules(rules)
        {
            self.set_position(position);
        }
        self
    }

    pub(super) fn answered(mut self, answer: Grid) -> Self {
        self.extras().answer = Some(answer);
        self
    }

    /// The same record with these entries, and these pencil marks as the player's notes.
    #[must_use]
    pub fn played_to(mut self, position: Position) -> Self {
        self.set_position(position.with_marks_as_notes());
        self
    }

    /// The line on which the puzzle starts, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The givens with their rules. Pencil marks that the puzzle cannot do without, as in a Sukaku, are
    /// its [candidates](Puzzle::candidates).
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's givens.
    #[inline]
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The puzzle with the player's entries and pencil marks, where the format has them.
    pub fn position(&self) -> Position {
        let begun = self
            .extras
            .as_ref()
            .and_then(|extras| extras.position.clone());
        begun.unwrap_or_else(|| Position::new(self.puzzle.clone()))
    }

    /// How its digits were written, and so how an answer should write them.
    #[inline]
    pub fn symbols(&self) -> Symbols {
        self.extras
            .as_ref()
            .map_or(Symbols::Usual, |extras| extras.symbols)
    }

    /// The answer that came with it, if [`Options::with_answers`](super::Options) asked for those.
    /// It has the puzzle's size, but may be unfinished or differ from the givens.
    pub fn answer(&self) -> Option<&Grid> {
        self.extras.as_ref()?.answer.as_ref()
    }
}

impl From<Position> for PuzzleRecord {
    /// As if it stood on line 1.
    fn from(position: Position) -> Self {
        Self::in_play(1, position)
    }
}
