//! Look-up tables of units, peers and cages, built from the rules for the solvers and the
//! techniques. Cells and units are plain indexes here.

use super::Rules;
use crate::cell_set::CellSet;
use crate::{Digits, Size};
use arrayvec::ArrayVec;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

pub(crate) struct RuleMap {
    pub(crate) side: usize,
    /// Rows, then columns, then boxes or regions, then any diagonals.
    pub(crate) units: Vec<CellSet>,
    /// Each unit's cells in reading order; a cell's *spot* is its number there, from 1.
    pub(crate) members: Vec<[u8; 16]>,
    /// For each cell, its row, its column and its box or region.
    pub(crate) units_of: Vec<[usize; 3]>,
    /// For each cell, its spot in each of those three units, as a set of one number.
    pub(crate) spots_of: Vec<[Digits; 3]>,
    /// For each cell, the others that share a unit or a cage with it.
    pub(crate) peers: Vec<CellSet>,
    pub(crate) cages: Vec<(CellSet, i32)>,
    /// Under the consecutive rule: each cell's neighbours, and whether a bar stands before each.
    pub(crate) neighbours: Vec<ArrayVec<(u8, bool), 4>>,
    pub(super) balances: OnceLock<Vec<Balance>>,
}

/// Some whole units, compared with the cages or regions that cover most of them. Killer players
/// call the cells that are left over innies and outies.
pub(crate) struct Balance {
    pub(crate) units: Range<usize>,
    /// The cells of the units that are not covered.
    pub(crate) inside: CellSet,
    /// The covering cells that stick out.
    pub(crate) outside: CellSet,
    /// What `inside` adds up to, less `outside`.
    pub(crate) difference: i32,
}

/// A cheap handle to a map. Classic maps are static and not reference counted, since threads would
/// contend for the count.
#[derive(Clone)]
pub(crate) enum SharedMap {
    Classic(&'static RuleMap),
    Variant(Arc<RuleMap>),
}

impl SharedMap {
    pub(crate) fn classic(size: Size) -> Self {
        static BY_SIDE: [OnceLock<RuleMap>; 17] = [const { OnceLock::new() }; 17];
        Self::Classic(BY_SIDE[size.side()].get_or_init(|| RuleMap::new(&Rules::classic(size))))
    }
}

impl Deref for SharedMap {
    type Target = RuleMap;

    #[inline]
    fn deref(&self) -> &RuleMap {
        match self {
            Self::Classic(map) => map,
            Self::Variant(map) => map,
        }
    }
}

impl RuleMap {
    pub(super) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let marks = rules.marks();
        let side = size.side();
        let mut units = vec![CellSet::default(); 3 * side + 2 * usize::from(marks.has_diagonals)];
        let mut members = vec![[0; 16]; units.len()];
        let mut units_of = Vec::new();
        let mut spots_of = Vec::new();
        for (index, cell) in size.cells().enumerate() {
            let cell_units: ArrayVec<usize, 5> = rules
                .units_of(cell)
                .map(|unit| size.unit_index(unit))
                .collect();
            for &unit in &cell_units {
                members[unit][units[unit].len()] = index as u8;
                units[unit].insert(index);
            }
            units_of.push([cell_units[0], cell_units[1], cell_units[2]]);
            spots_of.push([0, 1, 2].map(|kind| Digits::only(units[cell_units[kind]].len() as u8)));
        }
        let cages: Vec<(CellSet, i32)> = (marks.cages.iter())
            .map(|cage| {
                (
                    cage.cells
                        .iter()
                        .filter_map(|&cell| size.index_of(cell))
                        .collect(),
                    cage.sum as i32,
                )
            })
            .collect();
        let mut peers = vec![CellSet::default(); size.cell_count()];
        for &group in units.iter().chain(cages.iter().map(|(cells, _)| cells)) {
            group
                .iter()
                .for_each(|cell| peers[cell] = (peers[cell] | group) - CellSet::of(cell));
        }
        let mut neighbours = Vec::new();
        if marks.bars.is_some() {
            neighbours.resize(size.cell_count(), ArrayVec::new());
            for pair @ [one, other] in size.neighbours() {
                let [a, b] = pair.map(|cell| size.index_of(cell).unwrap_or(0));
                neighbours[a].push((b as u8, rules.has_bar(one, other)));
                neighbours[b].push((a as u8, rules.has_bar(one, other)));
            }
        }
        Self {
            side,
            units,
            members,
            units_of,
            spots_of,
            peers,
            cages,
            neighbours,
            balances: OnceLock::new(),
        }
    }

