//! New puzzles for each place on the sheets.

use super::SudokuOrder;
use crate::deal::Deal;
use crate::order::{Layout, Order, Refusal};
use hamle_coach::{Allowance, sudoku};
use hamle_sudoku::{Generated, Level, Position, Size, Variant, Wish};
use std::collections::BTreeMap;

const RISING: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// The list, or else its one default.
fn or_just<'a, T>(list: &'a [T], default: &'a T) -> &'a [T] {
    if list.is_empty() {
        std::slice::from_ref(default)
    } else {
        list
    }
}

impl SudokuOrder {
    /// Each size with each set of rules.
    pub(super) fn all_kinds(&self) -> Vec<(Size, &Vec<Variant>)> {
        let rules = or_just(&self.kinds, &self.wish.variants);
        let sizes = or_just(&self.sizes, &self.wish.size).iter();
        sizes
            .flat_map(|&size| rules.iter().map(move |own| (size, own)))
            .collect()
    }

    /// `None` leaves it to the wish.
    fn level_at(
        &self,
        place: usize,
        count: usize,
        (size, rules): (Size, &Vec<Variant>),
    ) -> Option<Level> {
        let wish = &self.wish;
        let levels = match &self.levels[..] {
            [] if wish.level.is_some() || wish.ratings.is_some() || wish.technique.is_some() => {
                return None;
            }
            // So small a variant is never harder.
            [] if size == Size::Four && !rules.is_empty() => &RISING[..1],
            [] => &RISING,
            listed => listed,
        };
        Some(levels[levels.len() * place / count])
    }
}

impl Order {
    pub(super) fn make_sudoku(
        &self,
        wanted: &SudokuOrder,
        deal: Deal,
        allowance: &Allowance,
    ) -> Result<Vec<Position>, Refusal> {
        let kinds = wanted.all_kinds();
        let mut places: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for place in 0..deal.count {
            let kind = kinds[place % kinds.len()];
            let first_alike = kinds.iter().position(|&other| other == kind).unwrap_or(0);
            let level = wanted.level_at(place, deal.count, kind);
            places.entry((first_alike, level)).or_default().push(place);
        }
        let mut all = BTreeMap::new();
        for ((kind, level), places) in places {
            let mut wish = wanted.wish.clone();
            wish.size = kinds[kind].0;
            wish.variants.clone_from(kinds[kind].1);
            wish.level = level.or(wish.level);
            // With one seed they would share their solutions.
            let seed =
                self.seed ^ level.map_or(0, |level| level as u64) << 60 ^ (kind as u64) << 50;
            // A contest keeps each kind together.
            let group = if self.layout == Layout::Contest {
                kind
            } else {
                0
            };
            let spots =
                (0..deal.sets).flat_map(|set| places.iter().map(move |&place| (set, group, place)));
            all.extend(spots.zip(self.generate(
                &wish,
                places.len() * deal.sets,
                seed,
                allowance,
            )?));
        }
        let position = |made: Generated| {
            made.due
                .clone()
                .filter(|_| wanted.practice)
                .unwrap_or_else(|| made.start())
        };
        Ok(all.into_values().map(position).collect())
    }

    pub(super) fn generate(
        &self,
        wish: &Wish,
        count: usize,
        seed: u64,
        allowance: &Allowance,
    ) -> Result<Vec<Generated>, Refusal> {
        let mut puzzles = Vec::new();
        let keep = |batch| {
            puzzles.extend(batch);
            true
        };
        sudoku::generate(wish, count as u64, seed, allowance, self.voice, keep)
            .map_err(|unmet| Refusal::new(unmet.outcome, unmet.text))?;
        Ok(puzzles)
    }
}
