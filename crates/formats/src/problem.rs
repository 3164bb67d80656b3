use crate::Id;
use serde::Serialize;
use std::ops::Range;

/// Something in the input that is wrong or worth a warning, and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Problem {
    /// The line, or the row of a worksheet, from 1.
    pub line: u64,
    /// The worksheet, if the input is a workbook.
    pub sheet: Option<String>,
    /// The id of the record, if it has one.
    pub id: Option<Id>,
    /// The text around the place.
    pub excerpt: Option<Excerpt>,
    /// What is wrong.
    pub cause: Cause,
}

/// Part of a line of input. It may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line, cut to a few hundred characters around the place.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
    /// The place in the whole line, in characters from 1.
    pub column: usize,
}

impl Problem {
    pub(crate) fn on_line(line: u64, cause: Cause) -> Box<Self> {
        Box::new(Self {
            line,
            sheet: None,
            id: None,
            excerpt: None,
            cause,
        })
    }
}

/// Why a file was not read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Reading its bytes failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// Its content is wrong.
    #[error(transparent)]
    Invalid(#[from] Box<Problem>),
}

/// Collects the first twenty warnings, and drops the rest.
#[derive(Default)]
pub(crate) struct Warnings(pub(crate) Vec<Problem>);

impl Warnings {
    pub(crate) const MOST: usize = 20;

    pub(crate) fn add(&mut self, warning: impl FnOnce() -> Box<Problem>) {
        if self.0.len() < Self::MOST {
            self.0.push(*warning());
        }
    }
}

impl Excerpt {
    pub(crate) fn new(line: &str, span: Range<usize>) -> Self {
        let start = line.floor_char_boundary(span.start);
        let end = line.ceil_char_boundary(span.end);
        let from = line.floor_char_boundary(start.saturating_sub(120));
        let to = line.floor_char_boundary(start + 200);
        let span = start - from..end.min(to) - from;
        Self {
            text: line[from..to].to_owned(),
            span,
            column: line[..start].chars().count() + 1,
        }
    }
}

/// A kind of Sudoku that a file names, whether hamle has its rules or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum VariantName {
    /// One that the engine knows.
    Known(hamle_sudoku::Variant),
    /// Any other, such as `thermo` or `anti-knight`.
    Other(&'static str),
}

impl std::fmt::Display for VariantName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// What is wrong with a piece of input. It serialises as a `cause` id beside its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "cause", rename_all = "kebab-case")]
#[expect(
    missing_docs,
    reason = "each message says what its variant and fields mean"
)]
pub enum Cause {
    #[error("this is not a text file")]
    NotText,
    #[error("the line is longer than {most} bytes")]
    LineTooLong { most: usize },
    #[error("nested more than {most} levels deep")]
    TooDeep { most: usize },
    #[error("the workbook holds more than {most_megabytes} MB")]
    WorkbookTooLarge { most_megabytes: u64 },
    #[error("not a readable xlsx workbook")]
    BrokenWorkbook,
    #[error("broken XML")]
    BrokenXml,
    #[error("XML with root <{root}> is not an OpenSudoku file")]
    ForeignXml { root: String },
    #[error("a bracket or quote is not closed")]
    Unclosed,
    #[error("nothing to read")]
    NothingFound,

    #[error("found {found} cells, expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("found {found} cells in the row, expected {expected}")]
    RowLength { found: usize, expected: usize },
    #[error("found {found} rows, expected {expected}")]
    RowCount { found: usize, expected: usize },
    #[error("{found:?} is neither a blank nor a digit from 1 to {highest}")]
    Symbol { found: String, highest: usize },
    #[error("a spreadsheet has rounded the puzzle as if it were a number")]
    RoundedNumber,
    #[error("empty rows or columns allow more than one grid")]
    UnclearEdges,
    #[error("these lines are one 16x16 puzzle or sixteen 4x4 puzzles")]
    UnclearSize,
    #[error("0 may be a blank or the first of {side} digits")]
    UnclearZero { side: usize },
    #[error("the {variant} variant is not supported")]
    Variant { variant: VariantName },
    #[error("the title names the {variant} variant, which is not supported")]
    VariantTitle { variant: VariantName },
    #[error("boxes of {rows} rows by {columns} columns are not supported")]
    BoxShape { rows: usize, columns: usize },
    #[error("a random seed of Solo does not hold the puzzle")]
    SoloSeed,
    #[error("{found:?} is not a digit, a row and a column")]
    Candidate { found: String },
    #[error("the line has no puzzle number {wanted}")]
    NoSuchField { wanted: usize },
    #[error("only the first of the line's puzzles is read")]
    SeveralPuzzles,
    #[error("this solution of the puzzle before it is read as a puzzle too")]
    SolutionAsPuzzle,
    #[error("the puzzle in this comment is not read")]
    PuzzleInComment,
    #[error("this section is not read")]
    SectionSkipped,

