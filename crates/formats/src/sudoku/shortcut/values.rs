//! The values of a clean record, whether it is a line, a table's row or a JSON object.

use crate::Id;
use crate::input::{Field, Name, Value, is_missing};
use crate::sudoku::keys::Role;
use crate::sudoku::one_line::looks_like_puzzle;
use crate::sudoku::remarks::{LeftOver, Remarks};
use crate::sudoku::rules::regions;
use crate::sudoku::{Options, PuzzleRecord, object, remarks, variant, wording};
use hamle_sudoku::{Grid, Size};

/// What a field may hold in a clean record.
#[derive(Clone)]
pub(super) struct Column {
    pub(super) name: Name,
    kind: Kind,
    pub(super) is_id: bool,
    harmless_values: Passed,
    plain_words: Passed,
    /// The last value that was left over, such as the `true` of an unknown switch.
    left_over: Option<(Vec<u8>, LeftOver)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The puzzle, or a count.
    Puzzle,
    /// The solution, or a count.
    Solution,
    /// The solution, as an answer to judge, or a count. Where it is empty, that is the answer.
    Answer,
    /// The puzzle, its solution, or something harmless.
    Any,
    /// The solution, or something harmless.
    Extra,
    /// Something harmless that may look like a rule, such as `classic`.
    Judged,
    /// Anything, such as an id or an author.
    Ignored,
    /// Nothing: the general reader must see it.
    Rule,
}

impl Column {
    /// With `is_named`, some column of the record is named as its puzzle.
    pub(super) fn of(name: &Name, is_named: bool, with_answers: bool) -> Self {
        let unanswered = || Field {
            name: name.clone(),
            value: Value::of_text(0, ""),
        };
        let kind = match Role::of(name) {
            _ if variant::by_key(name).is_some() || name.has_word_in("box block") => Kind::Rule,
            Role::Rule => Kind::Rule,
            _ if with_answers && Role::when_judging(&unanswered()).is_answer() => Kind::Answer,
            Role::Start | Role::Puzzle(_) => Kind::Puzzle,
            Role::Answer | Role::Solution => Kind::Solution,
            Role::Origin => Kind::Ignored,
            Role::Unknown if name.words().any(wording::hints_at_rule) => Kind::Rule,
            _ if name.is_bookkeeping() => Kind::Judged,
            Role::Unknown if is_named => Kind::Extra,
            Role::Unknown => Kind::Any,
            _ => Kind::Judged,
        };
        Self {
            name: name.clone(),
            kind,
            is_id: false,
            harmless_values: Passed::default(),
            plain_words: Passed::default(),
            left_over: None,
        }
    }

    /// The columns of a record with these names.
    pub(super) fn all_of(names: &[Name], with_answers: bool) -> Vec<Self> {
        let is_named = names
            .iter()
            .any(|name| matches!(Role::of(name), Role::Puzzle(_)));
        let mut columns: Vec<Self> = names
            .iter()
            .map(|name| Self::of(name, is_named, with_answers))
            .collect();
        let ranks = names
            .iter()
            .enumerate()
            .filter_map(|(at, name)| Some((name.id_rank(at)?, at)));
        if let Some((_, at)) = ranks.min() {
            columns[at].is_id = true;
        }
        columns
    }

    /// Takes a short value that is no grid, if it is harmless or the record's only remark.
    #[inline]
    pub(super) fn take(&mut self, value: &[u8], line: u64, record: &mut PuzzleRecord) -> bool {
        // It may be a map or a mask, with something for each cell.
        if value.len() == record.givens().digits().len() && self.kind != Kind::Ignored {
            return false;
        }
        let is_known = self
            .left_over
            .as_ref()
            .is_some_and(|(known, _)| known == value);
        !is_known && self.ignores(value) || self.leave(value, line, record).is_some()
    }

