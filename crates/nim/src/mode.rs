use crate::{Ending, Player, Position, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A kind of game, in the order in which they are best learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema),
    serde(rename_all = "lowercase")
)]
pub enum Mode {
    /// One heap of about 21, taking 1 to 3.
    #[cfg_attr(feature = "serde", serde(rename = "21"))]
    TwentyOne,
    /// The same game, told as counting up to a target. The heap is what is left to count.
    Count,
    /// One heap of any size, taking 1 to k.
    Limit,
    /// Several heaps, taking any amount.
    Heaps,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::TwentyOne, Self::Count, Self::Limit, Self::Heaps];

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        ["21", "count", "limit", "heaps"][self as usize]
    }

    /// A start that the mover can win. In the first two modes it is 21 unless that loses.
    pub fn practice_start(self, ending: Ending, seed: u64) -> Position {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let stones = match (self, ending) {
            (Self::TwentyOne | Self::Count, Ending::Normal) => 21,
            (Self::TwentyOne | Self::Count, Ending::Misere) => [20, 22, 23][rng.random_range(0..3)],
            _ => return self.start(ending, Player::Mover, seed),
        };
        Position::of(
            vec![stones],
            Rules::up_to(3).unwrap_or_default().with_ending(ending),
        )
    }

    /// A random start that `winner` wins with best play, and that lasts at least five moves then.
    pub fn start(self, ending: Ending, winner: Player, seed: u64) -> Position {
        let rng = &mut Pcg64::seed_from_u64(seed);
        loop {
            let (heaps, limit) = match self {
                Self::TwentyOne | Self::Count => (vec![rng.random_range(17..=28)], 3),
                Self::Limit => {
                    let limit = rng.random_range(2..=7);
                    (
                        vec![rng.random_range(4 * (limit + 1)..=6 * (limit + 1))],
                        limit,
                    )
                }
                Self::Heaps => {
                    let mut heaps: Vec<u64> = (0..rng.random_range(3..=4))
                        .map(|_| rng.random_range(2..=9))
                        .collect();
                    heaps.sort_unstable();
                    (heaps, 0)
                }
            };
            let is_varied = heaps.windows(2).all(|pair| pair[0] != pair[1]);
            let position = Position::of(
                heaps,
                Rules::up_to(limit).unwrap_or_default().with_ending(ending),
            );
            if is_varied
                && position
                    .analyze()
                    .is_ok_and(|analysis| analysis.winner == winner)
            {
                return position;
            }
        }
    }
}
