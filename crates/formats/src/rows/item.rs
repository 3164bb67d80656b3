//! What a file of rows is turned into, whatever its format.

use crate::Problem;
use crate::text::Line;

pub(crate) enum Item {
    /// A tidied line, a sheet's row with tabs between its cells, or an innermost list.
    Row(Line),
    /// The end of a list of rows.
    EndOfTable,
    Warning(Box<Problem>),
}

pub(crate) type Visit<'a> = dyn FnMut(Item) -> Result<(), Box<Problem>> + 'a;
