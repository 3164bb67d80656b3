//! Lines that hold a whole puzzle as one field, perhaps among others: an id, a solution, a rating.

use super::cells::{self, Placed};
use super::keys::Role;
use super::remarks::{self, Remarks};
use super::rules::regions;
use super::symbols::{Token, is_blank, is_small_symbol, is_symbol};
use super::{Options, Parsed, PuzzleRecord, beside, wiki};
use crate::text::{Line, Signs, fold, fraction};
use crate::{Cause, Id};
use hamle_sudoku::{Digits, Grid, Size};

/// No row of a grid is this long without a separator.
pub(super) const SHORTEST_PUZZLE: usize = 24;
const SHORTEST_FRAGMENT: usize = 10;
const SUKAKU_LENGTH: usize = 729;
const SEPARATORS: Signs = Signs::of(" \t,;|\"'`#=:&/()[]<>");

/// The puzzle on a line whose fields have no names.
pub(super) fn find(line: &Line, options: &Options) -> Option<Parsed> {
    let text = line.text.as_str();
    let is_grid = |word: &&str| looks_like_puzzle(word, text) || wiki::is_packed(word);
    let mut grids: Vec<&str> = words(text).filter(is_grid).collect();
    if grids.is_empty() && options.size != Some(Size::Sixteen) && words(text).nth(1).is_some() {
        let is_sixteen_rows = words(text).filter(|word| word.len() == 16).count() == 16;
        grids.extend(words(text).filter(|word| !is_sixteen_rows && is_small_puzzle(word)));
    }
    // Three bands of 27 are one puzzle, which the splitting into cells puts together.
    if grids.len() == 3 && grids.iter().all(|grid| grid.len() == 27) {
        return None;
    }
    let is_unsolved = |grid: &&str| grid.contains(is_blank) && regions::in_word(grid).is_none();
    let field = match options.pick {
        Some(wanted) if !grids.is_empty() => match grids.get(wanted.wrapping_sub(1)) {
            Some(field) => *field,
            None => return Some(Err(line.whole_problem(Cause::NoSuchField { wanted }))),
        },
        _ => (grids.iter().copied().find(is_unsolved))
            .or_else(|| words(text).find(|word| is_rounded_number(word)))
            .or(grids.first().copied())?,
    };
    let id = options
        .with_ids
        .then(|| id_in(&text[..line.span_of(field).start]))
        .flatten();
    let puzzle = read(line, field, options)
        .and_then(|puzzle| with_other_words(puzzle, line, field, options));
    Some(
        puzzle
            .map(|puzzle| puzzle.identified(id.clone()))
            .map_err(|mut problem| {
                problem.id = id;
                problem
            }),
    )
}

/// The id in the text before a puzzle: its first word with a digit.
pub(super) fn id_in(text: &str) -> Option<Id> {
    let word =
        words(text).find(|word| word.len() < 81 && word.contains(|c: char| c.is_ascii_digit()))?;
    Some(Id::of_text(word.trim_end_matches('.')))
}

/// Joins the other grids of the line with the puzzle in `field`, and judges the rest.
fn with_other_words(
    mut puzzle: PuzzleRecord,
    line: &Line,
    field: &str,
    options: &Options,
) -> Parsed {
    let cells = puzzle.givens().size().cell_count();
    let mut rest = Vec::new();
    for word in words(&line.text).filter(|word| !std::ptr::eq(*word, field)) {
        let is_grid = word.len() == cells && (cells > 36 || word.chars().all(is_small_symbol));
        if word.len() == cells
            && let Some(labels) = regions::in_word(word)
        {
            puzzle = regions::apply(puzzle, &labels)?;
        } else if !is_grid && !looks_like_puzzle(word, "") {
            rest.push(word);
        } else if options.pick.is_none() {
            puzzle = with_other_grid(puzzle, line, word, options)?;
        }
    }
    let rest = rest.join(" ");
    let mut remarks = remarks::of_text(&rest, &rest, line.number);
    // Any one of the words may be a column that names the variant.
    let folded = fold(&rest);
    if !super::variant::is_about_symmetry(&folded) {
        let named = words(&folded)
            .filter(|word| word.len() >= 6)
            .filter_map(super::variant::by_word);
        remarks.titled.extend(named);
    }
    Ok(puzzle.remarked(&remarks))
}

