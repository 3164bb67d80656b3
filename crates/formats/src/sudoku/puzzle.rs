use hamle_sudoku::{Grid, Position, Rules};

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) line: u64,
    pub(super) givens: Grid,
    /// Boxed, since the puzzles that come in millions have none.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    position: Option<Position>,
    marks_are_clues: bool,
    symbols: Symbols,
    answer: Option<Grid>,
}

/// How a file writes digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbols {
    /// `1`-`9`, then `A`-`G`.
    #[default]
    Usual,
    /// `0`-`9`, then `A`-`F`.
    FromZero,
    /// `A`-`P`.
    Letters,
}

impl Symbols {
    /// The symbol for a digit from 1, or `.` for 0.
    pub fn of(self, digit: u8) -> char {
        match (self, digit) {
            (Self::FromZero, 1) => '0',
            (Self::FromZero, 2..) => Grid::symbol(digit - 1),
            (Self::Letters, 1..) => char::from(digit.wrapping_add(b'A' - 1)),
            _ => Grid::symbol(digit),
        }
    }

    /// A grid on one line.
    pub fn line(self, grid: &Grid) -> String {
        grid.digits().iter().map(|&digit| self.of(digit)).collect()
    }
}

impl Puzzle {
    #[inline]
    pub(super) fn new(line: u64, givens: Grid) -> Self {
        Self {
            line,
            givens,
            extras: None,
        }
    }

    pub(super) fn in_play(line: u64, position: Position, marks_are_clues: bool) -> Self {
        let mut puzzle = Self::new(line, position.givens().clone());
        if position != puzzle.position() {
            puzzle.extras().marks_are_clues = marks_are_clues;
            puzzle.extras().position = Some(position);
        }
        puzzle
    }

    fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(super) fn written_in(mut self, symbols: Symbols) -> Self {
        if symbols != Symbols::Usual {
            self.extras().symbols = symbols;
        }
        self
    }

    /// The rules are for its size.
    pub(super) fn under(mut self, rules: Rules) -> Self {
        if !rules.is_classic() {
            self.extras().position = self.position().with_rules(rules);
        }
        self
    }

    pub(super) fn answered(mut self, answer: Grid) -> Self {
        self.extras().answer = Some(answer);
        self
    }

    /// The same puzzle with these entries, and these pencil marks as the player's notes.
    #[must_use]
    pub fn played_to(mut self, position: Position) -> Self {
        self.givens = position.givens().clone();
        self.extras().position = Some(position);
        self.extras().marks_are_clues = false;
        self
    }

    /// The line on which the puzzle starts, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The clues that were set.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its rules, if it is a variant.
    #[inline]
    pub fn rules(&self) -> Option<&Rules> {
        let position = self.extras.as_ref()?.position.as_ref()?;
        Some(position.rules()).filter(|rules| !rules.is_classic())
    }

    /// The givens with their rules, and the player's entries and pencil marks where the format has them.
    pub fn position(&self) -> Position {
        let begun = self
            .extras
            .as_ref()
            .and_then(|extras| extras.position.clone());
        begun.unwrap_or_else(|| Position::new(self.givens.clone()))
    }

    /// Whether the pencil marks are part of the puzzle, as in Sukaku, and not a player's notes.
    #[inline]
    pub fn marks_are_clues(&self) -> bool {
        self.extras
            .as_ref()
            .is_some_and(|extras| extras.marks_are_clues)
    }

    /// How its digits were written, and so how an answer should write them.
    #[inline]
    pub fn symbols(&self) -> Symbols {
        self.extras
            .as_ref()
            .map_or(Symbols::Usual, |extras| extras.symbols)
    }

    /// The answer that came with it, if [`Options::with_answers`](super::Options) asked for those.
    /// It has the puzzle's size, but may be unfinished or differ from the givens.
    pub fn answer(&self) -> Option<&Grid> {
        self.extras.as_ref()?.answer.as_ref()
    }
}

impl From<Position> for Puzzle {
    /// As if it stood on line 1, with its pencil marks as a player's notes.
    fn from(position: Position) -> Self {
        Self::in_play(1, position, false)
    }
}
