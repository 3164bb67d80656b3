//! Picks the positions of each sheet at random. There are so few that two pupils may share some.

use super::order::NimOrder;
use super::task::{LARGEST_HEAP, analyze};
use crate::deal::Deal;
use crate::engines::Engines;
use crate::order::Order;
use crate::refusal::{Refusal, time_ran_out};
use hamle_coach::{Ordinal, nim, say};
use hamle_nim::{Mode, Player, Position, Rules};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashSet;
use std::ops::RangeInclusive;

const TRIES: u64 = 200;

impl NimOrder {
    pub(super) fn rules_for(&self, mode: Mode, rng: &mut Pcg64) -> Rules {
        let usual = match mode {
            Mode::Heaps => Rules::default(),
            Mode::Limit => Rules::up_to(rng.random_range(2..=7)).unwrap_or_default(),
            _ => return self.single_heap_rules(),
        };
        self.rules.clone().unwrap_or(usual).with_ending(self.ending)
    }

    /// A random position. Its heaps may be larger by `growth`, which rises as the small ones are used up.
    pub(super) fn draw(&self, mode: Mode, growth: u64, rng: &mut Pcg64) -> Option<Position> {
        let rules = self.rules_for(mode, rng);
        let (count, sizes) = match mode {
            Mode::Heaps => {
                let least_take = rules.takes(1000).next().unwrap_or(1);
                (
                    3 + u8::from(rng.random_ratio(1, 4)),
                    1..=LARGEST_HEAP.min(6 + least_take + growth / 4),
                )
            }
            _ => (1, single_heaps(&rules, growth)),
        };
        let mut heaps: Vec<u64> = (0..count)
            .map(|_| rng.random_range(sizes.clone()))
            .collect();
        heaps.sort_unstable();
        Position::new(heaps, rules).ok()
    }

    /// Half of the positions are lost, so that ticking one box throughout scores no better than chance.
    fn draw_sheet(
        &self,
        count: usize,
        shunned: &[Position],
        engines: &dyn Engines,
        rng: &mut Pcg64,
    ) -> Option<Vec<Position>> {
        let odd_one = rng.random_range(0..2u32) as usize;
        let mut are_lost: Vec<bool> = (0..count).map(|place| (place + odd_one) % 2 == 1).collect();
        are_lost.shuffle(rng);
        let mut used: HashSet<Position> = shunned.iter().cloned().collect();
        let mut sheet = Vec::new();
        for (place, is_lost) in are_lost.into_iter().enumerate() {
            let order = self.at_place(place);
            let mode = order
                .mode
                .unwrap_or([Mode::TwentyOne, Mode::Limit, Mode::Heaps][3 * place / count]);
            let mut best: Option<((bool, bool), Position)> = None;
            for tried in 0..TRIES {
                if engines.is_over() {
                    return None;
                }
                let position = order.draw(mode, tried.saturating_sub(TRIES / 2), rng)?;
                let suits = analyze(&position, engines.interrupt())
                    .is_some_and(|found| (found.winner == Player::Opponent) == is_lost);
                let score = (suits, !used.contains(&position));
                if best.as_ref().is_none_or(|(so_far, _)| score > *so_far) {
                    best = Some((score, position));
                }
                if score == (true, true) {
                    break;
                }
            }
            let (_, position) = best?;
            used.insert(position.clone());
            sheet.push(position);
        }
        Some(sheet)
    }
}

/// The sizes for a single heap: those that the count-back table shows, or enough for a few moves.
fn single_heaps(rules: &Rules, growth: u64) -> RangeInclusive<u64> {
    let most = rules.takes(1000).next_back().unwrap_or(1);
    // With such moves, no heap within the usual bound is lost.
    if most + 2 > LARGEST_HEAP {
        return most + 1..=2 * most + 3;
    }
    let smallest = if 2 * most + 3 <= LARGEST_HEAP {
        most + 3
    } else {
        most + 1
    };
    smallest..=LARGEST_HEAP.min(21.max(4 * most + 5) + growth)
}

impl Order {
    /// Each sheet has its own stream of random numbers, so it is the same in a class of any size.
    pub(super) fn draw_positions(
        &self,
        wanted: &NimOrder,
        deal: Deal,
        engines: &dyn Engines,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Position>, Refusal> {
        let streams = &mut Pcg64::seed_from_u64(self.puzzle_seed());
        // A lesson has the answers to its own positions.
        let mut shunned = Vec::new();
        if self.is_fair && wanted.lesson {
            let pages = nim::lessons(self.voice.language())
                .into_iter()
                .flat_map(|lesson| lesson.pages);
            shunned.extend(pages.map(|page| page.position));
        }
        let mut all = Vec::new();
        let mut has_repeats = false;
        for _ in 0..deal.sets {
            let sheet = wanted
                .draw_sheet(deal.count, &shunned, engines, &mut Pcg64::from_rng(streams))
                .ok_or_else(|| time_ran_out(Ordinal::at(all.len()), self.words()))?;
            has_repeats |= sheet.iter().collect::<HashSet<_>>().len() < sheet.len();
            all.extend(sheet);
        }
        let is_large = all
            .iter()
            .flat_map(Position::heaps)
            .any(|&stones| stones > LARGEST_HEAP);
        for (is_so, id) in [(has_repeats, "nim-repeats"), (is_large, "nim-large")] {
            warnings.extend(is_so.then(|| say!(self.words(), id, most = LARGEST_HEAP)));
        }
        Ok(all)
    }
}
