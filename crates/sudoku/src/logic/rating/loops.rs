//! Unique rectangles and longer loops. The scale counts only those whose cells all still hold both
//! digits; hints also use rectangles that have lost some, and so have a finder of their own.

use super::Finding;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::techniques::{InUnit, choose};
use crate::{Digits, Method};
use arrayvec::ArrayVec;

/// Longer loops do not occur in 9×9, and would make the search slow in 16×16.
const LONGEST: usize = 18;

/// Finds the step with the lowest value, and among equals the one of the lowest type.
pub(super) fn find(board: &Board) -> Option<Finding> {
    if !board.is_unique {
        return None;
    }
    let mut best = None;
    let mut tried = CellSet::default();
    for start in board.cells_with(2).iter() {
        let digits = board.candidates[start];
        let holders = digits.iter().fold(board.open - tried, |cells, digit| {
            cells & board.places(digit)
        });
        tried.insert(start);
        let has_partner_in_each_unit = |cell: usize| {
            let others = holders - CellSet::of(cell);
            board
                .units_of(cell)
                .iter()
                .all(|&unit| others.meets(board.unit_cells(unit)))
        };
        if !has_partner_in_each_unit(start) {
            continue;
        }
        let holders = holders
            .iter()
            .filter(|&cell| has_partner_in_each_unit(cell))
            .collect::<CellSet>();
        if holders.len() < 4 {
            continue;
        }
        let mut search = LoopSearch {
            board,
            digits,
            holders,
            path: ArrayVec::from_iter([start]),
            visited: CellSet::of(start),
            best: &mut best,
        };
        let units = units_mask(board, start);
        search.extend(None, [0, units], Digits::default(), 0);
    }
    best.map(|(_, finding)| finding)
}

fn units_mask(board: &Board, cell: usize) -> u64 {
    board
        .units_of(cell)
        .iter()
        .fold(0, |mask, unit| mask | 1 << unit)
}

struct LoopSearch<'a> {
    board: &'a Board,
    digits: Digits,
    /// The cells that hold both digits.
    holders: CellSet,
    path: ArrayVec<usize, LONGEST>,
    visited: CellSet,
    /// The best step so far, with its type from 1 to 4.
    best: &'a mut Option<(u8, Finding)>,
}

