//! Propagation of sums, for cages and for the balances that cages imply. The digit `d` is bit `d -
//! 1`.

use super::propagate::{Contradiction, Propagator};
use crate::cell_set::CellSet;
use crate::digits::ones;
use arrayvec::ArrayVec;

fn lowest(marks: u16) -> i32 {
    marks.trailing_zeros() as i32 + 1
}

fn highest(marks: u16) -> i32 {
    16 - marks.leading_zeros() as i32
}

/// The digits that make `sum` with one of `marks`.
fn partners(marks: u16, sum: i32) -> u16 {
    let mirrored = u64::from(marks.reverse_bits());
    ((mirrored << sum.clamp(0, 40)) >> 17) as u16
}

/// The digits from `low` to `high`.
fn between(low: i32, high: i32) -> u16 {
    let up_to = |digit: i32| ((1u32 << digit.clamp(0, 16)) - 1) as u16;
    up_to(high) & !up_to(low - 1)
}

impl<const CELLS: usize, const WORDS: usize> Propagator<'_, CELLS, WORDS> {
    pub(super) fn cage(&mut self, cells: &[u8], mut sum: i32) -> Result<(), Contradiction> {
        let mut open = [0u8; 16];
        let mut marks = [0u16; 16];
        let mut count = 0;
        let mut once = 0;
        let mut twice = 0;
        for &cell in cells {
            let digits = self.at(cell);
            let is_open = digits & digits.wrapping_sub(1) != 0;
            (open[count % 16], marks[count % 16]) = (cell, digits);
            count += usize::from(is_open);
            sum -= if is_open { 0 } else { lowest(digits) };
            let digits = if is_open { digits } else { 0 };
            twice |= once & digits;
            once |= digits;
        }
        let open = &open[..count];
        let marks = &marks[..count];
        let (possible, needed) = match *open {
            [] if sum == 0 => return Ok(()),
            [] => return Err(Contradiction),
            [cell] => return self.keep(cell, between(sum, sum)),
            [one, other] => {
                let halves = if sum % 2 == 0 {
                    between(sum / 2, sum / 2)
                } else {
                    0
                };
                let left = marks[0] & partners(marks[1], sum) & !halves;
                self.keep(one, left)?;
                self.keep(other, partners(left, sum))?;
                let all = left | partners(left, sum);
                (all, if self.model.count(all) == 2 { all } else { 0 })
            }
            _ => {
                let sets = self
                    .model
                    .combinations
                    .making(sum, count)
                    .iter()
                    .map(|set| set.bits());
                let fitting = sets
                    .filter(|set| set & !once == 0 && marks.iter().all(|digits| digits & set != 0));
                fitting.fold((0, u16::MAX), |(possible, needed), set| {
                    (possible | set, needed & set)
                })
            }
        };
        if count == 3 {
            self.cage_of_three(open, possible, sum)?;
        } else if possible != once {
            open.iter()
                .try_for_each(|&cell| self.keep(cell, possible))?;
        }
        self.place_hidden(open, needed & !twice)?;
        self.claim(open, needed & twice)
    }

    /// Three open cells of a cage keep just the digits that the other two can complete.
    fn cage_of_three(
        &mut self,
        cells: &[u8],
        possible: u16,
        sum: i32,
    ) -> Result<(), Contradiction> {
        let [a, b, c] = [0, 1, 2].map(|at| self.at(cells[at]) & possible);
        let mut left = [0; 3];
        for bit in ones(a.into()) {
            let first = 1 << bit;
            let rest = sum - bit as i32 - 1;
            let halves = if rest % 2 == 0 {
                between(rest / 2, rest / 2)
            } else {
                0
            };
            let second = b & partners(c & !first, rest) & !first & !halves;
            left[0] |= if second == 0 { 0 } else { first };
            left[1] |= second;
            left[2] |= partners(second, rest);
        }
        cells
            .iter()
            .zip(left)
            .try_for_each(|(&cell, left)| self.keep(cell, left))
    }

    /// Each of `digits` stands in one of the cells, and so in no cell that sees all its places there.
    fn claim(&mut self, cells: &[u8], digits: u16) -> Result<(), Contradiction> {
        for digit in ones(digits.into()).map(|bit| 1 << bit) {
            let places = cells.iter().filter(|&&cell| self.at(cell) & digit != 0);
            let peers = places.map(|&cell| self.model.map.peers[usize::from(cell)]);
            let seeing: CellSet = peers
                .reduce(|common, peers| common & peers)
                .ok_or(Contradiction)?;
            seeing
                .iter()
                .try_for_each(|cell| self.keep(cell as u8, !digit))?;
        }
        Ok(())
    }

    pub(super) fn balance(
        &mut self,
        cells: &[u8],
        groups: &[(u8, u8)],
        split: usize,
        difference: i32,
    ) -> Result<(), Contradiction> {
        let sign = |at: usize| if at < split { 1 } else { -1 };
        let mut open = ArrayVec::<usize, 16>::new();
        let mut rest = difference;
        let mut spans = ArrayVec::<(i32, i32), 16>::new();
        // How far the sum can be below and above the difference.
        let mut below = difference;
        let mut above = -difference;
        for &(start, end) in groups {
            let range = usize::from(start)..usize::from(end);
            let (least, most) = self.sum_range(&cells[range.clone()])?;
            spans.push((least, most));
            let (low, high) = if range.start < split {
                (least, most)
            } else {
                (-most, -least)
            };
            below -= low;
            above += high;
            for at in range {
                match self.at(cells[at]) {
                    digits if digits.is_power_of_two() => rest -= sign(at) * lowest(digits),
                    _ => open.push(at),
                }
            }
        }
        if below < 0 || above < 0 {
            return Err(Contradiction);
        }
        if let [one, other] = open[..] {
            let matching =
                |marks: u16, target: usize, source: usize| match (sign(target), sign(source)) {
                    (a, b) if a == b => partners(marks, a * rest),
                    (a, _) => ((u64::from(marks) << (16 + a * rest).clamp(0, 40)) >> 16) as u16,
                };
            self.keep(cells[one], matching(self.at(cells[other]), one, other))?;
            return self.keep(cells[other], matching(self.at(cells[one]), other, one));
        }
        for (&(start, end), (least, most)) in groups.iter().zip(spans) {
            let (rise, fall) = if usize::from(start) < split {
                (below, above)
            } else {
                (above, below)
            };
            if rise < most - least || fall < most - least {
                let group = &cells[usize::from(start)..usize::from(end)];
                self.bound_sum(group, (most - fall).max(least), (least + rise).min(most))?;
            }
        }
        Ok(())
    }

    /// The least and the most that cells with different digits can add up to.
    fn sum_range(&self, cells: &[u8]) -> Result<(i32, i32), Contradiction> {
        let mut lows = 0u32;
        let mut highs = 0u32;
        let mut least = 0;
        let mut most = 0;
        for &cell in cells {
            // For each bound, a cell takes the first digit from its lowest or highest candidate on
            // that no earlier cell has taken.
            let digits = self.at(cell);
            let low = !lows & (u32::MAX << digits.trailing_zeros());
            let high = !highs & (u32::MAX << digits.leading_zeros());
            lows |= low & low.wrapping_neg();
            highs |= high & high.wrapping_neg();
            least += low.trailing_zeros() as i32 + 1;
            most += 16 - high.trailing_zeros() as i32;
        }
        if least > most {
            Err(Contradiction)
        } else {
            Ok((least, most))
        }
    }

    /// Narrows cells that must all differ, given that their sum lies between `low` and `high`.
    fn bound_sum(&mut self, cells: &[u8], low: i32, high: i32) -> Result<(), Contradiction> {
        if low == high {
            return self.cage(cells, low);
        }
        let (least, most) = cells.iter().fold((0, 0), |(least, most), &cell| {
            (least + lowest(self.at(cell)), most + highest(self.at(cell)))
        });
        cells.iter().try_for_each(|&cell| {
            let digits = self.at(cell);
            self.keep(
                cell,
                between(
                    low - (most - highest(digits)),
                    high - (least - lowest(digits)),
                ),
            )
        })
    }
}
