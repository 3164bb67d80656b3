use super::Format;
use crate::input::Syntax;
use hamle_sudoku::Size;

/// Decides between readings where the content cannot.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The input's format. A puzzle in any other is an error.
    pub from: Option<InputFormat>,
    /// Every puzzle has this size.
    pub size: Option<Size>,
    /// Which puzzle to read, from 1, on lines and in pictures that hold several.
    pub pick: Option<usize>,
    /// Reads puzzles without whatever else the file says or holds that may be a rule.
    pub classic: bool,
    /// A full grid that solves the puzzle before it is that puzzle's answer, not a record.
    pub with_solutions: bool,
    /// The digits of 16×16 grids are `0`-`F`.
    pub hex: bool,
    /// Keeps the answer or solution that comes with a puzzle, as [`PuzzleRecord::answer`](super::PuzzleRecord::answer).
    pub with_answers: bool,
    /// Reads a variant whose regions or cages have a slip in them, as
    /// [`PuzzleRecord::misdrawn_outlines`](super::PuzzleRecord::misdrawn_outlines). Without it that is an error.
    pub with_misdrawn: bool,
    /// Keeps each puzzle's [id](super::PuzzleRecord::id).
    pub with_ids: bool,
    /// Reads variants, whose rules come with [`PuzzleRecord::puzzle`](super::PuzzleRecord::puzzle). Without it they are refused, so
    /// that a program that looks at the givens alone never takes one for classic Sudoku.
    pub variants: bool,
    /// Both long diagonals count in every puzzle, though the file does not say so.
    pub diagonals: bool,
    /// The most pixels of a picture, if that is fewer than [`MOST_PIXELS`](crate::limits::MOST_PIXELS).
    pub most_pixels: Option<u64>,
}

/// A format that a [`Reader`](super::Reader) can be told to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// One that a [`Writer`](super::Writer) writes too.
    Text(Format),
    /// A workbook.
    Xlsx,
}

/// How a puzzle stands in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    OneLine,
    Grid,
    Solo,
    Hodoku,
    Link,
    /// In JSON or XML, which is checked as a whole.
    Record,
}

impl InputFormat {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        let written = Format::ALL.iter().copied().map(Self::Text);
        written.chain([Self::Xlsx])
    }

    /// The name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Text(format) => format.id(),
            Self::Xlsx => "xlsx",
        }
    }

    /// Any text may have titles, so its lines are judged by their layouts alone.
    pub(super) fn has_syntax(self, syntax: Syntax) -> bool {
        use Format::{FpuzzlesJson, Json, Line, OpenSudoku, Record};
        match syntax {
            Syntax::Lines => self != Self::Xlsx,
            // `line` writes a variant as its record.
            Syntax::Lists => matches!(self, Self::Text(Json | Record | FpuzzlesJson | Line)),
            Syntax::Xml => self == Self::Text(OpenSudoku),
            Syntax::Workbook => self == Self::Xlsx,
        }
    }

    pub(super) fn has_layout(self, layout: Layout) -> bool {
        let Self::Text(format) = self else {
            return true;
        };
        let layouts: &[Layout] = match format {
            Format::Line | Format::Sdm | Format::Sukaku | Format::Hodoku => {
                &[Layout::OneLine, Layout::Hodoku]
            }
            Format::Csv | Format::Tsv | Format::Markdown => &[Layout::OneLine, Layout::Grid],
            Format::Grid | Format::Sdk | Format::Ss | Format::Sdx | Format::Marks => {
                &[Layout::Grid]
            }
            Format::Solo => &[Layout::Solo],
            Format::Fpuzzles => &[Layout::Link],
            Format::Json | Format::Record | Format::FpuzzlesJson | Format::OpenSudoku => &[],
        };
        layout == Layout::Record || layouts.contains(&layout)
    }
}

impl Options {
    pub(super) fn allows(&self, layout: Layout) -> bool {
        self.from.is_none_or(|format| format.has_layout(layout))
    }

    /// Whether a line of sixteen cells may be a 4×4 puzzle as well as a row.
    pub(super) fn leaves_sixteen_open(&self) -> bool {
        self.size.is_none() && (self.allows(Layout::OneLine) || !self.allows(Layout::Grid))
    }
}
