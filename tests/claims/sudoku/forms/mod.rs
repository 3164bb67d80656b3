//! Every form of sentence that Sudoku's hints, lessons and checks have, with what makes it true.
//! A text that fits none of them fails its test, so a new message needs a row in one of the tables.

pub(crate) mod cages;
pub(crate) mod chains;
pub(crate) mod flaws;
pub(crate) mod locked_sets;
pub(crate) mod marks;
pub(crate) mod nudges;
pub(crate) mod one_digit;
pub(crate) mod outlines;
pub(crate) mod repairs;
pub(crate) mod results;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod teacher;
pub(crate) mod trials;
pub(crate) mod uniqueness;

use super::argument::{Argument, Verdict};
use super::pattern::Said;

/// A sentence, or a clause that a sentence repeats. `pattern` tells how the wordings are written.
pub(crate) struct Form {
    pub(crate) id: &'static str,
    pub(crate) english: &'static str,
    pub(crate) turkish: &'static str,
    pub(crate) check: fn(&mut Argument, &Said) -> Verdict,
}

pub(crate) const ALL: &[&[Form]] = &[
    singles::FORMS,
    results::FORMS,
    results::ENDINGS,
    subsets::FORMS,
    one_digit::FORMS,
    chains::FORMS,
    locked_sets::FORMS,
    uniqueness::FORMS,
    trials::FORMS,
    cages::FORMS,
    marks::FORMS,
    nudges::FORMS,
    nudges::LESSONS,
    teacher::FORMS,
    flaws::MISTAKES,
    flaws::FORMS,
    outlines::FORMS,
    repairs::FORMS,
    repairs::DIFFERENCES,
];
