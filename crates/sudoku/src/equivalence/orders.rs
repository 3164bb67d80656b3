//! The orders of three columns or stacks, and of all nine columns.

use std::array::from_fn;

/// A line of nine cells, padded to the width of a vector.
pub(super) type Row = [u8; 16];

pub(super) const PLACES: Row = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(super) const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [1, 0, 2],
    [0, 2, 1],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// Sorts the first `count` items.
#[inline(always)]
pub(super) fn sorted([first, second, third]: [u64; 3], count: usize) -> [u64; 3] {
    let (low, high) = (first.min(second), first.max(second));
    match count {
        0 | 1 => [first, second, third],
        2 => [low, high, third],
        _ => [low.min(third), third.clamp(low, high), high.max(third)],
    }
}

/// Returns a bit for each of the [`ORDERS`] that sorts the first `count` items and leaves the
/// others in place. Blanks are not permuted among themselves, because a later row decides their
/// order.
#[inline(always)]
pub(super) fn least_orders(items: [u64; 3], count: usize) -> u64 {
    let keys: [u64; 3] = from_fn(|place| {
        if place >= count {
            u64::MAX - 2 + place as u64
        } else if items[place] == 0 {
            place as u64
        } else {
            items[place] + 2
        }
    });
    let sorts = |[first, second, third]: [usize; 3]| {
        (keys[first] <= keys[second]) & (keys[second] <= keys[third])
    };
    (0..6).fold(0, |set, way| set | u64::from(sorts(ORDERS[way])) << way)
}

pub(super) const COLUMN_ORDERS: usize = 6 * 6 * 6 * 6;

/// Returns the column permutation with this number. Number 0 is the identity.
pub(super) fn column_order(number: usize) -> Row {
    let [stacks, orders @ ..] = [1, 6, 36, 216].map(|weight| ORDERS[number / weight % 6]);
    let mut columns = PLACES;
    for (place, column) in columns[..9].iter_mut().enumerate() {
        *column = (3 * stacks[place / 3] + orders[place / 3][place % 3]) as u8;
    }
    columns
}
