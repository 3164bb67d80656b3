//! What a game hands to the layouts.

use crate::block::Block;
use crate::exercise::Exercise;
use crate::set::Set;

/// Its blocks are as wide as the order's [`Frame`](crate::page::Frame).
#[derive(Default)]
pub(crate) struct Content {
    pub(crate) usual_title: String,
    pub(crate) rules: String,
    pub(crate) lesson: Vec<Block>,
    /// For a contest or a book: each kind's rule, with a solved example.
    pub(crate) examples: Vec<Block>,
    /// What heads each worksheet, and the same filled in for the key.
    pub(crate) warm_up: Option<[Block; 2]>,
    /// Sheet by sheet.
    pub(crate) exercises: Vec<Box<dyn Exercise>>,
    pub(crate) most_columns: usize,
    /// What earns points in a contest.
    pub(crate) scoring: String,
    /// How to read the key's table.
    pub(crate) marking: String,
    /// The least that a solution needs. Without it, the table says all.
    pub(crate) answer_width: Option<f32>,
    /// The puzzles, if they were generated.
    pub(crate) set: Option<Set>,
    pub(crate) warnings: Vec<String>,
}
