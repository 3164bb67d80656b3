//! The formats that are written, and how the puzzles of a file follow each other in them.

mod layouts;

use hamle_sudoku::{Position, Size};

macro_rules! formats {
    ($($name:ident $id:literal $summary:literal)*) => {
        /// A format that a [`Writer`] writes and a [`Reader`](super::Reader) reads back.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Format {
            $(#[doc = $summary] $name),*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name on the command line.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

// General formats come first, and then those of particular programs.
formats! {
    Line "line" "One line per puzzle, with dots for blanks. A variant is written as its record."
    Grid "grid" "Rows with lines between the boxes, for people to read."
    Csv "csv" "A row of the grid per line, with commas and empty fields."
    Tsv "tsv" "The same with tabs."
    Markdown "markdown" "A Markdown table."
    Json "json" "One JSON array of grids, each an array of rows, with 0 for blanks. A variant is its record."
    Record "record" "Our record on a line, with the rules, the entries and the pencil marks."
    Marks "marks" "The pencil-mark grid of forums."
    Sukaku "sukaku" "Nine candidates for each cell on one line."
    Sdk "sdk" "SadMan and SudoCue: bare rows."
    Sdm "sdm" "SudoCue collection: one line per puzzle, with zeros for blanks."
    Ss "ss" "Simple Sudoku, with its log of entries."
    Sdx "sdx" "SudoCue progress, with entries and pencil marks."
    OpenSudoku "opensudoku" "OpenSudoku XML, with entries and pencil marks."
    Hodoku "hodoku" "A HoDoKu library line, with entries and pencil marks."
    Solo "solo" "A game id of Simon Tatham's Solo."
    Fpuzzles "fpuzzles" "A link to f-puzzles, with the entries."
    FpuzzlesJson "fpuzzles-json" "The JSON that such a link holds."
}

impl Format {
    /// Whether the format has grids of this size.
    pub fn holds(self, size: Size) -> bool {
        size == Size::Nine || self.keeps_rules() || !(self.keeps_progress() || self == Self::Sdm)
    }

    /// Whether the format holds variants. Solo's holds only some.
    pub fn keeps_rules(self) -> bool {
        matches!(
            self,
            Self::Line
                | Self::Json
                | Self::Solo
                | Self::Record
                | Self::Fpuzzles
                | Self::FpuzzlesJson
        )
    }

    /// Whether the format holds more than the givens.
    pub fn keeps_progress(self) -> bool {
        matches!(
            self,
            Self::Ss
                | Self::Sdx
                | Self::OpenSudoku
                | Self::Hodoku
                | Self::Marks
                | Self::Sukaku
                | Self::Record
                | Self::Fpuzzles
                | Self::FpuzzlesJson
        )
    }
}

/// Turns positions into the text of one file, piece by piece.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    is_begun: bool,
}

impl Writer {
    const XML_START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"hamle\" created=\"0\">\n";

    /// A writer for a new file.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            is_begun: false,
        }
    }

    /// The text for the next position; `None` if the format does not hold its size or its rules.
    pub fn next(&mut self, position: &Position) -> Option<String> {
        if !self.format.holds(position.size()) {
            return None;
        }
        let lead = match (self.format, self.is_begun) {
            (Format::Json, false) => "[\n",
            (Format::Json, true) => ",\n",
            (Format::OpenSudoku, false) => Self::XML_START,
            (
                Format::Line
                | Format::Sdm
                | Format::OpenSudoku
                | Format::Hodoku
                | Format::Sukaku
                | Format::Solo
                | Format::Record
                | Format::Fpuzzles
                | Format::FpuzzlesJson,
                _,
            ) => "",
            (_, false) => "",
            (_, true) => "\n",
        };
        let text = layouts::write(self.format, position, lead)?;
        self.is_begun = true;
        Some(text)
    }

    /// The text that ends the file.
    pub fn finish(self) -> &'static str {
        match (self.format, self.is_begun) {
            (Format::Json, true) => "\n]\n",
            (Format::OpenSudoku, true) => "  </folder>\n</opensudoku>\n",
            _ => "",
        }
    }
}
