//! Lines that hold a whole puzzle as one field, perhaps among others: an id, a solution, a rating.

use super::cells::{self, Placed};
use super::fields::{self, SEPARATORS};
use super::keys::{PUZZLE_WORDS, Role};
use super::symbols::{Token, is_blank, is_small_symbol, is_symbol, whole_part};
use super::{Options, Parsed, PuzzleRecord, join, variant};
use crate::text::{Line, fold, quoted};
use crate::{Cause, Problem};
use hamle_sudoku::{Digits, Grid, Size};

/// No row of a grid is this long without a separator.
pub(super) const SHORTEST_PUZZLE: usize = 24;
const SUKAKU_LENGTH: usize = 729;

/// Where a table's header says that its puzzles are.
pub(super) struct Header {
    separator: u8,
    column: usize,
    /// The column of the answer, or else of the solution.
    answer_column: Option<usize>,
    progress_column: Option<usize>,
    /// A word such as "diagonal" may then describe the clues' symmetry.
    has_symmetry: bool,
}

impl Header {
    pub(super) fn find(text: &str) -> Option<Self> {
        let separator = SEPARATORS
            .into_iter()
            .find(|separator| text.as_bytes().contains(separator))?;
        let names: Vec<String> = fields::split(text, separator)
            .into_iter()
            .map(fold)
            .collect();
        let column = PUZZLE_WORDS
            .iter()
            .find_map(|word| names.iter().position(|name| name == word))?;
        let column_for = |role| names.iter().position(|name| Role::of(name) == role);
        (names.iter().filter(|name| !name.is_empty()).count() >= 2).then_some(Self {
            separator,
            column,
            answer_column: column_for(Role::Answer).or(column_for(Role::Solution)),
            progress_column: column_for(Role::Progress),
            has_symmetry: variant::is_about_symmetry(text),
        })
    }

    fn field<'a>(&self, text: &'a str, column: usize) -> Option<&'a str> {
        fields::split(text, self.separator).get(column).copied()
    }

    /// The field under the header, on a line that has no intact puzzle.
    fn damaged_field<'a>(&self, text: &'a str, has_solution: bool) -> Option<&'a str> {
        let fields = fields::split(text, self.separator);
        let field = *fields.get(self.column)?;
        let written = fields.iter().filter(|field| !field.is_empty()).count();
        let is_grid_row = fields.len() >= 4 && fields.iter().all(|field| field.len() <= 2);
        let is_damaged = field.len() >= 3 && field.chars().all(is_small_symbol)
            || field.is_empty() && written >= 2
            || self.column > 0 && fields[0].parse::<u64>().is_ok();
        (has_solution || is_damaged && fields.len() >= 2 && !is_grid_row).then_some(field)
    }
}

pub(super) struct Found {
    pub(super) puzzle: Parsed,
    pub(super) warning: Option<Box<Problem>>,
}

impl From<Parsed> for Found {
    fn from(puzzle: Parsed) -> Self {
        Self {
            puzzle,
            warning: None,
        }
    }
}