    #[error("expected the board's width and height")]
    ExpectedSize,
    #[error("a board's sides must be from 1 to {most}")]
    BoardSize { most: usize },
    #[error("expected a cell as x y")]
    ExpectedCell,
    #[error("{found:?} is not a whole number")]
    NotANumber { found: String },
    #[error("the cell {x} {y} is outside the {width}x{height} board")]
    OffBoard {
        x: String,
        y: String,
        width: usize,
        height: usize,
    },
    #[error("the target is missing")]
    MissingTarget,
    #[error("the target is {found:?}, not 1 or 0")]
    BadTarget { found: String },
    #[error("numbers follow the target on line {target_line}")]
    AfterTarget { target_line: u64 },
    #[error("{found:?} is neither a lit lamp nor a dark one")]
    LampSymbol { found: String },
    #[error("broken or incomplete PBM image")]
    BrokenImage,
    #[error("the image is {width}x{height}, unlike the board")]
    ImageSize { width: usize, height: usize },
    #[error("the lamp {x} {y} is listed twice")]
    LampTwice { x: usize, y: usize },
    #[error("no target is given, so all lamps are to be off")]
    TargetAssumed,
    #[error("this line is taken for a title")]
    TitleSkipped,
    #[error("expected the number of presses, or -1")]
    ExpectedCount,
    #[error("the count is {stated}, but {listed} presses follow")]
    CountDiffers { stated: String, listed: u64 },
    #[error("the count is {stated}, but far more presses follow")]
    FarTooManyPresses { stated: String },
    #[error("{found:?} may be a lit lamp or a dark one")]
    UnclearLamp { found: String },
    #[error("a second board starts here")]
    SeveralBoards,
    #[error("the picture under this size is {width}x{height}")]
    SizeDiffers { width: usize, height: usize },
    #[error("empty cells are read as the dark lamps of a {width}x{height} board")]
    EmptyCellsDark { width: usize, height: usize },
    #[error("the rows after the gap are read as the same board")]
    GapInBoard,
    #[error("the rows after the gap are read as another board")]
    GapBetweenBoards,
    #[error("this row is read as a {side}x{side} board")]
    RowAsSquare { side: usize },
    #[error("each of these rows may be a {side}x{side} board")]
    RowsMayBeBoards { side: usize },
    #[error("these rows may be one board, or {count} side by side")]
    SideBySide { count: usize },
    #[error("these rows may be one board, or {count} of {width}x{height}")]
    Stacked {
        count: usize,
        width: usize,
        height: usize,
    },
    #[error("the rows under this title are taken for a solution")]
    SolutionSkipped,
    #[error("{name:?} may be lamps or a rule, and is not read")]
    LambadaLeftOver { name: String },
    #[error("the sheet {name:?} is not read")]
    SheetSkipped { name: String },
    #[error("not a whole game id of Flip")]
    BrokenFlip,
    #[error("the presses of this game of Flip are not crosses")]
    FlipShapes,

    #[error("expected the heaps of a position")]
    ExpectedHeaps,
    #[error("more than {most} heaps")]
    TooManyHeaps { most: usize },
    #[error("the lone number is read as a count, not as a position")]
    CountSkipped,
    #[error("the first number of each line is read as the count of its heaps")]
    LeadingCounts,
    #[error("the first number of each line is read as a heap, but may count the others")]
    LeadingHeaps,
    #[error("the first number of each line is read as a heap, but may number the lines")]
    LeadingIds,
    #[error("this lone number is read as a heap, but may count what follows")]
    CountAsHeap,
    #[error("this line is taken for the numbers of the columns")]
    ColumnNumbers,
    #[error("{name:?} may be heaps or a rule, and is not read")]
    NimLeftOver { name: String },
    #[error("{name:?} states a rule that was not asked for")]
    NimRule { name: String },

    #[error("this formula is stored without its value, and read as empty")]
    FormulaWithoutValue,
    #[error("cells past column {most} are not read")]
    ColumnsSkipped { most: u32 },
    #[error("this line is not read")]
    LineSkipped,
    #[error("this is a saved game of another puzzle")]
    OtherGame,

