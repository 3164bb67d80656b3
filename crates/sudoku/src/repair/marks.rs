//! Repairs of a variant's marks: a bar, or a cell's parity.

use super::{Repair, is_proper};
use crate::budget::Meter;
use crate::{Parity, Puzzle, Rules, Variant};

/// Returns the changes of one mark that leave exactly one solution.
pub(super) fn repairs(puzzle: &Puzzle, meter: &mut Meter<'_>) -> Vec<Repair> {
    let mut repairs = worth_trying(puzzle.rules());
    repairs.retain(|repair| {
        let repaired = repair.applied_to(puzzle);
        repaired.is_some_and(|repaired| is_proper(&repaired, meter))
    });
    repairs
}

fn worth_trying(rules: &Rules) -> Vec<Repair> {
    let mut all = Vec::new();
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
