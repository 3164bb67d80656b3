//! What the scanner remembers about each bracket that is open.

use super::events::Event;
use crate::VariantName;
use crate::sudoku::keys::Role;

/// A bracket that is open.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) line: u64,
    /// The key of the value being read, folded. Objects have one, lists none.
    pub(super) key: Option<String>,
    pub(super) role: Role,
    /// The keys before that one, as far as they are needed to tell what kind of record this is.
    pub(super) keys: Vec<String>,
    /// How many events were waiting when that key came.
    pub(super) key_event: usize,
    /// The values that gave events, with the first of each.
    pub(super) parts: Vec<(Role, usize)>,
    pub(super) answer: Option<(Role, Vec<Event>)>,
    /// Some of its events have been delivered.
    pub(super) is_spilled: bool,
    /// It is a row of MiniZinc's `[| … | … |]`.
    pub(super) is_barred: bool,
    /// The key above it.
    pub(super) outer_key: String,
    pub(super) cells: Vec<String>,
    pub(super) cell_count: usize,
    pub(super) holds_rows: bool,
    pub(super) holds_puzzles: bool,
    /// Its last item was a list of rows.
    pub(super) follows_grid: bool,
    pub(super) is_used: bool,
    /// How many events were waiting when it opened.
    pub(super) first_event: usize,
    pub(super) variant: Option<VariantName>,
    /// Where its opening bracket stands in the transcript.
    pub(super) start: usize,
    /// It may be a record with rules, or a board of f-puzzles.
    pub(super) has_rules: bool,
}

impl Frame {
    pub(super) fn is_list_of_grids(&self) -> bool {
        self.follows_grid && !self.holds_rows
    }
}
