//! New puzzles for each place on the sheets.

use super::work::{Work, Workloads};
use crate::deal::Deal;
use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::refusal::Refusal;
use crate::set::Set;
use hamle_coach::sudoku::NotesDrill;
use hamle_sudoku::{Generated, Level, Position, Size, Wish};
use std::collections::BTreeMap;

/// What a pupil does with a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    Solution,
    /// The one step of a technique, where it is due.
    Step,
    /// The candidates of one row.
    Notes,
}

impl Asked {
    fn effort(self, made: &Generated, engines: &dyn Engines) -> u64 {
        if self != Self::Notes {
            return Work::of(&Position::new(made.puzzle.clone()), engines).effort;
        }
        let cells = made
            .due
            .iter()
            .filter_map(NotesDrill::of)
            .flat_map(|drill| drill.cells);
        cells.map(|(_, digits)| digits.len() as u64).sum()
    }
}

impl Order {
    /// The puzzles of the order's saved set, or else new ones.
    pub(super) fn new_sudoku(
        &self,
        kinds: &[Vec<Wish>],
        asked: Asked,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Position>, Refusal> {
        match &self.set {
            Some(Set::Sudoku(puzzles)) => self.take_over(puzzles, deal),
            Some(_) => Err(self.other_set()),
            None => self.make_sudoku(kinds, asked, deal, engines),
        }
    }

    /// The puzzles of all sheets in order. Saved sheets hold only their seed, so this must keep making
    /// the same ones.
    fn make_sudoku(
        &self,
        kinds: &[Vec<Wish>],
        asked: Asked,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Vec<Position>, Refusal> {
        // The places that have one wish are filled together, so that their puzzles differ.
        let mut places_by_wish = BTreeMap::new();
        for (place, (kind, wish)) in self.wishes_of_a_sheet(kinds, deal).into_iter().enumerate() {
            let (_, places) = places_by_wish
                .entry((kind, wish.level))
                .or_insert((wish, Vec::new()));
            places.push(place);
        }
        // One step is one step, whatever else its puzzle needs.
        let evens_out = self.is_fair && deal.sets > 1 && asked != Asked::Step;
        let mut workloads = Workloads::new(deal.sets);
        let mut puzzles = BTreeMap::new();
        for ((kind, level), (wish, places)) in places_by_wish {
            // Each wish gets a seed of its own, or their puzzles would share their solutions.
            let mut seed = self.puzzle_seed() ^ (kind as u64) << 50;
            if kinds[kind].len() > 1 {
                seed ^= level.map_or(0, |level| level as u64) << 60;
            }
            let count = places.len() * deal.sets;
            let made = if evens_out {
                let pool = engines.make_sudoku(wish, count + spare(wish, count), seed)?;
                let weighed = |made: Generated| (asked.effort(&made, engines), made);
                workloads.share(pool.into_iter().map(weighed).collect(), places.len())
            } else {
                engines.make_sudoku(wish, count, seed)?
            };
            let slots =
                (0..deal.sets).flat_map(|set| places.iter().map(move |&place| (set, place)));
            puzzles.extend(slots.zip(made));
        }
        let position = |made: Generated| match made.due {
            Some(due) if asked != Asked::Solution => due,
            _ => Position::new(made.puzzle),
        };
        Ok(puzzles.into_values().map(position).collect())
    }

    /// The wish for each place on a sheet, with the index of its kind.
    pub(super) fn wishes_of_a_sheet<'a>(
        &self,
        kinds: &'a [Vec<Wish>],
        deal: Deal,
    ) -> Vec<(usize, &'a Wish)> {
        let wish_at = |(place, wishes): (usize, &'a Vec<Wish>)| {
            let kind = kinds.iter().position(|other| other == wishes).unwrap_or(0);
            (kind, &wishes[wishes.len() * place / deal.count])
        };
        let mut all: Vec<_> = (0..deal.count)
            .zip(kinds.iter().cycle())
            .map(wish_at)
            .collect();
        // A contest keeps the puzzles of each kind together.
        if self.layout == Layout::Contest {
            all.sort_by_key(|&(kind, _)| kind);
        }
        all
    }
}

/// How many more puzzles are made than a class needs, to choose from. There are few 4×4s, and they are
/// much alike. Large grids and extreme puzzles take too long to make and to weigh.
fn spare(wish: &Wish, count: usize) -> usize {
    let times = match wish.size {
        _ if wish.level == Some(Level::Extreme) => 0,
        Size::Nine if !wish.variants.is_empty() => 1,
        Size::Six | Size::Nine => 2,
        _ => 0,
    };
    (times * (count + 3)).min(300)
}