    pub(crate) fn diagonals(&self) -> Range<usize> {
        3 * self.side..self.units.len()
    }

    /// Whether every two of the cells must differ.
    pub(crate) fn are_all_peers(&self, cells: CellSet) -> bool {
        cells
            .iter()
            .all(|cell| (cells - CellSet::of(cell)).is_within(self.peers[cell]))
    }

    /// Runs of neighbouring rows or columns, the shortest first.
    fn runs_of_lines(&self, longest: usize) -> impl Iterator<Item = Range<usize>> {
        (1..=longest).flat_map(move |count| {
            let starts = (0..=self.side - count).flat_map(|start| [start, self.side + start]);
            starts.map(move |start| start..start + count)
        })
    }

    fn cells_of(&self, units: Range<usize>) -> CellSet {
        self.units[units]
            .iter()
            .fold(CellSet::default(), |all, &unit| all | unit)
    }

    /// The law of leftovers: lines hold the same digits as equally many regions do, so what is left
    /// of each, once the common cells are taken away, is the same.
    pub(crate) fn leftovers(&self) -> Vec<Balance> {
        let balance = |lines: Range<usize>| {
            let area = self.cells_of(lines.clone());
            let mut regions = self.units[2 * self.side..3 * self.side].to_vec();
            regions.sort_by_key(|&region| (region - area).len());
            let cover = regions[..lines.len()]
                .iter()
                .fold(CellSet::default(), |all, &region| all | region);
            Balance {
                units: lines,
                inside: area - cover,
                outside: cover - area,
                difference: 0,
            }
        };
        let is_useful = |balance: &Balance| (1..self.side).contains(&balance.inside.len());
        self.runs_of_lines(self.side - 1)
            .map(balance)
            .filter(is_useful)
            .collect()
    }

    /// Innies and outies: what the cages leave of the sum of some units.
    pub(crate) fn balances(&self) -> &[Balance] {
        self.balances.get_or_init(|| {
            let regions = (2 * self.side..self.units.len()).map(|unit| unit..unit + 1);
            let pairs = (2 * self.side..3 * self.side - 1).map(|unit| unit..unit + 2);
            let areas = regions.chain(self.runs_of_lines(self.side)).chain(pairs);
            let mut all: Vec<Balance> = areas.flat_map(|units| self.balances_of(units)).collect();
            all.sort_by_cached_key(|balance| (balance.inside | balance.outside).len());
            let mut seen = std::collections::HashSet::new();
            all.retain(|balance| {
                let [one, other] = [balance.inside, balance.outside];
                seen.insert((one.min(other), one.max(other)))
            });
            all
        })
    }

    /// Yields up to three balances for the units. They cover them with the cages that lie wholly
    /// inside, with all that reach in, and with those that lie mostly inside.
    fn balances_of(&self, units: Range<usize>) -> impl Iterator<Item = Balance> {
        let area = self.cells_of(units.clone());
        let total = (units.len() * self.side * (self.side + 1) / 2) as i32;
        let mut covers = [(CellSet::default(), 0); 3];
        for &(cells, sum) in self.cages.iter().filter(|(cells, _)| cells.meets(area)) {
            let outside = cells - area;
            let is_inside = outside.is_empty();
            let is_mostly_inside = is_inside || (cells & area).len() > outside.len();
            for (cover, takes_it) in covers.iter_mut().zip([is_inside, true, is_mostly_inside]) {
                if takes_it {
                    *cover = (cover.0 | cells, cover.1 + sum);
                }
            }
        }
        covers.into_iter().filter_map(move |(cover, sum)| {
            let balance = Balance {
                units: units.clone(),
                inside: area - cover,
                outside: cover - area,
                difference: total - sum,
            };
            let count = (balance.inside | balance.outside).len();
            (sum > 0 && count < self.side && (count > 0 || sum != total)).then_some(balance)
        })
    }
}
