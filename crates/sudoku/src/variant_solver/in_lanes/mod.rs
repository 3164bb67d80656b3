//! A long search of a 9×9, spread over the vector [`lanes`]. A sweep applies each of the model's
//! constraints once. The lanes learn together which constraints fail most, and guess in their cells.

mod constraints;
#[cfg(test)]
mod tests;

use super::model::Model;
use crate::Solutions;
use crate::budget::Meter;
use crate::lanes::{self, Board, Cells, LaneSet, NINE, Nine, Reasoner, SweepOutcome, Vector};
use constraints::{Rule, apply_bars, look_up};
use fearless_simd::Level as InstructionSet;
use fearless_simd::prelude::*;

/// Searches the grids of a 9×9 model that keep to `marks`.
pub(super) fn solve<const CELLS: usize, const WORDS: usize>(
    instructions: InstructionSet,
    model: &Model<CELLS, WORDS>,
    marks: &[u16],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let rules = model.constraints.iter();
    let mut reasoner = VariantReasoner {
        rules: rules.map(|rule| (Rule::new(rule, model), 0)).collect(),
        neighbours: &model.map.neighbours,
        weights: std::array::from_fn(|cell| model.initial_weights[cell]),
        scores: [0; NINE],
        rounds: 0,
        has_parity: model.has_parity,
    };
    reasoner.update_scores();
    lanes::solve_candidates(instructions, &mut reasoner, marks, limit, meter)
}

struct VariantReasoner<'a> {
    /// Each rule with the dead ends that it was the first to notice since the last update of the
    /// scores. These are whole numbers, so their sum does not depend on the width of the vectors.
    rules: Vec<(Rule<'a>, u32)>,
    neighbours: &'a [arrayvec::ArrayVec<(u8, bool), 4>],
    /// How much each cell has been involved in dead ends.
    weights: [f32; 81],
    /// The logarithm of each weight in the high bits, and the cell's number in the low seven.
    scores: Board<NINE>,
    rounds: u64,
    has_parity: bool,
}

/// What a cell's score loses by its number of candidates: 12 for each doubling, where a doubled weight
/// gains 32. Staying with the same cells counts for more than having few choices, and makes the
/// proofs of the hardest killers five times shorter.
const LOSS_BY_COUNT: [u8; 16] = [0, 0, 12, 19, 24, 28, 31, 34, 36, 38, 0, 0, 0, 0, 0, 0];

impl VariantReasoner<'_> {
    const ROUNDS_PER_UPDATE: u64 = 8;

    fn update_scores(&mut self) {
        for (rule, dead_ends) in &mut self.rules {
            let share = 4.0 * std::mem::take(dead_ends) as f32 / rule.cells.len() as f32;
            for &cell in rule.cells {
                self.weights[usize::from(cell)] += share;
            }
        }
        // A float's leading bits are nearly its logarithm, and are the same on every processor.
        let logarithms = self.weights.map(|weight| weight.to_bits() >> 18);
        let highest = logarithms.into_iter().max().unwrap_or(0);
        for (cell, logarithm) in logarithms.into_iter().enumerate() {
            let score = 511 - (highest - logarithm).min(400) as u16;
            self.scores[cell] = score << 7 | cell as u16;
        }
    }
}

impl Reasoner<NINE> for VariantReasoner<'_> {
    const STEPS_PER_SWEEP: u64 = 2;

    /// The hardest known killers take up to a quarter of the higher limit. Odd and even marks can
    /// hide a contradiction that only the depth-first search's checks find, so they go back sooner.
    fn sweep_limit(&self) -> u64 {
        if self.has_parity { 1 << 9 } else { 1 << 19 }
    }

    /// In place of the open cells, this counts the candidates.
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut Cells<S, NINE>,
        stalls: Vector<S>,
        live: LaneSet,
    ) -> SweepOutcome {
        apply_bars(simd, cells, self.neighbours);
        let mut unbroken = live;
        for (rule, dead_ends) in &mut self.rules {
            let kept = rule.apply(simd, cells).simd_eq(0).to_bitmask();
            *dead_ends += (unbroken & !kept).count_ones();
            unbroken &= kept;
        }
        let mut candidates = Vector::<S>::splat(simd, 0);
        let mut smallest = !candidates;
        for &cell in &cells[..Nine::CELLS] {
            candidates += cell.count_ones();
            smallest = smallest.min(cell);
        }
        unbroken &= !smallest.simd_eq(0).to_bitmask();
        let before = std::mem::replace(&mut cells[Nine::OPEN], candidates);
        // A grid is a solution only once it has been full for a whole sweep.
        let solved = before.simd_eq(Nine::CELLS as u16).to_bitmask() & unbroken;
        let full = candidates.simd_eq(Nine::CELLS as u16).to_bitmask();
        SweepOutcome {
            stalled: (before - candidates).simd_le(stalls).to_bitmask() & unbroken & !full,
            solved,
            ended: solved | live & !unbroken,
        }
    }

    fn end_round(&mut self) {
        self.rounds += 1;
        if self.rounds.is_multiple_of(Self::ROUNDS_PER_UPDATE) {
            self.update_scores();
        }
    }

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, board: &Board<NINE>, _: &Board<NINE>) -> usize {
        lanes::best_open_cell(
            simd,
            board,
            #[inline(always)]
            |at, count| {
                lanes::part(simd, &self.scores, at) - (look_up(simd, LOSS_BY_COUNT, count) << 7)
            },
        )
    }
}
