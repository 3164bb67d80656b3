use hamle_nim::{Ending, Mode, Position, Rules};

/// Who plays whom in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    /// Everyone plays everyone in a small group, and the groups' winners play a knock-out.
    #[default]
    Groups,
    /// Whoever loses a match is out.
    KnockOut,
}

/// Which Nim positions go on the sheets.
#[derive(Clone, Debug, Default)]
pub struct NimOrder {
    /// By default each sheet goes from the 21 game over other limits to several heaps.
    pub mode: Option<Mode>,
    /// What may be taken, instead of what the mode has; its ending is ignored.
    pub rules: Option<Rules>,
    /// Who wins at the end.
    pub ending: Ending,
    /// Kinds of game that each sheet takes in turn, in place of one mode and ending.
    pub kinds: &'static [(Mode, Ending)],
    /// For a tournament.
    pub system: System,
    /// The heaps of these positions, instead of drawn ones.
    pub positions: Vec<Vec<u64>>,
    /// Opens each sheet with lessons.
    pub lesson: bool,
    /// Their ids. By default those that the positions need, or all if there are no positions.
    pub topics: Vec<&'static str>,
}

impl NimOrder {
    /// More do not fit a page.
    pub const MOST_HEAPS: usize = 6;

    fn kind_at(&self, place: usize) -> Option<&(Mode, Ending)> {
        self.kinds.get(place.checked_rem(self.kinds.len())?)
    }

    /// The order as it holds for this place on a sheet.
    pub(crate) fn at_place(&self, place: usize) -> Self {
        let Some(&(mode, ending)) = self.kind_at(place) else {
            return self.clone();
        };
        Self {
            mode: Some(mode),
            ending,
            ..self.clone()
        }
    }

    /// Whether the position at this place on a sheet is told as counting.
    pub(super) fn counts_at(&self, place: usize) -> bool {
        self.kind_at(place).map(|&(mode, _)| mode).or(self.mode) == Some(Mode::Count)
    }

    /// Those of one heap, unless the mode has its own.
    pub(super) fn single_heap_rules(&self) -> Rules {
        let twenty_one = || Rules::up_to(3).unwrap_or_default();
        self.rules
            .clone()
            .unwrap_or_else(twenty_one)
            .with_ending(self.ending)
    }

    pub(super) fn position_of(&self, heaps: &[u64]) -> Option<Position> {
        let rules = match heaps.len() {
            1 => self.single_heap_rules(),
            ..=Self::MOST_HEAPS => self
                .rules
                .clone()
                .unwrap_or_default()
                .with_ending(self.ending),
            _ => return None,
        };
        Position::new(heaps, rules).ok()
    }
}
