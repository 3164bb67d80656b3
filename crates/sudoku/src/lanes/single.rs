//! The vector search for a single 9×9. Here a lane is a box, and a vector is one of the nine
//! places in a box, so the whole grid stays in nine registers and nothing is transposed.
//!
//! The box in a given band and stack is lane 4 × band + stack, and the other seven lanes hold
//! zeros. Its sweeps and guesses are those that the batch solver makes under [`GuessPolicy::FIRST_SOLUTION`], so
//! both find the same first solution.

use super::Nine;
use super::engine::GuessPolicy;
use super::sweep::{SWEEP_LIMIT, only_if_single};
use crate::budget::Meter;
use crate::solutions::End;
use crate::{Grid, Solutions};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u16x16, u64x4};

/// The grid's candidates, indexed by the row and the column within a box.
type Places<S> = [[u16x16<S>; 3]; 3];

/// A bit for each lane that is a box.
const BOXES: u64 = 0x777;

/// The cell of each place and lane, or 81 for a lane that is no box.
const CELLS: [[[u8; 16]; 3]; 3] = {
    let mut cells = [[[81; 16]; 3]; 3];
    let mut cell = 0;
    while cell < 81 {
        cells[cell / 9 % 3][cell % 3][cell / 27 * 4 + cell % 9 / 3] = cell as u8;
        cell += 1;
    }
    cells
};

const SCORES_BY_PLACE: [[[u16; 16]; 3]; 3] = {
    let mut scores = [[[0; 16]; 3]; 3];
    let mut cell = 0;
    while cell < 81 {
        scores[cell / 9 % 3][cell % 3][cell / 27 * 4 + cell % 9 / 3] = Nine::INITIAL_SCORES[cell];
        cell += 1;
    }
    scores
};

/// What the search starts from.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Digits(&'a [u8; 81]),
    Candidates(&'a [u16; 81]),
}

pub(crate) fn solve(
    level: Level,
    start: Start<'_>,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    dispatch!(level, simd => search(simd, start, limit, meter))
}

#[inline(always)]
fn search<S: Simd>(simd: S, start: Start<'_>, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    let mut found = Solutions::NOT_STARTED;
    let zero = u16x16::splat(simd, 0);
    let mut places = match start {
        Start::Digits(digits) => load(simd, digits),
        Start::Candidates(masks) => three!(r => three!(c => {
            let mask_of = |cell: u8| masks.get(usize::from(cell)).copied().unwrap_or(0);
            u16x16::simd_from(simd, CELLS[r][c].map(mask_of))
        })),
    };
    let mut branches = Vec::new();
    let mut scores = three!(r => three!(c => u16x16::from_slice(simd, &SCORES_BY_PLACE[r][c])));
    let mut was_open = u16::MAX;
    let mut stall = GuessPolicy::FIRST_SOLUTION.first_stall;
    let mut has_no_dead_end = true;
    let mut sweeps = 0u64;
    let mut deadline = SWEEP_LIMIT;
    // A step is sixteen sweeps, as in the lanes.
    while !sweeps.is_multiple_of(16) || meter.step() {
        sweeps += 1;
        let placeable = propagate::<S, false>(&mut places) & propagate::<S, true>(&mut places);
        let mut smallest = !zero;
        let mut open_in_box = zero + 9;
        three!(r => three!(c => {
            smallest = smallest.min(places[r][c]);
            open_in_box += (places[r][c] & (places[r][c] - 1)).simd_eq(0).select(!zero, zero);
        }));
        let has_failed =
            (smallest.simd_eq(0) | placeable.simd_ne(Nine::ALL_DIGITS)).to_bitmask() & BOXES != 0;
        let open = open_in_box.reduce_sum();
        if !has_failed && open > 0 {
            if std::mem::replace(&mut was_open, open).wrapping_sub(open) <= stall {
                branches.reserve(16);
                branches.push((guess(&mut places, &scores, open_in_box), open));
                stall = GuessPolicy::FIRST_SOLUTION.next_stall(stall, has_no_dead_end);
            }
            continue;
        }
        if !has_failed && is_complete(&places) {
            if found.count == 0 {
                found.first = Some(solution(&places));
            }
            found.count += 1;
            deadline = sweeps + SWEEP_LIMIT;
            if found.count == limit {
                return Solutions {
                    end: End::LimitReached,
                    ..found
                };
            }
        } else {
            has_no_dead_end = false;
            three!(r => three!(c => scores[r][c] += places[r][c].simd_eq(0).select(zero + Nine::PER_CONFLICT, zero)));
        }
        match branches.pop() {
            None => {
                return Solutions {
                    end: End::Exhausted,
                    ..found
                };
            }
            Some(_) if sweeps > deadline => break,
            Some((saved_places, saved_open)) => {
                places = saved_places;
                was_open = saved_open;
            }
        }
    }
    found
}