pub(super) fn find(line: &Line, header: Option<&Header>, options: &Options) -> Option<Found> {
    let text = line.text.as_str();
    let mut grids: Vec<&str> = words(text)
        .filter(|word| looks_like_puzzle(word, text))
        .collect();
    if grids.is_empty() && options.size != Some(Size::Sixteen) && words(text).nth(1).is_some() {
        let is_sixteen_rows = words(text).filter(|word| word.len() == 16).count() == 16;
        grids.extend(words(text).filter(|word| !is_sixteen_rows && is_small_puzzle(word)));
    }
    // Three bands of 27 are one puzzle, which the splitting into cells puts together.
    if grids.len() == 3 && grids.iter().all(|grid| grid.len() == 27) {
        return None;
    }
    let mut unsolved = grids.iter().filter(|grid| grid.contains(is_blank));
    let has_several = unsolved.clone().nth(1).is_some();
    let deciding_header = if has_several { header } else { None };
    let under_header = deciding_header
        .and_then(|header| header.field(text, header.column))
        .and_then(|named| unsolved.clone().find(|grid| std::ptr::eq(**grid, named)));
    let field = match (options.pick, under_header.or(unsolved.next())) {
        (Some(wanted), _) if !grids.is_empty() => match grids.get(wanted.wrapping_sub(1)) {
            Some(field) => *field,
            None => {
                return Some(Err(line.whole_problem(Cause::NoSuchField { wanted })).into());
            }
        },
        (_, Some(field)) => *field,
        (_, None) => (header.and_then(|header| header.damaged_field(text, !grids.is_empty())))
            .or_else(|| words(text).find(|word| is_rounded_number(word)))
            .or(grids.first().copied())?,
    };
    let may_name_variant = !options.classic && !header.is_some_and(|header| header.has_symmetry);
    if may_name_variant
        && let Some((word, variant)) =
            words(text).find_map(|word| Some((word, variant::by_word(word)?)))
        && !variant::is_about_symmetry(text)
    {
        return Some(Err(line.problem_at(word, Cause::VariantTitle { variant })).into());
    }
    let puzzle = read(line, field, options).and_then(|puzzle| {
        let mut others = grids
            .iter()
            .copied()
            .filter(|grid| !std::ptr::eq(*grid, field));
        let solution = others.find(|grid| !grid.contains(is_blank));
        with_other_fields(puzzle, line, header, solution, options)
    });
    let is_chosen = options.pick.is_some() || under_header.is_some();
    let other = unsolved.find(|other| !is_chosen && other.len() == field.len());
    Some(Found {
        puzzle,
        warning: other.map(|other| line.problem_at(other, Cause::SeveralPuzzles)),
    })
}

/// Adds the player's progress and the answer from the same line.
fn with_other_fields(
    mut puzzle: PuzzleRecord,
    line: &Line,
    header: Option<&Header>,
    solution: Option<&str>,
    options: &Options,
) -> Parsed {
    let under = |column: fn(&Header) -> Option<usize>| {
        header.and_then(|header| header.field(&line.text, column(header)?))
    };
    let later =
        under(|header| header.progress_column).and_then(|field| read(line, field, options).ok());
    if let Some(joined) = later.and_then(|later| join::carried_on(&puzzle, &later)) {
        puzzle = joined;
    }
    if !options.with_answers {
        return Ok(puzzle);
    }
    // Under such a heading may also stand a count or a yes.
    let named =
        under(|header| header.answer_column).filter(|field| field.is_empty() || field.len() > 8);
    match named.or(solution) {
        Some("") => {
            let unanswered = Grid::empty(puzzle.givens().size());
            Ok(puzzle.answered(unanswered))
        }
        Some(field) => join::answered(puzzle, read(line, field, options)),
        None => Ok(puzzle),
    }
}

