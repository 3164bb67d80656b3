//! What a reader yields.

use super::digit_symbols::Symbols;
use super::remarks::Remarks;
use super::rules::misdrawn::Misdrawn;
use crate::{Cause, Id, Problem};
use hamle_sudoku::{Grid, Position, Puzzle, Rules};

/// What a [`Reader`](super::Reader) yields. Each record of the input gives one `Puzzle` or one `Invalid`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// A record that was read.
    Puzzle(PuzzleRecord),
    /// A record that could not be read.
    Invalid(Box<Problem>),
    /// Not a record: a remark on how the input was read. It comes before the record that it is about,
    /// and each kind comes once. Only wrong solutions come up to twenty times.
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
    id: Option<Id>,
    sheet: Option<String>,
    misdrawn: Option<Misdrawn>,
    pending: Pending,
}

/// What the reader has yet to act on. No record leaves it with any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Pending {
    pub(super) remarks: Remarks,
    /// A full grid that the file gives as the solution.
    pub(super) solution: Option<Grid>,
    pub(super) warning: Option<Box<Problem>>,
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
        if position.is_begun() {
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

    pub(super) fn misdrawn(&self) -> Option<&Misdrawn> {
        self.extras.as_ref()?.misdrawn.as_ref()
    }

    pub(super) fn misdrawn_mut(&mut self) -> &mut Option<Misdrawn> {
        &mut self.extras().misdrawn
    }

    pub(super) fn answered(mut self, answer: Grid) -> Self {
        self.set_answer(answer);
        self
    }

    pub(super) fn set_answer(&mut self, answer: Grid) {
        self.extras().answer = Some(answer);
    }

    /// An unfinished answer contradicts nothing.
    pub(super) fn with_stored_solution(mut self, grid: Grid) -> Self {
        if !grid.digits().contains(&0) {
            self.extras().pending.solution = Some(grid);
        }
        self
    }

    pub(super) fn remark(&mut self, remarks: &Remarks) {
        if !remarks.is_empty() {
            self.extras().pending.remarks.add(remarks);
        }
    }

    pub(super) fn remarked(mut self, remarks: &Remarks) -> Self {
        self.remark(remarks);
        self
    }

    pub(super) fn warn(&mut self, warning: Box<Problem>) {
        self.extras().pending.warning = Some(warning);
    }

    #[inline]
    pub(super) fn set_id(&mut self, id: Option<Id>) {
        if id.is_some() || self.extras.is_some() {
            self.extras().id = id;
        }
    }

    /// The id of an object within another counts before that of the outer one.
    pub(super) fn identified(mut self, id: Option<Id>) -> Self {
        if self.id().is_none() {
            self.set_id(id);
        }
        self
    }

    pub(super) fn set_sheet(&mut self, sheet: Option<&str>) {
        if let Some(sheet) = sheet {
            self.extras().sheet = Some(sheet.to_owned());
        }
    }

    /// Whether it has entries or pencil marks.
    pub(super) fn is_begun(&self) -> bool {
        self.extras
            .as_ref()
            .is_some_and(|extras| extras.position.is_some())
    }

    /// Whether it is a classic puzzle with nothing pending.
    #[inline]
    pub(super) fn is_bare(&self) -> bool {
        let is_settled =
            |extras: &Extras| extras.pending == Pending::default() && extras.misdrawn.is_none();
        self.puzzle.is_classic() && self.extras.as_deref().is_none_or(is_settled)
    }

    pub(super) fn take_pending(&mut self) -> Pending {
        let pending = self
            .extras
            .as_mut()
            .map(|extras| std::mem::take(&mut extras.pending));
        self.extras.take_if(|extras| **extras == Extras::default());
        pending.unwrap_or_default()
    }

    pub(super) fn problem(&self, cause: Cause) -> Box<Problem> {
        let mut problem = Problem::on_line(self.line, cause);
        problem.sheet = self.sheet().map(str::to_owned);
        problem.id = self.id().cloned();
        problem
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

    /// Its id in the file, if it has one and [`Options::with_ids`](super::Options) asked for those.
    pub fn id(&self) -> Option<&Id> {
        self.extras.as_ref()?.id.as_ref()
    }

    /// The worksheet that its line is in.
    pub fn sheet(&self) -> Option<&str> {
        self.extras.as_ref()?.sheet.as_deref()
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
