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
pub(crate) fn fraction(text: &str) -> Option<i64> {
    let point = text.bytes().position(|byte| matches!(byte, b'.' | b','))?;
    let (whole, decimals) = (&text[..point], &text[point + 1..]);
    if matches!(decimals, "0" | "00") {
        return whole.parse().ok();
    }
    if !decimals.contains("e+") {
        return None;
    }
    let value: f64 = text.parse().ok()?;
    (value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i64)
}

pub(crate) fn not_a_number(line: &Line, word: &str) -> Box<Problem> {
    let found = quoted(word);
    line.problem_at(word, Cause::NotANumber { found })
}
