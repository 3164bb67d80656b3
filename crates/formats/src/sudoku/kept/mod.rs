//! A table's own rows, so that results can be added to them.

mod reader;
mod results;
mod row;

pub use reader::RowReader;
pub use results::Results;
pub use row::KeptRow;
