use std::sync::Arc;

/// What a player may take, and who wins. The default is Nim: any amount, and the last stone wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    takes: Takes,
    ending: Ending,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Takes {
    #[default]
    Any,
    UpTo(u64),
    /// The amounts are in rising order. They are never exactly 1 to k, which is stored as `UpTo`.
    Listed(Arc<[u64]>),
}

/// What happens to the player who has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    /// That player loses: the last stone wins.
    #[default]
    Normal,
    /// That player wins: the last stone loses.
    Misere,
}

impl Ending {
    /// The name by which sentences choose their wording.
    pub fn id(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }
}

/// Why [`Rules`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The rules would allow no move, or a move that takes nothing.
    #[error("a move must take at least one stone")]
    NothingToTake,
}

impl Rules {
    /// A move takes from 1 to `limit` stones.
    pub fn up_to(limit: u64) -> Result<Self, RulesError> {
        match limit {
            0 => Err(RulesError::NothingToTake),
            _ => Ok(Self {
                takes: Takes::UpTo(limit),
                ..Self::default()
            }),
        }
    }

    /// A move takes one of these amounts. 1 to k gives the same rules as [`Rules::up_to`].
    pub fn taking(amounts: impl IntoIterator<Item = u64>) -> Result<Self, RulesError> {
        let mut amounts = Vec::from_iter(amounts);
        amounts.sort_unstable();
        amounts.dedup();
        match amounts[..] {
            [] | [0, ..] => Err(RulesError::NothingToTake),
            [.., last] if last == amounts.len() as u64 => Self::up_to(last),
            _ => Ok(Self {
                takes: Takes::Listed(amounts.into()),
                ..Self::default()
            }),
        }
    }

    /// The same rules with this ending.
    #[must_use]
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The most that one move may take, if the rules say "1 to k".
    pub fn limit(&self) -> Option<u64> {
        if let Takes::UpTo(limit) = self.takes {
            Some(limit)
        } else {
            None
        }
    }

    /// The allowed amounts in rising order, if they are any other set.
    pub fn listed(&self) -> Option<&[u64]> {
        if let Takes::Listed(amounts) = &self.takes {
            Some(amounts)
        } else {
            None
        }
    }

    /// Who wins at the end.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether a move may take this many stones from a heap that has enough.
    pub fn allows(&self, take: u64) -> bool {
        match &self.takes {
            Takes::Any => take >= 1,
            Takes::UpTo(limit) => (1..=*limit).contains(&take),
            Takes::Listed(amounts) => amounts.binary_search(&take).is_ok(),
        }
    }

    /// The number of different moves in a heap of `stones`.
    pub fn choices(&self, stones: u64) -> u64 {
        match &self.takes {
            Takes::Any => stones,
            Takes::UpTo(limit) => stones.min(*limit),
            Takes::Listed(amounts) => amounts.partition_point(|&take| take <= stones) as u64,
        }
    }

    /// The allowed amounts in rising order, as far as a heap of `stones` has them.
    pub fn takes(&self, stones: u64) -> impl DoubleEndedIterator<Item = u64> + Clone {
        (0..self.choices(stones)).map(|rank| self.take_at(rank))
    }

    pub(crate) fn take_at(&self, rank: u64) -> u64 {
        self.listed()
            .map_or(rank + 1, |amounts| amounts[rank as usize])
    }

    /// Returns the Grundy value of a heap, which is the size of the Nim heap that plays like it. It
    /// is not valid for listed amounts, which need a [`Table`](crate::Table).
    pub(crate) fn value(&self, stones: u64) -> u64 {
        self.limit()
            .and_then(|limit| limit.checked_add(1))
            .map_or(stones, |round| stones % round)
    }

    /// The take that turns a heap of `stones` into one of this `value`. There is at most one.
    pub(crate) fn take_to_reach(&self, stones: u64, value: u64) -> Option<u64> {
        let now = self.value(stones);
        let take = match now.checked_sub(value) {
            Some(take) => take,
            // A higher remainder is reached by going down past the next multiple of `limit + 1`.
            None => self.limit()?.checked_sub(value)? + now + 1,
        };
        (self.allows(take) && take <= stones).then_some(take)
    }
}
