//! Computer opponents. The weaker two see a win only when it is near, and otherwise move as a
//! casual player would.

use crate::{Budget, Move, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A computer opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema),
    serde(rename_all = "lowercase")
)]
pub enum Bot {
    /// Sees only the last round or two.
    Easy,
    /// Counts back a few rounds, and miscounts in long positions.
    Medium,
    /// Never misses a win, and takes the least that it may when it is lost.
    Hard,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// A legal move, or `None` once the game is over. The same seed gives the same move. If
    /// the budget ends first, the bot plays as if it saw no win.
    pub fn choose(self, position: &Position, seed: u64, budget: Budget<'_>) -> Option<Move> {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let winning = position
            .analyze_within(budget)
            .map(|analysis| analysis.winning_moves)
            .unwrap_or_default();
        let best = winning.choose(rng).copied();
        // This is the chance of seeing the winning move, by the number of rounds that are left.
        let percent_by_rounds: &[u32] = match self {
            Self::Easy => &[90, 25, 5, 0],
            Self::Medium => &[100, 100, 80, 55, 40, 30],
            Self::Hard => return best.or_else(|| position.slowest_move()),
        };
        let index = (rounds_left(position).max(1) - 1).min(percent_by_rounds.len() as u64 - 1);
        match best {
            Some(_) if rng.random_ratio(percent_by_rounds[index as usize], 100) => best,
            Some(best) if self == Self::Medium && rng.random() => {
                let take = if rng.random() {
                    best.take - 1
                } else {
                    best.take.wrapping_add(1)
                };
                let miscounted =
                    Some(Move::new(best.heap(), take)).filter(|&near| position.play(near).is_ok());
                miscounted.or_else(|| casual_move(position, rng))
            }
            _ => casual_move(position, rng),
        }
    }
}

/// Roughly how many pairs of moves a person would have to look ahead.
fn rounds_left(position: &Position) -> u64 {
    let rules = position.rules();
    let moves_in_heap = |&stones: &u64| match rules
        .limit()
        .or(rules.listed().and_then(|all| all.last().copied()))
    {
        Some(most) => stones.div_ceil(most.saturating_add(1)).saturating_mul(2),
        None => u64::from(u64::BITS - stones.leading_zeros()),
    };
    let can_take_any_amount = rules.choices(u64::MAX) == u64::MAX;
    if can_take_any_amount && position.live_heaps().count() == 1 {
        return 1;
    }
    let moves = position.heaps().iter().map(moves_in_heap);
    moves.fold(0, u64::saturating_add).div_ceil(2)
}

/// Picks a move as people do without thinking: the least allowed, the most allowed, or any amount.
fn casual_move(position: &Position, rng: &mut Pcg64) -> Option<Move> {
    let &(heap, stones) = position.live_heaps().collect::<Vec<_>>().choose(rng)?;
    let choices = position.rules().choices(stones);
    let rank = match rng.random_range(0..5) {
        0 => 0,
        1 => choices - 1,
        _ => rng.random_range(0..choices),
    };
    Some(Move::new(heap, position.rules().take_at(rank)))
}
