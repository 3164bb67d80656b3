//! A table's own rows, so that results can be added to them.

mod reader;
mod row;

pub use reader::RowReader;
pub use row::KeptRow;
