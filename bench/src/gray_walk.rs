//! The usual way to the minimum: visit all 2^k solutions in Gray-code order and count presses.

use fearless_simd::{Level, dispatch};
use hamle_lambada::{Board, Cell, Puzzle, Size};

/// A 39×39 board packed without gaps.
type Packed = [u64; 24];

pub struct Walk {
    solution: Packed,
    quiet_patterns: Vec<Packed>,
}

impl Walk {
    /// `None` if the puzzle is unsolvable.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let size = puzzle.size();
        let mut pivots = Vec::<(u64, u64)>::new();
        let mut quiet_patterns = Vec::new();
        for x in 0..size.width() {
            let mut leftover = chase(size, 1 << x).1;
            let mut top_row = 1 << x;
            for &(theirs_leftover, theirs_top_row) in &pivots {
                if leftover ^ theirs_leftover < leftover {
                    leftover ^= theirs_leftover;
                    top_row ^= theirs_top_row;
                }
            }
            if leftover == 0 {
                quiet_patterns.push(pack(&chase(size, top_row).0));
            } else {
                pivots.push((leftover, top_row));
            }
        }
        Some(Self {
            solution: pack(puzzle.solve_any().presses()?),
            quiet_patterns,
        })
    }

    /// Runs with the machine's own popcount instruction.
    pub fn minimum(&self) -> usize {
        dispatch!(Level::new(), _simd => self.walk()) as usize
    }

    #[inline(always)]
    fn walk(&self) -> u32 {
        let mut presses = self.solution;
        let mut fewest = presses.iter().map(|word| word.count_ones()).sum();
        for step in 1..1u64 << self.quiet_patterns.len() {
            let mut count = 0;
            for (word, flips) in presses
                .iter_mut()
                .zip(&self.quiet_patterns[step.trailing_zeros() as usize])
            {
                *word ^= flips;
                count += word.count_ones();
            }
            fewest = count.min(fewest);
        }
        fewest
    }
}

/// The presses that follow from a first row on a dark board, and the lamps that they leave lit.
fn chase(size: Size, first_row: u64) -> (Board, u64) {
    let mut presses = Board::empty(size);
    let mut before = 0;
    let mut row = first_row;
    for y in 1..=size.height() {
        for x in (1..=size.width()).filter(|x| row >> (x - 1) & 1 == 1) {
            presses.insert(Cell { x, y }).expect("on the board");
        }
        let next = (before ^ row ^ row << 1 ^ row >> 1) & ((1 << size.width()) - 1);
        before = row;
        row = next;
    }
    (presses, row)
}

fn pack(board: &Board) -> Packed {
    let mut packed = Packed::default();
    for at in board
        .cells()
        .map(|cell| (cell.y - 1) * board.size().width() + cell.x - 1)
    {
        packed[at / 64] |= 1 << (at % 64);
    }
    packed
}
