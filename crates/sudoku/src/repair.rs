//! Finding the slip in a puzzle that was copied wrongly.

use crate::budget::Meter;
use crate::logic::need::yields_to_singles;
use crate::{Amendment, Rules, amend::amendments, ruled::Solver, search::candidates_of};
use crate::{Cell, Digits, Grid, Position, Search, Solutions, Symmetry, Verdict};
use std::collections::HashSet;

/// A change of one cell that leaves a puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The cell.
    pub cell: Cell,
    /// Its new digit; 0 empties it.
    pub digit: u8,
    /// Whether it completes a symmetry of the clues.
    pub restores_symmetry: bool,
}

/// What is wrong with a puzzle, and what would put it right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// What is known of the puzzle as it stands. With one solution the rest is empty.
    pub verdict: Verdict,
    /// Every change, removal or addition of one clue that works, likeliest first.
    pub repairs: Vec<Repair>,
    /// Neighbouring cells whose contents, exchanged, leave exactly one solution.
    pub swaps: Vec<[Cell; 2]>,
    /// The changes to one sum, bar or mark of a variant that leave exactly one solution.
    pub amendments: Vec<Amendment>,
    /// Two solutions, such that no third agrees with them wherever they agree with each other.
    pub solutions: Option<[Grid; 2]>,
    /// False if the budget ran out, so that repairs or swaps may be missing.
    pub is_finished: bool,
}

pub(crate) fn diagnose(puzzle: &Grid, rules: &Rules, meter: &mut Meter<'_>) -> Diagnosis {
    let mut doctor = Doctor {
        puzzle,
        rules,
        solver: (!rules.is_classic()).then(|| Solver::new(rules)),
        meter,
        is_finished: true,
    };
    let found = doctor
        .solve([puzzle])
        .pop()
        .unwrap_or(Solutions::NOT_STARTED);
    let mut repairs = Vec::new();
    let mut swaps = Vec::new();
    let mut solutions = None;
    let mut of_rules = Vec::new();
    if let Verdict::None | Verdict::Multiple = found.verdict() {
        of_rules = amendments(puzzle, rules, doctor.meter);
        doctor.is_finished &= !doctor.meter.is_spent();
        solutions = found.first().and_then(|first| doctor.close_pair(first));
        let mut edits = doctor.changes_and_removals();
        edits.extend(
            found
                .first()
                .map(|_| doctor.additions())
                .unwrap_or_default(),
        );
        repairs = doctor.rank(edits);
        swaps = doctor.swaps();
    }
    Diagnosis {
        verdict: found.verdict(),
        repairs,
        swaps,
        amendments: of_rules,
        solutions,
        is_finished: doctor.is_finished,
    }
}

/// A cell's index and its new digit.
type Edit = (usize, u8);

struct Doctor<'a, 'b> {
    puzzle: &'a Grid,
    rules: &'a Rules,
    /// For a variant.
    solver: Option<Solver>,
    meter: &'a mut Meter<'b>,
    is_finished: bool,
}

fn edited(grid: &Grid, edits: &[Edit]) -> Grid {
    let mut grid = grid.clone();
    edits
        .iter()
        .for_each(|&(cell, digit)| grid.digits_mut()[cell] = digit);
    grid
}

