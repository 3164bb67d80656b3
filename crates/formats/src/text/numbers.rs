//! Whole numbers, as people and programs write them. All three games read them here.

use super::line::{Line, quoted};
use crate::{Cause, Problem};

#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    /// A number too large for this becomes `i64::MAX`, which is outside every board.
    pub(crate) value: i64,
    pub(crate) text: &'a str,
}

pub(crate) fn number(text: &str) -> Option<Number<'_>> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let value = if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        text.parse().unwrap_or(i64::MAX)
    } else {
        fraction(text)?
    };
    Some(Number { value, text })
}

/// The whole number in `5.0`, `5,00` or NumPy's `5.000e+00`. `5.000` is none, since in Turkish it
/// is five thousand.
#[inline]
pub(crate) fn fraction(text: &str) -> Option<i64> {
    // Every cell of a grid comes here, and few end in a zero or have a power.
    let has_power = || text.len() >= 4 && text.bytes().any(|byte| byte == b'+');
    if !text.ends_with('0') && !has_power() {
        return None;
    }
    if let Some((whole, "0" | "00")) = text.split_once(['.', ',']) {
        return whole.parse().ok();
    }
    if !text.split_once('+')?.0.ends_with(['e', 'E']) {
        return None;
    }
    let value: f64 = text.parse().ok()?;
    (value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i64)
}

pub(crate) fn not_a_number(line: &Line, word: &str) -> Box<Problem> {
    let found = quoted(word);
    line.problem_at(word, Cause::NotANumber { found })
}

/// Refuses a line in which a spreadsheet has left an error, such as `#N/A` or `#DIV/0!`. It would
/// pass for the start of a comment.
pub(crate) fn refuse_error_cell(line: &Line) -> Result<(), Box<Problem>> {
    let is_error = |field: &&str| {
        let is_shouted = field.len() > 3 && !field.contains(|c: char| c.is_lowercase() || c == ' ');
        field.starts_with('#') && is_shouted && field.ends_with(['!', '?'])
            || ["#N/A", "#YOK"].contains(field)
    };
    if !line.text.contains('#') {
        return Ok(());
    }
    match line.text.split([',', ';', '\t']).find(is_error) {
        Some(field) => Err(not_a_number(line, field)),
        None => Ok(()),
    }
}

/// Whether the word may be one number with commas between its thousands, as `1,234,567` is.
pub(crate) fn is_grouped(word: &str) -> bool {
    word.contains(',') && word.split(',').skip(1).all(|part| part.len() == 3)
}
