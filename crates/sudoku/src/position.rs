use crate::{Cell, Digits, Grid, GridError, Size};

/// A puzzle in play: its givens, the player's entries, and pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    givens: Grid,
    /// Givens and entries together.
    filled: Grid,
    marks: Vec<Option<Digits>>,
}

impl Position {
    /// The position before the first move.
    pub fn new(givens: Grid) -> Self {
        Self {
            filled: givens.clone(),
            marks: vec![None; givens.size().cell_count()],
            givens,
        }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries together.
    pub fn filled(&self) -> &Grid {
        &self.filled
    }

    /// The digit that the player wrote in `cell`.
    pub fn entry(&self, cell: Cell) -> Option<u8> {
        self.filled
            .get(cell)
            .filter(|_| self.givens.get(cell).is_none())
    }

    /// The pencil marks of an empty cell; `None` where the player has made none.
    pub fn marks(&self, cell: Cell) -> Option<Digits> {
        self.marks[self.size().index_of(cell)?]
    }

    /// Writes `digit` in `cell`, in place of its marks; 0 erases it. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: u8) -> Result<(), GridError> {
        let index = self.size().index_of(cell).ok_or(GridError::Outside(cell))?;
        if self.givens.get(cell).is_none() {
            self.filled.set(cell, digit)?;
            self.marks[index] = None;
        }
        Ok(())
    }

    /// Sets the pencil marks of `cell`. A filled cell stays as it is.
    pub fn mark(&mut self, cell: Cell, marks: Digits) -> Result<(), GridError> {
        let index = self.size().index_of(cell).ok_or(GridError::Outside(cell))?;
        if !(marks - Digits::all(self.size())).is_empty() {
            return Err(GridError::Digit(cell));
        }
        if self.filled.get(cell).is_none() {
            self.marks[index] = Some(marks);
        }
        Ok(())
    }

    /// The same with pencil marks in every empty cell, if any cell has some. A file may list the
    /// marks of just those cells where a candidate was removed.
    #[must_use]
    pub fn with_marks_completed(mut self) -> Self {
        if self.marks.iter().any(Option::is_some) {
            let cells = self.candidates().into_iter().zip(self.filled.digits());
            self.marks = cells
                .map(|(marks, &digit)| (digit == 0).then_some(marks))
                .collect();
        }
        self
    }

    /// What each cell may hold, row by row: its digit, else its pencil marks, else whatever the
    /// digits in its row, column and box leave.
    pub fn candidates(&self) -> Vec<Digits> {
        let size = self.size();
        let units = |cell| size.units_of(cell).map(|unit| size.unit_index(unit));
        let mut placed = vec![Digits::default(); 3 * size.side()];
        for (cell, &digit) in size.cells().zip(self.filled.digits()) {
            for unit in units(cell) {
                placed[unit] = placed[unit] | Digits::only(digit);
            }
        }
        let left = |cell| {
            units(cell)
                .iter()
                .fold(Digits::all(size), |left, &u| left - placed[u])
        };
        size.cells()
            .map(|cell| {
                self.filled
                    .get(cell)
                    .map(Digits::only)
                    .or(self.marks(cell))
                    .unwrap_or_else(|| left(cell))
            })
            .collect()
    }
}
