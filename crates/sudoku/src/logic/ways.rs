//! Searches for the few steps that a hint has to tell.
//!
//! A way is found in three passes. The first takes steps in teaching order until the goal is met, which
//! shows how hard a technique it needs. The second drops every step that the goal can do without. The
//! third looks for a way of fewer steps among the techniques that are no harder.

use super::board::Board;
use super::paths::{Path, candidates_left};
use super::{Candidate, Logic, Step, Technique, techniques};
use crate::Cell;
use crate::budget::Interrupt;
use std::collections::HashSet;

/// The third pass tries ways of up to this many steps before the last one.
const DEEPEST: usize = 3;
/// How many positions it goes on from at each depth. Chains are slow to find, so they get fewer.
const POSITIONS_PER_DEPTH: usize = 40;
const POSITIONS_WITH_CHAINS: usize = 3;

/// What the last step of a way must do.
#[derive(Clone, Copy)]
enum Goal<'a> {
    /// It places a digit, in this cell if one is named.
    Digit(Option<Cell>),
    /// It leaves none of these candidates.
    Removal(&'a [Candidate]),
}

impl Goal<'_> {
    /// The hardest technique that may meet it even if the steps before needed nothing as hard.
    fn freely_allowed(self) -> Technique {
        match self {
            Self::Digit(None) => Technique::BarEnd,
            Self::Digit(Some(_)) => Technique::InnieOutie,
            Self::Removal(_) => Technique::FullHouse,
        }
    }

    fn may_end_with(self, technique: Technique) -> bool {
        matches!(self, Self::Removal(_)) == technique.removes_candidates()
    }

    /// Only the way to one cell has to place other digits first.
    fn may_pass_through(self, technique: Technique) -> bool {
        matches!(self, Self::Digit(Some(_))) || technique.removes_candidates()
    }

    fn is_met_by(self, step: &Step, board: &Board) -> bool {
        match self {
            Self::Digit(None) => !step.placements.is_empty(),
            Self::Digit(Some(cell)) => step.placements.iter().any(|placed| placed.cell == cell),
            Self::Removal(gone) => gone
                .iter()
                .all(|one| !board.has(*one) || step.eliminations.contains(one)),
        }
    }
}

struct Finder<'a> {
    goal: Goal<'a>,
    /// No step may be harder than this.
    hardest: Technique,
    interrupt: Interrupt<'a>,
}

impl Logic<'_> {
    /// The steps that lead to a digit, in `cell` if one is named. The last of them places it. They are as
    /// few as could be found, and none is harder than it has to be.
    ///
    /// Returns `None` if no digit is left to find, or if the search is interrupted.
    pub fn way_to_a_digit(&self, cell: Option<Cell>) -> Option<Vec<Step>> {
        let mut way = self.way_to(Goal::Digit(cell), Logic::hint)?;
        // Of several singles that the last removal uncovers, the one nearest to it is the easiest to see.
        if let (None, [before @ .., removal, last]) = (cell, &mut way[..]) {
            let mut board = self.board.clone();
            board.apply_all(before.iter().cloned());
            if let Some(nearest) = techniques::follow_up(&board, removal, &[]) {
                *last = nearest;
            }
        }
        Some(way)
    }

    /// The steps that remove these candidates, or `None` if that takes more than techniques seen by eye.
    pub fn way_to_remove(&self, gone: &[Candidate]) -> Option<Vec<Step>> {
        let easy = Technique::deductions()
            .filter(|technique| technique.removes_candidates() && technique.is_seen_by_eye());
        self.way_to(Goal::Removal(gone), |logic| {
            let mut steps = easy.clone().flat_map(|technique| logic.steps(technique));
            steps.next()
        })
    }

    /// `next` gives the step that teaching order takes in a position.
    fn way_to(&self, goal: Goal<'_>, next: impl Fn(&Self) -> Option<Step>) -> Option<Vec<Step>> {
        let mut finder = Finder {
            goal,
            hardest: goal.freely_allowed(),
            interrupt: self.interrupt,
        };
        let mut logic = self.clone();
        let mut way = Vec::new();
        loop {
            let mut step = finder.last_step(&logic.board).or_else(|| next(&logic))?;
            step.then = None;
            finder.hardest = finder.hardest.max(step.technique);
            let is_last = goal.is_met_by(&step, &logic.board);
            logic.apply(&step);
            way.push(step);
            if is_last {
                break;
            }
        }
        let way = finder.without_needless_steps(&self.board, way);
        let way = finder.shorter_than(&self.board, way.len()).unwrap_or(way);
        (!self.interrupt.is_set()).then_some(way)
    }
}