#[inline(always)]
fn load<S: Simd>(simd: S, digits: &[u8; 81]) -> Places<S> {
    // The two bytes of each digit's candidate mask; 10 stands for no cell.
    let low = u8x16::simd_from(
        simd,
        [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0],
    );
    let high = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    three!(r => three!(c => {
        let mut box_digits = [10; 16];
        for lane in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
            box_digits[lane] = digits[usize::from(CELLS[r][c][lane])];
        }
        let box_digits = u8x16::simd_from(simd, box_digits);
        let (left, right) = low.swizzle_dyn(box_digits).interleave(high.swizzle_dyn(box_digits));
        left.combine(right).bitcast()
    }))
}

#[inline(always)]
fn solution<S: Simd>(places: &Places<S>) -> Grid {
    let mut digits = [0; 81];
    three!(r => three!(c => {
        let box_digits = (places[r][c] - 1).count_ones() + 1;
        for lane in [0, 1, 2, 4, 5, 6, 8, 9, 10] {
            digits[usize::from(CELLS[r][c][lane])] = box_digits[lane] as u8;
        }
    }));
    Grid::nine(digits)
}

/// Gives each box the value of the box that lies `by` further along its band, or with `DOWN` along
/// its stack.
#[inline(always)]
fn rotated<S: Simd, const DOWN: bool>(vector: u16x16<S>, by: usize) -> u16x16<S> {
    if by.is_multiple_of(3) {
        vector
    } else if DOWN {
        let bands: u64x4<S> = vector.bitcast();
        u64x4::simd_from(
            vector.simd,
            [
                bands[by % 3],
                bands[(by + 1) % 3],
                bands[(by + 2) % 3],
                bands[3],
            ],
        )
        .bitcast()
    } else {
        let order = match by % 3 {
            1 => [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15],
            _ => [4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15],
        };
        vector
            .to_bytes()
            .swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::simd_from(vector.simd, order)))
            .bitcast()
    }
}

#[inline(always)]
fn in_others<S: Simd, const DOWN: bool>(vector: u16x16<S>) -> u16x16<S> {
    rotated::<S, DOWN>(vector, 1) | rotated::<S, DOWN>(vector, 2)
}

/// Makes the deductions of the batch solver's sweep in all bands at once, or with `DOWN` in all stacks.
#[inline(always)]
fn propagate<S: Simd, const DOWN: bool>(places: &mut Places<S>) -> u16x16<S> {
    let zero = u16x16::splat(places[0][0].simd, 0);
    let triads = three!(line => three!(j => if DOWN { places[j][line] } else { places[line][j] }));
    let offers = three!(line => {
        let [a, b, c] = triads[line];
        let singles = three!(j => only_if_single(triads[line][j], zero + 1));
        (a | b | c) & !in_others::<S, DOWN>(singles[0] | singles[1] | singles[2])
    });
    let even = offers[0] & rotated::<S, DOWN>(offers[1], 1) & rotated::<S, DOWN>(offers[2], 2);
    let odd = offers[0] & rotated::<S, DOWN>(offers[1], 2) & rotated::<S, DOWN>(offers[2], 1);
    three!(line => {
        let may = rotated::<S, DOWN>(even, 3 - line) | rotated::<S, DOWN>(odd, line);
        let must = may & !in_others::<S, DOWN>(may);
        let rest = must & (must - 1);
        let triad = triads[line];
        let allowed = (rest & (rest - 1)).simd_eq(zero).select(may, must);
        three!(j => {
            let hidden = must & !(triad[(j + 1) % 3] | triad[(j + 2) % 3]);
            let place = if DOWN { &mut places[j][line] } else { &mut places[line][j] };
            *place = hidden.simd_eq(zero).select(triad[j] & allowed, hidden);
        })
    });
    (even | odd) | in_others::<S, DOWN>(even | odd)
}

/// Keeps the lowest digit of the best cell, and returns the grid with its other digits instead.
#[inline(always)]
fn guess<S: Simd>(places: &mut Places<S>, scores: &Places<S>, open_in_box: u16x16<S>) -> Places<S> {
    let mut best = u16x16::splat(open_in_box.simd, 0);
    let box_bonus = open_in_box * Nine::PER_OPEN_CELL_IN_BOX;
    three!(r => three!(c => {
        let count = places[r][c].count_ones();
        best = (count >> 1).simd_eq(0).select(best, best.max(scores[r][c] + box_bonus - count * Nine::PER_CANDIDATE));
    }));
    let cell = best.reduce_max() & 127;
    three!(r => three!(c => {
        let all = places[r][c];
        let is_chosen = (scores[r][c] & 127).simd_eq(cell);
        let others = all & (all - 1);
        places[r][c] = is_chosen.select(all ^ others, all);
        is_chosen.select(others, all)
    }))
}

#[inline(always)]
fn is_complete<S: Simd>(places: &Places<S>) -> bool {
    let rows = three!(r => places[r][0] | places[r][1] | places[r][2]);
    let mut common = rows[0] | rows[1] | rows[2];
    three!(line => {
        let column = places[0][line] | places[1][line] | places[2][line];
        common &= (rows[line] | in_others::<S, false>(rows[line])) & (column | in_others::<S, true>(column));
    });
    common.simd_ne(Nine::ALL_DIGITS).to_bitmask() & BOXES == 0
}
