//! The clues of a grid from which clues are being removed, with two quick tests that often settle
//! without a search whether a clue can go.

use super::shape::NINE;
use super::{Board, Nine};
use crate::Grid;
use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// Digits count from 0 here. Tables have sixteen entries, so that a remainder replaces a bounds check.
pub(super) struct Clues {
    /// A clue has the bit of its digit, and a blank has all nine bits.
    pub(super) board: Board<NINE>,
    digits: [u8; 81],
    /// For each row, column and box, the digits that are given in it.
    given: [[u16; 16]; 3],
    /// For each row, column and box, the places that are filled.
    filled: [[u16; 16]; 3],
    /// For each kind of unit and each digit, the units in which the digit is given.
    with_digit: [[u16; 16]; 3],
    /// For each column and box, the row of each digit as a bit.
    row_in_column: [[u16; 16]; 16],
    row_in_box: [[u16; 16]; 16],
    /// For each digit and row, the column and the box.
    places: [[[u8; 2]; 9]; 9],
}

/// Where a cell lies, worked out ahead.
#[derive(Clone, Copy)]
struct Location {
    /// Its row, column and box.
    units: [u8; 3],
    /// The first row of its band and the first column of its stack.
    top: u8,
    left: u8,
    /// Those units as bits, and its place in the box.
    bits: [u16; 4],
}

const LOCATIONS: [Location; 81] = {
    let mut sites = [Location {
        units: [0; 3],
        top: 0,
        left: 0,
        bits: [0; 4],
    }; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, box_index] = [cell as u8 / 9, cell as u8 % 9, Nine::box_of(cell) as u8];
        sites[cell] = Location {
            units: [row, column, box_index],
            top: row / 3 * 3,
            left: column / 3 * 3,
            bits: [
                1 << row,
                1 << column,
                1 << box_index,
                1 << (row % 3 * 3 + column % 3),
            ],
        };
        cell += 1;
    }
    sites
};

/// Spreads each of three bits over three neighbouring bits.
const TRIPLED: [u16; 8] = [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777];

#[inline(always)]
fn slot(number: u8) -> usize {
    usize::from(number % 16)
}

impl Clues {
    pub(super) fn all_of(solution: &Grid) -> Self {
        let mut clues = Self {
            board: [0; 96],
            digits: [0; 81],
            given: [[Nine::ALL_DIGITS; 16]; 3],
            filled: [[Nine::ALL_DIGITS; 16]; 3],
            with_digit: [[Nine::ALL_DIGITS; 16]; 3],
            row_in_column: [[0; 16]; 16],
            row_in_box: [[0; 16]; 16],
            places: [[[0; 2]; 9]; 9],
        };
        for (cell, (location, digit)) in LOCATIONS.iter().zip(solution.digits()).enumerate() {
            let [row, column, box_index] = location.units;
            let digit = digit - 1;
            clues.board[cell] = 1 << digit;
            clues.digits[cell] = digit;
            clues.row_in_column[slot(column)][slot(digit)] = location.bits[0];
            clues.row_in_box[slot(box_index)][slot(digit)] = location.bits[0];
            clues.places[slot(digit)][slot(row)] = [column, box_index];
        }
        clues
    }

    #[inline(always)]
    pub(super) fn bit_of(&self, cell: usize) -> u16 {
        1 << self.digits[cell]
    }

    /// Takes a clue out, or puts it back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: usize) {
        let Location { units, bits, .. } = LOCATIONS[cell];
        let (digit, bit) = (self.digits[cell], self.bit_of(cell));
        let places = [bits[1], bits[0], bits[3]];
        self.board[cell] ^= Nine::ALL_DIGITS ^ bit;
        three!(kind => {
            self.given[kind][slot(units[kind])] ^= bit;
            self.filled[kind][slot(units[kind])] ^= places[kind];
            self.with_digit[kind][slot(digit)] ^= bits[kind];
        });
    }

    /// Whether an empty cell is a naked or a hidden single, so that its clue is redundant. This
    /// settles half of all clues.
    #[inline(always)]
    pub(super) fn is_single(&self, cell: usize) -> bool {
        let Location {
            units, top, left, ..
        } = LOCATIONS[cell];
        let [row, column, box_index] = units.map(slot);
        let [rows, columns, boxes] = three!(kind => self.with_digit[kind][slot(self.digits[cell])]);
        let tripled = |bits: u16| TRIPLED[usize::from(bits & 7)];
        let closed = [
            self.given[0][row] | self.given[1][column] | self.given[2][box_index],
            self.filled[0][row] | columns | tripled(boxes >> top),
            self.filled[1][column] | rows | ((boxes >> (box_index - usize::from(top)) & 0o111) * 7),
            self.filled[2][box_index] | tripled(rows >> top) | ((columns >> left & 7) * 0o111),
        ];
        closed.into_iter().any(|closed| closed.count_ones() == 8)
    }

    /// Whether an empty cell's digit can change places with another digit, in rows where neither is
    /// given. That would be a second solution, so the clue must stay.
    #[inline(always)]
    pub(super) fn allows_swap<S: Simd>(&self, simd: S, cell: usize) -> bool {
        let digit = slot(self.digits[cell]);
        let zero = u16x16::splat(simd, 0);
        // A lane follows the swap with one other digit, from row to row through columns and boxes.
        let mut links = [zero; 9];
        for (link, &[column, box_index]) in links.iter_mut().zip(&self.places[digit]) {
            *link = u16x16::from_slice(simd, &self.row_in_column[slot(column)])
                | u16x16::from_slice(simd, &self.row_in_box[slot(box_index)]);
        }
        let given = u16x16::from_slice(simd, &self.with_digit[0]) | self.with_digit[0][digit];
        let mut rows = links[usize::from(LOCATIONS[cell].units[0])] | LOCATIONS[cell].bits[0];
        loop {
            let mut reached = rows;
            for (row, &link) in links.iter().enumerate() {
                reached |= ((rows << (15 - row as u32)).cast_signed() >> 15).cast_unsigned() & link;
            }
            let free = (reached & given).simd_eq(0).to_bitmask()
                & u64::from(Nine::ALL_DIGITS ^ 1 << digit);
            let complete = reached.simd_eq(rows).to_bitmask();
            if free == 0 || free & complete != 0 {
                return free != 0;
            }
            rows = reached;
        }
    }
}