    #[cold]
    fn leave(&mut self, value: &[u8], line: u64, record: &mut PuzzleRecord) -> Option<()> {
        if !matches!(self.kind, Kind::Any | Kind::Extra) || !record.is_bare() {
            return None;
        }
        if self
            .left_over
            .as_ref()
            .is_none_or(|(known, _)| known != value)
        {
            let mut remarks = judge(&self.name, str::from_utf8(value).ok()?)?;
            let left_over = remarks.left_over.take().filter(|_| remarks.is_empty())?;
            self.left_over = Some((value.to_vec(), left_over));
        }
        let (_, left_over) = self.left_over.clone()?;
        record.remark(&Remarks::from(LeftOver { line, ..left_over }));
        Some(())
    }

    /// Whether a short value that is no grid leaves no trace.
    #[inline]
    fn ignores(&mut self, value: &[u8]) -> bool {
        let is_number = || {
            value
                .iter()
                .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
        };
        let kind = self.kind;
        match kind {
            Kind::Ignored => true,
            Kind::Rule => false,
            Kind::Puzzle | Kind::Solution => value.len() <= 4 && is_number(),
            Kind::Answer => (1..=4).contains(&value.len()) && is_number(),
            _ if value.len() < 16 && is_number() => true,
            Kind::Any | Kind::Extra if self.is_plain_title(value) => true,
            _ => self.harmless_values.has(value, |text| {
                judge(&self.name, text).is_some_and(|remarks| remarks.is_empty())
            }),
        }
    }

    /// Whether the value is a few plain words, with at most one number. Titles differ from row to row,
    /// but their words repeat.
    fn is_plain_title(&mut self, value: &[u8]) -> bool {
        let mut numbers = 0;
        let is_plain = |word: &[u8]| {
            let is_number = word.iter().all(u8::is_ascii_digit);
            numbers += usize::from(is_number);
            let is_word = word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
            word.len() < 16 && (is_number || is_word && self.is_plain_word(word))
        };
        value.len() <= 64
            && value.contains(&b' ')
            && value.split(|&byte| byte == b' ').all(is_plain)
            && numbers <= 1
    }

    /// Whether the word is no puzzle, and says nothing about one.
    #[inline]
    pub(super) fn is_plain_word(&mut self, word: &[u8]) -> bool {
        let is_plain = |word: &str| remarks::is_plain(word) && !looks_like_puzzle(word, "");
        self.plain_words.has(word, is_plain)
    }
}

/// The first texts that passed a test. Most columns have only a few.
#[derive(Clone, Default)]
struct Passed(Vec<Vec<u8>>);

impl Passed {
    const MOST: usize = 16;

    #[inline]
    fn has(&mut self, text: &[u8], test: impl Fn(&str) -> bool) -> bool {
        if self.0.iter().any(|known| known == text) {
            return true;
        }
        let passes = str::from_utf8(text).is_ok_and(test);
        if passes && self.0.len() < Self::MOST {
            self.0.push(text.to_vec());
        }
        passes
    }
}

/// What the general reader would make of a field, unless it may hold a grid. The text does not have a
/// symbol for each cell, so the result holds for puzzles of any size.
fn judge(name: &Name, text: &str) -> Option<Remarks> {
    let field = Field {
        name: name.clone(),
        value: Value::of_text(0, text),
    };
    (!object::may_hold_grid(&field.value)).then(|| remarks::of_field(&field, usize::MAX))
}

/// What has been found of the record that is being read.
pub(super) struct Values {
    pub(super) with_ids: bool,
    pub(super) with_answers: bool,
    pub(super) has_puzzle: bool,
    has_solution: bool,
    /// A solution that came before its puzzle, and is yet to be checked; otherwise empty.
    early_solution: Vec<u8>,
}

impl Values {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            with_ids: options.with_ids,
            with_answers: options.with_answers,
            has_puzzle: false,
            has_solution: false,
            early_solution: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn start(&mut self) {
        (self.has_puzzle, self.has_solution) = (false, false);
        self.early_solution.clear();
    }

