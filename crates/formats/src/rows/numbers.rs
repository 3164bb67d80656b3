use crate::text::{Line, quoted};
use crate::{Cause, Problem};

#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    /// A number too large for this becomes `i64::MAX`, which is outside every board.
    pub(crate) value: i64,
    pub(crate) text: &'a str,
}

impl<'a> Number<'a> {
    /// Its text without the fraction that a spreadsheet may have added.
    pub(crate) fn whole(self) -> &'a str {
        whole(self.text)
    }
}

fn whole(text: &str) -> &str {
    text.strip_suffix(".0")
        .or(text.strip_suffix(".00"))
        .unwrap_or(text)
}

pub(crate) fn number(text: &str) -> Option<Number<'_>> {
    let whole = whole(text);
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| Number {
        value: whole.parse().unwrap_or(i64::MAX),
        text,
    })
}

pub(crate) fn not_a_number(line: &Line, word: &str) -> Box<Problem> {
    let found = quoted(word);
    line.problem_at(word, Cause::NotANumber { found })
}
