//! Solving as a person does: one named deduction at a time, each with its evidence.

pub(crate) mod board;
pub(crate) mod by_techniques;
mod dirty_set;
mod fill;
mod paths;
mod pattern;
mod pattern_places;
pub(crate) mod rating;
pub(crate) mod requirement;
mod step;
mod technique;
mod techniques;
mod ways;

pub use pattern::{AlmostLocked, Bond, Consequence, DeadEnd, Deduction, Group, Pattern, Rectangle};
pub use step::{Candidate, Link, Step};
pub use technique::{Selector, Technique};

use crate::budget::Interrupt;
use crate::{Cell, Digits, Grid, Position, Search, Size, Solutions, Verdict, cell_set};
use board::Board;
use std::borrow::Cow;
use techniques::Single;

/// A position being solved by reasoning.
///
/// ```
/// use hamle_sudoku::{Grid, Logic, Position, Search, Technique};
///
/// let puzzle: Grid =
///     "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......".parse()?;
/// let logic = Logic::new(&Position::new(puzzle), Search::new());
/// let step = logic.hint().unwrap();
/// assert_eq!(step.technique, Technique::NakedSingle);
/// assert_eq!(step.placements[0].to_string(), "r4c4=9");
/// # Ok::<(), hamle_sudoku::GridError>(())
/// ```
#[derive(Clone)]
pub struct Logic<'a> {
    /// The techniques see only this, and so cannot peek at the solution.
    board: Board,
    start: Position,
    solutions: Solutions,
    interrupt: Interrupt<'a>,
}

/// Where a player has left the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This digit was entered, and is wrong.
    WrongEntry(Candidate),
    /// This digit is right, and is missing from its cell's pencil marks.
    ErasedCandidate(Candidate),
}

impl<'a> Logic<'a> {
    /// Starts from a position. `search` solves its puzzle, since techniques that rely on
    /// uniqueness are used only once that is proved. Once its budget is interrupted, no more steps
    /// are found.
    pub fn new(position: &Position, search: Search<'a>) -> Self {
        let solutions = search.up_to(2).run(position.puzzle());
        let mut board = Board::of_position(position);
        if solutions.verdict() == Verdict::Unique {
            board.assume_unique(position.puzzle());
        }
        Self {
            board,
            start: position.clone(),
            solutions,
            interrupt: search.budget.interrupt,
        }
    }

    /// The same puzzle from its givens, without the player's entries and pencil marks.
    #[must_use]
    pub fn restarted(&self) -> Self {
        self.starting_at(self.start.restarted())
    }

