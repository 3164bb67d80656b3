use hamle_sudoku::Size;

/// Decides between readings where the content cannot.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Every puzzle has this size.
    pub size: Option<Size>,
    /// Which puzzle to read, from 1, on lines that hold several.
    pub pick: Option<usize>,
    /// Read puzzles as classic even under a title that names a variant.
    pub classic: bool,
    /// A full grid that solves the puzzle before it is that puzzle's answer, not a record.
    pub with_solutions: bool,
    /// The digits of 16×16 grids are `0`-`F`.
    pub hex: bool,
    /// Keeps the answer or solution that comes with a puzzle, as [`PuzzleRecord::answer`](super::PuzzleRecord::answer).
    pub with_answers: bool,
    /// Reads variants, whose rules come with [`PuzzleRecord::puzzle`](super::PuzzleRecord::puzzle). Without it they are refused, so
    /// that a program that looks at the givens alone never takes one for classic Sudoku.
    pub variants: bool,
    /// Both long diagonals count in every puzzle, though the file does not say so.
    pub diagonals: bool,
    /// The text is part of a record whose rules are being read.
    pub(super) is_inner: bool,
}
