use crate::{context::Context, error::Error};
use hamle_lambada::Size;

const LONGEST_SIDE: u64 = 256;
/// Up to this, a minimum takes well under a second.
const LARGEST_NULLITY: u64 = 40;

pub(super) fn limit_size(size: Size, context: &Context<'_>) -> Result<(), Error> {
    context.limit("size", size.width().max(size.height()), LONGEST_SIDE)
}

/// For work that proves a minimum.
pub(super) fn limit_proof(size: Size, context: &Context<'_>) -> Result<(), Error> {
    // The nullity of a huge board takes long itself.
    if !context.is_tight() {
        return Ok(());
    }
    context.limit("nullity", size.nullity(), LARGEST_NULLITY)
}
