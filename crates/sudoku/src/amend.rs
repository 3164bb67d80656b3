//! Finding the slip in a variant's marks that were copied wrongly.

use crate::rules::sums;
use crate::search::candidates_of;
use crate::{Cage, Cell, Grid, Parity, Rules, Variant, Verdict, budget::Meter, ruled};

/// A change to one of a variant's marks that leaves a puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Amendment {
    /// The cage with this first cell gets this sum.
    Sum(Cell, u32),
    /// A bar is put between these cells, or taken away.
    Bar([Cell; 2]),
    /// The cell gets this mark.
    Parity(Cell, Parity),
}

fn amended(rules: &Rules, amendment: Amendment) -> Option<Rules> {
    match amendment {
        Amendment::Sum(first, sum) => rules.with_cages(rules.cages().iter().map(|cage| Cage {
            cells: cage.cells.clone(),
            sum: if cage.cells[0] == first {
                sum
            } else {
                cage.sum
            },
        })),
        Amendment::Bar(cells @ [one, other]) => {
            let others = rules.bars().iter().copied().filter(|&bar| bar != cells);
            rules.with_bars(others.chain((!rules.has_bar(one, other)).then_some(cells)))
        }
        Amendment::Parity(own, parity) => {
            rules.with_parity(rules.size().cells().filter_map(|cell| {
                Some((
                    cell,
                    if cell == own {
                        parity
                    } else {
                        rules.parity_of(cell)?
                    },
                ))
            }))
        }
    }
    .ok()
}

fn worth_trying(rules: &Rules) -> Vec<Amendment> {
    let size = rules.size();
    let mut all = Vec::new();
    let caged: usize = rules.cages().iter().map(|cage| cage.cells.len()).sum();
    let total: u32 = rules.cages().iter().map(|cage| cage.sum).sum();
    let due = size.side() as u32 * sums::range(size.side(), size.side()).start();
    for cage in rules.cages() {
        // Cages that cover the grid must add up to all its digits.
        let suits = |&sum: &u32| {
            sum != cage.sum && (caged < size.cell_count() || total - cage.sum + sum == due)
        };
        let sums = sums::range(cage.cells.len(), size.side()).filter(suits);
        all.extend(sums.map(|sum| Amendment::Sum(cage.cells[0], sum)));
    }
    all.extend(
        size.neighbours()
            .filter(|_| rules.has(Variant::Consecutive))
            .map(Amendment::Bar),
    );
    for cell in size.cells().filter(|_| rules.has(Variant::OddEven)) {
        let others = [Parity::Even, Parity::Odd]
            .into_iter()
            .filter(|&other| Some(other) != rules.parity_of(cell));
        all.extend(others.map(|parity| Amendment::Parity(cell, parity)));
    }
    all
}

pub(crate) fn amendments(puzzle: &Grid, rules: &Rules, meter: &mut Meter<'_>) -> Vec<Amendment> {
    let mut all = worth_trying(rules);
    all.retain(|&amendment| {
        let rules = amended(rules, amendment).filter(|_| meter.pay(100));
        rules.is_some_and(|rules| {
            ruled::solve(&rules, candidates_of(puzzle), 2, meter).verdict() == Verdict::Unique
        })
    });
    all
}
