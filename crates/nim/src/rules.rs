/// What a player may take, and who wins. The default is Nim: any amount, and the last stone wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    limit: Option<u64>,
    ending: Ending,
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

/// Why [`Rules`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The rules would allow no move.
    #[error("a player must be allowed to take at least one stone")]
    NothingToTake,
}

impl Rules {
    /// A move takes from 1 to `limit` stones.
    pub fn up_to(limit: u64) -> Result<Self, RulesError> {
        match limit {
            0 => Err(RulesError::NothingToTake),
            _ => Ok(Self { limit: Some(limit), ..Self::default() }),
        }
    }

    /// The same rules with this ending.
    #[must_use]
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The most that one move may take, if the rules say "1 to k".
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// Who wins at the end.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether a move may take this many stones from a heap that has enough.
    pub fn allows(&self, take: u64) -> bool {
        take >= 1 && self.limit.is_none_or(|limit| take <= limit)
    }

    /// The size of the Nim heap that plays like a heap of `stones`: its Grundy value.
    pub(crate) fn value(&self, stones: u64) -> u64 {
        self.limit.and_then(|limit| limit.checked_add(1)).map_or(stones, |round| stones % round)
    }

    /// The take that turns a heap of `stones` into one of this value. There is at most one.
    pub(crate) fn take_to_reach(&self, stones: u64, value: u64) -> Option<u64> {
        let now = self.value(stones);
        let take = match now.checked_sub(value) {
            Some(take) => take,
            // A higher remainder lies in the round below.
            None => self.limit?.checked_sub(value)? + now + 1,
        };
        (self.allows(take) && take <= stones).then_some(take)
    }
}