    /// Takes the cells as the puzzle or as its solution, if the column may hold that. They are as
    /// many as the record's grid has.
    #[inline(always)]
    pub(super) fn take_grid(
        &mut self,
        cells: &[u8],
        column: &Column,
        record: &mut PuzzleRecord,
    ) -> bool {
        let may_be_puzzle = matches!(column.kind, Kind::Puzzle | Kind::Any) && !self.has_puzzle;
        if may_be_puzzle && is_unsolved(cells, record.givens().size()) {
            self.has_puzzle = record.puzzle.read_line(cells);
            return self.has_puzzle;
        }
        let may_be_solution = matches!(
            column.kind,
            Kind::Solution | Kind::Answer | Kind::Any | Kind::Extra
        );
        let starts_with_digits = || {
            let is_digit = |cell: &u8| cell.is_ascii_digit() | (b'A'..=b'G').contains(cell);
            let first = cells.first_chunk::<16>();
            first.is_some_and(|first| first.iter().fold(true, |all, cell| all & is_digit(cell)))
        };
        if !may_be_solution || self.has_solution || !starts_with_digits() {
            return false;
        }
        if self.has_puzzle {
            self.has_solution = self.take_solution(cells, record);
        } else {
            self.has_solution = true;
            self.early_solution.extend_from_slice(cells);
        }
        self.has_solution
    }

    /// Returns false for a solution that is wrong.
    #[inline]
    fn take_solution(&self, cells: &[u8], record: &mut PuzzleRecord) -> bool {
        let is_right = record.givens().is_solved_by(cells);
        if is_right && self.with_answers {
            let mut answer = Grid::empty(record.givens().size());
            answer.read_line(cells);
            record.set_answer(answer);
        }
        is_right
    }

    /// Returns false for an id that the general reader would pass over.
    #[inline]
    pub(super) fn take_id(
        &self,
        text: &[u8],
        make: fn(&str) -> Id,
        record: &mut PuzzleRecord,
    ) -> bool {
        if !self.with_ids {
            return true;
        }
        let text = str::from_utf8(text.trim_ascii())
            .ok()
            .filter(|text| !is_missing(text));
        record.set_id(text.map(make));
        text.is_some()
    }

    /// Ends the record. Returns whether it has a puzzle, and no solution that is wrong.
    #[inline]
    pub(super) fn finish(&self, record: &mut PuzzleRecord) -> bool {
        self.has_puzzle
            && (self.early_solution.is_empty() || self.take_solution(&self.early_solution, record))
    }
}

/// Whether the cells could be a puzzle. A full grid may be the solution of the line before, and a
/// jigsaw's map may count from 0.
#[inline(always)]
pub(super) fn is_unsolved(cells: &[u8], size: Size) -> bool {
    if let Ok(cells) = <&[u8; 81]>::try_from(cells) {
        return has_blanks_and_is_no_map(cells, Size::Nine);
    }
    // Beside dots, a zero may be the lowest digit. And a short run of blanks may be anything.
    let has = |test: fn(u8) -> bool| cells.iter().fold(false, |any, &symbol| any | test(symbol));
    let has_both_blanks = has(|symbol| symbol == b'.') && has(|symbol| symbol == b'0');
    !has_both_blanks && has(|symbol| symbol > b'0') && has_blanks_and_is_no_map(cells, size)
}

#[inline(always)]
fn has_blanks_and_is_no_map(cells: &[u8], size: Size) -> bool {
    // A byte holds the count, since only an empty 16×16 has more, and that is not asked about.
    let count = |count: u8, &symbol: &u8| count.wrapping_add(u8::from(symbol <= b'0'));
    let blanks = usize::from(cells.iter().fold(0, count));
    blanks > regions::most_alike(size.side()) || blanks > 0 && !regions::is_map(cells)
}

/// The start of the text, up to the first byte for which `ends` holds. Beyond ASCII it has only the
/// letters of two bytes, so that no line ending and no other encoding can hide in it.
#[inline]
pub(super) fn split_value(text: &[u8], ends: impl Fn(u8) -> bool) -> Option<(&[u8], &[u8])> {
    const LONGEST_VALUE: usize = 200;
    let mut length = 0;
    while length < LONGEST_VALUE {
        length += match *text.get(length..)? {
            [byte, ..] if ends(byte) => return Some(text.split_at(length)),
            [b'"' | b'\\' | b'[' | b'{', ..] => return None,
            [b' '..=b'~', ..] => 1,
            [0xc3..=0xdf, 0x80..=0xbf, ..] => 2,
            _ => return None,
        };
    }
    None
}
