use crate::context::Context;
use crate::error::Error;
use hamle_nim::{Ending, Position, Rules};

const MOST_HEAPS: u64 = 1000;
const MOST_TAKES: u64 = 100;
const LARGEST_TAKE: u64 = 10_000;
const LARGEST_SEARCH: u64 = 200_000;

// Games are small, since each of their moves is analysed with no time limit.
const MOST_HEAPS_IN_PLAY: u64 = 8;
const MOST_STONES_IN_PLAY: u64 = 200;
const LARGEST_TAKE_IN_PLAY: u64 = 30;
const LARGEST_SEARCH_IN_PLAY: u64 = 20_000;

pub(super) fn limit_takes(takes: &[u64], context: &Context<'_>) -> Result<(), Error> {
    context.limit("takes", takes.len(), MOST_TAKES)?;
    context.limit(
        "takes",
        takes.iter().copied().max().unwrap_or(0),
        LARGEST_TAKE,
    )
}

/// The positions that must be searched: misère play with listed amounts has no formula.
fn search_size(heaps: &[u64], rules: &Rules) -> u64 {
    if rules.listed().is_none() || rules.ending() != Ending::Misere || heaps.len() < 2 {
        return 0;
    }
    heaps.iter().fold(1, |product, stones| {
        product.saturating_mul(stones.saturating_add(1))
    })
}

pub(crate) fn limit_position(
    heaps: &[u64],
    rules: &Rules,
    context: &Context<'_>,
) -> Result<(), Error> {
    context.limit("heaps", heaps.len(), MOST_HEAPS)?;
    context.limit("positions", search_size(heaps, rules), LARGEST_SEARCH)
}

/// For rules from which heaps are drawn, which grow with what one move may take.
pub(crate) fn limit_reach(rules: &Rules, context: &Context<'_>) -> Result<(), Error> {
    let largest = rules.listed().and_then(<[u64]>::last);
    context.limit("limit", rules.limit().unwrap_or(0), LARGEST_TAKE_IN_PLAY)?;
    context.limit("takes", largest.copied().unwrap_or(0), LARGEST_TAKE_IN_PLAY)
}

pub(super) fn limit_heaps_in_play(
    heaps: &[u64],
    rules: &Rules,
    context: &Context<'_>,
) -> Result<(), Error> {
    context.limit("heaps", heaps.len(), MOST_HEAPS_IN_PLAY)?;
    context.limit(
        "heaps",
        heaps.iter().copied().max().unwrap_or(0),
        MOST_STONES_IN_PLAY,
    )?;
    context.limit(
        "positions",
        search_size(heaps, rules),
        LARGEST_SEARCH_IN_PLAY,
    )
}

pub(super) fn limit_game(start: &Position, context: &Context<'_>) -> Result<(), Error> {
    if start.rules().listed().is_some() {
        limit_reach(start.rules(), context)?;
    }
    limit_heaps_in_play(start.heaps(), start.rules(), context)
}
