//! What cells, units and digits are called.

use crate::words::{LESSONS, SUDOKU};
use crate::{Language, Words, say};
use hamle_formats::sudoku::{Puzzle, Symbols};
use hamle_sudoku::{Candidate, Cell, Digits, Grid, Level, Selector, Size, Unit};

/// How cells are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `r4c2`, as in English guides.
    RowColumn,
    /// `b4`, as in Turkish guides: the column's letter, then the row from the top.
    LetterNumber,
}

/// A language and a way to name cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub(super) language: Language,
    notation: Notation,
    symbols: Symbols,
}

impl Voice {
    /// With the notation that is usual in the language.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            notation: if language == Language::Turkish {
                Notation::LetterNumber
            } else {
                Notation::RowColumn
            },
            symbols: Symbols::Usual,
        }
    }

    /// The same with this notation.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The same with digits written as the puzzle's file has them.
    pub(super) fn for_puzzle(self, puzzle: &Puzzle) -> Self {
        Self {
            symbols: puzzle.symbols(),
            ..self
        }
    }

    pub(super) fn symbol(self, digit: u8) -> char {
        self.symbols.of(digit)
    }

    pub(super) fn line(self, grid: &Grid) -> String {
        self.symbols.line(grid)
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }

    pub(super) fn words(self) -> Words {
        SUDOKU.words(self.language)
    }

    /// The name of a technique.
    pub fn technique(self, selector: impl Into<Selector>) -> String {
        say!(LESSONS.words(self.language), selector.into().id())
    }

    /// The name of a level.
    pub fn level(self, level: Level) -> String {
        say!(self.words(), "level", level = level.id())
    }

    /// The name of a column, from 1.
    pub fn column(self, number: usize) -> String {
        match self.notation {
            Notation::RowColumn => number.to_string(),
            Notation::LetterNumber => char::from((number as u8).wrapping_add(b'a' - 1)).into(),
        }
    }

    /// The name of a cell.
    pub fn cell(self, cell: Cell) -> String {
        match self.notation {
            Notation::RowColumn => cell.to_string(),
            Notation::LetterNumber => format!("{}{}", self.column(cell.col()), cell.row()),
        }
    }

    pub(super) fn cells(self, cells: &[Cell]) -> String {
        self.language
            .list(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub(super) fn any_cell(self, cells: &[Cell]) -> String {
        self.language
            .alternatives(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub(super) fn digit(self, digit: u8) -> String {
        self.symbol(digit).into()
    }

    pub(super) fn digits(self, digits: Digits) -> String {
        self.language
            .list(digits.iter().map(|digit| self.symbol(digit)))
    }

    pub(super) fn any_digit(self, digits: Digits) -> String {
        self.language
            .alternatives(digits.iter().map(|digit| self.symbol(digit)))
    }

    /// Such as `r4c2=7`.
    pub(super) fn placement(self, candidate: Candidate) -> String {
        format!(
            "{}={}",
            self.cell(candidate.cell),
            self.symbol(candidate.digit)
        )
    }

    pub(super) fn unit(self, unit: Unit, size: Size) -> String {
        match unit {
            Unit::Box(number) if size > Size::Nine => {
                say!(self.words(), "box-numbered", number = number)
            }
            Unit::Box(_) => self.unit_in_words(unit, size),
            line => self.lines(&[line]),
        }
    }

    /// Parallel lines, such as "rows 2 and 7".
    pub(super) fn lines(self, lines: &[Unit]) -> String {
        let is_lettered = self.notation == Notation::LetterNumber;
        let kind = match lines.first() {
            Some(Unit::Column(_)) if is_lettered => "lettered",
            Some(Unit::Column(_)) => "column",
            _ => "row",
        };
        let name =
            |&(Unit::Row(number) | Unit::Column(number) | Unit::Box(number)): &Unit| match kind {
                "lettered" => self.column(number),
                _ => say!(self.words(), "line-number", number = number),
            };
        say!(
            self.words(),
            "lines",
            kind = kind,
            count = lines.len(),
            names = self.language.list(lines.iter().map(name))
        )
    }

    /// A unit's name with no numeral in it, which a learner could take for the answer.
    pub(super) fn unit_in_words(self, unit: Unit, size: Size) -> String {
        let (kind, number) = match unit {
            Unit::Box(number) if size <= Size::Nine => {
                let across = size.box_height();
                let down = size.box_width();
                // Thirds of the grid; where there are two boxes, the middle is left out.
                let third = |index: usize, count: usize| index * 2 / (count - 1);
                let place = 3 * third((number - 1) / across, down)
                    + third((number - 1) % across, across)
                    + 1;
                return say!(self.words(), "box-placed", place = place);
            }
            Unit::Box(number) => ("box", number),
            Unit::Row(number) => ("row", number),
            Unit::Column(number) => ("column", number),
        };
        say!(self.words(), "unit-ordinal", kind = kind, number = number)
    }

    /// The first few clashes of a grid.
    pub fn clashes(self, grid: &Grid) -> Option<String> {
        const MOST_NAMED: usize = 6;
        let clashes = Some(grid.clashes()).filter(|clashes| !clashes.is_empty())?;
        let named = clashes.iter().take(MOST_NAMED).map(|clash| {
            let [first, second] = clash.cells.map(|cell| self.cell(cell));
            say!(
                self.words(),
                "clash",
                first = first,
                second = second,
                unit = unit_kind(clash.unit),
                digit = self.digit(clash.digit)
            )
        });
        let more = (clashes.len() > MOST_NAMED).then(|| {
            say!(
                self.words(),
                "more-clashes",
                count = clashes.len() - MOST_NAMED
            )
        });
        Some(named.chain(more).collect::<Vec<_>>().join(" "))
    }
}

pub(super) fn unit_kind(unit: Unit) -> &'static str {
    match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Box(_) => "box",
    }
}

/// Joins sentences and gives each its capital. Names such as `r4c2` and the column `d` stay small.
pub(super) fn sentences(parts: impl IntoIterator<Item = String>, language: Language) -> String {
    let capitalised = |part: String| {
        let word = part.split([' ', ',', '\'']).next().unwrap_or_default();
        let mut letters = part.chars();
        match letters
            .next()
            .filter(|_| word.chars().count() >= 3 && word.chars().all(char::is_alphabetic))
        {
            Some('i') if language == Language::Turkish => format!("İ{}", letters.as_str()),
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => part.clone(),
        }
    };
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ")
}