impl Doctor<'_, '_> {
    fn solve<'g>(&mut self, grids: impl IntoIterator<Item = &'g Grid>) -> Vec<Solutions> {
        let grids = Vec::from_iter(grids);
        let found = match &self.solver {
            Some(solver) => grids
                .iter()
                .map(|grid| solver.solve(candidates_of(grid), 2, self.meter))
                .collect(),
            None => Search::new().run_at(fearless_simd::Level::new(), &grids, self.meter),
        };
        self.is_finished &= found.iter().all(Solutions::is_finished);
        found
    }

    fn candidates(&self, grid: Grid) -> Vec<Digits> {
        Position::under(grid, self.rules.clone())
            .map_or(Vec::new(), |position| position.candidates())
    }

    fn try_each(&mut self, edits: &[Edit]) -> Vec<Solutions> {
        let grids: Vec<Grid> = edits
            .iter()
            .map(|&edit| edited(self.puzzle, &[edit]))
            .collect();
        self.solve(&grids)
    }

    fn changes_and_removals(&mut self) -> Vec<Edit> {
        let digits = self.puzzle.digits();
        let mut working = Vec::new();
        let mut changes = Vec::new();
        let removals: Vec<Edit> = (0..digits.len())
            .filter(|&c| digits[c] != 0)
            .map(|c| (c, 0))
            .collect();
        for (&(cell, _), found) in removals.iter().zip(self.try_each(&removals)) {
            match found.first() {
                Some(only) if found.verdict() == Verdict::Unique => {
                    working.extend([(cell, 0), (cell, only.digits()[cell])]);
                }
                Some(_) => {
                    let free = self.candidates(edited(self.puzzle, &[(cell, 0)]))[cell];
                    changes.extend(
                        (free - Digits::only(digits[cell]))
                            .iter()
                            .map(|d| (cell, d)),
                    );
                }
                None => {}
            }
        }
        let found = self.try_each(&changes);
        working.extend(unique_among(&changes, &found));
        working
    }

    /// A digit that two known solutions share in a cell is not tried there.
    fn additions(&mut self) -> Vec<Edit> {
        let digits = self.puzzle.digits();
        let mut working = Vec::new();
        let mut known = HashSet::new();
        let mut uses = vec![[0u32; 17]; digits.len()];
        for (cell, free) in self.candidates(self.puzzle.clone()).into_iter().enumerate() {
            let is_worth_trying =
                |&digit: &u8| digits[cell] == 0 && uses[cell][usize::from(digit)] < 2;
            let edits: Vec<Edit> = free
                .iter()
                .filter(is_worth_trying)
                .map(|d| (cell, d))
                .collect();
            let found = self.try_each(&edits);
            working.extend(unique_among(&edits, &found));
            for solution in found.iter().filter_map(Solutions::first) {
                if known.insert(solution.clone()) {
                    uses.iter_mut()
                        .zip(solution.digits())
                        .for_each(|(n, &d)| n[usize::from(d)] += 1);
                }
            }
        }
        working
    }

    fn swaps(&mut self) -> Vec<[Cell; 2]> {
        let size = self.puzzle.size();
        let digits = self.puzzle.digits();
        let neighbours = (0..digits.len()).flat_map(|cell| {
            let right = (!(cell + 1).is_multiple_of(size.side())).then_some([cell, cell + 1]);
            right
                .into_iter()
                .chain((cell + size.side() < digits.len()).then_some([cell, cell + size.side()]))
        });
        let pairs: Vec<[usize; 2]> = neighbours
            .filter(|&[a, b]| digits[a] != digits[b])
            .collect();
        let swapped = |&[a, b]: &[usize; 2]| edited(self.puzzle, &[(a, digits[b]), (b, digits[a])]);
        let found = self.solve(&pairs.iter().map(swapped).collect::<Vec<_>>());
        let mut working: Vec<[usize; 2]> = unique_among(&pairs, &found).collect();
        working.sort_by_cached_key(|pair| asymmetry(&swapped(pair)));
        working
            .into_iter()
            .map(|pair| pair.map(|cell| size.cell_at(cell)))
            .collect()
    }

    /// Fills cells from `first` for as long as another solution remains.
    fn close_pair(&mut self, first: &Grid) -> Option<[Grid; 2]> {
        let mut grid = self.puzzle.clone();
        for (cell, &digit) in first.digits().iter().enumerate() {
            let fuller = edited(&grid, &[(cell, digit)]);
            if fuller != grid && self.solve([&fuller])[0].verdict() == Verdict::Multiple {
                grid = fuller;
            }
        }
        let cell = grid.digits().iter().position(|&digit| digit == 0)?;
        let others = Digits::all(grid.size()) - Digits::only(first.digits()[cell]);
        let tries: Vec<Grid> = others
            .iter()
            .map(|digit| edited(&grid, &[(cell, digit)]))
            .collect();
        Some([
            first.clone(),
            self.solve(&tries)
                .into_iter()
                .find_map(|found| found.first)?,
        ])
    }

    /// Publishers like symmetry and puzzles that singles solve. People skip a clue or misread it
    /// more often than they invent one, and misread it as a digit that looks alike or has the next key.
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
        let puzzle = self.puzzle;
        let before = asymmetry(self.puzzle);
        let lacks_clue = edits.iter().any(|&(cell, _)| puzzle.digits()[cell] == 0);
        edits.sort_by_cached_key(|&(cell, new)| {
            let old = puzzle.digits()[cell];
            let repaired = edited(puzzle, &[(cell, new)]);
            let is_alike =
                old.abs_diff(new) == 1 || LOOK_ALIKE.contains(&[old.min(new), old.max(new)]);
            let is_odd_kind = new == 0 || lacks_clue && old != 0;
            let is_hard = !yields_to_singles(&repaired, self.meter);
            (
                asymmetry(&repaired),
                is_odd_kind,
                is_hard,
                old != 0 && !is_alike,
                cell,
                new,
            )
        });
        let repair = |(cell, digit): Edit| Repair {
            cell: puzzle.size().cell_at(cell),
            digit,
            restores_symmetry: before > 0 && asymmetry(&edited(puzzle, &[(cell, digit)])) == 0,
        };
        edits.into_iter().map(repair).collect()
    }
}

fn unique_among<T: Copy>(tries: &[T], found: &[Solutions]) -> impl Iterator<Item = T> {
    tries
        .iter()
        .zip(found)
        .filter(|(_, found)| found.verdict() == Verdict::Unique)
        .map(|(&own, _)| own)
}

/// 0 for symmetric clues, 1 if one clue spoils that, and 2 for all others alike.
fn asymmetry(grid: &Grid) -> usize {
    Symmetry::ALL[1..]
        .iter()
        .map(|symmetry| symmetry.flaws_in(grid))
        .fold(2, usize::min)
}
