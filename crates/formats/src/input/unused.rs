//! What all three games make of a field or a line that they do not use. It is harmless, or it is
//! data that is left over. Each game adds which words name its own rules.

use super::value::{Field, Shape};
use crate::text::{is_grouped, words};

/// A plain value has at most this many bytes.
const SHORT_TEXT: usize = 80;

impl Field {
    /// The parts of it that may say something. What is switched off or only keeps the books says
    /// nothing, and an object such as `metadata` says what its fields do.
    pub(crate) fn telling_parts(&self) -> Vec<&Self> {
        let is_origin = self.name.is_origin() && self.value.text().is_some();
        match &self.value.shape {
            _ if self.value.switch() == Some(false) || is_origin || self.name.is_bookkeeping() => {
                Vec::new()
            }
            Shape::Object(fields) if self.name.is_ordinary() => {
                fields.iter().flat_map(Self::telling_parts).collect()
            }
            _ => vec![self],
        }
    }

    /// Whether it is more than a plain number, date or short text, under a name that is not known.
    pub(crate) fn is_left_over(&self) -> bool {
        !self.name.is_ordinary() && !self.is_plain()
    }

    pub(crate) fn is_plain(&self) -> bool {
        let is_short = |text: &str| text.len() <= SHORT_TEXT && !holds_numbers(text, 3);
        self.value.text().is_some_and(is_short) && !self.value.is_switched_on()
    }
}

/// Whether the text is mostly whole numbers, and has at least this many.
pub(crate) fn holds_numbers(text: &str, fewest: usize) -> bool {
    let parts = text.split_whitespace().filter(|word| !is_grouped(word));
    let parts = parts.flat_map(|word| word.split(|c| ",;=|+<>()[]".contains(c)));
    let numbers = parts.filter(|part| part.parse::<u16>().is_ok()).count();
    numbers >= fewest && numbers > words(text).filter(|word| word.len() > 1).count()
}