impl Finder<'_> {
    /// The steps on a board of those techniques that `is_wanted` accepts, the easiest first. Nested chains
    /// are too slow to look for more than once.
    fn steps(
        &self,
        board: &Board,
        is_wanted: impl Fn(Technique) -> bool,
    ) -> impl Iterator<Item = Step> {
        let hardest = self.hardest.min(Technique::ForcingChain);
        Technique::deductions()
            .filter(move |&technique| technique <= hardest && is_wanted(technique))
            .flat_map(|technique| techniques::find(board, technique.into(), self.interrupt))
    }

    fn last_step(&self, board: &Board) -> Option<Step> {
        self.steps(board, |technique| self.goal.may_end_with(technique))
            .find(|step| self.goal.is_met_by(step, board))
    }

    /// A step on this board that does what `step` does on another.
    fn same_step(&self, board: &Board, step: &Step) -> Option<Step> {
        if let Some(placed) = step.placements.first() {
            return self
                .steps(board, |technique| !technique.removes_candidates())
                .find(|other| other.placements.contains(placed));
        }
        self.steps(board, |technique| technique == step.technique)
            .find(|other| Goal::Removal(&step.eliminations).is_met_by(other, board))
    }

    /// Tries to leave out each step in turn, from the end of the way back to its start.
    fn without_needless_steps(&self, start: &Board, mut way: Vec<Step>) -> Vec<Step> {
        for left_out in (0..way.len().saturating_sub(1)).rev() {
            let mut path = Path::starting_at(start);
            for step in &way[..left_out] {
                path.take(step.clone());
            }
            if let Some(shorter) = self.follow(path, &way[left_out + 1..way.len() - 1]) {
                way = shorter;
            }
        }
        way
    }

    /// Takes these steps after the path and then meets the goal, if all of that is still possible.
    fn follow(&self, mut path: Path, steps: &[Step]) -> Option<Vec<Step>> {
        for step in steps {
            path.take(self.same_step(&path.board, step)?);
        }
        path.take(self.last_step(&path.board)?);
        Some(path.steps)
    }

    /// A breadth-first search, which prefers easier steps and then those that remove more.
    fn shorter_than(&self, start: &Board, length: usize) -> Option<Vec<Step>> {
        let width = if self.hardest.is_chain() {
            POSITIONS_WITH_CHAINS
        } else {
            POSITIONS_PER_DEPTH
        };
        let mut paths = vec![Path::starting_at(start)];
        let mut seen = HashSet::new();
        for _ in 0..length.saturating_sub(2).min(DEEPEST) {
            let mut longer = Vec::new();
            for path in &paths {
                let steps = self.steps(&path.board, |kind| self.goal.may_pass_through(kind));
                longer.extend(steps.map(|step| path.then(step)));
            }
            longer.sort_by_cached_key(|path| {
                let hardest = path.steps.iter().map(|step| step.technique).max();
                (hardest, candidates_left(&path.board))
            });
            longer.retain(|path| seen.insert(path.board.candidates));
            for path in self.interrupt.take_until_set(&longer) {
                if let Some(last) = self.last_step(&path.board) {
                    return Some(path.then(last).steps);
                }
            }
            longer.truncate(width);
            paths = longer;
        }
        None
    }
}
