//! The rules, and what follows from them, as a list of checks that each watch a few cells.

use super::Marks;
use crate::rules::map::{Balance, Map, Shared};
use crate::rules::sums::Combinations;
use crate::{Digits, Rules, Size, Variant, cell_set::CellSet};

/// Checks of more cells than these cost more than they find.
const MOST_IN_BALANCE: usize = 6;
const MOST_ON_ONE_SIDE: usize = 8;

pub(super) enum Kind {
    /// Each digit has a place.
    Unit,
    /// Different digits with this sum.
    Cage(i32),
    /// The cells before `split`, less the others, make `difference`. Each group of cells that must
    /// differ is a range of them.
    Balance {
        groups: Vec<(u8, u8)>,
        split: usize,
        difference: i32,
    },
    /// The two halves hold the same digits.
    Leftovers,
}

pub(super) struct Check {
    pub(super) cells: Vec<u8>,
    pub(super) kind: Kind,
}

pub(super) struct Plan<const CELLS: usize, const WORDS: usize> {
    pub(super) size: Size,
    pub(super) cell_count: usize,
    pub(super) map: Shared,
    pub(super) allowed: Marks<CELLS>,
    /// The cheapest first.
    pub(super) checks: Vec<Check>,
    /// For each cell, a bit for each check that watches it.
    pub(super) watchers: [[u64; WORDS]; CELLS],
    pub(super) peers: Vec<Vec<u8>>,
    pub(super) combinations: &'static Combinations,
    pub(super) first_blame: [f32; CELLS],
    pub(super) step_cost: u64,
    /// The dead ends until the first fresh start. The proof of a killer only grows by starting again.
    pub(super) first_patience: u64,
    pub(super) has_parity: bool,
    /// How much a cell with so many digits is worth guessing at.
    pub(super) by_count: [f32; 17],
    counts: [u8; 256],
}

fn listed(cells: CellSet) -> Vec<u8> {
    cells.iter().map(|cell| cell as u8).collect()
}

impl<const CELLS: usize, const WORDS: usize> Plan<CELLS, WORDS> {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let map = rules.map();
        let mut allowed = [0; CELLS];
        for (own, cell) in allowed.iter_mut().zip(size.cells()) {
            *own = rules
                .parity_of(cell)
                .map_or(Digits::all(size), |parity| parity.digits(size))
                .bits();
        }
        let mut checks = Vec::new();
        for &(cells, sum) in &map.cages {
            match cells.exactly() {
                Some([cell]) => allowed[cell] &= Digits::only(sum as u8).bits(),
                None => checks.push(Check {
                    cells: listed(cells),
                    kind: Kind::Cage(sum),
                }),
            }
        }
        checks.extend(map.units.iter().map(|&cells| Check {
            cells: listed(cells),
            kind: Kind::Unit,
        }));
        if rules.has(Variant::Jigsaw) {
            checks.extend(leftovers(&map));
        }
        if rules.has(Variant::Killer) {
            let worthwhile = map
                .balances()
                .iter()
                .filter_map(|balance| check_of(balance, &map));
            checks.extend(worthwhile);
        }
        // Only what follows from the others is ever left out.
        checks.truncate(64 * WORDS);
        let mut watchers = [[0; WORDS]; CELLS];
        let mut first_blame = [1.0; CELLS];
        for (number, check) in checks.iter().enumerate() {
            for cell in check.cells.iter().map(|&cell| usize::from(cell)) {
                watchers[cell][number / 64] |= 1 << (number % 64);
                first_blame[cell] += 40.0 / check.cells.len() as f32;
            }
        }
        for (blame, neighbours) in first_blame.iter_mut().zip(&map.neighbours) {
            *blame += neighbours.iter().filter(|(_, has_bar)| *has_bar).count() as f32;
        }
        Self {
            size,
            cell_count: size.cell_count(),
            allowed,
            watchers,
            peers: map.peers.iter().map(|&peers| listed(peers)).collect(),
            combinations: Combinations::of(size),
            first_blame,
            has_parity: rules.has(Variant::OddEven),
            step_cost: 1 + checks.len() as u64 / 32,
            first_patience: if rules.has(Variant::Killer) && size <= Size::Nine {
                u64::MAX
            } else {
                200
            },
            by_count: std::array::from_fn(|count| {
                if count < 2 {
                    0.0
                } else {
                    1.0 / (count * count) as f32
                }
            }),
            counts: std::array::from_fn(|bits| bits.count_ones() as u8),
            checks,
            map,
        }
    }

    /// By table, since not every processor that runs this has an instruction for it.
    #[inline]
    pub(super) fn count(&self, marks: u16) -> usize {
        let [low, high] = marks
            .to_le_bytes()
            .map(|byte| self.counts[usize::from(byte)]);
        usize::from(low + high)
    }
}

fn leftovers(map: &Map) -> Vec<Check> {
    let mut all = map.leftovers();
    all.sort_by_key(|balance| (balance.inside.len(), balance.inside.min(balance.outside)));
    all.dedup_by_key(|balance| {
        [
            balance.inside.min(balance.outside),
            balance.inside.max(balance.outside),
        ]
    });
    all.retain(|balance| balance.inside.len() <= MOST_IN_BALANCE);
    let check = |balance: &Balance| Check {
        cells: [listed(balance.inside), listed(balance.outside)].concat(),
        kind: Kind::Leftovers,
    };
    all.iter().map(check).collect()
}

fn check_of(balance: &Balance, map: &Map) -> Option<Check> {
    let all = balance.inside | balance.outside;
    let is_one_sided = balance.inside.is_empty() || balance.outside.is_empty();
    if is_one_sided && map.are_all_peers(all) {
        let sum = if balance.inside.is_empty() {
            -balance.difference
        } else {
            balance.difference
        };
        return Some(Check {
            cells: listed(all),
            kind: Kind::Cage(sum),
        });
    }
    if all.len()
        > if is_one_sided {
            MOST_ON_ONE_SIDE
        } else {
            MOST_IN_BALANCE
        }
    {
        return None;
    }
    let mut cells = Vec::new();
    let mut groups = Vec::new();
    for mut rest in [balance.inside, balance.outside] {
        while !rest.is_empty() {
            let group = largest_group(rest, map);
            groups.push((cells.len() as u8, (cells.len() + group.len()) as u8));
            cells.extend(listed(group));
            rest = rest - group;
        }
    }
    let split = balance.inside.len();
    let difference = balance.difference;
    Some(Check {
        cells,
        kind: Kind::Balance {
            groups,
            split,
            difference,
        },
    })
}

/// Many of the cells that must all differ.
fn largest_group(cells: CellSet, map: &Map) -> CellSet {
    let groups = map
        .units
        .iter()
        .chain(map.cages.iter().map(|(cage, _)| cage));
    groups
        .map(|&group| group & cells)
        .max_by_key(|group| group.len())
        .unwrap_or(cells)
}
