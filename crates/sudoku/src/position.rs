use crate::{Candidate, Cell, Digits, Grid, GridError, Mistake, Puzzle, Rules, RulesError, Size};

/// A puzzle in play, with the player's entries and pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    puzzle: Puzzle,
    /// Givens and entries together.
    filled: Grid,
    marks: Vec<Option<Digits>>,
}

impl Position {
    /// The position before the first move.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        Self {
            filled: puzzle.givens().clone(),
            marks: vec![None; puzzle.size().cell_count()],
            puzzle,
        }
    }

    /// The same digits and marks under other rules.
    pub fn with_rules(self, rules: Rules) -> Result<Self, RulesError> {
        Ok(Self {
            puzzle: self.puzzle.with_rules(rules)?,
            ..self
        })
    }

    /// Makes the entries and the pencil marks part of the puzzle, as in a Sukaku: only grids that keep
    /// to them solve it.
    #[must_use]
    pub fn with_marks_as_clues(self) -> Self {
        let candidates = self.candidates();
        self.with_prescribed(Some(candidates))
    }

    /// Undoes [`Self::with_marks_as_clues`]: the marks are a player's notes again, and may be wrong.
    #[must_use]
    pub fn with_marks_as_notes(self) -> Self {
        self.with_prescribed(None)
    }

    fn with_prescribed(self, candidates: Option<Vec<Digits>>) -> Self {
        Self {
            puzzle: Puzzle::from_parts(self.givens().clone(), self.rules().clone(), candidates),
            ..self
        }
    }

    /// The same puzzle before the first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::new(self.puzzle.clone())
    }

    /// Whether the player has made an entry or a pencil mark.
    pub fn is_begun(&self) -> bool {
        self.has_marks() || self.filled != *self.givens()
    }

    /// Whether some cell has pencil marks.
    pub fn has_marks(&self) -> bool {
        // Without an early exit this compiles to vector code.
        self.marks
            .iter()
            .fold(false, |any, marks| any | marks.is_some())
    }

    /// The entries that differ from `solution`, and then its digits that the pencil marks lack.
    pub fn mistakes(&self, solution: &Grid) -> Vec<Mistake> {
        if self.filled.is_part_of(solution) && !self.has_marks() {
            return Vec::new();
        }
        let truths = || {
            let cells = self.size().cells().zip(solution.digits());
            cells.map(|(cell, &digit)| Candidate { cell, digit })
        };
        let wrong = truths().filter_map(|truth| {
            let digit = self
                .entry(truth.cell)
                .filter(|&digit| digit != truth.digit)?;
            Some(Mistake::WrongEntry(Candidate { digit, ..truth }))
        });
        let erased = truths().filter(|truth| {
            self.marks(truth.cell)
                .is_some_and(|marks| !marks.contains(truth.digit))
        });
        wrong.chain(erased.map(Mistake::ErasedCandidate)).collect()
    }

    /// The same puzzle with these digits, which include its givens, and these marks in the empty cells.
    pub(crate) fn advanced_to(&self, digits: &[u8], marks: &[Digits]) -> Self {
        let mut filled = self.filled.clone();
        filled.digits_mut().copy_from_slice(digits);
        let cells = digits.iter().zip(marks);
        Self {
            puzzle: self.puzzle.clone(),
            filled,
            marks: cells
                .map(|(&digit, &marks)| (digit == 0).then_some(marks))
                .collect(),
        }
    }

    /// The same digits, with no pencil marks.
    #[must_use]
    pub fn without_marks(self) -> Self {
        Self {
            marks: vec![None; self.marks.len()],
            ..self
        }
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's rules.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The puzzle's givens.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The givens and the entries together.
    pub fn filled(&self) -> &Grid {
        &self.filled
    }

    /// The digit that the player wrote in `cell`.
    pub fn entry(&self, cell: Cell) -> Option<u8> {
        if self.givens().get(cell).is_some() {
            return None;
        }
        self.filled.get(cell)
    }

    /// The pencil marks of an empty cell; `None` where the player has made none.
    pub fn marks(&self, cell: Cell) -> Option<Digits> {
        self.marks[self.size().index_of(cell)?]
    }

    /// Writes `digit` in `cell`, in place of its marks; 0 erases it. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: u8) -> Result<(), GridError> {
        let index = self.size().index_of(cell).ok_or(GridError::Outside(cell))?;
        if self.givens().get(cell).is_none() {
            self.filled.set(cell, digit)?;
            self.marks[index] = None;
        }
        Ok(())
    }

    /// [Enters](Self::enter) each digit and each blank of a grid, which must have this size.
    pub fn enter_all(&mut self, entries: &Grid) -> Result<(), GridError> {
        if entries.size() != self.size() {
            return Err(GridError::CellCount(entries.digits().len()));
        }
        let pairs = self.puzzle.givens().digits().iter().zip(entries.digits());
        for (digit, (&given, &entry)) in self.filled.digits_mut().iter_mut().zip(pairs) {
            *digit = if given == 0 { entry } else { given };
        }
        self.marks.fill(None);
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
        if self.has_marks() {
            let cells = self.candidates().into_iter().zip(self.filled.digits());
            self.marks = cells
                .map(|(marks, &digit)| (digit == 0).then_some(marks))
                .collect();
        }
        self
    }

    /// What each cell may hold, row by row: its digit, else its pencil marks, else whatever the
    /// puzzle and the digits in its units and its cage leave.
    pub fn candidates(&self) -> Vec<Digits> {
        let map = self.rules().map();
        let digits = self.filled.digits();
        // Under the classic rules a cell sees its three units, whose digits are gathered once.
        let is_classic = self.rules().is_classic();
        let mut in_unit = [Digits::default(); 3 * Size::Sixteen.side()];
        for (units, &digit) in map.units_of.iter().zip(digits) {
            for &unit in units {
                in_unit[unit] = in_unit[unit] | Digits::only(digit);
            }
        }
        let seen_from = |cell: usize| -> Digits {
            if is_classic {
                let [row, column, block] = map.units_of[cell];
                return in_unit[row] | in_unit[column] | in_unit[block];
            }
            map.peers[cell].iter().map(|peer| digits[peer]).collect()
        };
        let of_cell = |(cell, allowed): (usize, Digits)| match digits[cell] {
            0 => self.marks[cell].unwrap_or_else(|| allowed - seen_from(cell)),
            digit => Digits::only(digit),
        };
        self.puzzle
            .allowed_digits()
            .enumerate()
            .map(of_cell)
            .collect()
    }

    /// The number of empty cells.
    pub fn open_count(&self) -> usize {
        self.size().cell_count() - self.filled.clue_count()
    }
}
