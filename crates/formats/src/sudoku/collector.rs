//! Gathers records. It holds each back until it is clear that the lines after it add nothing: its
//! entries, its pencil marks, its regions, or something left over.

use super::remarks::{LeftOver, Remarks};
use super::rules::regions;
use super::{Options, Parsed, PuzzleRecord, Record, cells};
use crate::{Cause, Problem};
use hamle_sudoku::{Grid, Position, Size, Variant, Verdict};
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Collector {
    pub(super) ready: VecDeque<Record>,
    pub(super) held: Option<PuzzleRecord>,
    /// The held puzzle is a grid, so that the next may be another part of it.
    holds_grid: bool,
    /// The givens of the last puzzle, if it had to be released before the next line came.
    released: Option<Grid>,
    pub(super) count: u64,
    pub(super) last_size: Option<Size>,
    /// What the titles above say, and what the objects around.
    pub(super) heading: Remarks,
    pub(super) context: Remarks,
    pub(super) sheet: Option<String>,
    /// The grids stand in Simple Sudoku's frames, whose clipboard holds givens, then entries.
    pub(super) is_simple_sudoku: bool,
}

impl Collector {
    pub(super) fn warn(&mut self, mut warning: Box<Problem>) {
        warning.sheet.clone_from(&self.sheet);
        self.ready.push_back(Record::Warning(warning));
    }

    fn refuse(&mut self, mut problem: Box<Problem>) {
        problem.sheet.clone_from(&self.sheet);
        self.ready.push_back(Record::Invalid(problem));
    }

    fn add_invalid(&mut self, problem: Box<Problem>) {
        self.release();
        self.released = None;
        self.count += 1;
        self.refuse(problem);
    }

    pub(super) fn add(&mut self, record: Parsed, is_grid: bool, options: &Options) {
        let next = match record {
            Ok(next) => next,
            Err(problem) => return self.add_invalid(problem),
        };
        let digits = next.givens().digits();
        if is_grid && next.is_bare() && regions::is_map(digits) && self.add_map(digits, next.line) {
            return;
        }
        if let Some(held) = self.held.as_ref().filter(|_| is_grid && self.holds_grid)
            && let Some(position) = self.join(held, &next)
        {
            self.held = Some(held.clone().played_to(position));
            return;
        }
        let released = self.released.take();
        let previous = self
            .held
            .as_ref()
            .map(PuzzleRecord::givens)
            .or(released.as_ref());
        let is_solution = previous.is_some_and(|previous| solves(next.givens(), previous));
        if is_solution && options.with_solutions {
            if let Some(held) = self
                .held
                .take_if(|held| options.with_answers && held.answer().is_none())
            {
                self.held = Some(held.answered(next.givens().clone()));
            }
            return self.release();
        }
        self.release();
        if is_solution {
            self.warn(Problem::on_line(next.line, Cause::SolutionAsPuzzle));
        }
        self.hold(next, is_grid);
    }

    pub(super) fn hold(&mut self, mut puzzle: PuzzleRecord, is_grid: bool) {
        self.adopt(&mut puzzle);
        self.last_size = Some(puzzle.givens().size());
        self.held = Some(puzzle);
        self.holds_grid = is_grid;
        self.released = None;
    }

    pub(super) fn holds_one_line(&self) -> bool {
        self.held.is_some() && !self.holds_grid
    }

    /// Takes note of puzzles that go straight to the caller.
    pub(super) fn adopt_all(&mut self, records: &mut [Record]) {
        if self.heading.is_empty() && self.context.is_empty() {
            self.count += records.len() as u64;
            return;
        }
        for record in records {
            if let Record::Puzzle(puzzle) = record {
                self.adopt(puzzle);
            }
        }
    }

