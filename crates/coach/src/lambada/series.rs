//! Boards of mixed kinds, for a sheet or a contest.

use hamle_lambada::{Size, Target};
use std::ops::RangeInclusive;

/// What a series of boards goes through, from its first to its last.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Each has an equal stretch of the series.
    pub sizes: Vec<Size>,
    /// They take turns.
    pub targets: Vec<Target>,
    /// The fewest presses rise evenly from one end to the other.
    pub presses: Option<RangeInclusive<usize>>,
}

impl Series {
    /// Whether its boards differ in anything but their lamps.
    pub fn is_mixed(&self) -> bool {
        let is_rising = self
            .presses
            .as_ref()
            .is_some_and(|all| all.start() < all.end());
        self.sizes.len() > 1 || self.targets.len() > 1 || is_rising
    }

    /// The size of the board at this place, counted from 0, among `count`.
    pub fn size_at(&self, place: usize, count: usize) -> Option<Size> {
        self.sizes
            .get(share(self.sizes.len(), place, count))
            .copied()
    }

    /// The target at this place; all off by default.
    pub fn target_at(&self, place: usize) -> Target {
        let index = place.checked_rem(self.targets.len());
        index.map_or(Target::Off, |index| self.targets[index])
    }

    /// The fewest presses at this place. The last of several boards has the most.
    pub fn presses_at(&self, place: usize, count: usize) -> Option<usize> {
        let (&least, &most) = self.presses.as_ref().map(|all| (all.start(), all.end()))?;
        let rise = most - least;
        if rise < count {
            return Some(least + share(rise + 1, place, count));
        }
        Some(least + share(rise, place, count.saturating_sub(1)))
    }
}

/// `whole` times `place` over `count`, rounded down.
fn share(whole: usize, place: usize, count: usize) -> usize {
    (whole as u128 * place as u128 / count.max(1) as u128) as usize
}