    #[error("{side}x{side} grids are not supported")]
    UnsupportedSize { side: usize },
    #[error("unlike the records beside it, this one holds no puzzle")]
    NoPuzzleInRecord,
    #[error("no puzzle can be read from this link")]
    NoPuzzleInLink,
    #[error("{name:?} on line {at} is not read, and without it there is no single solution")]
    LeftOver { name: String, at: u64 },
    #[error("{name:?} is not read; the puzzle has one solution without it")]
    LeftOverUnneeded { name: String },
    #[error("{name:?} may be a rule, but comes after the puzzles")]
    LateField { name: String },
    #[error("{name:?} tells a rule that is not supported")]
    ToldRule { name: String },
    #[error("the stored solution does not solve the puzzle")]
    WrongSolution,
    #[error("this is not in the format {format}")]
    OtherFormat { format: &'static str },
    #[error("this is neither CSV nor JSON Lines")]
    NotRows,
    #[error("this row has more fields than the first")]
    RowTooWide,
    #[error("a quote in this row is never closed")]
    QuoteNotClosed,

    #[error("the rule {name:?} is not supported")]
    OtherRule { name: String },
    #[error("only one of the diagonals counts, which is not supported")]
    OneDiagonal,
    #[error("the value of {key:?} cannot be read")]
    BrokenRule { key: String },
    #[error("{key:?} has {found} cells, expected {expected}")]
    RuleCells {
        key: &'static str,
        found: usize,
        expected: usize,
    },
    #[error("{found:?} is not a cell of the grid")]
    NoSuchCell { found: String },
    #[error("the region at {cell} has {found} cells, expected {expected}")]
    RegionSize {
        cell: String,
        found: usize,
        expected: usize,
    },
    #[error("these are regions without their clues")]
    RegionsAlone,
    #[error("{cell} is marked {found:?}, not e, o or a dot")]
    ParityMark { cell: String, found: String },
    #[error("{cell} is marked as both even and odd")]
    EvenAndOdd { cell: String },
    #[error("{one} and {other} are not neighbours")]
    NotNeighbours { one: String, other: String },
    #[error("{cell} is in two cages")]
    CagesOverlap { cell: String },
    #[error("the cage at {cell} has {found} cells, more than {most}")]
    CageSize {
        cell: String,
        found: usize,
        most: usize,
    },
    #[error("the cage at {cell} adds up to {sum}, not to {least} to {most}")]
    CageSum {
        cell: String,
        sum: u32,
        least: u32,
        most: u32,
    },
    #[error("the cage at {cell} has no sum")]
    CageWithoutSum { cell: String },
    #[error("not a whole puzzle of f-puzzles")]
    BrokenFpuzzles,
    #[error("a short link does not hold its puzzle")]
    ShortLink,
    #[error("not a whole game id of Solo")]
    BrokenSolo,

    #[error("this is no JPEG, PNG or WebP picture")]
    NotPicture,
    #[error("HEIC and AVIF pictures cannot be read")]
    Heic,
    #[error("the picture is damaged")]
    DamagedPicture,
    #[error("the picture is longer than {most_megabytes} MB")]
    PictureTooLong { most_megabytes: u64 },
    #[error("the picture has {width}x{height} pixels, more than {most_megapixels} million")]
    TooManyPixels {
        width: u32,
        height: u32,
        most_megapixels: u64,
    },
    #[error("the picture shows no Sudoku")]
    NoGrid,
    #[error("the picture is too blurred")]
    Blurred,
    #[error("the grid cannot be read with certainty")]
    DoubtfulPicture,
    #[error("the grid has the marks or the regions of a variant")]
    VariantPicture,
    #[error("the picture has {found} grids, and no number {wanted}")]
    NoSuchGrid { wanted: usize, found: usize },

    #[error("there are no names")]
    NoNames,
    #[error("it is not clear which column has the names")]
    NameColumnUnclear,
    #[error("{text} is not taken for a name")]
    NotAName { text: String },
    #[error("{text} is taken for a name, but may be none")]
    DoubtfulName { text: String },
    #[error("the class list is a web page")]
    ListInWebPage,
    #[error("a class list has at most {most_rows} rows and {most_megabytes} MB")]
    ClassListTooLong {
        most_rows: usize,
        most_megabytes: u64,
    },
}
