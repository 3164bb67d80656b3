//! How much work a puzzle is, and how to give every pupil about as much.

use crate::engines::Engines;
use hamle_sudoku::{Budget, Logic, Position, Search, Technique};
use std::cmp::Reverse;

/// What solving a puzzle takes, along the steps that `explain` shows.
pub(super) struct Work {
    /// A step beyond singles outweighs all the singles of a 9×9, and a naked single several others.
    pub(super) effort: u64,
    pub(super) hardest: Option<Technique>,
}

impl Work {
    pub(super) fn of(puzzle: &Position, engines: &dyn Engines) -> Self {
        let search = Search::new().within(Budget::default().until(engines.interrupt()));
        let mut logic = Logic::new(puzzle, search);
        let mut work = Self {
            effort: 0,
            hardest: None,
        };
        while let Some(step) = logic.hint() {
            work.effort += match step.technique {
                Technique::NakedSingle => 5,
                single if single.is_single() => 1,
                _ => 100,
            };
            work.hardest = work.hardest.max(Some(step.technique));
            logic.apply(&step);
        }
        work
    }
}

/// The effort that each sheet has been given so far.
pub(super) struct Workloads(Vec<u64>);

impl Workloads {
    pub(super) fn new(sheets: usize) -> Self {
        Self(vec![0; sheets])
    }

    /// Picks `each` puzzles for every sheet from a pool, and gives them sheet by sheet, the lighter
    /// ones first. It takes those whose efforts lie closest together, and in each round the sheet
    /// with the most work so far gets the lightest.
    pub(super) fn share<T>(&mut self, mut pool: Vec<(u64, T)>, each: usize) -> Vec<T> {
        let sheets = self.0.len();
        let wanted = sheets * each;
        pool.sort_by_key(|&(effort, _)| effort);
        let spread = |&start: &usize| pool[start + wanted - 1].0 - pool[start].0;
        let starts = 0..(pool.len() + 1).saturating_sub(wanted);
        let start = starts.min_by_key(spread).unwrap_or(0);
        let mut chosen = pool.into_iter().skip(start);
        let mut hands: Vec<Vec<T>> = (0..sheets).map(|_| Vec::new()).collect();
        for _ in 0..each {
            let mut order: Vec<usize> = (0..sheets).collect();
            order.sort_by_key(|&sheet| Reverse(self.0[sheet]));
            for (sheet, (effort, puzzle)) in order.into_iter().zip(&mut chosen) {
                self.0[sheet] += effort;
                hands[sheet].push(puzzle);
            }
        }
        hands.into_iter().flatten().collect()
    }
}