/// In a line of text, what may be left of a puzzle that was cut short.
pub(super) fn fragment(text: &str) -> Option<&str> {
    words(text).find(|word| {
        let digits = word
            .bytes()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .count();
        word.len() >= 10
            && digits >= 3
            && word.chars().all(is_small_symbol)
            && word.matches("..").count() >= 2
    })
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c| {
        matches!(
            c,
            ' ' | '\t'
                | ','
                | ';'
                | '|'
                | '"'
                | '\''
                | '`'
                | '#'
                | '='
                | ':'
                | '&'
                | '/'
                | '('
                | ')'
                | '['
                | ']'
                | '<'
                | '>'
        )
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn looks_like_puzzle(word: &str, line: &str) -> bool {
    if word.len() < SHORTEST_PUZZLE || whole_part(word).is_some() {
        return false;
    }
    if word
        .bytes()
        .fold(true, |all, byte| all & matches!(byte, b'.'..=b'9'))
    {
        // Some frames are drawn with dots.
        return word.contains(|c| c != '.')
            || word.len() == line.trim().len()
            || Size::with_cell_count(word.len()).is_some() && !line.contains(':');
    }
    let length = word.chars().count();
    let is_rule = word.chars().all(|c| "-+*_.~".contains(c));
    let is_hash = length <= 64
        && word
            .chars()
            .filter(|c| matches!(c, 'a'..='f' | 'A'..='F'))
            .count()
            >= 2;
    let symbols = word
        .chars()
        .filter(|&c| {
            if length > 100 {
                is_symbol(c) || matches!(c, 'H'..='P')
            } else {
                is_small_symbol(c)
            }
        })
        .count();
    let is_whole_line = length >= 60 && word.len() == line.trim().len();
    if is_rule {
        is_whole_line && length == 81 && word.bytes().min() == word.bytes().max()
    } else {
        is_whole_line || !is_hash && 5 * symbols >= 4 * length
    }
}

pub(super) fn is_small_puzzle(word: &str) -> bool {
    let is_digit = |c| matches!(c, '1'..='4');
    word.len() == 16 && word.contains(is_digit) && word.chars().all(|c| is_digit(c) || is_blank(c))
}

/// Whether the word is a puzzle that a spreadsheet has rounded as a number, such as 5.3007E+80.
fn is_rounded_number(word: &str) -> bool {
    // Every cell of a table comes here, and searching for one character is far cheaper.
    if !word.contains('+') {
        return false;
    }
    let parts = word.split_once("E+").or(word.split_once("e+"));
    parts.is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok() && matches!(power.parse(), Ok(50..=80))
    })
}

/// Reads `field`, a slice of the line with one character per cell.
pub(super) fn read(line: &Line, field: &str, options: &Options) -> Parsed {
    let nine_is_allowed = options.size.is_none_or(|size| size == Size::Nine);
    let mut grid = Grid::empty(Size::Nine);
    if nine_is_allowed
        && field
            .as_bytes()
            .try_into()
            .is_ok_and(|cells| grid.read_line(cells))
    {
        return Ok(PuzzleRecord::new(line.number, grid));
    }
    if is_rounded_number(field) {
        return Err(line.problem_at(field, Cause::RoundedNumber));
    }
    if field.len() == SUKAKU_LENGTH && nine_is_allowed {
        return sukaku(line, field);
    }
    let size = cells::size_for(field.chars().count(), line, field, options)?;
    let start = line.span_of(field).start;
    let cells = field.char_indices().map(|(at, symbol)| Placed {
        token: Token::of_symbol(symbol),
        line,
        span: start + at..start + at + symbol.len_utf8(),
    });
    cells::build(size, line.number, &cells.collect::<Vec<_>>(), options)
}

/// Nine characters for each cell, which list its candidates.
fn sukaku(line: &Line, field: &str) -> Parsed {
    if let Some(stray) = field
        .split_inclusive(|_| true)
        .find(|symbol| !symbol.starts_with(is_small_symbol))
    {
        return Err(line.problem_at(
            stray,
            Cause::Symbol {
                found: quoted(stray),
                highest: 9,
            },
        ));
    }
    let listed = |cell: &[u8]| {
        cell.iter()
            .filter(|byte| byte.is_ascii_digit())
            .map(|byte| byte - b'0')
            .collect()
    };
    let marks: Vec<Digits> = field.as_bytes().chunks(9).map(listed).collect();
    let mut position = cells::position_of(Size::Nine, &marks, |_| false);
    for (cell, &marks) in Size::Nine
        .cells()
        .zip(&marks)
        .filter(|(_, marks)| marks.is_empty())
    {
        let marked = position.mark(cell, marks);
        debug_assert!(marked.is_ok());
    }
    Ok(PuzzleRecord::in_play(
        line.number,
        position.with_marks_as_clues(),
    ))
}
