//! New puzzles for each place on the sheets.

use crate::deal::Deal;
use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::refusal::Refusal;
use crate::set::Set;
use hamle_sudoku::{Generated, Position, Wish};
use std::collections::BTreeMap;

impl Order {
    /// The puzzles of the order's saved set, or else new ones.
    pub(super) fn new_sudoku(
        &self,
        kinds: &[Vec<Wish>],
        is_practice: bool,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Position>, Refusal> {
        match &self.set {
            Some(Set::Sudoku(puzzles)) => self.take_over(puzzles, deal),
            Some(_) => Err(self.other_set()),
            None => self.make_sudoku(kinds, is_practice, deal, engines),
        }
    }

    /// The puzzles of all sheets in order. Saved sheets hold only their seed, so this must keep making
    /// the same ones.
    fn make_sudoku(
        &self,
        kinds: &[Vec<Wish>],
        is_practice: bool,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Position>, Refusal> {
        // The places that have one wish are filled together, so that their puzzles differ.
        let mut places_by_wish = BTreeMap::new();
        for (place, wishes) in (0..deal.count).zip(kinds.iter().cycle()) {
            let kind = kinds.iter().position(|other| other == wishes).unwrap_or(0);
            let wish = &wishes[wishes.len() * place / deal.count];
            let (_, places) = places_by_wish
                .entry((kind, wish.level))
                .or_insert((wish, Vec::new()));
            places.push(place);
        }
        let mut puzzles = BTreeMap::new();
        for ((kind, level), (wish, places)) in places_by_wish {
            // Each wish gets a seed of its own, or their puzzles would share their solutions.
            let mut seed = self.seed ^ (kind as u64) << 50;
            if kinds[kind].len() > 1 {
                seed ^= level.map_or(0, |level| level as u64) << 60;
            }
            // A contest keeps the puzzles of each kind together.
            let group = if self.layout == Layout::Contest {
                kind
            } else {
                0
            };
            let slots =
                (0..deal.sets).flat_map(|set| places.iter().map(move |&place| (set, group, place)));
            puzzles.extend(slots.zip(engines.make_sudoku(wish, places.len() * deal.sets, seed)?));
        }
        let position = |made: Generated| match made.due {
            Some(due) if is_practice => due,
            _ => Position::new(made.puzzle),
        };
        Ok(puzzles.into_values().map(position).collect())
    }
}
