//! The rules of a puzzle, and what they imply, compiled into constraints that each watch a few
//! cells.

use super::Candidates;
use crate::cell_set::CellSet;
use crate::rules::map::{Balance, RuleMap, SharedMap};
use crate::rules::sums::Combinations;
use crate::{Digits, Rules, Size, Variant};

/// Implied constraints on more cells than these cost more time than they save.
const MOST_IN_BALANCE: usize = 6;
const MOST_ON_ONE_SIDE: usize = 8;

pub(super) enum Kind {
    /// Each digit has a place.
    Unit,
    /// Different digits with this sum.
    Cage(i32),
    /// The sum of the cells before `split`, less the sum of the others, is `difference`. Each of
    /// the `groups` is a range of cells that must all differ.
    Balance {
        groups: Vec<(u8, u8)>,
        split: usize,
        difference: i32,
    },
    /// The two halves hold the same digits.
    Leftovers,
}

pub(super) struct Constraint {
    pub(super) cells: Vec<u8>,
    pub(super) kind: Kind,
}

pub(super) struct Model<const CELLS: usize, const WORDS: usize> {
    pub(super) size: Size,
    pub(super) cell_count: usize,
    pub(super) map: SharedMap,
    pub(super) allowed: Candidates<CELLS>,
    /// The constraints, with the cheapest first.
    pub(super) constraints: Vec<Constraint>,
    /// For each cell, a bit for each constraint that watches it.
    pub(super) watchers: [[u64; WORDS]; CELLS],
    pub(super) peers: Vec<Vec<u8>>,
    pub(super) combinations: &'static Combinations,
    pub(super) initial_weights: [f32; CELLS],
    pub(super) step_cost: u64,
    /// The dead ends until the first restart. Killers up to 9×9 never restart, because that only
    /// makes their proofs longer.
    pub(super) first_restart: u64,
    pub(super) has_parity: bool,
    /// The factor on a cell's weight, by its number of candidates.
    pub(super) factor_by_count: [f32; 17],
    counts: [u8; 256],
}

pub(super) fn listed(cells: CellSet) -> Vec<u8> {
    cells.iter().map(|cell| cell as u8).collect()
}

impl<const CELLS: usize, const WORDS: usize> Model<CELLS, WORDS> {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let map = rules.map();
        let mut allowed = [0; CELLS];
        for (digits, cell) in allowed.iter_mut().zip(size.cells()) {
            *digits = rules
                .parity_of(cell)
                .map_or(Digits::all(size), |parity| parity.digits(size))
                .bits();
        }
        let mut constraints = Vec::new();
        for &(cells, sum) in &map.cages {
            match cells.exactly() {
                Some([cell]) => allowed[cell] &= Digits::only(sum as u8).bits(),
                None => constraints.push(Constraint {
                    cells: listed(cells),
                    kind: Kind::Cage(sum),
                }),
            }
        }
        constraints.extend(map.units.iter().map(|&cells| Constraint {
            cells: listed(cells),
            kind: Kind::Unit,
        }));
        if rules.has(Variant::Jigsaw) {
            constraints.extend(leftovers(&map));
        }
        if rules.has(Variant::Killer) {
            let worthwhile = map
                .balances()
                .iter()
                .filter_map(|balance| balance_constraint(balance, &map));
            constraints.extend(worthwhile);
        }
        // The implied constraints come last, so only they can be cut off.
        constraints.truncate(64 * WORDS);
        let mut watchers = [[0; WORDS]; CELLS];
        let mut initial_weights = [1.0; CELLS];
        for (number, constraint) in constraints.iter().enumerate() {
            for cell in constraint.cells.iter().map(|&cell| usize::from(cell)) {
                watchers[cell][number / 64] |= 1 << (number % 64);
                initial_weights[cell] += 40.0 / constraint.cells.len() as f32;
            }
        }
        for (weight, neighbours) in initial_weights.iter_mut().zip(&map.neighbours) {
            *weight += neighbours.iter().filter(|(_, has_bar)| *has_bar).count() as f32;
        }
        Self {
            size,
            cell_count: size.cell_count(),
            allowed,
            watchers,
            peers: map.peers.iter().map(|&peers| listed(peers)).collect(),
            combinations: Combinations::of(size),
            initial_weights,
            has_parity: rules.has(Variant::OddEven),
            step_cost: 1 + constraints.len() as u64 / 32,
            first_restart: if rules.has(Variant::Killer) && size <= Size::Nine {
                u64::MAX
            } else {
                200
            },
            factor_by_count: std::array::from_fn(|count| {
                if count < 2 {
                    0.0
                } else {
                    1.0 / (count * count) as f32
                }
            }),
            counts: std::array::from_fn(|bits| bits.count_ones() as u8),
            constraints,
            map,
        }
    }

    /// Returns those of each cell's `candidates` that its own marks allow.
    pub(super) fn restricted(
        &self,
        candidates: impl IntoIterator<Item = Digits>,
    ) -> Candidates<CELLS> {
        let mut marks = self.allowed;
        for (cell_marks, given) in marks.iter_mut().zip(candidates) {
            *cell_marks &= given.bits();
        }
        marks
    }

    /// Counts candidates by table, since not every processor has a population count instruction.
    #[inline]
    pub(super) fn count(&self, marks: u16) -> usize {
        let [low, high] = marks
            .to_le_bytes()
            .map(|byte| self.counts[usize::from(byte)]);
        usize::from(low + high)
    }
}

fn leftovers(map: &RuleMap) -> Vec<Constraint> {
    let mut all = map.leftovers();
    all.sort_by_key(|balance| (balance.inside.len(), balance.inside.min(balance.outside)));
    all.dedup_by_key(|balance| {
        [
            balance.inside.min(balance.outside),
            balance.inside.max(balance.outside),
        ]
    });
    all.retain(|balance| balance.inside.len() <= MOST_IN_BALANCE);
    let constraint = |balance: &Balance| Constraint {
        cells: [listed(balance.inside), listed(balance.outside)].concat(),
        kind: Kind::Leftovers,
    };
    all.iter().map(constraint).collect()
}

fn balance_constraint(balance: &Balance, map: &RuleMap) -> Option<Constraint> {
    let all = balance.inside | balance.outside;
    let is_one_sided = balance.inside.is_empty() || balance.outside.is_empty();
    if is_one_sided && map.are_all_peers(all) {
        let sum = if balance.inside.is_empty() {
            -balance.difference
        } else {
            balance.difference
        };
        return Some(Constraint {
            cells: listed(all),
            kind: Kind::Cage(sum),
        });
    }
    let most_cells = if is_one_sided {
        MOST_ON_ONE_SIDE
    } else {
        MOST_IN_BALANCE
    };
    if all.len() > most_cells {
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
    Some(Constraint {
        cells,
        kind: Kind::Balance {
            groups,
            split,
            difference,
        },
    })
}

/// Returns the largest part of `cells` that lies in one unit or cage, and so must all differ.
fn largest_group(cells: CellSet, map: &RuleMap) -> CellSet {
    let groups = map
        .units
        .iter()
        .chain(map.cages.iter().map(|(cage, _)| cage));
    groups
        .map(|&group| group & cells)
        .filter(|group| !group.is_empty())
        .max_by_key(|group| group.len())
        .unwrap_or(cells)
}
