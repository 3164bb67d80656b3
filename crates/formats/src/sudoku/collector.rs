//! Gathers records, and joins the parts that some programs write for one puzzle.

use super::{Options, Parsed, PuzzleRecord, Record};
use crate::{Cause, Problem, VariantName};
use hamle_sudoku::{Grid, Position};
use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

#[derive(Default)]
pub(super) struct Collector {
    pub(super) ready: VecDeque<Record>,
    /// The last grid, while its entries or pencil marks may still follow.
    held: Option<PuzzleRecord>,
    /// The givens of the last puzzle, to recognise its solution.
    pub(super) previous: Option<Grid>,
    pub(super) has_records: bool,
    /// The variant that the title above names. Puzzles that lack its rule are refused.
    pub(super) variant: Option<VariantName>,
    /// The grids stand in Simple Sudoku's frames, whose clipboard holds givens, then entries.
    pub(super) is_simple_sudoku: bool,
    warned: Vec<Discriminant<Cause>>,
}

impl Collector {
    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub(super) fn warn(&mut self, warning: Box<Problem>) {
        if !self.warned.contains(&discriminant(&warning.cause)) {
            self.warned.push(discriminant(&warning.cause));
            self.ready.push_back(Record::Warning(warning));
        }
    }

    /// Adds a record that is complete in itself.
    pub(super) fn add(&mut self, record: Parsed, options: &Options) {
        self.add_grid(record, false, options);
        // Its answer may still follow.
        if !(options.with_answers && options.with_solutions) {
            self.release();
        }
    }

    /// Adds a grid, which with `may_continue` can be the next part of the one before.
    pub(super) fn add_grid(&mut self, record: Parsed, may_continue: bool, options: &Options) {
        if may_continue
            && let Some(held) = &self.held
            && let Ok(part) = &record
            && let Some(position) = self.join(held, part)
        {
            self.held = Some(held.clone().played_to(position));
            return;
        }
        if options.with_answers
            && options.with_solutions
            && let Ok(next) = &record
            && let Some(held) = self
                .held
                .take_if(|held| held.answer().is_none() && solves(next.givens(), held.givens()))
        {
            self.previous = None;
            return self
                .ready
                .push_back(Record::Puzzle(held.answered(next.givens().clone())));
        }
        self.release();
        self.has_records = true;
        let previous = self.previous.take();
        let record = record.and_then(|puzzle| as_wanted(puzzle, options));
        let has_rule = |&name: &VariantName| match (name, &record) {
            (VariantName::Known(variant), Ok(read)) => read.puzzle().rules().has(variant),
            _ => false,
        };
        let lacking = self.variant.filter(|variant| !has_rule(variant));
        match (record, lacking) {
            (Err(problem), _) => self.ready.push_back(Record::Invalid(problem)),
            (Ok(puzzle), Some(variant)) => {
                self.ready.push_back(Record::Invalid(Problem::on_line(
                    puzzle.line,
                    Cause::VariantTitle { variant },
                )));
            }
            (Ok(puzzle), None) => {
                if previous.is_some_and(|previous| solves(puzzle.givens(), &previous)) {
                    if options.with_solutions {
                        return;
                    }
                    self.warn(Problem::on_line(puzzle.line, Cause::SolutionAsPuzzle));
                }
                self.previous = Some(puzzle.givens().clone());
                self.held = Some(puzzle);
            }
        }
    }

    pub(super) fn release(&mut self) {
        self.ready.extend(self.held.take().map(Record::Puzzle));
    }

    /// The held position carried on by `part`, if that shows the same puzzle further along.
    fn join(&self, held: &PuzzleRecord, part: &PuzzleRecord) -> Option<Position> {
        let mut position = held.position();
        let later = part.position();
        let size = position.size();
        let has_marks =
            |position: &Position| size.cells().any(|cell| position.marks(cell).is_some());
        let has_entries = position.filled() != position.givens();
        let shows_entries =
            self.is_simple_sudoku && !has_entries && later.filled() != position.filled();
        if has_marks(&position)
            || held.givens().clue_count() == 0
            || !has_marks(&later) && !shows_entries
            || later.size() != size
        {
            return None;
        }
        for (cell, candidates) in size.cells().zip(later.candidates()) {
            match (
                position.filled().get(cell),
                later.filled().get(cell),
                later.marks(cell),
            ) {
                (Some(digit), None, Some(_)) if candidates.single() == Some(digit) => {}
                (Some(digit), shown, _) if shown == Some(digit) => {}
                (Some(_), ..) => return None,
                (None, Some(digit), _) if !has_entries => position.enter(cell, digit).ok()?,
                (None, None, None) => {}
                (None, ..) => position.mark(cell, candidates).ok()?,
            }
        }
        Some(position)
    }

    /// Plays a move of Simple Sudoku's log: `I`, two digits for the cell, and the digit entered.
    pub(super) fn replay(&mut self, entry: &str) {
        let Some(held) = &mut self.held else { return };
        let mut position = held.position();
        let number =
            |range: std::ops::Range<usize>| entry.strip_prefix('I')?.get(range)?.parse::<u8>().ok();
        let cell = number(0..2).and_then(|index| position.size().cells().nth(index.into()));
        if cell
            .zip(number(2..3))
            .is_some_and(|(cell, digit)| position.enter(cell, digit).is_ok())
        {
            *held = held.clone().played_to(position);
        }
    }
}

fn as_wanted(record: PuzzleRecord, options: &Options) -> Parsed {
    let rules = record.puzzle().rules();
    if options.diagonals {
        let rules = rules.with_diagonals();
        return Ok(record.under(rules));
    }
    if !options.variants
        && let Some(variant) = rules.variants().next()
    {
        let variant = VariantName::Known(variant);
        return Err(Problem::on_line(record.line, Cause::Variant { variant }));
    }
    Ok(record)
}

/// Whether a full grid has all the clues of a puzzle.
fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    let is_full = |grid: &Grid| !grid.digits().contains(&0);
    is_full(grid) && puzzle.clue_count() > 0 && !is_full(puzzle) && puzzle.is_part_of(grid)
}
