use crate::{Cell, Digits, Grid, GridError, Rules, Size};

/// A puzzle in play: its rules and givens, the player's entries, and pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    givens: Grid,
    /// Givens and entries together.
    filled: Grid,
    marks: Vec<Option<Digits>>,
}

impl Position {
    /// The position before the first move.
    pub fn new(givens: Grid) -> Self {
        Self {
            rules: Rules::classic(givens.size()),
            filled: givens.clone(),
            marks: vec![None; givens.size().cell_count()],
            givens,
        }
    }

    /// The same for a variant; `None` if the rules are for another size.
    pub fn under(givens: Grid, rules: Rules) -> Option<Self> {
        Self::new(givens).with_rules(rules)
    }

    /// The same digits and marks under other rules; `None` if those are for another size.
    pub fn with_rules(self, rules: Rules) -> Option<Self> {
        (rules.size() == self.size()).then_some(Self { rules, ..self })
    }

    /// The same puzzle before the first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            ..Self::new(self.givens.clone())
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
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
    /// digits in its units and its cage leave.
    pub fn candidates(&self) -> Vec<Digits> {
        let size = self.size();
        let map = self.rules.map();
        let digits = self.filled.digits();
        let left = |index: usize| {
            Digits::all(size) - map.peers[index].iter().map(|peer| digits[peer]).collect()
        };
        let own = |(index, &digit): (usize, &u8)| match digit {
            0 => self.marks[index].unwrap_or_else(|| left(index)),
            _ => Digits::only(digit),
        };
        digits.iter().enumerate().map(own).collect()
    }
}
