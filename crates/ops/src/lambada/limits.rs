use crate::context::Context;
use crate::error::{Code, Error};
use hamle_coach::say;
use hamle_lambada::Size;

const LONGEST_SIDE: u64 = 256;
/// Up to this, a minimum takes well under a second.
const LARGEST_NULLITY: usize = 40;

pub(super) fn limit_size(size: Size, context: &Context<'_>) -> Result<(), Error> {
    context.limit("size", size.width().max(size.height()), LONGEST_SIDE)
}

/// For work that proves a minimum.
pub(super) fn limit_proof(size: Size, context: &Context<'_>) -> Result<(), Error> {
    // The nullity of a huge board takes long itself.
    if !context.is_tight() || size.nullity() <= LARGEST_NULLITY {
        return Ok(());
    }
    let text = say!(
        context.words(),
        "too-many-solutions",
        width = size.width(),
        height = size.height()
    );
    Err(context.error(Code::TooMuchWork, text).in_field("nullity"))
}
