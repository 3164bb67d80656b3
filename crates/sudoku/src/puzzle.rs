use crate::{Digits, Grid, GridError, Rules, RulesError, Size};
use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

/// Givens with their rules: all that decides which grids are solutions.
///
/// ```
/// use hamle_sudoku::{Cage, Cell, Grid, Puzzle, Rules, Search, Size};
///
/// let cells = [1, 2].map(|col| Cell::new(1, col).unwrap()).to_vec();
/// let rules = Rules::classic(Size::Four).with_diagonals().with_cages([Cage { cells, sum: 3 }])?;
/// let puzzle = Puzzle::new(Grid::empty(Size::Four), rules)?;
/// assert_eq!(Search::new().up_to(100).run(&puzzle).count(), 8);
/// # Ok::<(), hamle_sudoku::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    /// `None` for a classic puzzle. Those come in millions, and so must be small and quick to make.
    constraints: Option<Arc<Constraints>>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Constraints {
    rules: Rules,
    candidates: Option<Vec<Digits>>,
}

impl Puzzle {
    /// A puzzle under these rules, which must be for the size of the givens.
    pub fn new(givens: Grid, rules: Rules) -> Result<Self, RulesError> {
        if rules.size() != givens.size() {
            return Err(RulesError::OtherSize(rules.size(), givens.size()));
        }
        Ok(Self::from_parts(givens, rules, None))
    }

    /// The caller makes sure that all three have one size.
    pub(crate) fn from_parts(givens: Grid, rules: Rules, candidates: Option<Vec<Digits>>) -> Self {
        let is_classic = rules.is_classic() && candidates.is_none();
        Self {
            givens,
            constraints: (!is_classic).then(|| Arc::new(Constraints { rules, candidates })),
        }
    }

    /// The same rules and candidates with other givens of the same size.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self {
            givens,
            constraints: self.constraints.clone(),
        }
    }

    /// The same givens and candidates under other rules.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, RulesError> {
        if rules.size() != self.size() {
            return Err(RulesError::OtherSize(rules.size(), self.size()));
        }
        let candidates = self.candidates().map(<[Digits]>::to_vec);
        Ok(Self::from_parts(self.givens.clone(), rules, candidates))
    }

    /// Replaces the givens in place, as [`Grid::read_line`] does.
    #[inline]
    pub fn read_line(&mut self, line: &[u8]) -> bool {
        self.givens.read_line(line)
    }

    /// The digits that are set from the start.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        match &self.constraints {
            Some(constraints) => &constraints.rules,
            None => Rules::shared_classic(self.size()),
        }
    }

    /// The digits that each cell may hold, row by row, if the puzzle prescribes them as a Sukaku
    /// does. [`Position::with_marks_as_clues`](crate::Position::with_marks_as_clues) makes such a puzzle.
    pub fn candidates(&self) -> Option<&[Digits]> {
        self.constraints.as_ref()?.candidates.as_deref()
    }

    /// Whether it is nothing but givens under the classic rules.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.constraints.is_none()
    }

    /// What each cell may hold before any rule is applied, row by row.
    pub(crate) fn allowed_digits(&self) -> impl Iterator<Item = Digits> {
        let prescribed = self.candidates();
        let cells = self
            .givens
            .digits()
            .iter()
            .zip(self.givens.allowed_digits());
        cells
            .enumerate()
            .map(move |(cell, (&given, allowed))| match prescribed {
                Some(candidates) if given == 0 => candidates[cell],
                _ => allowed,
            })
    }
}

impl From<Grid> for Puzzle {
    /// The classic puzzle with these givens.
    #[inline]
    fn from(givens: Grid) -> Self {
        Self {
            givens,
            constraints: None,
        }
    }
}

impl FromStr for Puzzle {
    type Err = GridError;

    /// Reads a classic puzzle from a [`Grid`]'s text.
    fn from_str(text: &str) -> Result<Self, GridError> {
        text.parse::<Grid>().map(Self::from)
    }
}

/// What a [`Search`](crate::Search) takes: a [`Puzzle`], or a bare [`Grid`], which stands for the
/// classic puzzle with those givens.
pub trait AsPuzzle {
    /// The puzzle.
    fn as_puzzle(&self) -> Cow<'_, Puzzle>;

    /// Its givens, if it [is classic](Puzzle::is_classic). The vector solver reads them where they are.
    fn classic_givens(&self) -> Option<&Grid>;
}

impl AsPuzzle for Puzzle {
    fn as_puzzle(&self) -> Cow<'_, Puzzle> {
        Cow::Borrowed(self)
    }

    #[inline]
    fn classic_givens(&self) -> Option<&Grid> {
        self.is_classic().then_some(&self.givens)
    }
}

impl AsPuzzle for Grid {
    fn as_puzzle(&self) -> Cow<'_, Puzzle> {
        Cow::Owned(self.clone().into())
    }

    #[inline]
    fn classic_givens(&self) -> Option<&Grid> {
        Some(self)
    }
}

impl<T: AsPuzzle> AsPuzzle for &T {
    fn as_puzzle(&self) -> Cow<'_, Puzzle> {
        (*self).as_puzzle()
    }

    #[inline]
    fn classic_givens(&self) -> Option<&Grid> {
        (*self).classic_givens()
    }
}
