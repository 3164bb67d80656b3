//! Reads files of positions.

use super::rules::RuleFields;
use crate::context::Context;
use crate::error::Error;
use crate::report::WithWarnings;
use crate::source::{Field, InFile};
use hamle_formats::nim::{self, InputFormat, Options, PositionRecord};
use hamle_nim::Ending;

/// The heaps of each position in a file, or why they cannot be read.
pub type Positions = Vec<Result<InFile<Vec<u64>>, Error>>;

/// A file that states other rules than these is refused.
pub(crate) fn read_positions(
    file: Field<'_>,
    from: Option<InputFormat>,
    fields: &RuleFields,
    context: &Context<'_>,
) -> Result<WithWarnings<Positions>, Error> {
    let rules = fields.chosen(context)?.unwrap_or_default();
    let options = Options {
        from,
        is_misere: fields.ending() == Ending::Misere,
        limit: rules.limit(),
        takes: rules.listed().map(<[u64]>::to_vec),
    };
    let read = nim::read_positions(file.open(context)?, &options);
    let read = read.map_err(|error| file.refusal(error, context))?;
    let positions = read.positions.into_iter().map(|position| match position {
        Ok(PositionRecord { heaps, line, id }) => Ok(InFile {
            content: heaps,
            line,
            id,
        }),
        Err(problem) => Err(file.unreadable(&problem, context)),
    });
    Ok(file.with_warnings(positions.collect(), &read.warnings, context))
}
