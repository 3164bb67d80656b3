//! A move as callers and the database see it. The rules use [`Move`].

use hamle_nim::Move;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Take {
    /// The heap, from 1.
    pub heap: usize,
    /// The stones taken.
    pub take: u64,
}

impl From<Move> for Take {
    fn from(chosen: Move) -> Self {
        Self {
            heap: chosen.heap().number(),
            take: chosen.take,
        }
    }
}

impl From<Take> for Move {
    fn from(Take { heap, take }: Take) -> Self {
        Self { heap, take }
    }
}

/// For `#[serde(with)]` on a list of moves, since the engine knows nothing of serde.
pub(crate) mod as_takes {
    use super::{Move, Take};
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(moves: &[Move], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(moves.iter().copied().map(Take::from))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Move>, D::Error> {
        let takes = Vec::<Take>::deserialize(from)?;
        Ok(takes.into_iter().map(Move::from).collect())
    }
}
