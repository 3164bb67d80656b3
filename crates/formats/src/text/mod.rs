//! From bytes in any usual encoding to numbered lines.

mod encoding;
mod line;
mod lines;
mod tidy;

pub(crate) use encoding::{Content, Source, decode, sniff};
pub(crate) use line::{Line, quoted};
pub(crate) use lines::{Lines, Piece, too_long};
pub(crate) use tidy::{fold, is_date, tidy};
