use crate::input::Syntax;
use hamle_lambada::{Size, Target};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// Decides between readings where the content cannot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The input's format. A board in any other is an error.
    pub from: Option<InputFormat>,
    /// Overrides the file's own target.
    pub target: Option<Target>,
    /// The size of a board that is written as one row.
    pub size: Option<Size>,
}

/// A format that the readers can be told to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InputFormat {
    /// The size, the lit lamps and the target.
    #[strum(to_string = "gir", serialize = "list")]
    Gir,
    /// A picture, with a row of lamps on each line.
    #[strum(to_string = "grid", serialize = "picture")]
    Grid,
    /// A whole board on each line.
    Line,
    /// A picture, a list of lamps or records, with commas or semicolons.
    Csv,
    /// The same with tabs.
    Tsv,
    /// JSON, or the lists of a programming language.
    #[strum(to_string = "json", serialize = "jsonl")]
    Json,
    /// Ids and saved games of Simon Tatham's Flip.
    Flip,
    /// A bitmap.
    Pbm,
    /// A workbook.
    Xlsx,
}

impl InputFormat {
    /// Whether a file of this format may hold a board that was `found` in this way.
    pub(super) fn holds(self, found: Self, syntax: Syntax) -> bool {
        match self {
            Self::Json => syntax == Syntax::Lists,
            Self::Xlsx => syntax == Syntax::Workbook,
            Self::Csv | Self::Tsv => {
                syntax == Syntax::Lines && matches!(found, Self::Gir | Self::Grid)
            }
            Self::Line => found == Self::Grid,
            _ => found == self,
        }
    }
}
