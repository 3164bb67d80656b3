//! Repairs of a variant's marks: a cage's sum, a bar, or a cell's parity.

use super::Repair;
use crate::budget::Meter;
use crate::rules::sums;
use crate::{Parity, Puzzle, Rules, Variant, Verdict, solver};

/// The budget's steps that it takes to set a solver up for changed rules.
const STEPS_PER_TRIAL: u64 = 100;

/// Returns the changes of one mark that leave exactly one solution.
pub(super) fn repairs(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Vec<Repair> {
    let mut repairs = worth_trying(puzzle.rules());
    repairs.retain(|repair| {
        repair.applied_to(puzzle).is_some_and(|repaired| {
            meter.pay(STEPS_PER_TRIAL)
                && solver::solve(&repaired, 2, meter).verdict() == Verdict::Unique
        })
    });
    repairs
}

fn worth_trying(rules: &Rules) -> Vec<Repair> {
    let mut all = other_sums(rules);
    if rules.has(Variant::Consecutive) {
        all.extend(rules.size().neighbours().map(Repair::Bar));
    }
    if rules.has(Variant::OddEven) {
        for cell in rules.size().cells() {
            let others = [Parity::Even, Parity::Odd]
                .into_iter()
                .filter(|&other| Some(other) != rules.parity_of(cell));
            all.extend(others.map(|parity| Repair::Parity(cell, parity)));
        }
    }
    all
}

fn other_sums(rules: &Rules) -> Vec<Repair> {
    let side = rules.size().side();
    let caged_cells: usize = rules.cages().iter().map(|cage| cage.cells.len()).sum();
    let cages_total: u32 = rules.cages().iter().map(|cage| cage.sum).sum();
    let grid_total = side as u32 * sums::range(side, side).start();
    let mut all = Vec::new();
    for cage in rules.cages() {
        // Cages that cover the grid must add up to all its digits.
        let fits =
            |sum: u32| caged_cells < side * side || cages_total - cage.sum + sum == grid_total;
        let others =
            sums::range(cage.cells.len(), side).filter(|&sum| sum != cage.sum && fits(sum));
        all.extend(others.map(|sum| Repair::Sum {
            cage: cage.cells[0],
            sum,
        }));
    }
    all
}
