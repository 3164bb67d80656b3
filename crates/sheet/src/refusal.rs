use crate::engines::Engines;
use hamle_coach::{Ordinal, Words, say};

/// Why no sheets were made.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The kind of trouble.
    pub reason: Reason,
    /// The trouble in words.
    pub text: String,
}

/// The kind of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The order itself is faulty.
    Invalid,
    /// There are no such puzzles, or too few.
    Impossible,
    /// The work ended before the sheets were ready.
    Unfinished,
}

impl Refusal {
    pub(crate) fn new(reason: Reason, text: String) -> Self {
        Self { reason, text }
    }
}

/// The refusal of an order whose time ended at this puzzle.
pub(crate) fn time_ran_out(number: Ordinal, words: Words) -> Refusal {
    Refusal::new(
        Reason::Unfinished,
        say!(words, "time-ran-out", number = number),
    )
}

/// Thousands of puzzles take seconds to lay out, so this is asked for each page or solution.
pub(crate) fn check_time(engines: &dyn Engines, words: Words) -> Result<(), Refusal> {
    if engines.is_over() {
        return Err(Refusal::new(
            Reason::Unfinished,
            say!(words, "layout-stopped"),
        ));
    }
    Ok(())
}
