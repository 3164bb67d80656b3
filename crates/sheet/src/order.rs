//! What a teacher asks for.

use crate::WORDS;
use crate::set::Set;
use hamle_coach::Words;
use hamle_coach::course::Unit;
use hamle_coach::sudoku::Voice;
use hamle_formats::class_list::Pupil;

/// The size of the pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// 6 by 9 inches.
    SixByNine,
}

impl Paper {
    /// The width and the height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.53, 595.28),
            Self::SixByNine => (432.0, 648.0),
        }
    }

    pub(crate) fn is_small(self) -> bool {
        matches!(self, Self::A5 | Self::SixByNine)
    }
}

/// What the pages are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// A sheet for each pupil.
    #[default]
    Worksheet,
    /// One booklet for everyone, with a cover, solved examples and points.
    Contest,
    /// Pages to be bound. The solutions are its key.
    Book,
    /// The draw and the match cards of a Nim tournament.
    Tournament,
}

/// What the sheets of every game have in common. Whatever is `None` suits the puzzles.
#[derive(Clone, Debug)]
pub struct Order {
    /// Any text.
    pub title: Option<String>,
    /// The number of sheets; one by default. A book ignores it.
    pub pupils: Option<usize>,
    /// Who gets the sheets: nobody in particular, or as many as `pupils` says.
    pub class: Vec<Pupil>,
    /// Chooses the puzzles so that all pupils have like work. Without it, a seed gives the puzzles that
    /// it has given in every release.
    pub is_fair: bool,
    /// Makes the workbook for marking too.
    pub has_workbook: bool,
    /// The puzzles on each sheet. By default one page of them, or an equal share of given ones.
    /// With 0, a lesson stands alone.
    pub count: Option<usize>,
    /// One of [`Order::PER_PAGE`].
    pub per_page: Option<usize>,
    /// The size of the pages.
    pub paper: Paper,
    /// The language, and how Sudoku cells are named.
    pub voice: Voice,
    /// The same seed gives the same sheets.
    pub seed: u64,
    /// What the pages are for.
    pub layout: Layout,
    /// Every pupil gets the same puzzles, as in a contest.
    pub same: bool,
    /// How long a contest lasts. Without it the cover has a line to fill in.
    pub minutes: Option<u64>,
    /// A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
    pub points: Vec<u64>,
    /// For a contest's cover, with a paragraph on each line.
    pub instructions: Option<String>,
    /// For a book's title page.
    pub author: Option<String>,
    /// For a book, with a paragraph on each line.
    pub preface: Option<String>,
    /// What the same order made before. It is printed in place of new puzzles.
    pub set: Option<Set>,
    /// The files of the given puzzles may hold more, which were not needed.
    pub has_unread_puzzles: bool,
    /// The unit of the course that the sheets are for. [`Order::course`] sets it.
    pub(crate) unit: Option<&'static Unit>,
    /// Tells apart the puzzles that different units make from one seed.
    pub(crate) stream: u64,
}

impl Order {
    /// The numbers of puzzles that a page can hold.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
    /// The most puzzles on all sheets together.
    pub const MOST_PUZZLES: usize = 3000;

    /// One sheet on A4.
    pub fn new(voice: Voice, seed: u64) -> Self {
        Self {
            title: None,
            pupils: None,
            class: Vec::new(),
            is_fair: false,
            has_workbook: false,
            count: None,
            per_page: None,
            paper: Paper::A4,
            voice,
            seed,
            layout: Layout::Worksheet,
            same: false,
            minutes: None,
            points: Vec::new(),
            instructions: None,
            author: None,
            preface: None,
            set: None,
            has_unread_puzzles: false,
            unit: None,
            stream: 0,
        }
    }

    /// The seed from which the puzzles are made.
    pub(crate) fn puzzle_seed(&self) -> u64 {
        self.seed ^ self.stream << 16
    }

    pub(crate) fn words(&self) -> Words {
        WORDS.words(self.voice.language())
    }
}
