//! A numbered line, and the problems that point into it.

use super::tidy::{is_date, tidy, words};
use crate::{Cause, Excerpt, Problem};
use std::ops::Range;

/// A line of text, without its ending.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
}

impl Line {
    pub(crate) fn new(number: u64, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { number, text }
    }

    /// The items of a list as one line.
    pub(crate) fn joining(items: &[Self]) -> Self {
        let texts = Vec::from_iter(items.iter().map(|item| item.text.as_str()));
        Self::new(
            items.first().map_or(1, |first| first.number),
            texts.join(", "),
        )
        .tidied()
    }

    /// Whether a line that has words is a title, and not a line of numbers with a typing mistake.
    pub(crate) fn is_title(&self) -> bool {
        let text = self.text.trim_matches([' ', '\t', '"', ',', ';']);
        is_date(text) || words(text).any(|word| word.chars().count() >= 2)
    }

    /// The text without a comment that starts with `//`.
    pub(crate) fn before_slashes(&self) -> &str {
        let mut slashes = self.text.match_indices('/');
        let start = slashes.find(|&(at, _)| self.text[at..].starts_with("//"));
        start.map_or(&self.text, |(at, _)| &self.text[..at])
    }

    pub(crate) fn tidied(self) -> Self {
        Self::new(self.number, tidy(self.text))
    }

    pub(crate) fn problem(&self, span: Range<usize>, cause: Cause) -> Box<Problem> {
        let mut problem = Problem::on_line(self.number, cause);
        problem.excerpt = Some(Excerpt::new(&self.text, span));
        problem
    }

    /// A problem with `part`, which is a slice of this line's text.
    pub(crate) fn problem_at(&self, part: &str, cause: Cause) -> Box<Problem> {
        self.problem(self.span_of(part), cause)
    }

    pub(crate) fn whole_problem(&self, cause: Cause) -> Box<Problem> {
        self.problem_at(self.text.trim(), cause)
    }

    pub(crate) fn span_of(&self, part: &str) -> Range<usize> {
        let start = part
            .as_ptr()
            .addr()
            .wrapping_sub(self.text.as_ptr().addr())
            .min(self.text.len());
        start..start + part.len()
    }
}

/// The start of a piece of input, short enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    text.chars()
        .take(LONGEST)
        .chain(text.chars().nth(LONGEST).map(|_| '…'))
        .collect()
}
