//! A position as rows of stones, or as the numbers to count through.

use super::task::{LARGEST_HEAP, Task};
use crate::block::{Block, THIN, TINT, at, pen};
use hamle_coach::say;
use hamle_draw::{Colour, Paint, TextStyle};
use hamle_nim::{Heap, Move};

/// How stones are drawn.
#[derive(Clone, Copy)]
pub(super) struct Stones {
    pub(super) grouping: Grouping,
    /// The most that one stone takes of a row.
    pub(super) largest: f32,
    /// The stones of this move are struck out.
    pub(super) taken: Option<Move>,
}

impl Default for Stones {
    fn default() -> Self {
        Self {
            grouping: Grouping::Fives,
            largest: 24.0,
            taken: None,
        }
    }
}

impl Stones {
    /// Each heap's number of stones, and the stones themselves if they fit, ten to a row.
    pub(super) fn draw(self, task: &Task, width: f32, height: f32) -> Block {
        let heaps = task.position.heaps();
        let label = |(&stones, heap): (&u64, Heap)| {
            say!(
                task.words,
                "heap-label",
                heaps = heaps.len(),
                heap = heap,
                stones = stones
            )
        };
        let labels: Vec<String> = heaps.iter().zip(Heap::all()).map(label).collect();
        let style = TextStyle::sized((width / 20.0).clamp(8.0, 11.0));
        let left = labels
            .iter()
            .map(|label| style.width(label))
            .fold(0.0, f32::max)
            + 7.0;
        let rows_of = |stones: u64| stones.div_ceil(10).max(1) as f32 + 0.15;
        let rows: f32 = heaps.iter().map(|&stones| rows_of(stones)).sum();
        let across = |&stones: &u64| {
            let in_a_row = stones.clamp(1, 10);
            in_a_row as f32 + self.grouping.gaps_before(in_a_row - 1, stones)
        };
        let longest_row = heaps.iter().map(across).fold(1.0, f32::max);
        let pitch = (height / rows)
            .min((width - left) / longest_row)
            .min(self.largest);
        let mut block = Block::new(width);
        if pitch < 9.0 || heaps.iter().any(|&stones| stones > LARGEST_HEAP) {
            block.paragraph(0.0, &task.heaps(), TextStyle::sized(12.0).bold());
            return block;
        }
        for ((&stones, heap), label) in heaps.iter().zip(Heap::all()).zip(labels) {
            let middle = block.top + pitch / 2.0;
            block.drawing.write(at(0.0, middle), label, style);
            let taken = self.taken.filter(|chosen| chosen.heap() == heap);
            let kept = stones - taken.map_or(0, |chosen| chosen.take);
            for stone in 0..stones {
                let x = left
                    + pitch
                        * ((stone % 10) as f32 + 0.5 + self.grouping.gaps_before(stone, stones));
                let y = middle + pitch * (stone / 10) as f32;
                let paint = Paint::filled(TINT).outlined(Colour::BLACK, 0.8);
                block.drawing.circle(at(x, y), 0.38 * pitch, paint);
                if stone >= kept {
                    let reach = 0.4 * pitch;
                    block.drawing.line(
                        at(x - reach, y + reach),
                        at(x + reach, y - reach),
                        pen(0.1 * pitch),
                    );
                }
            }
            block.top += pitch * rows_of(stones);
        }
        block
    }
}

/// The numbers of a counting game. Those at which `is_ringed` holds have a ring.
pub(super) fn numbers(target: u64, width: f32, is_ringed: impl Fn(u64) -> bool) -> Block {
    let in_a_row = ((width / 21.0) as u64).max(1);
    let pitch = width / in_a_row as f32;
    let mut block = Block::new(width);
    if target > LARGEST_HEAP {
        return block;
    }
    for index in 0..target {
        let middle = at(
            pitch * ((index % in_a_row) as f32 + 0.5),
            pitch * ((index / in_a_row) as f32 + 0.5),
        );
        block.drawing.write(
            middle,
            (index + 1).to_string(),
            TextStyle::sized(0.5 * pitch).centred(),
        );
        if is_ringed(index + 1) {
            block.drawing.circle(middle, 0.46 * pitch, pen(2.0 * THIN));
        }
    }
    block.top = pitch * target.div_ceil(in_a_row) as f32;
    block
}

/// Where a row of stones has its gaps.
#[derive(Clone, Copy)]
pub(super) enum Grouping {
    /// After five, which helps to count them and gives nothing away.
    Fives,
    /// Between the 4, the 2 and the 1 of a small heap, as the lesson splits it.
    Powers,
}

impl Grouping {
    /// The width of the gaps to the left of a stone, in stones. `index` counts from 0.
    fn gaps_before(self, index: u64, heap: u64) -> f32 {
        match self {
            Self::Fives if index % 10 >= 5 => 0.4,
            Self::Fives => 0.0,
            Self::Powers => {
                let groups = (0..u64::BITS).rev().map(|bit| heap & 1 << bit);
                let ends = groups.filter(|&group| group > 0).scan(0, |end, group| {
                    *end += group;
                    Some(*end)
                });
                0.7 * ends.filter(|&end| end <= index).count() as f32
            }
        }
    }
}