    /// The same digits, with every candidate that they leave.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        self.starting_at(self.position().without_marks())
    }

    fn starting_at(&self, start: Position) -> Self {
        let mut board = Board::of_position(&start);
        board.is_unique = self.board.is_unique;
        Self {
            board,
            start,
            solutions: self.solutions.clone(),
            interrupt: self.interrupt,
        }
    }

    /// The position from which it started, with the player's own entries and pencil marks.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// What the search found for the puzzle.
    pub fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.board.open.is_empty()
    }

    /// The position now, with pencil marks in every empty cell.
    pub fn position(&self) -> Position {
        let digits = &self.board.digits[..self.size().cell_count()];
        self.start.advanced_to(digits, &self.board.candidates)
    }

    /// The wrong entries and then the erased candidates of the starting position, if the puzzle
    /// has one solution.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.solution()
            .map_or_else(Vec::new, |solution| self.start.mistakes(solution))
    }

    /// In a puzzle with several solutions, two digits that one cell has in different ones.
    pub fn free_choice(&self) -> Option<[Candidate; 2]> {
        let first = self.solutions.first()?;
        let search = Search::new()
            .up_to(1)
            .within(self.interrupt.with_step_limit(100_000));
        self.interrupt
            .take_until_set(self.board.open.iter())
            .find_map(|index| {
                let cell = self.board.cell(index);
                let mut position = self.position();
                let digit = first.get(cell)?;
                position
                    .mark(cell, self.board.candidates[index] - Digits::only(digit))
                    .ok()?;
                let found = search.run(position.with_marks_as_clues().puzzle());
                let other = found.first()?.get(cell)?;
                Some([digit.min(other), digit.max(other)].map(|digit| Candidate { cell, digit }))
            })
    }

    /// Every instance of a technique, even if easier steps exist: the shortest for each distinct
    /// result, and the easiest to see first.
    pub fn steps(&self, selector: impl Into<Selector>) -> Vec<Step> {
        let selector = selector.into();
        let mut steps = match selector.technique() {
            Technique::Search => Vec::from_iter(self.search_step()),
            _ => techniques::find(&self.board, selector, self.interrupt),
        };
        // An interrupted finder may have missed easier steps, so what it did find must not pass for
        // the full list.
        if self.interrupt.is_set() {
            return Vec::new();
        }
        if steps.is_empty()
            || !selector.technique().is_deduction()
            || selector.technique() == Technique::Search
        {
            return steps;
        }
        let singles = Vec::from_iter(techniques::singles(&self.board));
        for step in steps.iter_mut().filter(|step| step.placements.is_empty()) {
            if self.interrupt.is_set() {
                return Vec::new();
            }
            step.then = techniques::follow_up(&self.board, step, &singles).map(Box::new);
        }
        steps.sort_by_key(|step| step.then.is_none() && !selector.technique().is_chain());
        steps
    }

    /// The first of a technique's [`steps`](Self::steps), found without the work that only the
    /// others need.
    fn first_step(&self, selector: Selector) -> Option<Step> {
        let technique = selector.technique();
        let step = if technique == Technique::Search {
            self.search_step()?
        } else if technique.is_single() || technique.is_chain() {
            self.followed_up(techniques::first(&self.board, selector, self.interrupt)?)
        } else {
            let steps = techniques::find(&self.board, selector, self.interrupt);
            self.first_with_a_single(steps)?
        };
        (!self.interrupt.is_set()).then_some(step)
    }

    /// The first of these steps that uncovers a single, or else just the first.
    fn first_with_a_single(&self, steps: Vec<Step>) -> Option<Step> {
        if steps.is_empty() {
            return None;
        }
        let singles = Vec::from_iter(techniques::singles(&self.board));
        let mut first = None;
        for step in self.interrupt.take_until_set(steps) {
            let step = self.followed_up_beyond(step, &singles);
            if step.then.is_some() {
                return Some(step);
            }
            first.get_or_insert(step);
        }
        first
    }

    /// The first step in teaching order among these techniques.
    pub fn next_step(&self, allowed: &[Selector]) -> Option<Step> {
        let mut allowed = Cow::Borrowed(allowed);
        if !allowed.is_sorted() {
            allowed.to_mut().sort_unstable();
        }
        allowed
            .iter()
            .filter(|selector| selector.technique().is_deduction())
            .find_map(|&selector| self.first_step(selector))
    }

    /// The first step in teaching order. A puzzle with one solution has one until it is full.
    pub fn hint(&self) -> Option<Step> {
        Technique::deductions().find_map(|technique| self.first_step(technique.into()))
    }

    /// The step with the single that it uncovers here, if any.
    pub fn followed_up(&self, step: Step) -> Step {
        let mut singles = Vec::new();
        if step.placements.is_empty() {
            singles.extend(techniques::singles(&self.board));
        }
        self.followed_up_beyond(step, &singles)
    }

    /// `singles` are those that the board has before the step.
    fn followed_up_beyond(&self, mut step: Step, singles: &[Single]) -> Step {
        step.then = if step.placements.is_empty() {
            techniques::follow_up(&self.board, &step, singles).map(Box::new)
        } else {
            None
        };
        step
    }

    /// Makes a step's placements and eliminations.
    pub fn apply(&mut self, step: &Step) {
        self.board.apply(step);
    }

    fn solution(&self) -> Option<&Grid> {
        if self.solutions.verdict() != Verdict::Unique {
            return None;
        }
        self.solutions.first()
    }

    /// Takes a digit from the solution, in the cell with the fewest candidates. This is the only
    /// step that is no deduction.
    fn search_step(&self) -> Option<Step> {
        let index = self
            .board
            .open
            .iter()
            .min_by_key(|&index| self.board.candidates[index].len())?;
        let cell: Cell = self.board.cell(index);
        let placement = Candidate {
            cell,
            digit: self.solution()?.get(cell)?,
        };
        Some(Step::placing(
            Technique::Search,
            placement,
            Pattern::Search {
                cell,
                candidates: self.board.candidates[index],
            },
        ))
    }
}
