//! What a heap counts as: its stones, its remainder, or its Grundy value.

use hamle_nim::Position;

/// With a limit, a move can raise a heap's remainder. So in misère play, beside one heap that counts
/// as more than 1, it may also win to make a second one.
pub(super) fn wins_by_second_large(position: &Position) -> bool {
    let (Some(round), Ok(analysis)) = (round(position), position.analyze()) else {
        return false;
    };
    let has_large = |after: Position| after.heaps().iter().any(|stones| stones % round > 1);
    analysis
        .winning_moves
        .iter()
        .any(|&chosen| position.play(chosen).is_ok_and(has_large))
}

/// The k + 1 stones that two moves can always make, if the limit k matters here.
pub(super) fn round(position: &Position) -> Option<u64> {
    let largest = position.heaps().iter().max()?;
    position
        .rules()
        .limit()
        .filter(|limit| limit < largest)
        .map(|limit| limit + 1)
}

/// What the words call the numbers that the heaps count as.
pub(super) fn counted(position: &Position) -> &'static str {
    match round(position) {
        _ if position.rules().listed().is_some() => "values",
        Some(_) => "remainders",
        None => "heaps",
    }
}

/// The powers of two that occur an odd number of times among these values, added up.
pub(super) fn nim_sum(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum, value| sum ^ value)
}
