//! Boards and their presses as files.

use crate::context::Context;
use crate::error::Error;
use crate::spelling::Spelling;
use hamle_coach::lambada::svg_picture;
use hamle_coach::say;
use hamle_formats::lambada::{write_gir, write_pbm, write_picture};
use hamle_lambada::{Puzzle, Size};
use std::io::{self, Write};

/// How a board or its presses are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// The contest's `.gir` or `.cik`.
    #[default]
    List,
    /// A picture in text.
    Grid,
    /// A bitmap.
    Pbm,
    /// A drawing.
    Svg,
}

impl Spelling for Format {
    fn ids() -> Vec<&'static str> {
        vec!["list", "gir", "cik", "grid", "pbm", "svg"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "list" | "gir" | "cik" => Some(Self::List),
            "grid" => Some(Self::Grid),
            "pbm" => Some(Self::Pbm),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

const TEXT: &str = "text/plain; charset=utf-8";
const PBM: &str = "image/x-portable-bitmap";
const SVG: &str = "image/svg+xml";

impl Format {
    pub(super) const MEDIA_TYPES: &[&str] = &[TEXT, PBM, SVG];

    pub(super) fn media_type(self) -> &'static str {
        match self {
            Self::List | Self::Grid => TEXT,
            Self::Pbm => PBM,
            Self::Svg => SVG,
        }
    }

    /// The ending of a file that holds a board in this format.
    pub fn board_ending(self) -> &'static str {
        match self {
            Self::List => "gir",
            Self::Grid => "txt",
            Self::Pbm => "pbm",
            Self::Svg => "svg",
        }
    }

    /// Refuses a board that this format cannot hold.
    pub fn check(self, size: Size, context: &Context<'_>) -> Result<(), Error> {
        // A larger drawing is more than a browser can show.
        const MOST_SVG_CELLS: usize = 500 * 500;
        if self == Self::Svg && size.cell_count() > MOST_SVG_CELLS {
            let text = say!(context.words(), "too-large-for-svg", most = MOST_SVG_CELLS);
            return Err(context.bad_field("format", text));
        }
        Ok(())
    }

    /// Writes a puzzle.
    pub fn write_board(self, puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::List => write_gir(puzzle, out),
            Self::Grid => write_picture(puzzle, out),
            Self::Pbm => write_pbm(puzzle.lit(), out),
            Self::Svg => out.write_all(svg_picture(puzzle.lit(), None, "Lambada").as_bytes()),
        }
    }
}
