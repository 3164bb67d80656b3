//! Aligned exclusion. A way to fill two or three *base* cells fails if it empties an *excluder*, a
//! small cell that sees them all. A candidate that is in no surviving way goes.

use super::Finding;
use crate::logic::{board::Board, cell_set::CellSet};
use crate::{Digits, Method};

pub(super) fn pair(board: &Board) -> Option<Finding> {
    pairs(board, board.cells_with(2)).find_map(|(base, excluders)| {
        exclude(board, base, excluders, (62, Method::AlignedPairExclusion))
    })
}

/// The third cell is itself small, and sees one of the other two.
pub(super) fn triple(board: &Board) -> Option<Finding> {
    let small = board.cells_with(2) | board.cells_with(3);
    pairs(board, small).find_map(|([one, other], excluders)| {
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        for peers in excluders.iter().map(|excluder| board.peers(excluder)) {
            twice = twice | once & peers;
            once = once | peers;
        }
        let mut left = (small & twice) - CellSet::from_iter([one, other]);
        for cell in [one, other] {
            let [row, column, square] = board.units_of(cell);
            for unit in [square, row, column] {
                let thirds = left & board.unit_cells(unit);
                left = left - thirds;
                let found = thirds.iter().find_map(|third| {
                    let excluders = excluders & board.peers(third);
                    exclude(
                        board,
                        [one, other, third],
                        excluders,
                        (75, Method::AlignedTripleExclusion),
                    )
                });
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    })
}

/// Each two empty cells that both see two or more `small` cells, with those.
fn pairs(board: &Board, small: CellSet) -> impl Iterator<Item = ([usize; 2], CellSet)> {
    board.open.iter().flat_map(move |later| {
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        let seen = small & board.peers(later);
        for peers in seen.iter().map(|excluder| board.peers(excluder)) {
            twice = twice | once & peers;
            once = once | peers;
        }
        let earlier = (twice & board.open)
            .iter()
            .take_while(move |&cell| cell < later);
        earlier.map(move |cell| ([cell, later], seen & board.peers(cell)))
    })
}

fn exclude<const N: usize>(
    board: &Board,
    base: [usize; N],
    excluders: CellSet,
    kind: (u8, Method),
) -> Option<Finding> {
    let offered = base
        .iter()
        .fold(Digits::default(), |all, &cell| all | board.candidates[cell]);
    let sets = excluders.iter().map(|cell| board.candidates[cell]);
    let sets: arrayvec::ArrayVec<Digits, 48> =
        sets.filter(|&set| (set - offered).is_empty()).collect();
    if sets.is_empty() {
        return None;
    }
    let mut ways = Ways {
        board,
        base,
        sets: &sets,
        chosen: [Digits::default(); N],
        used: [Digits::default(); N],
    };
    ways.fill(0, Digits::default());
    let unused = |at: usize| (base[at], board.candidates[base[at]] - ways.used[at]);
    (0..N)
        .any(|at| !unused(at).1.is_empty())
        .then(|| Finding::new(board, kind, (0..N).map(unused)))?
}

struct Ways<'a, const N: usize> {
    board: &'a Board,
    base: [usize; N],
    /// The candidates of the excluders.
    sets: &'a [Digits],
    chosen: [Digits; N],
    /// For each base cell, its digits in the surviving ways.
    used: [Digits; N],
}

impl<const N: usize> Ways<'_, N> {
    fn fill(&mut self, at: usize, taken: Digits) {
        let mut options = self.board.candidates[self.base[at]];
        for earlier in (0..at).filter(|&e| self.board.peers(self.base[e]).contains(self.base[at])) {
            options = options - self.chosen[earlier];
        }
        for left in self
            .sets
            .iter()
            .map(|&set| set - taken)
            .filter(|left| !left.has_several())
        {
            options = options - left;
        }
        if at + 1 < N {
            for digit in options.iter().map(Digits::only) {
                self.chosen[at] = digit;
                self.fill(at + 1, taken | digit);
            }
        } else if !options.is_empty() {
            self.chosen[at] = options;
            self.used = std::array::from_fn(|at| self.used[at] | self.chosen[at]);
        }
    }
}
