use crate::{Board, Cell, OffBoard, Size, bits, chase};

/// The state that every lamp must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, schemars::JsonSchema),
    serde(rename_all = "lowercase")
)]
pub enum Target {
    /// All lamps dark.
    Off,
    /// All lamps lit.
    On,
}

impl Target {
    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::On => "on",
        }
    }
}

/// The lit lamps and the target: a puzzle, or any position on the way to solving it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    lit: Board,
    target: Target,
}

/// Presses made for a board of another size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the presses are for a board of another size")]
pub struct SizeMismatch;

impl Puzzle {
    /// A puzzle with these lamps lit.
    pub fn new(lit: Board, target: Target) -> Self {
        Self { lit, target }
    }

    /// The puzzle in which every lamp must flip.
    pub fn opposite_of(size: Size, target: Target) -> Self {
        Self::with_wrong_lamps(Board::full(size), target)
    }

    pub(crate) fn with_wrong_lamps(mut lamps: Board, target: Target) -> Self {
        if target == Target::On {
            lamps.invert();
        }
        Self::new(lamps, target)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.lit.size()
    }

    /// The lit lamps.
    pub fn lit(&self) -> &Board {
        &self.lit
    }

    /// The state to reach.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The lamps that are not yet as the target wants them.
    pub fn wrong_lamps(&self) -> Board {
        Self::with_wrong_lamps(self.lit.clone(), self.target).lit
    }

    /// Whether every lamp is as the target wants it.
    pub fn is_solved(&self) -> bool {
        match self.target {
            Target::On => self.lit.count() == self.size().cell_count(),
            Target::Off => self.lit.count() == 0,
        }
    }

    /// The position after pressing `cell`.
    pub fn play(&self, cell: Cell) -> Result<Self, OffBoard> {
        let mut presses = Board::empty(self.size());
        presses.insert(cell)?;
        Ok(self.after(&presses))
    }

    /// The position after pressing each cell of `presses` once; their order does not matter.
    pub fn play_all(&self, presses: &Board) -> Result<Self, SizeMismatch> {
        if presses.size() == self.size() {
            Ok(self.after(presses))
        } else {
            Err(SizeMismatch)
        }
    }

    pub(crate) fn after(&self, presses: &Board) -> Self {
        let mut lit = chase::flipped_by(presses);
        bits::xor(&mut lit.words, &self.lit.words);
        Self::new(lit, self.target)
    }
}
