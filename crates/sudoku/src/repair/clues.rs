//! Repairs of the givens, found by solving the puzzle with each likely change.

use super::Repair;
use crate::budget::Meter;
use crate::logic::requirement::yields_to_singles;
use crate::{Digits, Grid, Position, Puzzle, Solutions, Symmetry, Verdict, solver, variant_solver};
use std::collections::HashSet;

/// A cell's index and its new digit.
type Edit = (usize, u8);

/// Solves one puzzle with other givens, many times over.
pub(super) struct ClueTrials<'a, 'b> {
    puzzle: &'a Puzzle,
    /// A variant's solver takes long to set up, so one is kept for all trials.
    reused_solver: Option<variant_solver::Solver>,
    pub(super) meter: &'a mut Meter<'b>,
    are_all_finished: bool,
}

fn edited(grid: &Grid, edits: &[Edit]) -> Grid {
    let mut grid = grid.clone();
    for &(cell, digit) in edits {
        grid.digits_mut()[cell] = digit;
    }
    grid
}

impl<'a, 'b> ClueTrials<'a, 'b> {
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a mut Meter<'b>) -> Self {
        let rules = puzzle.rules();
        Self {
            puzzle,
            reused_solver: (!rules.is_classic()).then(|| variant_solver::Solver::new(rules)),
            meter,
            are_all_finished: true,
        }
    }

    /// False if the budget cut any trial short.
    pub(super) fn are_all_finished(&self) -> bool {
        self.are_all_finished
    }

    fn solve(&mut self, givens: impl IntoIterator<Item = Grid>) -> Vec<Solutions> {
        let with_givens = |givens| self.puzzle.with_givens(givens);
        let puzzles: Vec<Puzzle> = givens.into_iter().map(with_givens).collect();
        let found = match &self.reused_solver {
            Some(solver) => puzzles
                .iter()
                .map(|puzzle| solver.solve(puzzle.allowed_digits(), 2, self.meter))
                .collect(),
            None => solver::solve_all(&Vec::from_iter(&puzzles), 2, self.meter),
        };
        self.are_all_finished &= found.iter().all(Solutions::is_finished);
        found
    }

    pub(super) fn solve_one(&mut self, givens: &Grid) -> Solutions {
        let found = self.solve([givens.clone()]).pop();
        found.unwrap_or(Solutions::NOT_STARTED)
    }

    /// Returns the changes, removals and additions of one given that leave one solution, likeliest
    /// first.
    pub(super) fn of_one_clue(&mut self, verdict: Verdict) -> Vec<Repair> {
        let mut edits = self.changes_and_removals();
        if verdict == Verdict::Multiple {
            edits.extend(self.additions());
        }
        self.rank(edits)
    }

    fn candidates(&self, givens: Grid) -> Vec<Digits> {
        Position::new(self.puzzle.with_givens(givens)).candidates()
    }

    fn try_each(&mut self, edits: &[Edit]) -> Vec<Solutions> {
        let givens = self.puzzle.givens();
        self.solve(edits.iter().map(|&edit| edited(givens, &[edit])))
    }

    fn changes_and_removals(&mut self) -> Vec<Edit> {
        let digits = self.puzzle.givens().digits();
        let mut working = Vec::new();
        let mut changes = Vec::new();
        let removals: Vec<Edit> = (0..digits.len())
            .filter(|&cell| digits[cell] != 0)
            .map(|cell| (cell, 0))
            .collect();
        for (&(cell, _), found) in removals.iter().zip(self.try_each(&removals)) {
            match found.first() {
                Some(only) if found.verdict() == Verdict::Unique => {
                    working.extend([(cell, 0), (cell, only.digits()[cell])]);
                }
                Some(_) => {
                    let free = self.candidates(edited(self.puzzle.givens(), &[(cell, 0)]))[cell];
                    changes.extend(
                        (free - Digits::only(digits[cell]))
                            .iter()
                            .map(|digit| (cell, digit)),
                    );
                }
                None => {}
            }
        }
        let found = self.try_each(&changes);
        working.extend(unique_among(&changes, &found));
        working
    }

    /// Returns the added givens that leave one solution. If two known solutions share a digit in a
    /// cell, adding it cannot tell them apart, so it is not tried.
    fn additions(&mut self) -> Vec<Edit> {
        let digits = self.puzzle.givens().digits();
        let mut working = Vec::new();
        let mut known = HashSet::new();
        let mut uses = vec![[0u32; 17]; digits.len()];
        for (cell, free) in self
            .candidates(self.puzzle.givens().clone())
            .into_iter()
            .enumerate()
        {
            let is_worth_trying =
                |&digit: &u8| digits[cell] == 0 && uses[cell][usize::from(digit)] < 2;
            let edits: Vec<Edit> = free
                .iter()
                .filter(is_worth_trying)
                .map(|digit| (cell, digit))
                .collect();
            let found = self.try_each(&edits);
            working.extend(unique_among(&edits, &found));
            for solution in found.iter().filter_map(Solutions::first) {
                if known.insert(solution.clone()) {
                    uses.iter_mut()
                        .zip(solution.digits())
                        .for_each(|(counts, &digit)| counts[usize::from(digit)] += 1);
                }
            }
        }
        working
    }

    /// The neighbours whose contents, exchanged, leave exactly one solution.
    pub(super) fn swaps(&mut self) -> Vec<Repair> {
        let givens = self.puzzle.givens();
        let mut swaps: Vec<(Repair, Grid)> = Vec::new();
        for cells @ [one, other] in givens.size().neighbours() {
            let swap = Repair::Swap(cells);
            if givens.get(one) != givens.get(other)
                && let Some(swapped) = swap.applied_to(self.puzzle)
            {
                swaps.push((swap, swapped.givens().clone()));
            }
        }
        let found = self.solve(swaps.iter().map(|(_, swapped)| swapped.clone()));
        let mut working: Vec<&(Repair, Grid)> = unique_among(&swaps, &found).collect();
        working.sort_by_cached_key(|(_, swapped)| asymmetry(swapped));
        working.into_iter().map(|&(swap, _)| swap).collect()
    }

    /// Returns `first` and a solution that differs little from it. Cells are filled in from `first`
    /// for as long as another solution remains.
    pub(super) fn close_pair(&mut self, first: &Grid) -> Option<[Grid; 2]> {
        let mut grid = self.puzzle.givens().clone();
        for (cell, &digit) in first.digits().iter().enumerate() {
            let fuller = edited(&grid, &[(cell, digit)]);
            if fuller != grid && self.solve_one(&fuller).verdict() == Verdict::Multiple {
                grid = fuller;
            }
        }
        let cell = grid.digits().iter().position(|&digit| digit == 0)?;
        let others = Digits::all(grid.size()) - Digits::only(first.digits()[cell]);
        let found = self.solve(others.iter().map(|digit| edited(&grid, &[(cell, digit)])));
        let second = found.into_iter().find_map(Solutions::into_first)?;
        Some([first.clone(), second])
    }

    /// Sorts the edits with the likeliest first. Publishers like symmetry, and puzzles that singles
    /// solve. People skip or misread a clue more often than they invent one, and they misread it as
    /// a digit that looks alike or is on the next key.
    fn rank(&mut self, mut edits: Vec<Edit>) -> Vec<Repair> {
        const LOOK_ALIKE: [[u8; 2]; 8] = [
            [1, 7],
            [2, 7],
            [3, 8],
            [3, 5],
            [5, 8],
            [6, 8],
            [6, 9],
            [4, 9],
        ];
        let puzzle = self.puzzle.givens();
        let before = asymmetry(puzzle);
        let lacks_clue = edits.iter().any(|&(cell, _)| puzzle.digits()[cell] == 0);
        edits.sort_by_cached_key(|&(cell, new)| {
            let old = puzzle.digits()[cell];
            let repaired = edited(puzzle, &[(cell, new)]);
            let is_alike =
                old.abs_diff(new) == 1 || LOOK_ALIKE.contains(&[old.min(new), old.max(new)]);
            let is_unlikely_kind = new == 0 || lacks_clue && old != 0;
            let is_hard = !yields_to_singles(&repaired, self.meter);
            (
                asymmetry(&repaired),
                is_unlikely_kind,
                is_hard,
                old != 0 && !is_alike,
                cell,
                new,
            )
        });
        let repair = |(cell, digit): Edit| Repair::Clue {
            cell: puzzle.size().cell_at(cell),
            digit,
            restores_symmetry: before > 0 && asymmetry(&edited(puzzle, &[(cell, digit)])) == 0,
        };
        edits.into_iter().map(repair).collect()
    }
}

/// The trials that left exactly one solution.
fn unique_among<'t, T>(trials: &'t [T], found: &[Solutions]) -> impl Iterator<Item = &'t T> {
    trials
        .iter()
        .zip(found)
        .filter(|(_, found)| found.verdict() == Verdict::Unique)
        .map(|(trial, _)| trial)
}

/// Returns 0 if the clues have some symmetry, 1 if a single clue spoils one, and 2 otherwise.
fn asymmetry(grid: &Grid) -> usize {
    Symmetry::ALL[1..]
        .iter()
        .map(|symmetry| symmetry.flaws_in(grid))
        .fold(2, usize::min)
}
