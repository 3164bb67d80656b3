//! What cells, units and digits are called.

use crate::words::{LESSONS, SUDOKU, VARIANTS};
use crate::{Language, Ordinal, Words, say};
use hamle_formats::sudoku::{PuzzleRecord, Symbols};
use hamle_sudoku::{
    Candidate, Cell, Diagonal, Digits, Grid, Level, Rules, Selector, Size, Unit, Variant,
};

/// How cells are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// In a jigsaw, the first cell of each region, by which it is named.
    regions: [Option<Cell>; 16],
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
            regions: [None; 16],
        }
    }

    /// The same with this notation.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The same with digits written as the puzzle's file has them, and its regions named.
    #[must_use]
    pub fn for_record(self, record: &PuzzleRecord) -> Self {
        let voice = Self {
            symbols: record.symbols(),
            ..self
        };
        voice.under(record.puzzle().rules())
    }

    /// The same with the regions of these rules named.
    #[must_use]
    pub fn under(self, rules: &Rules) -> Self {
        let mut regions = [None; 16];
        if rules.has(Variant::Jigsaw) {
            for cell in rules.size().cells() {
                regions[Unit::Box(rules.region_of(cell)).index()].get_or_insert(cell);
            }
        }
        Self { regions, ..self }
    }

    pub(super) fn has_regions(self) -> bool {
        self.regions[0].is_some()
    }

    fn first_cell_of(self, unit: Unit) -> Option<Cell> {
        let Unit::Box(_) = unit else { return None };
        *self.regions.get(unit.index())?
    }

    pub(super) fn symbol(self, digit: u8) -> char {
        self.symbols.of(digit)
    }

    /// How a pencil mark is written in plain text.
    pub fn small_symbol(self, digit: u8) -> char {
        let symbol = self.symbol(digit);
        let raised = symbol
            .to_digit(10)
            .and_then(|number| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(number as usize));
        raised.unwrap_or(symbol.to_ascii_lowercase())
    }

    /// A grid on one line.
    pub fn line(self, grid: &Grid) -> String {
        self.symbols.line(grid)
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }

    pub(super) fn words(self) -> Words {
        SUDOKU.words(self.language)
    }

    pub(super) fn variant_words(self) -> Words {
        VARIANTS.words(self.language)
    }

    /// The name of a variant.
    pub fn variant(self, variant: Variant) -> String {
        say!(self.variant_words(), variant.id())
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
        if let Some(cell) = self.first_cell_of(unit) {
            return say!(self.variant_words(), "region-at", cell = self.cell(cell));
        }
        match unit {
            Unit::Box(number) if size > Size::Nine => {
                say!(
                    self.words(),
                    "box-numbered",
                    number = self.unit_number(number)
                )
            }
            Unit::Box(_) | Unit::Diagonal(_) => self.unit_in_words(unit, size),
            line => self.lines(&[line]),
        }
    }

    /// In Turkish it is a word, since a numeral ends in a dot and would run into the digits around it.
    fn unit_number(self, number: usize) -> String {
        match self.language {
            Language::Turkish => say!(self.words(), "ordinal", number = number),
            Language::English => number.to_string(),
        }
    }

    /// Such as "in rows 1 and 2 and in column 8". The units must be sorted.
    pub(super) fn in_units(self, units: &[Unit], size: Size) -> String {
        let are_parallel = |one: &Unit, next: &Unit| {
            matches!(
                (one, next),
                (Unit::Row(_), Unit::Row(_)) | (Unit::Column(_), Unit::Column(_))
            )
        };
        let kinds = units.chunk_by(are_parallel);
        let phrase = |units| say!(self.words(), "in-units", units = self.units(units, size));
        self.language.list(kinds.map(phrase))
    }

    /// Units of one kind.
    pub(super) fn units(self, units: &[Unit], size: Size) -> String {
        match units.first() {
            Some(Unit::Box(_) | Unit::Diagonal(_)) => self
                .language
                .list(units.iter().map(|&unit| self.unit(unit, size))),
            _ => self.lines(units),
        }
    }

    /// What the words call a unit of this kind.
    pub(super) fn kind(self, unit: Unit) -> &'static str {
        match unit {
            Unit::Row(_) => "row",
            Unit::Column(_) => "column",
            Unit::Box(_) if self.has_regions() => "region",
            Unit::Box(_) => "box",
            Unit::Diagonal(_) => "diagonal",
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
        let name = |line: &Unit| match kind {
            "lettered" => self.column(line.number()),
            _ => self.unit_number(line.number()),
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
        if let Some(cell) = self.first_cell_of(unit) {
            let [row, column] = [Unit::Row(cell.row()), Unit::Column(cell.col())]
                .map(|line| self.unit_in_words(line, size));
            return say!(
                self.variant_words(),
                "region-in-words",
                row = row,
                column = column
            );
        }
        let (kind, number) = match unit {
            Unit::Diagonal(Diagonal::Falling) => {
                return say!(self.variant_words(), "falling-diagonal");
            }
            Unit::Diagonal(Diagonal::Rising) => {
                return say!(self.variant_words(), "rising-diagonal");
            }
            Unit::Box(_) if size <= Size::Nine => {
                let across = size.box_height();
                let down = size.box_width();
                // Thirds of the grid; where there are two boxes, the middle is left out.
                let third = |index: usize, count: usize| index * 2 / (count - 1);
                let place =
                    3 * third(unit.index() / across, down) + third(unit.index() % across, across);
                return say!(self.words(), "box-placed", place = Ordinal::at(place));
            }
            Unit::Column(_) if self.notation == Notation::LetterNumber => {
                return self.lines(&[unit]);
            }
            Unit::Box(number) => ("box", number),
            Unit::Row(number) => ("row", number),
            Unit::Column(number) => ("column", number),
        };
        say!(self.words(), "unit-ordinal", kind = kind, number = number)
    }
}

/// Joins sentences and gives each its capital. Names such as `r4c2` and the column `d` stay small.
pub(super) fn sentences(parts: impl IntoIterator<Item = String>, language: Language) -> String {
    let capitalised = |part: String| {
        let word = part.split([' ', ',', '\'']).next().unwrap_or_default();
        let is_name = word.chars().count() < 2 || !word.chars().all(char::is_alphabetic);
        let mut letters = part.chars();
        match letters.next() {
            Some('i') if !is_name && language == Language::Turkish => {
                format!("İ{}", letters.as_str())
            }
            Some(first) if !is_name => first.to_uppercase().chain(letters).collect(),
            _ => part.clone(),
        }
    };
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(capitalised)
        .collect::<Vec<_>>()
        .join(" ")
}