    /// Gives a new puzzle what its place in the file says of it.
    fn adopt(&mut self, puzzle: &mut PuzzleRecord) {
        self.count += 1;
        puzzle.remark(&self.heading);
        puzzle.remark(&self.context);
        puzzle.set_sheet(self.sheet.as_deref());
        // What the first puzzle does without is no rule of those after it.
        if self.heading.left_over.is_some() && cells::is_unique(puzzle.givens()) {
            self.heading.left_over = None;
        }
    }

    /// Takes the labels as the regions of the puzzle before them, or else refuses them. Returns false
    /// for sixteen that fit no puzzle, since they may as well be a wrong 4×4.
    pub(super) fn add_map(&mut self, labels: &[u8], line: u64) -> bool {
        let lacks_map = |held: &&PuzzleRecord| {
            held.givens().digits().len() == labels.len()
                && !held.puzzle().rules().has(Variant::Jigsaw)
                && held.misdrawn().is_none()
        };
        let held = self.held.as_ref().filter(lacks_map);
        let is_solvable = |puzzle: &PuzzleRecord| {
            cells::quick_search().run(puzzle.puzzle()).verdict() != Verdict::None
        };
        match held.map(|held| (regions::apply(held.clone(), labels), held)) {
            // Labels that spoil a proper puzzle are not its own.
            Some((Ok(jigsaw), held))
                if jigsaw.misdrawn().is_none()
                    && (is_solvable(&jigsaw) || !cells::is_unique(held.givens())) =>
            {
                self.held = Some(jigsaw);
            }
            _ if labels.len() == Size::Four.cell_count() => return false,
            Some((Ok(jigsaw), _)) if jigsaw.misdrawn().is_some() => self.held = Some(jigsaw),
            _ => {
                self.add_invalid(Problem::on_line(line, Cause::RegionsAlone));
                let symbol =
                    |&label: &u8| char::from_digit(label.into(), 17).unwrap_or(label.into());
                let name = String::from_iter(labels.iter().map(symbol));
                self.heading.add(&Remarks::left_over(&name, line));
            }
        }
        true
    }

    /// Leaves something with the puzzle above it. Returns false if there is none.
    pub(super) fn leave(&mut self, left_over: LeftOver, options: &Options) -> bool {
        if let Some(held) = &mut self.held {
            held.remark(&left_over.into());
            return true;
        }
        // Its answer may be out already, so all that can be done is to say so.
        let Some(givens) = self.released.take().filter(|_| !options.classic) else {
            return false;
        };
        let LeftOver {
            name,
            line,
            is_quiet,
            ..
        } = left_over;
        if !cells::is_unique(&givens) {
            self.refuse(Problem::on_line(line, Cause::LeftOver { name, at: line }));
        } else if !is_quiet {
            self.warn(Problem::on_line(line, Cause::LeftOverUnneeded { name }));
        }
        true
    }

    pub(super) fn release(&mut self) {
        self.ready.extend(self.held.take().map(Record::Puzzle));
    }

    /// Releases the held puzzle though the next line may still speak of it.
    pub(super) fn release_early(&mut self) {
        if let Some(held) = &self.held {
            self.released = Some(held.givens().clone());
            self.release();
        }
    }

    /// The held position carried on by `part`, if that shows the same puzzle further along.
    fn join(&self, held: &PuzzleRecord, part: &PuzzleRecord) -> Option<Position> {
        // Most grids are puzzles of their own, which is seen without a position being made.
        if !part.is_begun() && !self.is_simple_sudoku {
            return None;
        }
        let mut position = held.position();
        let later = part.position();
        let size = position.size();
        let has_entries = position.filled() != position.givens();
        let shows_entries =
            self.is_simple_sudoku && !has_entries && later.filled() != position.filled();
        if position.has_marks()
            || held.givens().clue_count() == 0
            || !later.has_marks() && !shows_entries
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

/// Whether a full grid has all the clues of a puzzle.
fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    let is_full = |grid: &Grid| !grid.digits().contains(&0);
    is_full(grid) && puzzle.clue_count() > 0 && !is_full(puzzle) && puzzle.is_part_of(grid)
}