impl LoopSearch<'_> {
    /// Extends the path by each cell that could continue a loop. `touched` has a mask of units for
    /// the cells at even positions, and one for those at odd positions. `roof` counts the cells
    /// that have candidates besides the two digits, and `extras` are those candidates.
    fn extend(&mut self, came_by: Option<usize>, touched: [u64; 2], extras: Digits, roof: usize) {
        let board = self.board;
        let length = self.path.len();
        if length >= 4 && touched[0] == touched[1] {
            return self.evaluate_loop();
        }
        let [row, column, box_index] = board.units_of(self.path[length - 1]);
        let free = self.holders - self.visited;
        for unit in [box_index, row, column] {
            let parity = (length + 1) % 2;
            if Some(unit) == came_by || touched[parity] >> unit & 1 == 1 || length == LONGEST {
                continue;
            }
            for next in (free & board.unit_cells(unit)).iter() {
                let units = units_mask(board, next);
                let next_extras = board.candidates[next] - self.digits;
                let extras = extras | next_extras;
                let roof = roof + usize::from(!next_extras.is_empty());
                if touched[parity] & units != 0 || roof > 2 && extras.has_several() {
                    continue;
                }
                let mut touched = touched;
                touched[parity] |= units;
                self.path.push(next);
                self.visited.insert(next);
                self.extend(Some(unit), touched, extras, roof);
                self.visited.remove(next);
                self.path.pop();
            }
        }
    }

    fn evaluate_loop(&mut self) {
        let board = self.board;
        let digits = self.digits;
        let cells: CellSet = self
            .path
            .iter()
            .copied()
            .filter(|&cell| board.candidates[cell] != digits)
            .collect();
        let extras = board.candidates_in(cells) - digits;
        if cells.len() == 1 {
            return self.offer(1, 0, cells, digits);
        }
        if !extras.has_several() {
            self.offer(2, 0, board.common_peers(cells), extras);
        }
        let Some(roof) = cells.exactly() else { return };
        let mut units: InUnit<usize> = board.units_around(cells).collect();
        units.sort_by_key(|unit| !board.boxes().contains(unit));
        if extras.has_several() {
            for size in 2..=board.size.side() / 2 {
                for &unit in &units {
                    self.join_naked_set(unit, cells, size);
                    self.join_hidden_set(unit, roof, size);
                }
            }
        }
        let is_locked = |&digit: &u8| {
            units
                .iter()
                .any(|&unit| board.places_in(unit, digit) == cells)
        };
        if let Some(digit) = digits.iter().find(is_locked) {
            self.offer(4, 0, cells, digits - Digits::only(digit));
        }
    }

    /// Looks for type 3, in which the roof's extra candidates act as one cell of a naked set of
    /// this `size`.
    fn join_naked_set(&mut self, unit: usize, roof: CellSet, size: usize) {
        let board = self.board;
        let open = board.open_in(unit);
        let extras = board.candidates_in(roof) - self.digits;
        if 2 * size > open.len() {
            return;
        }
        let others: InUnit<_> = (open - roof)
            .iter()
            .map(|cell| (cell, board.candidates[cell]))
            .collect();
        let in_both = roof
            .iter()
            .fold(extras, |common, cell| common & board.candidates[cell]);
        choose(
            &others,
            size - 1,
            &|set| (set | extras).has_at_most(size),
            &mut |helpers, set| {
                if (set | in_both).len() == size {
                    let targets = open - roof - helpers.iter().copied().collect();
                    self.offer(3, size - 1, targets, set | extras);
                }
            },
        );
    }

    /// Looks for type 3 with a hidden set of this `size`, made of the two digits and some others.
    /// The roof counts as one cell.
    fn join_hidden_set(&mut self, unit: usize, roof: [usize; 2], size: usize) {
        let board = self.board;
        if 2 * size >= board.open_in(unit).len() {
            return;
        }
        let places = |digit| board.places_in(unit, digit) - CellSet::of(roof[1]);
        if self.digits.iter().any(|digit| places(digit).len() < 2) {
            return;
        }
        let pair_places = self
            .digits
            .iter()
            .fold(CellSet::default(), |all, digit| all | places(digit));
        let in_roof = board.candidates[roof[0]] | board.candidates[roof[1]];
        let others = (Digits::all(board.size) - in_roof)
            .iter()
            .map(|digit| (digit, places(digit)));
        let others: InUnit<_> = others.filter(|(_, cells)| cells.len() >= 2).collect();
        choose(
            &others,
            size - 2,
            &|cells| (cells | pair_places).len() <= size,
            &mut |helpers, cells| {
                if (cells | pair_places).len() == size {
                    let kept = self.digits | helpers.iter().copied().collect();
                    let targets = (cells | pair_places) - CellSet::of(roof[0]);
                    self.offer(3, size - 2, targets, Digits::all(board.size) - kept);
                }
            },
        );
    }

    fn offer(&mut self, kind: u8, added: usize, cells: CellSet, digits: Digits) {
        let (base, method) = match self.path.len() {
            4 => (45, Method::UniqueRectangle),
            6 => (46, Method::UniqueLoop),
            8 => (47, Method::UniqueLoop),
            _ => (50, Method::UniqueLoop),
        };
        let value = base + added as u8;
        if self
            .best
            .as_ref()
            .is_none_or(|(best_kind, best)| (value, kind) < (best.value, *best_kind))
            && let Some(finding) = Finding::new(
                self.board,
                (value, method),
                cells.iter().map(|cell| (cell, digits)),
            )
        {
            *self.best = Some((kind, finding));
        }
    }
}
