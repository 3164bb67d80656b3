//! From bytes in any usual encoding to numbered lines.

mod encoding;
mod line;
mod lines;
mod numbers;
mod signs;
mod tidy;

pub(crate) use encoding::{Content, Source, decode, open};
pub(crate) use line::{Line, quoted};
pub(crate) use lines::{Lines, after_ending, count_endings};
pub(crate) use numbers::{Number, fraction, is_grouped, not_a_number, number, refuse_error_cell};
pub(crate) use signs::{Signs, count_of, split_at_each};
pub(crate) use tidy::{fold, is_date, tidy, words};
