#![expect(
    clippy::disallowed_fields,
    reason = "only here is the bare number of a move's heap read"
)]

use crate::{Heap, Rules};
use std::fmt;
use std::str::FromStr;

/// The heaps on the table and the rules in force.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: Vec<u64>,
    rules: Rules,
}

/// Taking stones from one heap. As text it is `heap:take`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema),
    schemars(rename = "Take", description = "A move.")
)]
pub struct Move {
    /// The number of the heap, from 1. [`Move::heap`] gives it as a [`Heap`].
    #[cfg_attr(feature = "serde", schemars(description = "The heap, from 1."))]
    pub heap: usize,
    /// The number of stones taken.
    pub take: u64,
}

/// Why a [`Position`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// There is no heap at all.
    #[error("a position needs at least one heap")]
    NoHeaps,
}

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The move names a heap that does not exist.
    #[error("there is no such heap")]
    NoSuchHeap,
    /// The rules never allow taking this many.
    #[error("the rules do not allow taking that many stones")]
    NotAllowed,
    /// The heap holds only this many stones.
    #[error("the heap has only {0} stones")]
    NotEnough(u64),
}

/// Text that is not `heap:take`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written heap:take, such as 2:3")]
pub struct ParseMoveError;

impl Position {
    /// A position with these heap sizes. Empty heaps keep their numbers.
    pub fn new(heaps: impl Into<Vec<u64>>, rules: Rules) -> Result<Self, PositionError> {
        let heaps = heaps.into();
        if heaps.is_empty() {
            Err(PositionError::NoHeaps)
        } else {
            Ok(Self { heaps, rules })
        }
    }

    pub(crate) fn of(heaps: Vec<u64>, rules: Rules) -> Self {
        Self { heaps, rules }
    }

    /// The stones in each heap.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The stones in one heap, or 0 if there is no such heap.
    pub fn stones(&self, heap: Heap) -> u64 {
        self.heaps.get(heap.index()).copied().unwrap_or(0)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the player to move has no move.
    pub fn is_over(&self) -> bool {
        self.live_heaps().next().is_none()
    }

    /// Each heap that allows a move, with its stones.
    pub fn live_heaps(&self) -> impl Iterator<Item = (Heap, u64)> + Clone {
        Heap::all()
            .zip(self.heaps.iter().copied())
            .filter(|&(_, stones)| self.rules.choices(stones) > 0)
    }

    /// The position after a legal move.
    pub fn play(&self, chosen: Move) -> Result<Self, MoveError> {
        let mut after = self.clone();
        let stones = after
            .heaps
            .get_mut(chosen.heap().index())
            .ok_or(MoveError::NoSuchHeap)?;
        if !self.rules.allows(chosen.take) {
            return Err(MoveError::NotAllowed);
        }
        *stones = stones
            .checked_sub(chosen.take)
            .ok_or(MoveError::NotEnough(*stones))?;
        Ok(after)
    }
}

impl Move {
    /// Taking `take` stones from `heap`.
    pub fn new(heap: Heap, take: u64) -> Self {
        Self {
            heap: heap.number(),
            take,
        }
    }

    /// The heap that the stones are taken from.
    pub fn heap(self) -> Heap {
        Heap::numbered(self.heap)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heap(), self.take)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let (heap, take) = text.split_once(':').ok_or(ParseMoveError)?;
        match (heap.trim().parse(), take.trim().parse()) {
            (Ok(heap), Ok(take)) => Ok(Self { heap, take }),
            _ => Err(ParseMoveError),
        }
    }
}