fn with_other_grid(mut puzzle: PuzzleRecord, line: &Line, word: &str, options: &Options) -> Parsed {
    match read(line, word, options) {
        Ok(other) if word.contains(is_blank) && !other.givens().has_repeats() => {
            puzzle.warn(line.problem_at(word, Cause::SeveralPuzzles));
            Ok(puzzle)
        }
        Ok(other) => beside::join(puzzle, &other, (Role::Unknown, word), options),
        // An answer that is cut short is still one to judge.
        Err(problem)
            if options.with_answers && word.bytes().all(|byte| matches!(byte, b'1'..=b'9')) =>
        {
            Err(problem)
        }
        Err(_) => Ok(puzzle.remarked(&Remarks::left_over(word, line.number))),
    }
}

/// In a line of text, what may be left of a puzzle that was cut short.
pub(super) fn fragment(text: &str) -> Option<&str> {
    words(text).find(|word| {
        let digits = word.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
        word.len() >= SHORTEST_FRAGMENT
            && digits.count() >= 3
            && word.chars().all(is_small_symbol)
            && word.matches("..").count() >= 2
    })
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    SEPARATORS.words(text)
}

/// Whether the line could hold a whole puzzle in any spelling, or a [`fragment`] of one. Most rows of
/// grids cannot, and are spared the many tests.
pub(super) fn may_hold_puzzle(text: &str, signs: Signs) -> bool {
    if signs.meets(Signs::LETTERS) || signs.has(b':') {
        return true;
    }
    // A rule between boxes is no puzzle, unless it is as long as one.
    if signs.is_within(const { Signs::of("-+| ") }) && text.len() < 81 {
        return false;
    }
    // Counting has no branch to guess, as cutting the line into its words has.
    let (mut length, mut longest) = (0, 0);
    for byte in text.bytes() {
        length = (length + 1) * usize::from(!SEPARATORS.has(byte));
        longest = longest.max(length);
    }
    longest >= SHORTEST_FRAGMENT
}

pub(super) fn looks_like_puzzle(word: &str, line: &str) -> bool {
    if word.len() < SHORTEST_PUZZLE || fraction(word).is_some() {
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
    let is_whole_line = length >= 60 && word.len() == line.trim().len();
    if word
        .bytes()
        .all(|byte| matches!(byte, b'-' | b'+' | b'*' | b'_' | b'.' | b'~'))
    {
        // It is a rule, unless it is the blanks of an empty puzzle.
        return is_whole_line && length == 81 && word.bytes().min() == word.bytes().max();
    }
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
    is_whole_line || !is_hash && 5 * symbols >= 4 * length
}

/// Whether the text is just the cells of a 9×9, so that it needs no closer look.
pub(super) fn is_clean(text: &str) -> bool {
    text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
}

pub(super) fn is_small_puzzle(word: &str) -> bool {
    let is_digit = |c| matches!(c, '1'..='4');
    word.len() == 16 && word.contains(is_digit) && word.chars().all(|c| is_digit(c) || is_blank(c))
}

/// Whether the word is a puzzle that a spreadsheet has rounded as a number, such as 5.3007E+80.
pub(super) fn is_rounded_number(word: &str) -> bool {
    // Every cell of a table comes here, and searching for one character is far cheaper.
    if !word.contains('+') || !word.bytes().any(|byte| byte.eq_ignore_ascii_case(&b'e')) {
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
    if nine_is_allowed && grid.read_line(field.as_bytes()) {
        return Ok(PuzzleRecord::new(line.number, grid));
    }
    if is_rounded_number(field) {
        return Err(line.problem_at(field, Cause::RoundedNumber));
    }
    if wiki::is_packed(field) {
        return wiki::read(line, field);
    }
    // Forums also write a jigsaw's regions right after its clues.
    if let Some((clues, map)) = field.split_at_checked(field.len() / 2)
        && let Some(labels) = regions::in_word(map).filter(|_| clues.len() == map.len())
    {
        return regions::apply(read(line, clues, options)?, &labels);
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
    // The first test compiles to vector code, and passes all but unusual blanks.
    let is_usual = |byte: u8| byte.is_ascii_digit() | (byte == b'.');
    if !field.bytes().fold(true, |all, byte| all & is_usual(byte))
        && let Some(stray) = field
            .split_inclusive(|_| true)
            .find(|symbol| !symbol.starts_with(is_small_symbol))
    {
        return Err(cells::not_a_symbol(line, stray, Size::Nine));
    }
    let listed = |cell: &[u8]| {
        cell.iter()
            .map(|byte| {
                if byte.is_ascii_digit() {
                    byte - b'0'
                } else {
                    0
                }
            })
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
