use crate::input::Syntax;
use strum::{EnumString, IntoStaticStr, VariantNames};

/// Decides between readings where the content cannot.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The input's format.
    pub from: Option<InputFormat>,
    /// The last stone loses. This and the two below are the rules that the positions are played
    /// under. A file that states others is refused.
    pub is_misere: bool,
    /// A move takes at most this many stones.
    pub limit: Option<u64>,
    /// A move takes one of these amounts.
    pub takes: Option<Vec<u64>>,
}

/// A format that [`read_positions`](super::read_positions) can be told to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InputFormat {
    /// A position on each line. Every number is a heap.
    #[strum(to_string = "line", serialize = "lines")]
    Line,
    /// The number of heaps stands before them, on their line or above it.
    Counted,
    /// A table with commas or semicolons.
    Csv,
    /// A table with tabs.
    Tsv,
    /// JSON, or the lists of a programming language.
    #[strum(to_string = "json", serialize = "jsonl")]
    Json,
    /// A workbook.
    Xlsx,
}

impl InputFormat {
    pub(super) fn has_syntax(self, syntax: Syntax) -> bool {
        match self {
            Self::Json => syntax == Syntax::Lists,
            Self::Xlsx => syntax == Syntax::Workbook,
            Self::Line | Self::Counted => syntax != Syntax::Xml,
            Self::Csv | Self::Tsv => syntax == Syntax::Lines,
        }
    }
}
